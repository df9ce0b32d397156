from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import sundown
from sundown.games.most_wanted import best_hands
from sundown.games.most_wanted.formats.typed_hands import read_hand
from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.show.names import hand_name

ORDER = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def naive_value(hand):
    groups = sorted(((n, ORDER.index(rank)) for rank, n in Counter(hand).items()), reverse=True)
    return [n for n, _ in groups], [rank for _, rank in groups]


def naive_winners(shown):
    sixes = [at for at, hand in enumerate(shown) if set(hand) == {"6"}]
    if sixes and any(set(hand) == {"A"} for hand in shown):
        return sixes
    values = [naive_value(hand) for hand in shown]
    return [at for at, value in enumerate(values) if value == max(values)]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_every_pair_of_hands_is_judged_as_a_naive_judge_would(size):
    for pair in combinations_with_replacement(combinations_with_replacement(ORDER, size), 2):
        assert best_hands(pair) == naive_winners(pair), pair


def test_the_best_hand_is_the_best_of_all_that_the_cards_make():
    for held in combinations_with_replacement(range(0, 36, 8), 6):
        for size in range(1, 5):
            best = hands.cards_in(list(held), hands.best_slots(list(held), -1, size))
            options = [[ORDER[card >> 2] for card in some] for some in combinations(held, size)]
            chosen = [ORDER[card >> 2] for card in best]
            assert naive_value(chosen) == max(map(naive_value, options))


@pytest.mark.parametrize(
    ("rule", "shown", "best"),
    [
        ("MW-29", ["7 7 7 7", "A A A K"], [0]),
        ("MW-29", ["6 6 6 7", "A A K K"], [0]),
        ("MW-29", ["6 6 7 7", "A A K Q"], [0]),
        ("MW-29", ["J Q K A", "6 6 7 8"], [1]),
        ("MW-30", ["K K 6 6", "Q Q J J"], [0]),
        ("MW-30", ["K K 6 6", "K K 7 7"], [1]),
        ("MW-31", ["9 9 7", "9 9 8"], [1]),
        ("MW-32", ["A 7 6", "K Q J"], [0]),
        ("MW-32", ["9 9 K 6", "9 9 Q J"], [0]),
        ("MW-33", ["A A", "6 6", "K K"], [1]),
        ("MW-34", ["6", "A", "6"], [0, 2]),
        ("MW-35", ["6 6", "7 7"], [1]),
        ("MW-35", ["A A A", "6 6 7"], [0]),
        ("MW-35", ["K K A", "K K 6"], [0]),
        ("MW-35, example 3", ["A A K", "6 6 6", "7 7 7"], [2]),
        ("example 4", ["Q Q 7 7", "J J 10 10", "Q Q 8 8"], [2]),
        ("example 4", ["Q Q 7 7", "6 6 6 7", "Q Q 8 8"], [1]),
    ],
)
def test_rankings(rule, shown, best):
    assert best_hands(shown) == best


@pytest.mark.parametrize(
    "typed",
    [
        [" a ", 10], ("Ace", "TEN"), "A 10", "a,t", "A10", "10-A", ["A♠", "10♥"], ["red A", 10.0],
        iter(["A", "10"]), "A blue, 10 green",
    ],
)  # fmt: skip
def test_ranks_are_read_as_people_type_them(typed):
    assert best_hands([["A", "9"], typed, ["A", "10"]]) == [1, 2]


@pytest.mark.parametrize(
    ("shown", "cause"),
    [
        ([], "1 to 60 hands"),
        (None, "list of hands"),
        ("AA", "list of hands"),
        ([6, 7], "list of ranks"),
        ([[]], "1 to 4 cards"),
        (["A A A A A"], "1 to 4 cards"),
        ([["A"], ["K", "K"]], "same number of cards, not 1 and 2"),
        ([["5"]], "'5' is not a rank"),
        (["A joker"], "'joker' is not a rank"),
        ([[None]], "None is not a rank"),
        ([[True]], "True is not a rank"),
        ([[66]], "66 is not a rank"),
        ([["-6"]], "'-6' is not a rank"),
        ([["AK"]], "'AK' is not a rank"),
    ],
)
def test_bad_hands_are_refused_with_the_cause(shown, cause):
    with pytest.raises(sundown.SundownError, match=cause):
        sundown.games.most_wanted.best_hands(shown)


def test_hands_have_names():
    names = [hand_name(read_hand(hand)) for hand in ("A", "K 7", "6 6 A", "7 Q 7 Q", "999", "JJJJ")]
    assert names == [
        "an Ace", "King high", "a pair of 6s", "two pair, Queens and 7s", "three 9s", "four Jacks",
    ]  # fmt: skip
