"""Colt Express on its drawn train."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, UPRIGHT
from tests.browser.serving import wait_until

GAME = "colt-express"
# The choices that need the most room.
CROWDING = ("pick", "hide", "shoot")


def test_one_tap_starts_a_whole_game_with_belle(phone):
    # Only a first game is played without her.
    tried = f"localStorage['sundown.tried.1'] = JSON.stringify(['{GAME}'])"
    phone.context.add_init_script(f"if (location.host) {tried}")
    phone.open(opening=True)
    phone.button("Play now: Colt Express").tap()
    expect(phone.page.get_by_role("region", name="How to play")).to_be_visible()
    phone.button("Skip").tap()
    phone.ready()
    phone.shot("colt-opening")
    phone.check()
    phone.play()
    expect(phone.page.locator("[data-result]")).to_contain_text("Belle")
    phone.shot("colt-end")
    phone.check()


def test_a_duel_with_belle_by_keyboard_alone(desktop):
    desktop.sit(GAME, ["human"], {"belle": True})
    desktop.ready()
    desktop.check()
    desktop.play_by_keys()
    expect(desktop.page.locator("[data-result]")).to_contain_text("Belle")


def test_what_belle_does_is_shown_with_its_reason_and_rule(desktop):
    desktop.sit(GAME, ["human"], {"belle": True})
    desktop.play(until=lambda answer: answer["view"]["round"]["number"] > 1)
    deed = next(event for event in desktop.answer()["events"] if event.get("why"))
    line = desktop.page.get_by_role("listitem").filter(has_text=deed["why"]).first
    expect(line).to_contain_text(deed["text"])
    expect(line.get_by_role("button", name=f"Read rule {deed['rule']}")).to_be_attached()


@pytest.mark.parametrize(("players", "options"), [(6, {"expert": True}), (3, {"teams": True})])
def test_each_kind_of_choice_on_a_full_train_fits_a_phone(phone, players, options):
    seen = set()

    def is_new(answer):
        actions = answer["prompt"]["actions"] if answer["prompt"] else []
        kinds = frozenset(action["kind"] for action in actions)
        new = len(actions) > 1 and kinds not in seen
        seen.add(kinds)
        return new or answer["view"]["round"]["number"] >= 3

    phone.sit(GAME, ["human"] + ["easy"] * (players - 1), options, theme="dark")
    while phone.answer()["view"]["round"]["number"] < 3:
        phone.play(until=is_new)
        phone.shot(f"colt-{players}-{len(seen)}")
        actions = phone.answer()["prompt"]["actions"]
        phone.check(strict=any(action["kind"] in CROWDING for action in actions))
    assert len(seen) > 1


def test_the_whole_train_and_hand_are_in_sight_on_every_phone(phone):
    phone.sit(GAME, ["human", "easy", "easy"], {"belle": True})
    phone.ready()
    phone.check_sight("colt")
    for size in (*SIDEWAYS, *UPRIGHT):
        phone.hold(*size)
        # The drawing of the cars has a strip of sky above them, which may be cut.
        expect(phone.page.locator(".ce-cars")).to_be_in_viewport(ratio=0.93)
        expect(phone.page.locator(".ce-hand")).to_be_in_viewport(ratio=0.99)


def test_a_tap_on_a_chosen_discard_keeps_it(phone):
    def discards(answer):
        actions = answer["prompt"]["actions"] if answer["prompt"] else []
        return [action for action in actions if action["kind"] == "discard"]

    def drawing(answer):
        return next((a["id"] for a in answer["prompt"]["actions"] if a["kind"] == "draw"), None)

    def chosen():
        return [face["card"] for face in phone.answer()["view"]["you"]["chosen"]]

    phone.sit(GAME, ["human", "easy", "easy"], {"expert": True})
    phone.play(until=discards, choose=drawing)
    hand = [face["card"] for face in phone.answer()["view"]["you"]["hand"]]
    twin = next(place for place in range(1, len(hand)) if hand[place] == hand[place - 1])
    other = next(place for place, card in enumerate(hand) if card not in (hand[twin], "bullet"))
    cards = phone.page.locator(".ce-hand .ce-held")
    for place in (twin, other):
        cards.nth(place).tap()
        expect(cards.nth(place)).to_contain_text("Keep after all")
    phone.check_sight("colt-discards")
    cards.nth(twin).tap()
    wait_until(lambda: chosen() == [hand[other]], "the first discard to come back")
    expect(cards.nth(other)).to_contain_text("Keep after all")
    phone.page.keyboard.press("Escape")
    wait_until(lambda: not chosen(), "the choice to be dropped")


def test_after_the_game_each_plate_bears_the_final_score(phone):
    phone.sit(GAME, ["human", "easy", "easy"], {"intro": True})
    phone.play()
    lines = phone.answer()["result"]["lines"]
    assert any("Gunslinger" in item["label"] for line in lines for item in line["items"])
    for line in lines:
        plate = phone.page.locator(".ce-plate", has_text=line["name"])
        expect(plate.locator(".ce-worth")).to_have_text(f"${line['total']:,}")


def test_be_12_a_duel_with_belle_promises_no_gunslinger_prize(desktop):
    desktop.sit(GAME, ["human"], {"belle": True}, opening=True)
    cards = desktop.page.get_by_role("region", name="How to play")
    expect(cards).to_contain_text("Beware of Belle")
    expect(cards).not_to_contain_text("prize")
