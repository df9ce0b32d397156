"""The Outlaws' companion, by its rules and against the engine."""

from collections import Counter

import pytest

from sundown import Companion
from tests.companions.owner import cited, fact, offered, press_on, said
from tests.games.whistle_mountain.table import BOX, Table
from tests.games.whistle_mountain.test_outlaws import GANG

DOCKS = [dock.name for dock in BOX.docks]


def started(seed=1, kept=None, **options):
    companion = Companion("whistle-mountain", seed=seed, kept=kept)
    companion.answer("next", **options)
    press_on(companion, "turn")
    return companion


def playing(card, companion=None, **options):
    """The real deck has just shown the card of this number."""
    companion = companion or started(deck="real", **options)
    press_on(companion, "turn")
    companion.answer(1)
    companion.answer(card)
    return companion


def slots(companion):
    return [card["label"].split(": ")[1] for card in companion.screen.pictures]


def robbed(companion, *held):
    companion.answer("robbed")
    return companion.answer("next", held=held)


def test_ou_58_the_set_up_is_a_checklist_of_ou_1_to_ou_8():
    screen = Companion("whistle-mountain").answer("next")
    assert screen.checklist
    assert sorted(cited(screen)) == [f"OU-{number}" for number in range(1, 9)]


@pytest.mark.parametrize("roll", range(1, 7))
def test_ou_59_a_real_roll_picks_a_card_which_is_then_covered(roll):
    companion, slot = started(), (roll - 1) // 2
    before = slots(companion)
    die, card = companion.answer(roll).pictures
    assert (die["value"], card["label"]) == (roll, before[slot])
    press_on(companion, "turn")
    changed = [old != new for old, new in zip(before, slots(companion), strict=True)]
    assert changed == [place == slot for place in range(3)]
    assert fact(companion, "Deck") == "32 cards"


def test_ou_59_the_deck_is_the_engines_and_its_last_card_ends_the_game():
    companion, seen, rolls = started(), Counter(), []
    while press_on(companion, "turn", "count").step == "turn":
        last = companion.screen
        die, card = companion.answer("roll").pictures
        rolls.append(die["value"])
        seen[tuple(order["action"] for order in card["orders"])] += 1
    assert (len(rolls), set(rolls)) == (33, set(range(1, 7)))
    assert "OU-18" in cited(last)
    assert cited(companion.screen) == ["OU-18"]
    assert 3 <= seen["airship", "upgrade"] + seen["airship", "climb"] <= 8
    assert 5 <= seen["scaffold", "machine"] <= 8


def test_ou_59_a_real_roll_changes_no_later_roll_or_card():
    def second_roll(first):
        companion = started()
        companion.answer(first)
        press_on(companion, "turn")
        return companion.answer("roll").pictures

    assert second_roll("roll") == second_roll(started().answer("roll").pictures[0]["value"])


def test_ou_59_real_cards_are_offered_until_they_are_used():
    companion = playing(22)
    press_on(companion, "turn")
    assert "22" not in offered(companion.answer(3))


@pytest.mark.parametrize(
    ("ending", "steps"),
    [("now", []), ("they", ["last-turn"]), ("you", ["turn", "which", "promote", "climb"])],
)
def test_ou_59_ou_19_the_game_can_be_ended_by_hand(ending, steps):
    companion = started(deck="real")
    companion.answer("end")
    screen = companion.answer(ending)
    for step in steps:
        assert screen.step == step
        screen = companion.answer(22 if step == "which" else screen.main.id)
    assert (screen.step, cited(screen)) == ("count", ["OU-19"])


@pytest.mark.parametrize(
    ("card", "first", "second"),
    [
        (1, "OU-22 OU-25 OU-24", "OU-54 OU-38 OU-11"),
        (25, "OU-28 OU-56", "OU-29 OU-30 OU-32 OU-13 OU-57"),
        (19, "OU-35 OU-36", "OU-40"),
        (20, "OU-34 OU-13", "OU-40"),
        (21, "OU-37", "OU-40"),
        (22, "OU-54 OU-38 OU-11", "OU-54 OU-39 OU-11"),
    ],
)
def test_ou_59_each_action_lists_its_priorities(card, first, second):
    companion = playing(card)
    assert companion.screen.checklist
    assert cited(companion.screen) == first.split()
    assert cited(companion.answer("next")) == second.split()


def test_ou_55_the_literal_icons_swap_promote_and_climb():
    assert playing(22, literal=True).screen.step == "climb"


def test_ou_60_a_guess_is_marked_and_its_correction_kept_for_the_next_game():
    companion = playing(25)
    assert [order["guess"] for order in companion.screen.pictures[1]["orders"]] == [True, True]
    companion.answer("correct")
    screen = companion.answer("next", card_25_first="T", card_25_second="large")
    assert (screen.title, "OU-56" in cited(screen)) == ("First: T scaffold", False)
    later = playing(25, kept=Companion.loads(companion.dumps()).kept)
    assert later.screen.pictures[1]["label"] == "T scaffold, Large machine"


def test_ou_60_cards_can_be_corrected_before_the_game():
    companion = Companion("whistle-mountain")
    companion.answer("next")
    assert len(companion.answer("cards").buttons) == 17
    companion.answer(15)
    companion.answer("next", card_15_second="small")
    assert companion.kept["card_15_second"] == "small"


def test_ou_61_rotate_names_the_order_and_robs_once_for_each_pass():
    companion = playing(19)
    assert "Balloon, then Blimp, then Dreadnought" in said(companion.answer("next"))
    companion.answer("next", passed=2)
    for kind in ("coal", "iron"):
        companion.answer("next", held=[kind])
        companion.answer(kind)
    assert (companion.screen.step, fact(companion, "Their VP so far")) == ("turn", "6")


@pytest.mark.parametrize("mine", [(2, 9), (2, 3, 4), (6,), (9, 3, 7), ()])
def test_ou_61_example_8_tracked_blockers_move_and_rob_as_in_the_engine(mine):
    ships = [*(f"D{dock}" for dock in mine), None, None, None][:3]
    steps = [{"kind": "order", "side": 1, "order": 2 * 18 + 1}]
    table = Table(1, {"stock": "CCC", "ships": ships}, steps=steps)
    companion = playing(19, docks=True)
    companion.answer("next")
    screen = companion.answer("next", mine=[DOCKS[dock - 1] for dock in mine])
    for step, dock in zip(screen.instructions, table.position["outlaws"]["blockers"], strict=True):
        assert DOCKS[int(dock[1:]) - 1] in step.text
    assert cited(screen).count("OU-44") == len(table.rival["stock"])


def test_ou_61_the_ring_is_the_owners_and_is_kept():
    companion = Companion("whistle-mountain")
    companion.answer("next", deck="real", docks=True)
    companion.answer("next")
    companion.answer("next", ring=list("ABCDEFG"))
    companion.answer("next", starts=["G", "A", "D"])
    later = playing(19, kept=companion.kept, docks=True)
    later.answer("next")
    screen = later.answer("next", mine=["B"])
    assert [step.text[-3] for step in screen.instructions] == ["C", "E", "F"]


def test_ou_62_a_robbery_offers_what_the_engine_would_and_records_the_loss():
    companion = started()
    assert offered(robbed(companion, "water")) == ["water"]
    companion.answer("water")
    engine = Table(1, {"stock": "WIGH"}, {"stock": "W"}).dock(7)
    assert offered(robbed(companion, "water", "iron", "gold", "whistle")) == engine.legal
    companion.answer("gold")
    assert offered(robbed(companion, "water", "gold")) == ["water", "gold"]
    companion.answer("gold")
    assert robbed(companion).step == "unharmed"
    assert fact(companion, "Their VP so far") == "6"


@pytest.mark.parametrize(("yours", "title"), [(134, "The Outlaws win"), (135, "You win")])
def test_ou_63_example_11_the_tally_gives_the_engines_score(yours, title):
    companion = playing(25)
    companion.answer("next", scaffolds=7)
    companion.answer("next", machines=78, bonus=True, awards=1)
    playing(22, companion).answer("next", awards=True)
    playing(20, companion).answer("next", upgrades=11)
    press_on(companion, "turn")
    companion.answer("award")
    for kind in ("coal", "coal", "gold", "whistle"):
        robbed(companion, kind)
        companion.answer(kind)
    companion.answer("end")
    companion.answer("now")
    screen = companion.answer("next", tower=14, whirlpool=1, yours=yours)
    theirs = screen.placings[0]
    assert [int(line.split(": ")[1]) for line in theirs.details] == [7, 83, 11, 15, 9, 14, -5]
    assert theirs.total == f"{Table(1, {}, GANG, ending='deck').state.result().lines[1].total} VP"
    assert screen.title == title


def test_ou_63_the_tally_can_be_corrected():
    companion = started()
    companion.answer("tally")
    companion.answer("next", machines=20, awards=1, stolen=["iron"])
    assert fact(companion, "Their VP so far") == "28"


def test_ou_64_undo_save_resume_and_the_reminder_of_ou_13():
    companion = started()
    assert "OU-13" in cited(companion.screen)
    rolled = companion.answer("roll")
    companion.undo()
    assert Companion.loads(companion.dumps()).answer("roll") == rolled


def test_a_card_that_was_tapped_by_mistake_can_be_played_when_it_really_comes():
    companion = playing(22)
    assert "22" not in offered(press_on(companion, "which"))
    assert offered(companion.answer("used")) == ["22"]
    assert companion.answer("22").title == "First: Promote"


def test_nobody_is_sent_to_a_card_that_is_in_the_box():
    companion = Companion("whistle-mountain", seed=1)
    assert "our guess: play it as shown" in said(press_on(companion, "scaffold"))
    assert "against your card" not in said(companion.screen)
    assert "against your card" in said(playing(25).screen)


def test_ou_54_just_the_eight_cards_are_flagged():
    flagged = set()
    for seed in range(3):
        companion = Companion("whistle-mountain", seed=seed)
        while (screen := companion.screen).step != "count":
            if "OU-54" in cited(screen):
                flagged.add(int(screen.about.split()[0]))
            companion.answer(screen.presses[0].id)
    assert flagged == {1, 3, 5, 11, 17, 18, 22, 24}
