from pathlib import Path

from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, UPRIGHT
from tests.browser.serving import wait_until

RIVER_RUN = Path(__file__).parents[1] / "games" / "revolver" / "river_run.toml"

# Every card of a deck is alike, so each game starts the same way. The prison comes after one round.
JAILBREAK = """
game = "revolver"
opening_hand = 5
draws = 1
gang_slots = 1
shift_cost = 1
border = 9
border_limit = 9
battlefields = [{ name = "Mill", spaces = 1 }, { name = "Ore Train", spaces = 2 }]
bandits = [
    { name = "Lookout", rating = 1 },
    { name = "Driver", rating = 1 },
    { name = "Boss", rating = 5, marks = "leader" },
    { name = "Convict", rating = 2, marks = "prisoner" },
]
gang_cards = [{ name = "Hacksaw", copies = 30, cost = 2, firepower = 3, marks = "padlock" }]
law_cards = [{ name = "Turnkey", copies = 30, firepower = 2, marks = "padlock" }]
ambushes = [{ name = "Wind" }, { name = "Dust" }, { name = "Rain" }]
prison = { name = "Lock-up", after = "Mill", wound = 4, gang_draws = 2, law_draws = 1, \
kills_if_tied = 1, kills_if_foiled = 2 }
"""

# The Gang holds one of each of its cards, and the Law's first gun outshoots it.
ARSENAL = """
game = "revolver"
opening_hand = {0}
draws = 1
gang_slots = 3
shift_cost = 1
border = 9
border_limit = 9
battlefields = [{{ name = "Mill", spaces = 3, defence = 1 }}, {{ name = "Ore Train", spaces = 2 }}]
bandits = [
    {{ name = "Lookout", rating = 1 }},
    {{ name = "Driver", rating = 1, effects = ["Gang: DRAW 1"] }},
    {{ name = "Boss", rating = 5, marks = "leader" }},
]
gang_cards = [{1}]
law_cards = [{{ name = "Turnkey", copies = 30, firepower = 9 }}]
"""

# Notes each different thing that an element says.
WATCH = """(selector) => {
  const seen = window[selector] = [];
  const note = () => {
    const said = document.querySelector(selector)?.textContent.trim();
    if (said && said !== seen.at(-1)) seen.push(said);
  };
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(note).observe(document.body, changes);
}"""


def offered(answer, *kinds):
    actions = answer["prompt"]["actions"] if answer["prompt"] else []
    return [action for kind in kinds for action in actions if action["kind"] == kind]


def offers(kind):
    return lambda answer: answer["result"] or offered(answer, kind)


def thriftily(answer):
    """Play guns only while behind, and storm the prison."""
    view, seat = answer["view"], answer["seat"]
    totals = view["fields"][view["marker"]["field"]]["totals"]
    behind = ["play"] if totals[seat] <= totals[1 - seat] else []
    liked = offered(answer, "confirm", "enter", *behind, "end")
    return liked[0]["id"] if liked else None


def sit_with_pack(device, seats, pack, prison=True, **settings):
    table = device.server.create("revolver", seats, {"prison": prison}, pack=pack)["id"]
    tokens = [device.server.join(table, f"Player {n}") for n in range(seats.count("human"))]
    device.take(table, tokens[0], **settings)
    return tokens


def arsenal(cards):
    guns = (f'{{ name = "Carbine {n}", copies = 1, firepower = 3 }}' for n in range(cards))
    return ARSENAL.format(cards - 1, ", ".join(guns))


def explained(device, side):
    """A total's badge, and the title and the sum that a tap on it shows."""
    badge = device.page.locator(f".rv-side.rv-{side.lower()} .rv-total")
    badge.tap()
    told = device.page.get_by_role("dialog")
    parts = badge.locator("b"), told.get_by_text(f"The {side} has"), told.locator(".rv-lore > b")
    found = tuple(part.inner_text() for part in parts)
    device.page.keyboard.press("Escape")
    return found


class Jailbreak:
    """The Gang sits at the device, and the test moves for the Law."""

    def __init__(self, device, **settings):
        self.device = device
        _, self.law = sit_with_pack(device, ["human", "human"], JAILBREAK, **settings)
        self.law_does("ambush", "ambush", "ambush", "confirm")

    def law_does(self, *kinds):
        server, path = self.device.server, f"/tables/{self.device.table}"
        for kind in kinds:
            answer = wait_until(
                lambda: (found := server.ask("GET", path, self.law))["prompt"] and found,
                "the Law's turn",
            )
            move = {"prompt": answer["prompt"]["id"], "action": offered(answer, kind)[0]["id"]}
            server.ask("POST", f"{path}/moves", self.law, **move)

    def tap(self, *names):
        for name in names:
            self.device.button(name).and_(self.device.page.locator("[data-action]")).first.tap()


def test_the_gang_plays_a_whole_game_on_a_phone(phone):
    phone.sit("revolver", ["human", "random"], {"prison": True})
    for kind in ("end", "enter", "derail"):
        phone.play(until=offers(kind), choose=thriftily)
        phone.check(strict=True)
        phone.shot(f"revolver-{kind}")
    phone.play(choose=thriftily)
    expect(phone.page.locator("[data-result]")).to_contain_text("wins")


def test_the_law_finishes_another_pack_by_keyboard_alone(desktop):
    sit_with_pack(desktop, ["random", "human"], RIVER_RUN.read_text("utf-8"), theme="dark")
    desktop.ready()
    expect(desktop.page.get_by_role("navigation", name="The trail")).to_contain_text("Steamboat")
    desktop.check()
    desktop.play_by_keys()
    desktop.check()


def test_a_payment_can_be_taken_back_and_a_barred_card_says_why(phone):
    game = Jailbreak(phone)
    game.tap("Play Hacksaw")
    # With one kind of card the picks are forced, and make themselves. The confirmation waits.
    phone.button("Pay and play").wait_for()
    phone.check(strict=True)
    phone.button("Cancel").tap()
    phone.button("Play Hacksaw").wait_for()
    assert len(phone.answer()["view"]["hand"]) == 6
    game.tap("Play Hacksaw", "Pay and play")
    expect(phone.page.locator(".rv-sign")).to_contain_text("Gang ahead by 3")
    phone.page.locator(".rv-barred > button").first.tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("no empty slot")


def test_the_prison_shows_its_price_its_steps_and_each_card_in_turn(phone):
    game = Jailbreak(phone, speed=4)
    game.tap("Hacksaw face down", "End turn")
    game.law_does("lay", "lay", "end")
    gate = phone.page.locator(".rv-gate")
    for words in ("Convict joins you", "4 firepower on the train", "you 3, the Law 0 and 2 face"):
        expect(gate).to_contain_text(words)
    assert "Turnkey" not in phone.page.locator(".table-page").inner_html()
    for selector in (".rv-now", ".rv-total:has(.rv-law) b"):
        phone.page.evaluate(WATCH, selector)
    game.tap("Enter the prison", "Hacksaw face down")
    game.law_does("end")
    phone.button("Pass").wait_for()
    assert explained(phone, "Gang") == ("6", "The Gang has 6", "guns 0 + face down 6 = 6")
    game.tap("Pass")
    phone.button("Derail the train").wait_for()
    steps = phone.page.evaluate("window['.rv-now']")
    assert [step[0] for step in steps] == list("1234567")
    assert phone.page.evaluate("window['.rv-total:has(.rv-law) b']") == ["0", "2", "4", "0"]

    assert explained(phone, "Gang")[::2] == ("0", "guns 0 − Wound 4 = −4, which counts as 0")
    game.tap("Derail the train", "Save Convict")
    expect(phone.page.locator(".rv-doomed")).to_have_count(2)
    phone.check(strict=True)
    phone.shot("revolver-wreck")


def test_the_whole_hand_and_the_fight_stay_in_sight_and_a_total_adds_up(phone):
    sit_with_pack(phone, ["human", "medium"], arsenal(10), prison=False)
    phone.button("Play Carbine").first.tap()
    cards = phone.page.locator(".rv-in-hand")
    expect(cards).to_have_count(9)
    assert explained(phone, "Gang") == ("4", "The Gang has 4", "guns 3 + defence 1 = 4")
    for size in (*SIDEWAYS, *UPRIGHT):
        phone.hold(*size)
        for card in cards.all():
            expect(card).to_be_in_viewport(ratio=0.98)

    phone.button("End turn").tap()
    phone.button("Lookout dies").wait_for()
    phone.check_sight("revolver-hit")
    for size in (*SIDEWAYS, *UPRIGHT):
        phone.hold(*size)
        for piece in phone.page.locator(".rv-total, .rv-placed").all():
            piece.tap(trial=True)  # It fails if anything lies over it.


def test_the_arrows_of_a_long_hand_scroll_it_and_play_nothing(phone):
    sit_with_pack(phone, ["human", "medium"], arsenal(16), prison=False)
    last = phone.page.locator(".rv-in-hand").last
    expect(last).not_to_be_in_viewport()
    version, more = phone.answer()["version"], phone.button("more to the right")
    while more.is_enabled():
        more.tap(force=True)
    expect(last).to_be_in_viewport(ratio=0.9)
    assert phone.answer()["version"] == version


def test_the_opening_cards_tell_of_the_prison_only_when_it_is_played(desktop):
    desktop.sit("revolver", ["human", "random"], opening=True)
    cards = desktop.page.locator(".opening")
    expect(cards).to_contain_text("derail")
    expect(cards).not_to_contain_text("prison")
    desktop.sit("revolver", ["human", "random"], {"prison": True})
    expect(cards).to_contain_text("Ambushes")
    cards.get_by_role("heading", name="The prison").scroll_into_view_if_needed()
    desktop.shot("revolver-opening")
