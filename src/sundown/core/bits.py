# Compiled by mypyc.
"""Sets of numbers below 63 as bit masks, and other helpers for the innermost loops.

Random play defeats branch prediction, so these use arithmetic where a loop would read better.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, cast

from mypy_extensions import i64

from sundown.core.rng import Rng

_MOST_READY: Final = 2048
_READY: Final[list[object]] = list(range(_MOST_READY))


def bit(number: i64) -> i64:
    return 1 << number


def count_bits(mask: i64) -> i64:
    mask -= (mask >> 1) & 0x5555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (mask * 0x0101010101010101 >> 56) & 127  # The bits kept are the same if it overflows.


def lowest(mask: i64) -> i64:
    """The least number of a set that is not empty."""
    return count_bits((mask & -mask) - 1)


def members(mask: i64) -> list[int]:
    """The numbers of a set, ascending."""
    if mask & (mask - 1) == 0:
        return [lowest(mask)] if mask else []
    numbers = [0] * count_bits(mask)
    at: i64 = 0
    while mask:
        numbers[at] = lowest(mask)
        mask &= mask - 1
        at += 1
    return numbers


def mask_of(numbers: Iterable[int]) -> int:
    """The set of those numbers. It is for set-up and words, not for the innermost loops."""
    return sum({1 << number for number in numbers})


def any_of(mask: i64, rng: Rng) -> i64:
    """`rng.pick(members(mask))`."""
    skip = rng.below(count_bits(mask))
    while skip > 3:
        mask &= mask - 1
        skip -= 1
    # Each takes away the lowest bit, or else nothing: a negative number shifts down to -1.
    mask &= mask + (-skip >> 63)
    mask &= mask + ((1 - skip) >> 63)
    mask &= mask + ((2 - skip) >> 63)
    return lowest(mask)


def copied(row: bytearray) -> bytearray:
    """`row.copy()`, in the one spelling that mypyc makes fast."""
    return row[0 : len(row)]


def push(numbers: list[int], number: i64) -> None:
    """Append a number from 0 up, sparing the object that Python would make for one above 256."""
    if number < _MOST_READY:
        cast(list[object], numbers).append(_READY[number])
    else:
        numbers.append(number)
