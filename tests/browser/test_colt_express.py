"""Colt Express on its drawn train."""

import pytest
from playwright.sync_api import expect

GAME = "colt-express"


def test_one_tap_starts_a_whole_game_with_belle(phone):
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
        phone.check()
    assert len(seen) > 1
