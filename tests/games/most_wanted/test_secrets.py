"""Twin games for each kind of secret, and what a seat remembers."""

from collections import Counter

import pytest

import sundown
from tests.games.most_wanted.table import answer, do, pick, play, robbed, table
from tests.kit import walk
from tests.kit.secrets import all_it_gets

HANDS = ("A A K:red 7:blue 7:red", "Q Q K 6 6", "6 6 7 Q A")


def assert_twins(first, second, seats=(2, None)):
    assert first.position() != second.position()
    for seat in seats:
        assert all_it_gets(first, seat) == all_it_gets(second, seat)
        assert first.events(seat) == second.events(seat)
    for name in ("easy", "medium", "hard:20") if 2 in first.actors else ():
        moves = {sundown.bot(name, seed=1).choose(state.observe(2)) for state in (first, second)}
        assert len(moves) == 1


def twins(*moves, **fields):
    states = table(*HANDS, **fields), table(*HANDS, **fields)
    for state in states:
        do(state, 0, *moves)
    return states


def test_hands_and_the_deck():
    first = table(*HANDS, actor=2)
    position = first.position()
    position["hands"][:2] = position["hands"][1::-1]
    position["deck"].reverse()
    assert_twins(first, first.game.from_position(position))


@pytest.mark.parametrize("last_call", [False, True])
def test_an_answer_to_the_call(last_call):
    states = twins("rob train")
    for state, move in zip(states, ("in", "out"), strict=True):
        if last_call:
            answer(state, 1)
        do(state, 1, move)
    assert_twins(*states, seats=(0, 2, None))


def test_picks_under_way_and_how_many():
    first, second = twins("fight", "target 2", "size 2")
    pick(first, 0, "A K")
    assert_twins(first, second)


def test_a_confirmed_pick_and_how_it_was_made():
    first, second = twins("fight", "target 2", "size 2")
    play(first, "7 K")
    do(second, 0, "suggested")
    assert_twins(first, second)


def test_a_claim_and_a_challenge():
    states = twins("labor", dishonest_labor=True)
    play(states[0], "K:red 7:red")
    play(states[1], "K:red 7:blue")
    assert_twins(*states)
    do(states[0], 1, "challenge")
    do(states[1], 1, "believe")
    assert_twins(*states)


def test_the_sheriffs_cards():
    states = [table("7 7", "", sheriff=cards) for cards in ("A A K K", "6 6 Q Q")]
    for state in states:
        do(state, 0, "rob pony express")
    assert_twins(*states, seats=(0, 1, None))


def test_a_pick_can_be_taken_back_after_a_rival_has_confirmed():
    state, _ = twins("fight", "target 2", "size 2")
    pick(state, 0, "A K")
    do(state, 2, "suggested")
    assert state.taken_back(0).taken_back(0).view(0)["picked"] == []


def test_a_reshuffle_gives_away_which_cards_are_in_hands():
    state = robbed("pony express", "A A", None, None, deck_size=0)
    truth = state.position()["hands"]
    dealt = [state.sample(0, seed).position()["hands"] for seed in range(5)]
    assert all(sorted(hands[1] + hands[2]) == sorted(truth[1] + truth[2]) for hands in dealt)
    assert len({tuple(hands[1]) for hands in dealt}) > 1


def test_what_a_seat_has_spotted_is_true():
    spotted = 0
    for state in walk(sundown.load("most-wanted", players=6), seed=2):
        position = state.position()
        for seat, row in enumerate(position["spotted"], -1):
            others = [hand for at, hand in enumerate(position["hands"]) if at != seat]
            assert not Counter(row) - Counter(card for hand in others for card in hand)
            spotted += len(row)
    assert spotted
