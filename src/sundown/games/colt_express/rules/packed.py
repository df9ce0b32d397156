# Compiled by mypyc.
"""What is packed into one number for speed. Cards are packed in `cards.py`.

A set of seats, bandits, cars, kinds or actions has a bit for each, as in `sundown.core.bits`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import bit
from sundown.games.colt_express.rules.pieces import LOOT_KINDS, NOBODY, Bandit


def span(first: i64, count: i64) -> i64:
    """The set of so many numbers in a row."""
    return bit(first + count) - bit(first)


def without(numbers: i64, others: i64) -> i64:
    return numbers & ~others


def without_lowest(numbers: i64) -> i64:
    return numbers & (numbers - 1)


def has_several(numbers: i64) -> bool:
    return without_lowest(numbers) != 0


def only_if(wanted: bool, numbers: i64) -> i64:
    """The set, or else the empty one."""
    return numbers if wanted else 0


def each(first_action: i64, numbers: i64) -> i64:
    """The set of actions that name these things: `each(CAR, cars)`."""
    return numbers << (first_action & 63)


def in_sight(bandits: list[Bandit], shooter: Bandit, spot: i64) -> i64:
    """Inside, the next cars (CE-37); on the roofs, the nearest occupied ones (CE-38, CE-59)."""
    crowds: i64 = 0  # Eight bits for each car, on this floor.
    for bandit in bandits:
        if (bandit.spot ^ spot) & 1 == 0 and bandit is not shooter:
            crowds |= bit((bandit.spot >> 1) * 8 + bandit.number)
    here = (spot >> 1) * 8 & 63
    behind = crowds >> here >> 8
    ahead = (crowds & (bit(here) - 1)) << 8
    if spot & 1:
        while behind and not behind & 255:
            behind >>= 8
        while here and not ahead >> here:
            here -= 8
    return (behind | ahead >> here) & 255


# A round card's turns have three bits each, the first lowest: the turn's kind plus one.


def packed_turns(kinds: list[int]) -> i64:
    turns: i64 = 0
    for at in range(i64(len(kinds))):
        turns |= (i64(kinds[at]) + 1) << 3 * at
    return turns


def turn_at(turns: i64, turn: i64) -> i64:
    """That turn's kind, or NOBODY after the last."""
    return ((turns >> (3 * turn & 63)) & 7) + NOBODY


# The stock has, for each place, the set of the kinds of loot there.


def stock_at(stock: i64, place: i64) -> i64:
    return (stock >> (place * LOOT_KINDS & 63)) & 7


def restocked(stock: i64, place: i64, kind: i64, any_left: bool) -> i64:
    mark = bit(place * LOOT_KINDS + kind)
    return stock | mark if any_left else stock & ~mark


# One leg of the purses' trail is one number. `seen` is a set of seats, or is PUBLIC.
PUBLIC: Final = 1 << 6
_GRADE_SHIFT: Final = 10
_CHEAPEST: Final = 1 << 14


def leg(source: i64, target: i64, grade: i64, seen: i64, cheapest: bool) -> i64:
    return (
        source | target << 5 | grade << _GRADE_SHIFT | (_CHEAPEST if cheapest else 0) | seen << 15
    )


def source_of(entry: i64) -> i64:
    return entry & 31


def target_of(entry: i64) -> i64:
    return (entry >> 5) & 31


def grade_of(entry: i64) -> i64:
    return (entry >> _GRADE_SHIFT) & 15


def with_grade(entry: i64, grade: i64) -> i64:
    return entry + (grade - grade_of(entry)) * (1 << _GRADE_SHIFT)


def is_cheapest(entry: i64) -> bool:
    return entry & _CHEAPEST != 0


def seen_of(entry: i64) -> i64:
    return entry >> 15
