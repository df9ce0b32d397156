# Compiled by mypyc.
"""Workers: onto the scaffolds, up the tower, and into the whirlpool."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import steps
from sundown.games.whistle_mountain.rules.grid import flip
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import Side, minus, plus
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def is_at(side: Side, origin: i64) -> bool:
    """Whether the side has a worker at a cell, in the barracks or in the whirlpool."""
    if origin == steps.FROM_BARRACKS:
        return side.barracks != 0
    return side.whirlpool > 0 if origin == steps.FROM_WHIRLPOOL else origin in side.posts


def lift(state: Canyon, side: i64, cell: i64) -> None:
    state.sides[side].posts = minus(state.sides[side].posts, cell)
    flip(state.grid.manned, cell)


def post(state: Canyon, side: i64, origin: i64, cell: i64) -> None:
    """Put a worker on a free scaffold cell."""
    owner = state.sides[side]
    if origin == steps.FROM_BARRACKS:
        owner.leave_barracks()
    elif origin == steps.FROM_WHIRLPOOL:
        owner.whirlpool -= 1
    else:
        lift(state, side, origin)
    owner.posts = plus(owner.posts, cell)
    flip(state.grid.manned, cell)
    if state.watched:
        events.posted(state, side, origin, cell)


def promote(state: Canyon, side: i64, cell: i64, by_machine: bool) -> None:
    """Send a worker to the floor that its row leads to (WM-55)."""
    lift(state, side, cell)
    floor = state.box.floor_from(cell)
    state.sides[side].tower = plus(state.sides[side].tower, floor)
    if state.watched:
        events.promoted(state, side, cell, floor, by_machine)
    _claim_award(state, side, floor)


def climb(state: Canyon, side: i64, floor: i64) -> None:
    owner = state.sides[side]
    owner.tower = plus(minus(owner.tower, floor), floor + 1)
    if state.watched:
        events.climbed(state, side, floor + 1)
    _claim_award(state, side, floor + 1)


def _claim_award(state: Canyon, side: i64, floor: i64) -> None:
    award = state.awards[floor]
    if award != NONE:
        state.awards = state.awards.copy()
        state.awards[floor] = NONE
        state.sides[side].awards = plus(state.sides[side].awards, award)
        if state.watched:
            events.awarded(state, side, award, floor)


def sink(state: Canyon, side: i64, cell: i64) -> None:
    lift(state, side, cell)
    state.sides[side].whirlpool += 1


def owner_of(state: Canyon, cell: i64) -> i64:
    """The side whose worker stands on a cell, or NONE."""
    for side in range(len(state.sides)):
        if cell in state.sides[side].posts:
            return side
    return NONE
