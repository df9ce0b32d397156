import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, UPRIGHT
from tests.browser.serving import wait_until

SHORT = Path(__file__).parents[1] / "games" / "most_wanted" / "short.toml"
ROWDY = {"saloon": True, "dishonest_labor": True, "shootout": True, "opening_duel": True}

COVERED_BAGS = """() => [...document.querySelectorAll(".mw-rival")].filter((rival) => {
  const [mark, bags] = [".mw-status", ".mw-count"].map((part) =>
    rival.querySelector(part).getBoundingClientRect());
  return mark.right > bags.left && mark.left < bags.right && mark.bottom > bags.top;
}).length"""


def offered(answer, kind):
    actions = answer["prompt"]["actions"] if answer["prompt"] else []
    return [action for action in actions if action["kind"] == kind]


def briskly(answer):
    """Rob the Train, stay out of others' robberies, and choose cards in one tap."""
    train = [action for action in offered(answer, "tile") if action["tile"] == "Train"]
    liked = train + offered(answer, "out") + offered(answer, "suggested")
    return liked[0]["id"] if liked else None


def at(phase):
    return lambda answer: (
        answer["result"] or (answer["prompt"] and answer["view"]["phase"] == phase)
    )


class Friends:
    """A table of people. The first sits at the device, and the test can move for any of them."""

    def __init__(self, device, count, options=None, **settings):
        self.server = device.server
        self.table = self.server.create("most-wanted", ["human"] * count, options)["id"]
        self.tokens = [self.server.join(self.table, f"Player {seat}") for seat in range(count)]
        device.take(self.table, self.tokens[0], **settings)

    def answer(self, seat):
        return self.server.ask("GET", f"/tables/{self.table}", self.tokens[seat])

    def move(self, seat, kind, **details):
        answer = self.answer(seat)
        action = next(a for a in offered(answer, kind) if details.items() <= a.items())
        body = {"prompt": answer["prompt"]["id"], "action": action["id"]}
        self.server.ask("POST", f"/tables/{self.table}/moves", self.tokens[seat], **body)

    def actor(self):
        return self.answer(0)["view"]["actor"]

    def go_to_church(self):
        seat = self.actor()
        self.move(seat, "tile", tile="Church")
        self.move(seat, "confirm")

    def holds(self, seat, rank):
        return next((c for c in self.answer(seat)["view"]["hand"] if c.split()[0] == rank), None)


def test_a_whole_game_on_a_phone(phone):
    phone.sit("most-wanted", ["human", "easy", "medium", "medium"])
    for phase in ("turn", "call", "commit"):
        phone.play(until=at(phase), choose=briskly)
        phone.check()
        phone.shot(f"wanted-{phase}")
    phone.play(choose=briskly)
    phone.check()
    phone.shot("wanted-end")


def test_a_whole_game_by_keyboard_alone(desktop):
    seats = ["human", "medium", "medium"]
    table = desktop.server.create("most-wanted", seats, ROWDY, pack=SHORT.read_text())["id"]
    desktop.take(table, desktop.server.join(table, "Ann"))
    desktop.play_by_keys()
    expect(desktop.page.locator("[data-result]")).to_be_visible()


def test_the_sheriff_and_the_reverse_tiles_on_a_desktop(desktop):
    desktop.sit("most-wanted", ["human", "medium"], ROWDY, theme="dark")
    desktop.play(until=at("turn"))
    desktop.check()
    desktop.shot("wanted-sheriff")
    desktop.play(choose=briskly)
    expect(desktop.page.locator("[data-result]")).to_contain_text("Most Wanted")


def test_eight_outlaws_and_eight_cards_fit_a_phone(phone):
    friends = Friends(phone, 8, {"saloon": True, "shootout": True})
    while friends.actor() != 0 or len(friends.answer(0)["view"]["hand"]) < 8:
        seat = friends.actor()
        friends.move(seat, "tile", tile="Saloon")
        friends.move(seat, "confirm")
    phone.button("Shootout").tap()
    phone.button("Cancel").tap()
    wait_until(lambda: phone.answer()["view"]["phase"] == "turn", "the Shootout to be dropped")
    phone.page.locator(".mw-tile.shootout[data-action]").tap()
    phone.button("Call out Player 7").wait_for()
    phone.check(strict=True)
    phone.shot("wanted-aim")
    phone.button("Call out Player 7").tap()
    phone.button("3 cards. You hold").tap()
    phone.button("Play your best").wait_for()
    assert len(phone.answer()["view"]["hand"]) == 8
    phone.check(strict=True)
    phone.shot("wanted-eight")


def test_a_showdown_of_eight_covers_no_bags_names_everyone_and_can_be_read_again(phone):
    friends = Friends(phone, 8)
    while friends.actor() != 7:
        friends.go_to_church()
    friends.move(7, "tile", tile="Train")
    for seat in [*range(7)] * 2:
        friends.move(seat, "in")
    phone.button("Play your best").wait_for()
    expect(phone.page.locator(".mw-status")).to_have_count(7)
    for size in (*SIDEWAYS, *UPRIGHT):
        phone.hold(*size)
        assert phone.page.evaluate(COVERED_BAGS) == 0
        for name in phone.page.locator(".mw-entry b").all():
            assert name.bounding_box()["width"] > 15
    while (view := friends.answer(0)["view"])["action"]:
        friends.move(view["waiting"][0], "suggested")
    phone.button("Church").wait_for()
    phone.check_sight("wanted-after")

    friends.go_to_church()
    phone.button("Last showdown").tap()
    sheet = phone.page.get_by_role("dialog")
    expect(sheet).to_contain_text(re.compile(r"Player \d wins with"))
    expect(sheet.locator(".mw-entry")).to_have_count(8)
    phone.shot("wanted-recap")
    phone.check()


def test_unopposed_the_gold_button_throws_in_the_worst_cards(phone):
    friends = Friends(phone, 3)
    while friends.actor() != 0:
        friends.go_to_church()
    friends.move(0, "tile", tile="Stagecoach")
    for seat in (1, 2):
        friends.move(seat, "out")
    (best,) = offered(phone.answer(), "suggested")
    gold = phone.page.locator(".btn.primary[data-action]")
    expect(gold).to_contain_text("Throw in your worst")
    phone.check_sight("wanted-unopposed")
    gold.tap()
    wait_until(lambda: friends.actor() == 1, "the robbery to end")
    assert sorted(phone.answer()["view"]["discards"]) == sorted(best["worst"])


def test_any_pick_can_be_put_back_and_the_best_hand_is_one_tap(phone):
    friends = Friends(phone, 3)
    while friends.actor() != 0:
        friends.go_to_church()
    friends.move(0, "tile", tile="Train")
    for _ in range(2):
        friends.move(1, "in")
        friends.move(2, "out")

    def picks():
        view = phone.answer()["view"]
        return [view["hand"][slot] for slot in view["picked"]]

    first, second = offered(phone.answer(), "pick")[:2]
    for action in (first, second):
        phone.page.locator(f"button[data-action='{action['id']}']").first.tap()
        phone.button(f"Put back {action['card']}").wait_for()
    phone.button(f"Put back {first['card']}").tap()
    wait_until(lambda: picks() == [second["card"]], "the first card to go back")
    phone.button(f"Put back {second['card']}").tap()
    phone.button("Play your best: ").tap()
    wait_until(lambda: phone.answer()["view"]["waiting"] == [1], "the hand to be played")
    expect(phone.button("Player 1 Space")).to_have_accessible_name(re.compile("Still deciding"))


def test_a_double_crosser_stops_the_show(phone):
    friends = Friends(phone, 2, speed=4)
    while not (friends.holds(0, "6") and friends.holds(1, "A")):
        seat = friends.actor()
        friends.move(seat, "tile", tile="Church")
        if not friends.holds(seat, "6A"[seat]):
            for card in friends.answer(seat)["view"]["hand"]:
                friends.move(seat, "pick", card=card)
        friends.move(seat, "confirm")
    seat = friends.actor()
    friends.move(seat, "tile", tile="Duel")
    friends.move(seat, "size", size=1)
    friends.move(1, "suggested")
    phone.page.locator(".mw-felt", has_text="ready").wait_for()
    friends.move(0, "pick", card=friends.holds(0, "6"))
    phone.button("Play a 6").tap()
    phone.page.locator(".mw-cross").wait_for()
