# Compiled by mypyc.
"""Which upgrades and abilities an event sets off (WM-79)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.steps import Step

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def listening(state: Canyon, side: i64, trigger: i64) -> list[int]:
    """A player's upgrades and abilities with that trigger. The Outlaws' do nothing (OU-11)."""
    found: list[int] = []
    if side == state.gang:
        return found
    tiles = state.box.tiles
    owner = state.sides[side]
    for upgrade in owner.upgrades:
        if tiles[upgrade].trigger == trigger:
            found.append(upgrade)
    if owner.ability != NONE and tiles[owner.ability].trigger == trigger:
        found.append(owner.ability)
    if side == state.copier and tiles[state.copied].trigger == trigger:
        found.append(state.copied)
    return found


def powers(state: Canyon, side: i64) -> list[int]:
    """All of a player's upgrades and abilities."""
    if side == state.gang:
        return []
    owner = state.sides[side]
    found = owner.upgrades.copy()
    if owner.ability != NONE:
        found.append(owner.ability)
    if side == state.copier:
        found.append(state.copied)
    return found


def queue(state: Canyon, side: i64, tiles: list[int]) -> None:
    """Have tiles resolve next, in the order that their owner likes."""
    batch = len(state.steps)
    for tile in tiles:
        state.push(Step(steps.FIRE, side, tile=tile, batch=batch))


def set_off(state: Canyon, side: i64, trigger: i64) -> None:
    hear(state, side, trigger, NONE)
    queue(state, side, listening(state, side, trigger))


def hear(state: Canyon, side: i64, trigger: i64, subject: i64) -> None:
    """The same occasion, for the effects that wait for it with "when" (WM-92)."""
    script = state.box.script
    if script is not None:
        script.hear_occasion(state, side, trigger, subject)


def waiting(state: Canyon) -> list[int]:
    """The tiles of the batch that is on top of the steps, from the top down."""
    top = state.steps[-1]
    tiles: list[int] = []
    index = len(state.steps) - 1
    while index >= 0:
        step = state.steps[index]
        if step.kind != steps.FIRE or step.side != top.side or step.batch != top.batch:
            break
        tiles.append(step.tile)
        index -= 1
    return tiles
