# Compiled by mypyc.
"""Worlds that agree with what a seat knows, and a memory that fades."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.core.rng import scramble
from sundown.games.motley_west.rules.pieces import (
    face_of,
    is_known,
    is_window,
    stamp_of,
)

if TYPE_CHECKING:
    from sundown.games.motley_west.rules.state import MotleyState

# `recall` is the share of cards that is kept this many phases after they showed: the mean age of
# the covered tops when four play.
USUAL_AGE: Final = 2.0
_SCRAMBLES: Final = 2.0**32  # How many numbers `scramble` can give.


def redeal(state: MotleyState, seat: i64) -> None:
    unknown = state.stacks
    for pile in state.piles:
        for card in pile:
            if not is_known(card):
                unknown.append(card)
    unknown.sort()
    state.rng.shuffle(unknown)
    for pile in state.piles:
        for depth in range(len(pile)):
            if not is_known(pile[depth]):
                pile[depth] = unknown.pop()
    if is_window(state.phase):
        for other in range(state.players):
            if other != seat and not has(state.waiting, other):
                state.answers[other] = state.random_action(other, state.rng)


def forget(state: MotleyState, recall: float, key: i64) -> None:
    """Each showing of a card draws one lot, against a chance that only falls as the card ages.

    So a forgotten card stays forgotten until it shows again (MO-63).
    """
    for seat in range(state.players):
        pile = state.piles[seat]
        for depth in range(len(pile)):
            card: i64 = pile[depth]
            age = float(state.serial - stamp_of(card))
            if lot(key + seat, card) >= math.pow(recall, age / USUAL_AGE):
                pile[depth] = face_of(card)


def lot(key: i64, subject: i64) -> float:
    """A number from 0 up to 1 that looks random, but is the same whenever it is asked for."""
    return float(scramble(scramble(key) + subject)) / _SCRAMBLES
