"""The arrest judge and the tally, by their rules and against the engine."""

from itertools import product

import pytest

from sundown import Companion
from tests.companions.owner import cited, offered, press_on, said
from tests.games.motley_west.moves import attempt, column, table

COLOURS = ("red", "blue", "yellow")


def judging(**answers):
    companion = Companion("motley-west", seed=1)
    companion.answer("next", **answers)
    press_on(companion, "bounty")
    return companion


@pytest.mark.parametrize("bounty", ["red hat 3000", "blue scarf 2000", "gun 5000"])
def test_mo_23_to_mo_28_every_outlaw_is_judged_as_in_the_engine(bounty):
    companion = judging()
    for hat, scarf, armed in product(COLOURS, COLOURS, (False, True)):
        state = attempt(table(bounty, f"{'armed' if armed else 'outlaw'} {hat} {scarf}"), 2, 0, 1)
        companion.answer(bounty[:-5])
        screen = companion.answer("next", hat=hat, scarf=scarf, armed=armed)
        caught = column(state, "arrests")[2] == 1
        assert screen.title == ("An arrest!" if caught else "No arrest")
        assert ("MO-37" if caught else "MO-38") in cited(screen)
        companion.answer("next")


@pytest.mark.parametrize("pair", ["outlaws", "bounties"])
def test_mo_22_two_of_a_kind_are_no_arrest(pair):
    screen = judging().answer(pair)
    assert (screen.title, cited(screen)[0]) == ("No arrest", "MO-22")
    assert f"Two {pair.capitalize()}" in said(screen)


def test_mo_7_the_colours_are_the_owners():
    companion = judging(colours=["green", "purple", "white"])
    assert offered(companion.screen)[:3] == ["green hat", "purple hat", "white hat"]
    assert companion.kept["colours"] == ["green", "purple", "white"]


def test_mo_48_mo_50_example_10_the_tally_and_a_shared_win():
    companion = judging(names=["Ann", "Bo", "Cy"])
    companion.answer("tally")
    companion.answer("next", thousands=7, outlaws=2, fame=4)
    companion.answer("next", fame=3)
    screen = companion.answer("next", thousands=12, outlaws=3, fame=1)
    assert [(p.name, p.total) for p in screen.placings] == [
        ("Ann", "17"),
        ("Cy", "17"),
        ("Bo", "6"),
    ]
    assert "Ann and Cy share the win" in said(screen)


def test_mo_11_more_fame_than_is_in_play_gets_a_warning():
    companion = Companion("motley-west")
    for press in ("next", "next", "tally"):
        companion.answer(press)
    assert not companion.answer("next", fame=9).instructions
    assert companion.answer("next", fame=1).instructions[0].text == "That makes 10 Fame tokens."
