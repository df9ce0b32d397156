# Compiled by mypyc.
"""What is packed into one number for speed: sets, cards on the table, effects and menus."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import lowest
from sundown.games.revolver.rules.pieces import STEP

# A card on the table, or `placed` card, is its number with its tokens in the bits above.
_CARD: Final = 255
_GRIT: Final = 256
_FACE_DOWN: Final = 512
_POWER_AT: Final = 10

# An effect holds, from its lowest bit up, its word, acting side, amount and source. One whose
# word is STEP goes on with whether the step before it was done, and its number in the pack.
_WORD: Final = 31
_SIDE_AT: Final = 5
_AMOUNT_AT: Final = 6
_AMOUNT: Final = 255
_NO_AMOUNT: Final = 128  # Amounts below 0 count down from here.
_SOURCE_AT: Final = 14
_SOURCE: Final = 255
_AFTER_A_DEED: Final = 1 << 22
_STEP_AT: Final = 23

_ACTION_BITS: Final = 12  # Enough for the actions of the largest pack.
_MOST_PACKED: Final = 5

EVERY: Final = -1  # The set that holds all numbers.


def without(mask: i64, others: i64) -> i64:
    return mask & ~others


def without_lowest(mask: i64) -> i64:
    return mask & (mask - 1)


def card_of(placed: i64) -> i64:
    return placed & _CARD


def has_grit(placed: i64) -> bool:
    return placed & _GRIT != 0


def with_grit(placed: i64) -> i64:
    return placed | _GRIT


def without_grit(placed: i64) -> i64:
    return placed & ~_GRIT


def is_face_down(placed: i64) -> bool:
    return placed & _FACE_DOWN != 0


def turned_down(placed: i64) -> i64:
    return placed | _FACE_DOWN


def power_of(placed: i64) -> i64:
    return placed >> _POWER_AT


def with_more_power(placed: i64, power: i64) -> i64:
    return placed + (power << _POWER_AT)


def packed_effect(word: i64, side: i64, amount: i64, source: i64) -> i64:
    return word | side << _SIDE_AT | (amount + _NO_AMOUNT) << _AMOUNT_AT | source << _SOURCE_AT


def word_of(effect: i64) -> i64:
    return effect & _WORD


def side_of(effect: i64) -> i64:
    return (effect >> _SIDE_AT) & 1


def amount_of(effect: i64) -> i64:
    return ((effect >> _AMOUNT_AT) & _AMOUNT) - _NO_AMOUNT


def source_of(effect: i64) -> i64:
    return (effect >> _SOURCE_AT) & _SOURCE


def packed_step(step: i64, side: i64, times: i64, source: i64) -> i64:
    return packed_effect(STEP, side, times, source) | step << _STEP_AT


def step_of(effect: i64) -> i64:
    return effect >> _STEP_AT


def after_a_deed(effect: i64) -> i64:
    return effect | _AFTER_A_DEED


def follows_a_deed(effect: i64) -> bool:
    return effect & _AFTER_A_DEED != 0


@final
@mypyc_attr(acyclic=True)
class Menu:
    """A list of actions that is filled again and again, so that playouts allocate nothing.

    The first few actions, which are all that most menus have, share one number.
    """

    def __init__(self) -> None:
        self.count: i64 = 0
        self._first: i64 = 0
        self._rest: list[int] = []

    def clear(self) -> None:
        if self.count > _MOST_PACKED:
            self._rest = []
        self.count = 0
        self._first = 0

    def add(self, action: i64) -> None:
        if self.count < _MOST_PACKED:
            self._first |= action << (_ACTION_BITS * self.count)
        else:
            self._rest.append(action)
        self.count += 1

    def add_each(self, first: i64, mask: i64) -> None:
        """An action for each bit, counted from `first`."""
        while mask:
            self.add(first + lowest(mask))
            mask = without_lowest(mask)

    def at(self, index: i64) -> i64:
        if index < _MOST_PACKED:
            return (self._first >> (_ACTION_BITS * index)) & ((1 << _ACTION_BITS) - 1)
        return self._rest[index - _MOST_PACKED]

    def actions(self) -> list[int]:
        return [self.at(index) for index in range(self.count)]
