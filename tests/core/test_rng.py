from collections import Counter

import pytest

import sundown
from sundown.core.rng import PLAYOUT, Rng


def test_it_is_xoshiro128_star_star():
    """The reference algorithm's first outputs from the state 1, 2, 3, 4."""
    rng = Rng()
    rng.loads("00000001000000020000000300000004")
    assert [rng.next() for _ in range(6)] == [11520, 0, 5927040, 70819200, 2031721883, 1637235492]


def test_seeding_and_the_shuffle_are_frozen():
    cards = list(range(10))
    Rng(7).shuffle(cards)
    assert (Rng(2**127 + 7).dumps(), cards) == (
        "f3d18b40709d563d4c1d3ee7f42851dc",
        [1, 8, 4, 6, 3, 0, 5, 7, 9, 2],
    )


def test_every_bit_of_a_seed_and_each_use_gives_another_stream():
    streams = [Rng(0), Rng(0, PLAYOUT), Rng(-1), *(Rng(1 << bit) for bit in range(128))]
    assert len({rng.next() for rng in streams}) == len(streams)


def test_shuffles_from_neighbouring_seeds_are_even():
    orders = Counter()
    for seed in range(6000):
        cards = [0, 1, 2]
        Rng(seed).shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_game_without_a_seed_gets_a_long_secret_one():
    seeds = {sundown.load("colt-express").new().record().seed for _ in range(4)}
    assert len(seeds) == 4
    assert max(seeds).bit_length() > 100


@pytest.mark.parametrize("seed", ["seven", 1.5, 2**128, [7], True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(sundown.OptionError, match="seed is a whole number"):
        sundown.load("colt-express").new(seed)
