"""The five companions on the server's page. With SUNDOWN_SHOTS, at both sizes."""

import json
import os
import random

import pytest
from playwright.sync_api import expect

from sundown import Companion
from tests.browser.companion import Owner

SIZES = {"phone": "light", "desktop": "dark"}
BLANK = {"values": {}, "ticks": []}


def sizes(usual):
    return pytest.mark.parametrize("kind", SIZES if os.environ.get("SUNDOWN_SHOTS") else [usual])


def opened(device, game, theme=None):
    device.open(f"/?companion={game}", theme=theme or SIZES[device.kind])
    device.page.locator(".co-page").wait_for()
    return Owner(device)


@sizes("phone")
def test_belle_from_the_home_page_to_the_score(device, kind):
    seat = device(kind)
    asked = []
    seat.page.on("request", lambda request: asked.append(request.url.lower()))
    seat.open(theme=SIZES[kind])
    link = seat.page.get_by_role("link", name="Own the box?")
    link.wait_for()
    assert not [url for url in asked if "companion" in url.removeprefix(seat.server.url)]
    link.click()
    owner = Owner(seat)
    seat.page.locator(".co-list .cover > svg").nth(4).wait_for()
    owner.look("list")
    owner.choose("Belle")
    owner.fill("bandits", ["Doc", "Tuco", "Ghost"])
    owner.look("belle-players")
    owner.press(deck=["real"])
    owner.device.shot("companion-belle-set-up")
    owner.press()
    owner.look("belle-round")
    owner.press("Take It All")
    owner.press()
    owner.look("belle-which")
    owner.press("move")
    seat.shot("companion-belle-move")
    owner.press("behind")
    assert owner.title == "Belle moves rearward"
    owner.look("belle-moved")
    seat.button("Read rule BE-19").click()
    expect(seat.page.get_by_role("dialog")).to_contain_text("jewels")
    seat.page.keyboard.press("Escape")
    owner.press("charm")
    seat.shot("companion-belle-brief")
    owner.press("work-out")
    seat.shot("companion-belle-charm")
    owner.press(Doc=["behind"])
    for _ in range(3):
        owner.press("shot")
    owner.press()
    assert owner.title == "Her card is cancelled"
    owner.press_on("loot")
    owner.fill("purses", ["250", "250", "400"])
    seat.shot("companion-belle-loot")
    owner.press(fired=3)
    owner.press_on("result")
    assert "Doc wins with $1,900." in owner.text
    owner.look("belle-result")


@sizes("desktop")
def test_the_outlaws_with_a_correction_and_a_robbery(device, kind):
    owner = opened(device(kind), "whistle-mountain")
    owner.press(docks=True)
    owner.press("cards")
    owner.device.shot("companion-outlaws-cards")
    owner.press(25)
    owner.press(card_25_first=["T"])
    expect(owner.page.locator('[data-offer="25"] > [role=img]')).to_have_accessible_name(
        "T scaffold, Small machine"
    )
    owner.press_on("ring")
    owner.look("outlaws-ring")
    owner.press_on("turn")
    owner.look("outlaws-turn")
    owner.press("robbed")
    owner.fill("held", ["coal", "gold"])
    owner.device.shot("companion-outlaws-robbed")
    owner.press()
    owner.press("gold")
    owner.press_on("machine")
    owner.look("outlaws-machine")
    owner.press(machines=8, bonus=True)
    owner.press_on("turn")
    owner.press("end")
    owner.press("now")
    owner.press(tower=10, whirlpool=1, yours=-3)
    assert owner.title == "The Outlaws win"
    assert ("21 VP" in owner.text, "-3 VP" in owner.text) == (True, True)
    owner.device.shot("companion-outlaws-result")


@sizes("phone")
def test_a_showdown_with_names_that_stay_text(device, kind):
    owner = opened(device(kind), "most-wanted", "dark")
    owner.press(names="<b>Ann</b>\n\n Bo \n")
    owner.press()
    owner.device.shot("companion-wanted-track")
    owner.press("Pony Express")
    owner.press(who=["<b>Ann</b>", "Bo"])
    owner.fill("cards", ["A"])
    expect(owner.page.locator('[data-offer="next"]')).to_be_disabled()
    owner.look("wanted-hand")
    owner.press(cards=["A"])
    owner.press(cards=["6", "6"])
    owner.press(cards=["K", "K", "7", "8"])
    assert owner.title == "Bo wins"
    assert "<b>Ann</b> pays nothing." in owner.text
    owner.look("wanted-verdict")


@sizes("phone")
def test_an_arrest_and_the_prison(device, kind):
    owner = opened(device(kind), "motley-west")
    owner.device.shot("companion-motley-players")
    owner.press_on("bounty")
    owner.device.shot("companion-motley-bounty")
    owner.press("blue scarf")
    owner.press(scarf=["blue"])
    assert owner.title == "An arrest!"
    owner.device.shot("companion-motley-verdict")
    owner.device.page.get_by_role("link", name="All companions").click()
    expect(owner.page.get_by_role("link", name="Arrests")).to_contain_text("Resume")
    owner.choose("The Prison Phase")
    owner.press_on("bid")
    owner.look("prison-bid")
    owner.press("Nitroglycerin")
    owner.press_on("result")
    assert owner.title == "Santiago is free"
    owner.device.shot("companion-prison-result")


def test_undo_redo_a_reload_and_a_file_bring_back_the_same_cards(phone, desktop, tmp_path):
    owner = opened(phone, "whistle-mountain")
    owner.press_on("turn")
    owner.press("roll")
    rolled = owner.pictures
    owner.tap(phone.button("Undo"))
    owner.tap(phone.page.get_by_role("button", name="Redo", exact=True))
    assert owner.pictures == rolled
    phone.page.get_by_role("checkbox").first.check()
    phone.page.reload()
    expect(phone.page.get_by_role("checkbox").first).to_be_checked()
    assert owner.pictures == rolled
    phone.button("Menu").click()
    with phone.page.expect_download() as download:
        phone.button("Save to a file").click()
    download.value.save_as(tmp_path / "save.json")
    other = opened(desktop, "whistle-mountain")
    other.press()
    for verdict in ("Cancel", "Open the file"):
        assert other.title == "Set up"
        desktop.button("Menu").click()
        desktop.page.get_by_label("Open a saved file").set_input_files(tmp_path / "save.json")
        desktop.button(verdict).click()
    expect(desktop.page.locator(".co-page h2")).to_have_text(owner.title)
    assert other.pictures == rolled


def test_questions_out_of_sight_are_shown_before_they_are_answered(phone):
    owner = opened(phone, "whistle-mountain")
    owner.press_on("machine")
    phone.page.get_by_role("button", name="Done", exact=True).click()
    expect(phone.page.locator('[data-question="awards"]')).to_be_in_viewport()
    assert "machine" in owner.title


def test_a_bad_answer_and_a_damaged_save_say_why_and_lose_nothing(phone):
    phone.expected_errors.append("status of 400")
    owner = opened(phone, "most-wanted")
    owner.fill("names", "Ann\nann")
    phone.button("Next").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("has 'Ann' twice")
    expect(phone.page.get_by_role("textbox")).to_have_value("Ann\nann")
    damaged = json.dumps({"most-wanted": {"save": "{", "values": {}, "ticks": []}})
    phone.page.evaluate("(saves) => localStorage['sundown.companions'] = saves", damaged)
    phone.page.reload()
    expect(phone.page.get_by_role("main")).to_contain_text("not valid JSON")
    assert phone.page.evaluate("localStorage['sundown.companions']") == damaged
    phone.button("New game").click()
    phone.page.get_by_role("dialog").get_by_role("button", name="New game").click()
    expect(phone.page.locator(".co-page h2")).to_have_text("Who is playing?")


def test_what_was_typed_outlasts_an_aside_an_undo_and_a_changed_answer(phone):
    owner = opened(phone, "most-wanted")
    owner.press("judge", names="Ann\nBo\nCi")
    owner.press(size=1)
    owner.press(cards=["A"])
    owner.press(cards=["K"])
    owner.press()
    expect(phone.page.get_by_role("textbox")).to_have_value("Ann\nBo\nCi")
    owner.press()
    owner.press(bail_3=2)
    assert "bail falls" in owner.text
    owner.look("wanted-warning")
    owner.press("labor")
    owner.press(who=["Ci"], cards=3)
    for _ in range(4):
        owner.tap(phone.button("Undo"))
    owner.press(names="Ann\nBo\nCy")
    owner.look("wanted-later")
    owner.tap(phone.button("Redo all"))
    assert "Cy takes 6 bags" in owner.text


def test_the_outlaws_corrections_keep_what_was_typed(phone):
    owner = opened(phone, "whistle-mountain")
    owner.press_on("scaffold")
    owner.press("correct", scaffolds=7)
    owner.press()
    expect(phone.page.get_by_role("spinbutton")).to_have_value("7")
    owner.device.shot("companion-outlaws-scaffold")
    owner.press_on("promote", "climb")
    owner.look("outlaws-icon")
    owner.press_on("turn")
    owner.press("end")
    owner.press("now")
    owner.press("tally", tower=31)
    phone.page.reload()
    owner.press()
    expect(phone.page.get_by_role("spinbutton", name="Their tower")).to_have_value("31")
    phone.button("Search the rules").click()
    phone.page.get_by_role("searchbox").fill("who wins a tie")
    expect(phone.page.locator(".finder > .rule").first).to_contain_text("OU-51")


def test_an_unreachable_server_is_not_a_broken_save(phone):
    phone.expected_errors.append("ERR_FAILED")
    owner = opened(phone, "motley-west")
    owner.press()
    phone.page.route("**/api/companions/*", lambda route: route.abort())
    phone.page.reload()
    expect(phone.page.get_by_role("main")).to_contain_text("Your games are safe")
    expect(phone.button("New game")).to_have_count(0)
    phone.shot("companion-unreachable")
    phone.page.unroute("**/api/companions/*")
    phone.button("Try again").click()
    assert owner.title == "Set up"


@pytest.mark.parametrize("deck", ["drawn", "real"])
def test_a_round_with_belle_takes_at_most_15_taps(phone, deck):
    """A whole game. She is shot once a round, and the page counts the taps."""
    saves = {"colt-express": {"save": Companion("colt-express", seed=1).dumps()} | BLANK}
    phone.context.add_init_script(f"localStorage['sundown.companions'] ??= {json.dumps(saves)!r}")
    owner = opened(phone, "colt-express")
    owner.press(bandits=["Doc", "Tuco", "Ghost"], deck=[deck])
    owner.press()
    phone.page.evaluate("window.taps = 0; addEventListener('pointerup', () => taps++)")
    dice, rounds, shot = random.Random(1), 0, 0
    while (step := phone.page.locator("[data-step]").get_attribute("data-step")) != "loot":
        rounds += step == "round"
        ways = phone.page.locator(".co-dock .primary").all()
        if step == "pile" and shot < rounds:
            ways, shot = [phone.button("Belle is shot")], rounds
        shown = phone.page.locator(".co-page").element_handle()
        dice.choice(ways or phone.page.locator(".co-offers > button").all()).click()
        shown.wait_for_element_state("hidden")
    taps = phone.page.evaluate("taps")
    print(f"{taps / rounds:.1f} taps a round")
    assert rounds == 5
    assert 5 * rounds < taps <= 15 * rounds
