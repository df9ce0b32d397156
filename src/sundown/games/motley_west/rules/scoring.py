# Compiled by mypyc.
"""Points, and who has the most (MO-48 to MO-50)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit

if TYPE_CHECKING:
    from sundown.games.motley_west.rules.state import MotleyState


def score(state: MotleyState, seat: i64) -> i64:
    total: i64 = state.fame[seat] * state.setup.fame_points
    for face in state.won[seat]:
        total += state.setup.points[face]
    return total


def leaders(state: MotleyState) -> i64:
    best: i64 = -1
    seats: i64 = 0
    for seat in range(state.players):
        points = score(state, seat)
        if points > best:
            best = points
            seats = 0
        if points == best:
            seats |= bit(seat)
    return seats
