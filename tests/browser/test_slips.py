"""No move by accident: double taps, where controls stand, undo, and Cancel."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.serving import wait_until

TURN_BASED = {"colt-express": 3, "most-wanted": 4, "revolver": 2, "whistle-mountain": 2}
MOVES = "button[data-action]:not([aria-disabled])"
COUNT_MOVES = """() => {
  const send = window.fetch;
  window.sent = 0;
  window.fetch = (address, ...rest) => {
    window.sent += /\\/(moves|back)/.test(address);
    return send(address, ...rest);
  };
}"""


class Thumb:
    """Touches with times of their own, so that a slow machine does not spread a double tap out."""

    def __init__(self, phone):
        self.phone = phone
        self.now = time.time()

    def tap(self, point, after):
        self.now += after
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            self.now += 0.03
            touch = {"type": kind, "touchPoints": points, "timestamp": self.now}
            self.phone.devtools.send("Input.dispatchTouchEvent", touch)


def middle(button):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def shown_prompt(phone):
    return phone.page.locator(".table-page").get_attribute("data-prompt")


def await_choice(phone):
    """Waits until the page offers the server's prompt, and it is a choice."""

    def offered():
        prompt = phone.answer()["prompt"]
        if prompt and len(prompt["actions"]) == 1:
            phone.play(moves=1)
            return None
        lit = prompt and shown_prompt(phone) == prompt["id"] and phone.page.locator(MOVES).count()
        return lit and prompt

    return wait_until(offered, "a choice")


def sit(phone, game, **settings):
    phone.sit(game, ["human", *["random"] * (TURN_BASED[game] - 1)], **settings)


@pytest.mark.parametrize("game", TURN_BASED)
def test_the_second_half_of_a_double_tap_does_nothing(phone, game):
    sit(phone, game, guarded=True)
    phone.page.evaluate(COUNT_MOVES)
    thumb = Thumb(phone)
    for _ in range(4):
        before = await_choice(phone)
        point = middle(phone.page.locator(MOVES).first)
        thumb.tap(point, after=1)
        phone.page.wait_for_timeout(50)
        if phone.answer()["prompt"] == before:  # It only aimed a piece.
            phone.play(moves=1)
        # The worst case: the next choice is already under the finger.
        after = await_choice(phone)
        sent = phone.page.evaluate("sent")
        thumb.tap({"x": point["x"] + 3, "y": point["y"] - 2}, after=0.15)
        assert (phone.page.evaluate("sent"), shown_prompt(phone)) == (sent, after["id"])
        expect(phone.page.locator(".popover, dialog")).to_have_count(0)


def test_a_quick_player_is_not_slowed(phone):
    phone.sit("high-noon", ["human", "easy", "easy"], guarded=True)
    thumb, cards = Thumb(phone), phone.page.locator(MOVES)
    expect(cards).to_have_count(3)
    thumb.tap(middle(cards.first), after=1)
    expect(cards).to_have_count(2)
    thumb.tap(middle(cards.last), after=0.1)
    expect(phone.page.locator("[data-result]")).to_be_visible()


def test_the_badge_is_hit_at_once_and_a_double_tap_on_it_names_nothing(phone):
    options = {"show_ticks": 100, "window_ticks": 100, "naming_ticks": 600}
    phone.sit("motley-west", ["human", "easy", "easy"], options, guarded=True)
    badge = phone.page.locator("button[data-action][data-instant]")
    thumb, point = Thumb(phone), middle(badge)
    thumb.tap(point, after=1)
    wait_until(lambda: (phone.answer()["prompt"] or {"race": True}).get("race") is None, "the hit")
    naming = await_choice(phone)
    phone.page.evaluate(COUNT_MOVES)
    thumb.tap(point, after=0.15)
    assert (phone.page.evaluate("sent"), shown_prompt(phone)) == (0, naming["id"])


def test_a_double_tap_does_not_close_the_sheet_that_it_opened(phone):
    phone.sit("high-noon", ["human", "easy", "easy"], guarded=True)
    thumb, point = Thumb(phone), middle(phone.button("Menu"))
    thumb.tap(point, after=1)
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    thumb.tap(point, after=0.15)
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    thumb.tap(point, after=1)
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_undo_has_a_place_of_its_own_and_says_what_it_undid(phone):
    phone.sit("high-noon", ["human", "easy", "easy"], speed=0.2)
    phone.button("Skip").or_(phone.page.locator(MOVES)).first.wait_for()
    card = await_choice(phone)["actions"][0]
    phone.page.locator(f"[data-action='{card['id']}']").tap()
    skip = phone.button("Skip")
    places = [middle(phone.button("Playback speed")), middle(skip)]
    skip.tap()
    await_choice(phone)
    beneath = "({ x, y }) => document.elementFromPoint(x, y).closest('button')?.ariaLabel"
    assert [phone.page.evaluate(beneath, place) for place in places] == [None, "Hint"]
    phone.button("Undo").tap()
    expect(phone.page.get_by_role("alert")).to_have_text(f"Took back: {card['text']}")


@pytest.mark.parametrize("game", ["most-wanted", "revolver", "whistle-mountain"])
def test_cancel_and_escape_drop_a_half_made_choice(phone, game):
    sit(phone, game)
    cancel = phone.page.locator(".dock").get_by_role("button", name="Cancel")
    for drop in (cancel.tap, lambda: phone.page.keyboard.press("Escape")):
        while True:
            await_choice(phone)
            before = phone.answer()
            phone.play(moves=1)
            undo = phone.answer()["undo"]
            if undo and undo["half_made"] and undo["prompt"] == before["prompt"]["id"]:
                break
        expect(cancel).to_be_visible()
        drop()
        wait_until(lambda: not (phone.answer()["undo"] or {}).get("half_made"), "the choice to go")
        # In Most Wanted, the tile that led to these picks can be cancelled next.
        tile = game == "most-wanted" and before["view"]["phase"] in ("aim", "discard", "work")
        expect(cancel).to_have_count(int(tile))
        assert await_choice(phone)["actions"] == before["prompt"]["actions"]
