# Compiled by mypyc.
"""Sets of numbers below 63 as bit masks, and other helpers for the innermost loops.

Random play defeats branch prediction, so these use arithmetic where a loop would read better.
The types of casts are quoted, or plain Python would build them anew at each call.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, cast

from mypy_extensions import i64

from sundown.core.rng import Rng

# Numbers as ready objects, and a list to slice for a new one of the right length. Both spare
# allocations. They hold `object`s, or mypyc would unwrap and wrap each number again.
_MOST_READY: Final = 8192
_READY: Final[tuple[object, ...]] = tuple(range(_MOST_READY))
_ROOM: Final[list[object]] = [0] * 63
_LOW_BITS: Final = (1 << 62) - 1
_ONES: Final = 0x01010101010101  # In each of seven bytes.
_HIGHS: Final = _ONES << 7
# For each byte, eight entries: the places of its bits, ascending.
_NTH: Final = b"".join(
    [bytes([at for at in range(8) if byte >> at & 1]).ljust(8) for byte in range(256)]
)


def bit(number: i64) -> i64:
    """`1 << number`. The mask spares the check that mypyc puts on a shift."""
    return 1 << (number & 63)


def has(mask: i64, number: i64) -> bool:
    return (mask >> (number & 63)) & 1 == 1


def count_bits(mask: i64) -> i64:
    return (_running_counts(mask) >> 56) & 127


def _running_counts(mask: i64) -> i64:
    """In each byte, the count of the bits up to its end. Compiled, it has only those 8 bytes."""
    mask -= (mask >> 1) & 0x5555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    return mask * 0x0101010101010101


def lowest(mask: i64) -> i64:
    """The least number of a set that is not empty."""
    return int((mask - 1) & ~mask & _LOW_BITS).bit_length()


def members(mask: i64) -> list[int]:
    """The numbers of a set, ascending."""
    if mask & (mask - 1) == 0:
        return cast("list[int]", [_READY[lowest(mask)]] if mask else [])
    numbers = _ROOM[0 : count_bits(mask)]
    at: i64 = 0
    while mask:
        numbers[at] = _READY[lowest(mask)]
        mask &= mask - 1
        at += 1
    return cast("list[int]", numbers)


def mask_of(numbers: Iterable[int]) -> int:
    """The set of those numbers. It is for set-up and words, not for the innermost loops."""
    return sum({1 << number for number in numbers})


def any_of(mask: i64, rng: Rng) -> i64:
    """`rng.pick(members(mask))`, by Vigna's broadword selection: first the byte, then the bit."""
    sums = _running_counts(mask)
    skip = rng.below((sums >> 56) & 127)
    passed = ((skip * _ONES | _HIGHS) - (sums & _ONES * 255)) & _HIGHS
    shift = ((passed >> 7) * _ONES >> 45) & 56
    skip -= (sums << 8 >> shift) & 255
    return shift + i64(_NTH[((mask >> shift) & 255) << 3 | skip & 7])


def copied(row: bytearray) -> bytearray:
    """`row.copy()`, in the one spelling that mypyc makes fast."""
    return row[0 : len(row)]


def push(numbers: list[int], number: i64) -> None:
    """Append a number from 0 up, sparing the object that Python would make for one above 256."""
    cast("list[object]", numbers).append(boxed(number))


def put(numbers: list[int], at: i64, number: i64) -> None:
    """Replace a number of a list, as sparingly as `push`."""
    cast("list[object]", numbers)[at] = boxed(number)


def boxed(number: i64) -> object:
    """A number from 0 up as an object, a ready one if there is one."""
    return _READY[number & (_MOST_READY - 1)] if number < _MOST_READY else number
