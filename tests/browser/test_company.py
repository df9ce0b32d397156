"""Friends on phones: clocks, waiting for each other, shared phones, and what follows a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.serving import KEY
from tests.browser.test_game_night import join, open_lobby, play_out


@pytest.fixture
def guest(device, public_server):
    return lambda: device("phone", public_server)


def add_player(phone, name):
    phone.button("Add a player on this device").tap()
    phone.page.get_by_label("Name", exact=True).fill(name)
    phone.page.get_by_role("button", name="Add", exact=True).tap()
    phone.button(f"Rename {name}").wait_for()


def test_a_clock_is_seen_paused_and_resumed_and_each_moves_on_in_their_own_time(guest):
    ann, bob, late = guest(), guest(), guest()
    made = ann.server.create("high-noon", ["human", "human"], turn_seconds=900)
    ann.take(made["id"], ann.server.join(made["id"], "Ann"))
    bob.open(f"/t/{made['id']}")
    bob.page.get_by_label("Name", exact=True).fill("Bob")
    bob.button("Take a seat").tap()
    late.open(f"/t/{made['id']}")
    expect(late.page.locator(".dock-line")).to_contain_text("You are only watching")
    expect(late.page.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    late.shot("watching")
    late.page.close()
    bob.ready()
    bob.button("Pause").tap()
    expect(ann.page.locator(".dock-line")).to_contain_text("Bob paused the clock")
    ann.shot("clock-paused")
    ann.check()
    ann.button("Resume").tap()
    expect(bob.button("Resume")).to_be_hidden()
    play_out(ann, bob)

    bob.page.goto("about:blank")  # He has seen the score.
    ann.button("Rematch").tap()
    ann.button("Menu").tap()
    ann.button("Earlier games").tap()
    expect(ann.page.get_by_role("region", name="Game 1")).to_contain_text("Bob")
    ann.shot("earlier-games")
    bob.open(f"/t/{made['id']}")
    bob.button("Pick the").first.wait_for()

    bob.page.goto("about:blank")  # This time he misses it.
    path = f"/tables/{made['id']}"
    ann.server.ask("PUT", f"{path}/seats/1", made["host_token"], player="easy")
    ann.page.keyboard.press("Escape")
    ann.play()
    ann.button("Rematch").tap()
    ann.button("Pick the").first.wait_for()
    bob.open(f"/t/{made['id']}")
    expect(bob.page.get_by_role("region", name="Game 2")).to_be_visible()
    bob.shot("missed-ending")
    bob.button("Go to the next game").tap()
    bob.button("Take my seat back").wait_for()


def test_a_shared_phone_outlives_a_removed_player_and_its_cover_follows_the_table(guest):
    ann, phone = guest(), guest()
    link = open_lobby(ann)
    table = link.rpartition("/")[2]
    setup = {"game": "high-noon", "seats": ["human"] * 4, "auto_start": False, "turn_seconds": 900}
    ann.server.ask("PUT", f"/tables/{table}/setup", KEY, **setup)
    other_tab = phone.context.new_page()
    other_tab.goto(link)
    other_tab.get_by_role("button", name="Take a seat").wait_for()
    join(phone, link, "Bob")
    expect(other_tab.get_by_role("button", name="Take a seat")).to_be_hidden()
    other_tab.close()
    add_player(phone, "Cy")
    add_player(phone, "Di")
    phone.shot("shared-lobby")
    phone.expected_errors.append("status of 401")
    ann.button("Remove Bob").tap()
    ann.button("Start with 3").tap()
    expect(phone.page).to_have_title("Pass to Cy")
    ann.server.ask("PUT", f"/tables/{table}/seats/1", KEY, player="easy")
    expect(phone.page).to_have_title("Pass to Di")
    phone.shot("cover")
    phone.button("I am Cy").tap()
    phone.button("Take my seat back").tap()
    phone.button("Menu").tap()
    phone.button("Players").tap()
    expect(phone.page.get_by_role("list", name="Players")).not_to_contain_text("away")


def test_the_host_moves_to_another_phone_and_chooses_who_sits_out(guest):
    old, new = guest(), guest()
    link = open_lobby(old)
    table = link.rpartition("/")[2]
    for name in ("Bob", "Cy"):
        old.server.join(table, name)
    setup = {"game": "revolver", "seats": ["human"] * 2, "auto_start": False}
    old.server.ask("PUT", f"/tables/{table}/setup", KEY, **setup)
    expect(old.page).to_have_title("Lobby · Revolver")
    old.expected_errors.append("status of 401")
    old.button("Menu").tap()
    with old.page.expect_response("**/host"):
        old.button("Move my seat").tap()
    new.open(old.page.get_by_label("Your seat’s link").input_value())
    expect(old.page.get_by_role("alert")).to_contain_text("moved to another device")
    new.page.get_by_label("A seat for Cy").scroll_into_view_if_needed()
    new.shot("bench")
    new.page.get_by_label("A seat for Cy").select_option("Bob")
    new.page.get_by_label("A seat for Bob").wait_for()
    new.button("Change").tap()
    new.page.get_by_role("button", name="Days").tap()
    new.page.get_by_label("Time for a turn").select_option("14 days")
    new.shot("long-clock")
    new.page.get_by_label("Game", exact=True).select_option("Colt Express")
    new.page.get_by_role("button", name="Save", exact=True).tap()
    expect(new.page.get_by_text("14 days a turn")).to_be_visible()


def test_a_race_waits_for_a_reader_and_for_a_line_that_has_gone_silent(guest):
    ann, bob = guest(), guest()
    made = ann.server.create("motley-west", ["human", "human", "easy"])
    lines = []

    def relay(line):
        server = line.connect_to_server()
        line.on_message(lambda message: line in lines and server.send(message))
        lines.append(line)

    bob.page.route_web_socket("**/live", relay)
    for phone, name in ((ann, "Ann"), (bob, "Bob")):
        phone.open(f"/t/{made['id']}", opening=phone is bob)
        phone.page.get_by_label("Name", exact=True).fill(name)
        phone.button("Take a seat").tap()
    ann.button("I’m ready").wait_for()
    ann.shot("ready")
    ann.button("I’m ready").tap()
    expect(ann.page.get_by_text("Waiting for Bob to be ready")).to_be_visible()
    bob.shot("reading")
    assert ann.server.ask("GET", f"/tables/{made['id']}")["status"] == "paused"
    bob.button("Skip").tap()
    expect(ann.page.locator(".veil")).to_be_hidden()
    bob.page.route("**/api/tables/**", lambda request: None)
    lines.clear()
    expect(ann.page.get_by_text("The connection to Bob is lost")).to_be_visible()
    ann.shot("lost")
    ann.check()
    ann.button("Go on without Bob").tap()
    expect(ann.page.locator(".veil")).to_be_hidden()


def test_time_running_out_is_said_on_screen_and_in_the_log(phone):
    table = phone.server.create("high-noon", ["human", "easy"], turn_seconds=2)["id"]
    phone.take(table, phone.server.join(table, "Ann"))
    expect(phone.page.get_by_role("alert")).to_contain_text("time ran out")
    phone.shot("time-ran-out")
    phone.button("Log").tap()
    expect(phone.page.locator(".log")).to_contain_text("time ran out")


def test_a_lapsed_key_leaves_this_devices_tables_and_a_key_may_hold_any_sign(phone):
    phone.sit("high-noon", ["human", "human"])
    phone.open("/")
    phone.button("All tables").wait_for()
    info = phone.server.ask("GET", "/server")
    phone.page.route("**/api/server", lambda route: route.fulfill(json={**info, "key": None}))
    phone.page.route(
        "**/api/tables", lambda route: route.fulfill(status=401, json={"error": "key"})
    )
    phone.button("All tables").tap()
    expect(phone.page.get_by_role("dialog").get_by_role("link")).to_have_count(1)
    phone.open("/?again#key=a+b/c%2Fd=%zz.")
    phone.button("All tables").wait_for()
    assert phone.page.evaluate("localStorage['sundown.key']") == '"a+b/c/d=%zz"'
