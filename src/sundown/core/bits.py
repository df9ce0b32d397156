# Compiled by mypyc.
"""Sets of numbers below 63 as bit masks, and other helpers for the innermost loops.

Random play defeats branch prediction, so these use arithmetic where a loop would read better.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, cast

from mypy_extensions import i64

from sundown.core.rng import Rng

_MOST_READY: Final = 8192
_READY: Final[tuple[object, ...]] = tuple(range(_MOST_READY))
_ROOM: Final[list[object]] = [0] * 63
_LOW_BITS: Final = (1 << 62) - 1


def bit(number: i64) -> i64:
    return 1 << (number & 63)


def count_bits(mask: i64) -> i64:
    mask -= (mask >> 1) & 0x5555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (mask * 0x0101010101010101 >> 56) & 127  # The bits kept are the same if it overflows.


def lowest(mask: i64) -> i64:
    """The least number of a set that is not empty."""
    return int((mask - 1) & ~mask & _LOW_BITS).bit_length()


def members(mask: i64) -> list[int]:
    """The numbers of a set, ascending."""
    if mask & (mask - 1) == 0:
        return cast(list[int], [_READY[lowest(mask)]] if mask else [])
    numbers = _ROOM[0 : count_bits(mask)]
    at: i64 = 0
    while mask:
        numbers[at] = _READY[lowest(mask)]
        mask &= mask - 1
        at += 1
    return cast(list[int], numbers)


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
    cast(list[object], numbers).append(_boxed(number))


def put(numbers: list[int], at: i64, number: i64) -> None:
    """Replace a number of a list, as sparingly as `push`."""
    cast(list[object], numbers)[at] = _boxed(number)


def _boxed(number: i64) -> object:
    return _READY[number & (_MOST_READY - 1)] if number < _MOST_READY else number
