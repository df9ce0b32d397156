"""Bots have a person's limits (MO-63)."""

from collections import Counter

import pytest

import sundown
from sundown.games.motley_west import RELAXED
from sundown.games.motley_west.rules.actions import HIT, WAIT, name_action
from tests.games.motley_west.moves import (
    ARMED,
    BLUE_RED,
    GUN,
    RED_BLUE,
    RED_HAT,
    YELLOW,
    attempt,
    table,
    window,
)
from tests.kit import play


def choices(name, state, seat=2, bots=200):
    seen = state.observe(seat)
    return Counter(sundown.bot(name, seed=seed).choose(seen) for seed in range(bots))


@pytest.mark.parametrize(
    ("name", "ticks"), [("easy", range(11, 15)), ("medium", range(8, 15)), ("hard", range(5, 10))]
)
def test_mo_63_each_level_has_its_reaction_time_and_sometimes_misses(name, ticks):
    assert set(choices(name, table(RED_HAT, RED_BLUE))) == {WAIT, *(HIT + t for t in ticks)}


def test_bots_slow_down_with_the_pace():
    hits = set(choices("medium", table(RED_HAT, RED_BLUE, options=RELAXED.options))) - {WAIT}
    assert (min(hits) - HIT, max(hits) - HIT) == (13, 23)


def test_mo_63_memory_fades_and_a_forgotten_card_stays_forgotten():
    kept = []
    for age in range(6):
        state = table(YELLOW, RED_HAT, serial=1 + age)
        worlds = [state.sample(2, seed, recall=0.6).position() for seed in range(400)]
        assert all(world["piles"][0] == [YELLOW] for world in worlds)
        kept.append({seed for seed, world in enumerate(worlds) if world["seen"][1] != [0]})
        assert age == 0 or kept[-1] < kept[-2]
    assert len(kept[0]) == 400
    assert len(kept[2]) == pytest.approx(240, abs=30)


def test_a_bot_never_hits_for_a_card_that_it_was_not_shown():
    assert set(choices("hard", table(RED_HAT, RED_BLUE, seen=None))) == {WAIT}


@pytest.mark.parametrize("lookalike", [BLUE_RED, ARMED])
def test_bots_slip_over_near_misses_but_not_once_they_have_seen_the_verdict(lookalike):
    state = table(RED_HAT, lookalike)
    assert 3 < 200 - choices("medium", state)[WAIT] < 40
    assert set(choices("medium", attempt(state, 0, 0, 1))) == {WAIT}
    assert set(choices("medium", table(RED_HAT, YELLOW))) == {WAIT}


def test_a_bot_points_at_the_richest_match():
    state = window(table(RED_HAT, RED_BLUE, GUN, ARMED), {2: 5})
    assert choices("hard", state)[name_action(2, 3)] > 170


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(better, worse):
    game = sundown.load("motley-west", players=3)
    wins = sum(
        play(game, seed, [better, worse, worse]).result().winners == [0] for seed in range(8)
    )
    assert wins >= 6
