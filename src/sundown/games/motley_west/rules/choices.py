# Compiled by mypyc.
"""What a seat may do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.core.rng import Rng
from sundown.games.motley_west.rules.actions import WAIT, hit_at, is_hit, name_action, tick_of
from sundown.games.motley_west.rules.pieces import NAMING

if TYPE_CHECKING:
    from sundown.games.motley_west.rules.state import MotleyState


def legal(state: MotleyState, seat: i64) -> list[int]:
    if state.phase == NAMING:
        return _namings(state)
    actions = [WAIT]
    if state.may_hit(seat):
        for tick in range(state.ticks()):
            actions.append(hit_at(tick))
    return actions


def allows(state: MotleyState, seat: i64, action: i64) -> bool:
    if action == WAIT:
        return True
    if is_hit(action):
        return tick_of(action) < state.ticks() and state.may_hit(seat)
    return state.phase == NAMING and action in _namings(state)


def random_action(state: MotleyState, seat: i64, rng: Rng) -> i64:
    if state.phase == NAMING:
        return rng.pick(_namings(state))
    choice = rng.below(state.ticks() + 1) if state.may_hit(seat) else 0
    return hit_at(choice - 1) if choice else WAIT


def _namings(state: MotleyState) -> list[int]:
    """The caller's choices: to let the time run out, or any two piles that hold cards."""
    actions = [WAIT]
    filled = state.filled()
    for second in range(state.players):
        for first in range(second):
            if has(filled, first) and has(filled, second):
                actions.append(name_action(first, second))
    return actions
