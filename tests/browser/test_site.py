"""Playing in the static site, from a plain file host, under a sub-path, with the network off."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import sundown
from sundown.core.packs import as_workbook
from tests.browser.companion import Owner
from tests.browser.device import Device
from tests.browser.serving import ROOT
from tests.browser.static import Host, backup_with, built_site, install, restore
from tests.server.harness import Running

PACK = ROOT / "tests" / "games" / "motley_west" / "five_colours.toml"
BRISK = {"show_ticks": 2, "window_ticks": 4, "naming_ticks": 8, "verdict_ticks": 2, "last_ticks": 4}
HIT_AND_POINT = """setInterval(() => {
  if (Math.random() < 0.1) document.querySelector(".mo-badge[data-action]")?.click();
  document.querySelector(".mo-target.lit:not(.picked)")?.click();
}, 40)"""
# Presses on, and waits until that has changed the screen.
PRESS_ON = """async () => {
  const shown = () => document.querySelector("[data-prompt]")?.dataset.prompt;
  const way = ".notice-page button, button[data-action], .dock .primary";
  const button = document.querySelector(way), before = shown();
  button?.click();
  while (button?.isConnected && shown() === before) await new Promise((go) => setTimeout(go, 20));
}"""


@pytest.fixture(scope="module")
def installed(browser):
    with closing(Host(built_site())) as host, closing(Device(browser, host, "phone")) as phone:
        install(phone, host)
        yield phone


@pytest.fixture
def offline(installed):
    """A phone that has the site, at its home page."""
    installed.page.goto(installed.server.url)
    return installed


def saved_record(device):
    with device.page.expect_download() as download:
        device.button("Save the record").tap()
    return download.value.path().read_text("utf-8")


def played_on_a_server(record, server, monkeypatch):
    """The record of a server's table that gets the same seed, and then the same moves."""
    deal = sundown.Game.new
    with monkeypatch.context() as patched:
        patched.setattr(sundown.Game, "new", lambda game, seed=None: deal(game, record.seed))
        host, *people = server.play(record.game, ["human"] * record.players, options=record.options)
    for seat, action in record.replay().history():
        move = {"prompt": people[seat].prompt()["id"], "action": action}
        assert people[seat].send("POST", "/moves", move, since=10**6).is_success
    return sundown.Record.loads(host.send("GET", "/record").text)


def test_each_game_of_turns_is_finished_and_a_server_gives_the_same_record(
    offline, tmp_path, monkeypatch
):
    server = Running(tmp_path / "tables.db")
    with closing(server.http):
        try:
            for info in (info for info in sundown.catalog() if not info.live):
                offline.button(f"Play now: {info.title}").tap()
                offline.play()
                record = sundown.Record.loads(saved_record(offline))
                assert (record.game, bool(record.result)) == (info.id, True)
                served = played_on_a_server(record, server, monkeypatch)
                # The notes hold the players' names.
                assert replace(served, notes={}).dumps() == replace(record, notes={}).dumps()
                offline.page.go_back()
        finally:
            server.stop()


def test_motley_west_is_finished_in_real_time_with_a_pack(offline):
    seats = ["human", "easy", "medium"]
    table, backup = backup_with("motley-west", seats, options=BRISK, pack=PACK.read_text("utf-8"))
    restore(offline, backup)
    offline.page.locator(f"a[href$='{table}']").tap()
    offline.page.evaluate(HIT_AND_POINT)
    offline.page.locator("[data-result]").wait_for(timeout=240_000)
    end = sundown.Record.loads(saved_record(offline)).replay()
    assert end.is_over
    assert any(event["kind"] == "verdict" and event["seat"] == 0 for event in end.events(None))


def test_friends_pass_the_phone_round_with_a_hard_bot_and_hints(offline):
    page = offline.page
    offline.button("Set up Colt Express").tap()
    page.get_by_label("Seat 2").select_option("A friend")
    page.get_by_label("Seat 3").select_option("Hard bot")
    offline.button("Open the lobby").tap()
    page.get_by_role("link", name="see how").tap()
    expect(page.get_by_role("main")).to_contain_text("make play ARGS=--lan")
    offline.shot("site-hosting")
    offline.check()
    offline.button("Back").tap()
    offline.button("Add a player on this device").tap()
    page.get_by_label("Name", exact=True).fill("Bob")
    page.get_by_role("button", name="Add", exact=True).tap()
    offline.shot("site-lobby")
    offline.button("Start the game").tap()
    for name in ("Stranger", "Bob"):
        while not offline.button(f"I am {name}").count():
            page.evaluate(PRESS_ON)
    while page.locator("button[data-action]").count() < 2 or len(page.workers) < 2:
        page.evaluate(PRESS_ON)
    offline.button("Hint").tap()
    expect(page.locator(".advice > li").first).to_contain_text(re.compile(r"\d%"))
    # One for the tables, one for the bot and one for advice.
    assert len(page.workers) == 3


def test_a_record_is_opened_replayed_and_reviewed(offline):
    state, bot = sundown.load("revolver").new(seed=3), sundown.bot("random", seed=1)
    while sum(seat == 0 for seat, _ in state.history()) < 3:
        state.apply(seat := state.actors[0], bot.choose(state.observe(seat)))
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": b"[" * 100_000}
    offline.page.get_by_label("Open a record").set_input_files(file)
    expect(offline.page.get_by_role("alert")).to_contain_text("nested too deeply")
    file["buffer"] = state.record().dumps().encode()
    offline.page.get_by_label("Open a record").set_input_files(file)
    offline.button("Step forward").tap()
    expect(offline.page.locator(".replay")).not_to_have_attribute("data-move", "0")
    offline.button("Review").tap()
    expect(offline.page.get_by_role("dialog")).to_contain_text("decision")
    expect(offline.page.get_by_text("Going over each decision")).to_be_hidden()
    expect(offline.page.get_by_role("alert")).to_have_count(0)


def saved(page, game):
    saves = json.loads(page.evaluate("localStorage['sundown.companions']"))
    return sundown.Companion.loads(saves[game]["save"])


def test_a_link_and_a_companions_save_of_the_first_release_work_and_so_does_the_finder(
    offline,
):
    page, owner = offline.page, Owner(offline)
    games = (ROOT / "tests" / "companions" / "saves" / "colt-express.json").read_text("utf-8")
    save = json.dumps(json.loads(games)[0]["save"])
    kept = {"colt-express": {"save": save, "playing": True, "values": {}, "ticks": []}}
    page.evaluate("(kept) => localStorage['sundown.companions'] = kept", json.dumps(kept))
    page.goto(f"{offline.server.url}?companion=colt-express")
    assert owner.title == sundown.Companion.loads(save).screen.title

    page.get_by_role("link", name="All companions").click()
    owner.choose("The Outlaws")
    owner.press_on("turn")
    # The browser's Python deals what this one does.
    assert owner.pictures == [p["label"] for p in saved(page, "whistle-mountain").screen.pictures]
    assert owner.press_on("count").count("turn") == 33
    owner.press(yours=1)
    assert owner.title == "You win"

    page.get_by_role("link", name="All companions").click()
    offline.button("Search the rules").click()
    page.get_by_role("searchbox").fill("belle punches the marshall")
    expect(page.locator(".finder > .rule").first).to_contain_text("BE-42")
    owner.look("site-finder")


def test_a_workbook_is_played_with_and_its_warnings_are_shown(offline):
    pack = {"based_on": "default", "machines": {"S1": {"name": "", "size": "small", "vp": 5}}}
    content = as_workbook(pack, sundown.load("whistle-mountain").info)
    file = {"name": "mine.xlsx", "mimeType": "application/octet-stream", "buffer": content}
    offline.button("Set up Whistle Mountain").tap()
    offline.page.get_by_label("Use your own components").set_input_files(file)
    offline.page.locator(".warnings", has_text="the name is empty").wait_for()
    offline.shot("workbook-warning")
    offline.button("Start the game").tap()
    offline.ready()
