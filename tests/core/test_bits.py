"""The arithmetic on masks agrees with the loops that it stands for."""

import random

from sundown.core.bits import any_of, count_bits, has, lowest, mask_of, members, push, put
from sundown.core.rng import Rng


def sets():
    dice = random.Random(0)
    yield from ([number] for number in range(63))
    for size in range(2, 64):
        for _ in range(10):
            yield sorted(dice.sample(range(63), size))


def test_a_mask_gives_back_its_numbers():
    assert (members(0), count_bits(0)) == ([], 0)
    for numbers in sets():
        mask = mask_of(numbers)
        assert members(mask) == [number for number in range(63) if has(mask, number)] == numbers
        assert (lowest(mask), count_bits(mask)) == (numbers[0], len(numbers))


def test_any_of_a_mask_is_the_pick_from_its_list():
    one, other = Rng(1), Rng(1)
    for numbers in sets():
        for _ in range(10):
            assert any_of(mask_of(numbers), one) == other.pick(numbers)


def test_numbers_of_any_size_go_into_a_list():
    wanted, pushed, replaced = [0, 257, 8191, 8192, 1 << 40], [], [1] * 5
    for at, number in enumerate(wanted):
        push(pushed, number)
        put(replaced, at, number)
    assert pushed == replaced == wanted
