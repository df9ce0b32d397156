"""The showdown judge and the track, by their rules and against the engine."""

import random

import pytest

from sundown import Companion
from tests.companions.owner import cited, said
from tests.games.most_wanted.table import robbed, standings

ROBBERIES = {2: "Pony Express", 3: "Stagecoach", 4: "Train"}


def at_table(places, kept=None, seed=1, **options):
    """`places` is each player's space and bags, as in "5/2 0/0"."""
    companion = Companion("most-wanted", seed=seed, kept=kept)
    pairs = [place.split("/") for place in places.split()]
    companion.answer("next", names=[f"P{seat + 1}" for seat in range(len(pairs))], **options)
    companion.answer("next")
    companion.answer("correct")
    values = {f"space_{seat}": space for seat, (space, _) in enumerate(pairs)}
    companion.answer("next", **values, **{f"bags_{s}": bags for s, (_, bags) in enumerate(pairs)})
    return companion


def show(companion, *hands):
    for hand in hands:
        screen = companion.answer("next", cards=hand.split())
    return screen


def rob(companion, *hands, **values):
    companion.answer(ROBBERIES[len(hands[0].split())])
    companion.answer("next", who=[f"P{seat + 1}" for seat in range(len(hands))], **values)
    return show(companion, *hands)


def track(companion):
    placings = sorted(companion.answer("next").placings, key=lambda placing: placing.name)
    return " ".join(f"{p.total.split()[1]}/{p.details[0].split()[0]}" for p in placings)


@pytest.mark.parametrize("seed", range(25))
def test_mw_21_mw_24_mw_44_a_robbery_ends_as_in_the_engine(seed):
    dice = random.Random(seed)
    size, ranks = dice.randint(2, 4), ["6", "7", "K", "A"] * 4
    hands = [" ".join(sorted(dice.sample(ranks, size)))]
    while len(hands) < 3:
        hands = list(dict.fromkeys([*hands, " ".join(sorted(dice.sample(ranks, size)))]))
    spaces, bags = ([dice.randint(0, most) for _ in hands] for most in (12, 3))
    companion = at_table(" ".join(map("{}/{}".format, spaces, bags)))
    rob(companion, *hands)
    state = robbed(ROBBERIES[size], *hands, spaces=spaces, bags=bags)
    assert track(companion) == standings(state)
    assert companion.is_over == state.is_over


def test_mw_33_example_2_a_double_crosser():
    companion = at_table("5/0 0/0 9/2")
    screen = rob(companion, "A A A", "6 6 6", "K K K")
    assert (screen.title, cited(screen)[0]) == ("P2 wins", "MW-33")
    assert track(companion) == "3/0 3/0 8/0"


def test_mw_36_mw_38_example_5_only_the_tied_play_on():
    companion = at_table("1/1 0/0 1/1")
    assert "P1 and P2 each play one more card" in said(rob(companion, "K K", "K K", "7 7"))
    companion.answer("next")
    assert show(companion, "A", "6").title == "P2 wins"
    assert track(companion) == "1/0 2/0 1/0"


def test_mw_45_mw_52_a_lone_robber_takes_a_flipped_tile_which_stays_flipped():
    companion = at_table("0/0 0/0 0/0")
    for flipped in ({"flipped": True}, {}):
        companion.answer("Train")
        companion.answer("next", who=["P1"], **flipped)
        places = track(companion)
    assert places == "10/0 0/0 0/0"


def test_mw_62_mw_63_example_6_a_duel_pays_the_bail():
    companion = at_table("4/0 9/1")
    companion.answer("fight")
    companion.answer("next")
    show(companion, "K", "Q")
    assert track(companion) == "7/0 7/0"


def test_mw_64_a_shootout_pays_two():
    companion = at_table("4/0 9/3 1/0", shootout=True)
    companion.answer("fight")
    companion.answer("next", who=["P1", "P2", "P3"])
    show(companion, "K", "Q", "7")
    assert track(companion) == "6/0 9/0 0/0"


def test_mw_56_mw_59_mw_69_examples_7_8_9_labor_and_the_saloon():
    companion = at_table("6/0 0/0 0/0")
    companion.answer("saloon")
    companion.answer("next")
    assert track(companion) == "5/0 0/0 0/0"
    for who, cards in ((["P1"], 3), (["P1", "P2", "P3"], 4)):
        companion.answer("labor")
        companion.answer("next", who=who, cards=cards)
        places = track(companion)
    assert places == "5/8 0/2 0/2"


@pytest.mark.parametrize(
    ("drawn", "plays", "places"), [("Q Q 6 6", "Q Q", "7/3 0/0"), ("6 6 9 K", "6 6", "5/1 0/0")]
)
def test_mw_74_mw_75_mw_78_examples_10_11_the_sheriffs_best_hand(drawn, plays, places):
    companion = at_table("5/3 0/0")
    rob(companion, "A A")
    assert f"The Sheriff plays {plays}." in said(show(companion, drawn))
    state = robbed("Pony Express", "A A", None, sheriff=drawn, spaces=[5, 0], bags=[3, 0])
    assert track(companion) == places == standings(state)


def test_mw_73_the_sheriffs_cards_can_be_drawn_and_come_back_after_an_undo():
    companion = at_table("0/0 0/0")
    rob(companion, "7 8 9")
    drawn = companion.answer("draw")
    assert len(drawn.instructions[0].why.split(" in ")[1].split()) == 6
    companion.undo()
    companion.undo()
    show(companion, "7 8 9")
    assert companion.answer("draw") == drawn


def test_mw_23_the_bail_zones_are_the_owners():
    companion = at_table("0/0 3/5 4/5", kept={"bail_2": 3, "bail_3": 4})
    rob(companion, "A K", "7 8", "7 9")
    assert track(companion) == "2/0 3/3 4/2"


@pytest.mark.parametrize(
    ("hands", "winner", "rule"),
    [
        (("Q Q 7 7", "6 6 6 7"), 2, "MW-29"),
        (("Q Q 8 8", "Q Q 7 7"), 1, "MW-30"),
        (("A A K", "A A 6"), 1, "MW-31"),
    ],
)
def test_mw_29_mw_30_mw_31_hands_alone_are_judged_with_the_reason(hands, winner, rule):
    companion = Companion("most-wanted")
    companion.answer("judge")
    companion.answer("next", size=len(hands[0].split()))
    screen = show(companion, *hands)
    assert (screen.title, cited(screen)) == (f"Hand {winner} wins", [rule])


@pytest.mark.parametrize(("third", "warnings"), [(9, 0), (2, 1)])
def test_mw_22_bail_that_falls_along_the_track_gets_a_warning(third, warnings):
    companion = Companion("most-wanted")
    companion.answer("next")
    screen = companion.answer("next", bail_2=5, bail_3=third)
    assert sum(step.warning for step in screen.instructions) == warnings
    assert not companion.answer("correct").instructions
