"""`medium` does the things that make it a good opponent. Its strength is a benchmark's job."""

from collections import Counter

import sundown
from tests.games.most_wanted.table import answer, do, play, table

TRIES = 30


def choices(state, seat):
    bots = (sundown.bot("medium", seed=seed) for seed in range(TRIES))
    return Counter(state.game.notation(bot.choose(state.observe(seat))) for bot in bots)


def called(hand, **fields):
    state = table("", hand, "", **fields)
    do(state, 0, "rob pony express")
    return choices(state, 1)["in"]


def test_it_weighs_its_hand_against_bail():
    assert called("A A", spaces=[0, 9, 0]) == TRIES
    assert called("7 7 Q K A", spaces=[0, 9, 0]) == 0
    assert called("7 7 Q K A") > TRIES // 2


def test_it_counts_the_discards():
    high = [rank for rank in "QKA" for _ in range(8)]
    low = ["6"] * 6 + ["7"] * 6 + ["8"] * 4 + ["9"] * 4
    hand, stakes = "J J 6 7 8", {"spaces": [0, 9, 0]}
    assert called(hand, discards=high, **stakes) > called(hand, discards=low, **stakes) + TRIES // 2


def test_it_sometimes_lays_a_trap_with_6s():
    state = table("", "6:red 6:red 10 10 K", "")
    do(state, 0, "fight", "target 1", "size 2")
    assert set(choices(state, 1)) == {"pick 6 red", "suggested"}


def test_it_sometimes_bluffs():
    state = table("7:red Q:red A:blue A:green K:yellow", "", "", dishonest_labor=True)
    do(state, 0, "labor", "pick 7 red", "pick Q red")
    assert set(choices(state, 0)) == {"confirm", "pick K yellow"}


def test_it_calls_big_claims_and_never_a_single_card():
    calls = []
    for cards in ("7", "7 Q K"):
        state = table("7 Q K A", "", "", dishonest_labor=True)
        do(state, 0, "labor")
        play(state, cards)
        calls.append(choices(state, 1)["challenge"])
    assert calls[0] == 0 < calls[1] < TRIES


def test_it_keeps_its_good_cards_when_nobody_joins():
    state = table("A A 7:red Q K", "", "")
    do(state, 0, "rob pony express")
    answer(state)
    assert set(choices(state, 0)) == {"pick 7 red"}
