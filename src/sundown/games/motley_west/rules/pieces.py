# Compiled by mypyc.
"""The phases, a card as it lies in a pile, and the components as the rules read them."""

from __future__ import annotations

from typing import Final, Literal, final, get_args

from mypy_extensions import i64

from sundown.games.motley_west.rules.cards import Components, judge

REVEAL: Final = 0
CHAIN: Final = 1
RETRY: Final = 2
NAMING: Final = 3
VERDICT: Final = 4
OVER: Final = 5
Phase = Literal["reveal", "chain", "retry", "naming", "verdict", "over"]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)

NOBODY: Final = -1

_FACE_BITS: Final = 8
_FACE: Final = 255


def is_window(phase: i64) -> bool:
    """Whether the phase is open to hits."""
    return phase < NAMING


def stamped(face: i64, serial: i64) -> i64:
    """A card in a pile: its face, and the serial of the phase in which it last showed.

    A bare face is a card that the players do not know.
    """
    return serial << _FACE_BITS | face


def face_of(card: i64) -> i64:
    return card & _FACE


def stamp_of(card: i64) -> i64:
    return card >> _FACE_BITS


def is_known(card: i64) -> bool:
    return card > _FACE


@final
class Setup:
    """What stays fixed during play: the box and the pace, as the numbers that play runs on."""

    def __init__(self, box: Components, window_ticks: i64, last_ticks: i64) -> None:
        self.box = box
        self.deck = box.deck
        self.points = [box.points(card) for card in box.faces]
        self.fame_each: i64 = box.fame_each
        self.fame_points: i64 = box.fame_points
        self.lock: i64 = box.lock
        self.window_ticks = window_ticks
        self.last_ticks = last_ticks
        verdicts = [judge(first, second) for first in box.faces for second in box.faces]
        self._faces: i64 = len(box.faces)
        self._matches = [verdict.match for verdict in verdicts]
        self._close = [verdict.close for verdict in verdicts]

    def matches(self, face: i64, other: i64) -> bool:
        return self._matches[face * self._faces + other]

    def close(self, face: i64, other: i64) -> bool:
        """Whether a hasty player might take the two for a match."""
        return self._close[face * self._faces + other]
