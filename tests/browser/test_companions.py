"""The five companions on the server's page. With SUNDOWN_SHOTS, at both sizes."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.browser.companion import Owner

SIZES = {"phone": "light", "desktop": "dark"}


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
    owner.press()
    owner.device.shot("companion-belle-which")
    owner.press("move")
    seat.shot("companion-belle-move")
    owner.press(ahead=1, behind=3)
    assert owner.title == "Belle moves rearward"
    owner.look("belle-moved")
    seat.button("Read rule BE-19").click()
    expect(seat.page.get_by_role("dialog")).to_contain_text("jewels")
    seat.page.keyboard.press("Escape")
    owner.press()
    owner.press("charm")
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
    owner.tap(phone.button("Redo"))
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
    desktop.button("Menu").click()
    desktop.page.get_by_label("Open a saved file").set_input_files(tmp_path / "save.json")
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
