"""Memory is the game: nothing but the present showing tells a face."""

import json
import re

import pytest

import sundown
from sundown.games.motley_west.rules.actions import HIT, WAIT
from tests.games.motley_west.moves import ARMED, GUN, RED_BLUE, RED_HAT, YELLOW, table, window
from tests.kit import walk
from tests.kit.secrets import all_it_gets

FACE_WORDS = re.compile(r"\b(red|blue|yellow|hat|scarf|gun|armed|outlaw|bounty)\b|\$", re.I)


def test_mo_58_no_face_is_in_an_event_a_prompt_or_a_covered_view():
    game = sundown.load("motley-west", players=4)
    faces = 0
    for state in walk(game, seed=1):
        view = state.view(0)
        faces += bool(FACE_WORDS.search(json.dumps(view)))
        told = [game.covered(view), game.sketch(game.covered(view)), state.prompt(0)]
        told += [(state.describe(0, a), state.details(0, a)) for a in state.legal_actions(0)]
        assert not FACE_WORDS.search(json.dumps(told))
    assert faces > 72
    assert not FACE_WORDS.search(json.dumps(state.events(0)))
    assert {event["rule"] for event in state.events(0)}.isdisjoint({"MO-24", "MO-25", "MO-28"})


def test_mo_58_covered_cards_change_no_view_or_event():
    one, other = (window(table(*tops, stacks=[GUN])) for tops in ([RED_HAT], [ARMED]))
    for seat in (0, 1, None):
        assert (one.view(seat), one.events(seat)) == (other.view(seat), other.events(seat))


def test_the_order_of_the_stacks_is_secret():
    one, other = (table(RED_HAT, YELLOW, stacks=[card]) for card in (GUN, ARMED))
    assert all_it_gets(one, 1) == all_it_gets(other, 1)


@pytest.mark.parametrize("seat", [1, None])
def test_mo_60_an_answer_is_sealed_until_all_have_answered(seat):
    twins = [table(RED_HAT, RED_BLUE) for _ in range(3)]
    for twin, answer in zip(twins, (WAIT, HIT, HIT + 9), strict=True):
        twin.apply(0, answer)
    assert len({(all_it_gets(twin, seat), json.dumps(twin.events(seat))) for twin in twins}) == 1


def test_a_position_without_memory_leaves_covered_cards_unknown():
    state = table(RED_HAT, RED_BLUE, seen=None)
    tops = [state.sample(2, seed).position()["piles"] for seed in range(9)]
    assert {piles[0][0] for piles in tops} == {RED_HAT}
    assert len({piles[1][0] for piles in tops}) > 1
