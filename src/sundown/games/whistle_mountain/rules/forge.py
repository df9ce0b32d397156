# Compiled by mypyc.
"""Building scaffolds and machines, and the water that high machines bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import crew, pieces, scoring, steps, triggers
from sundown.games.whistle_mountain.rules.cells import corner_of, row_of
from sundown.games.whistle_mountain.rules.grid import BY_SCAFFOLD, ON_SCAFFOLD, ON_WATER, has
from sundown.games.whistle_mountain.rules.pieces import NONE, Form
from sundown.games.whistle_mountain.rules.side import HOME, is_on_grid
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

ARCHITECT_VP: Final = 2  # Both what a scaffold must score, and what it then adds (WM-84).
FORGE_TRIGGER_SHIPS: Final = 2


def send_home(state: Canyon, side: i64, ship: i64) -> None:
    ships = state.sides[side].ships
    if is_on_grid(ships[ship]):
        state.grid.toggle_ship(ship, ships[ship])
    ships[ship] = HOME


def begin(state: Canyon, side: i64) -> None:
    """Bring the airships home, and open the builds and the worker step (WM-48)."""
    returned: i64 = 0
    for ship in range(pieces.SHIPS):
        if state.sides[side].ships[ship] != HOME:
            send_home(state, side, ship)
            returned += 1
    if state.watched:
        events.forged(state, side, returned)
    state.push(Step(steps.FORGE, side))
    if returned >= FORGE_TRIGGER_SHIPS:
        triggers.set_off(state, side, pieces.ON_FORGE)


def ground(state: Canyon, tile: i64, opening: bool) -> i64:
    """Where a scaffold or a machine may go."""
    if state.box.tiles[tile].kind == pieces.MACHINE:
        return ON_SCAFFOLD
    if opening and fits(state, tile, ON_WATER):
        return ON_WATER
    return ON_WATER | BY_SCAFFOLD


def fits(state: Canyon, tile: i64, where: i64) -> bool:
    for form in state.box.tiles[tile].forms:  # noqa: SIM110, as a generator is slow when compiled
        if state.grid.has_place(form, where):
            return True
    return False


def buildable(state: Canyon, side: i64) -> list[int]:
    """The different tiles in a supply that have a place."""
    found: list[int] = []
    last: i64 = NONE
    for tile in state.sides[side].supply:
        if tile != last and fits(state, tile, ground(state, tile, False)):
            found.append(tile)
        last = tile
    return found


def scaffold_vp(state: Canyon, side: i64, form: Form, cell: i64) -> i64:
    points = state.grid.contact(form, cell)
    if points >= ARCHITECT_VP and state.has_power(side, pieces.ARCHITECT):
        return points + ARCHITECT_VP
    return points


def floods(state: Canyon, form: Form, cell: i64) -> bool:
    """Whether a machine there would raise the water (WM-63, WM-64)."""
    highest = row_of(cell) + form.height - 1
    return highest > state.box.danger and state.grid.level < state.box.top_level


def build_scaffold(state: Canyon, side: i64, tile: i64, spot: i64, opening: bool) -> None:
    form = state.box.form(tile, spot)
    points = 0 if opening else scaffold_vp(state, side, form, corner_of(spot))
    state.grid.lay(tile, spot, side)
    state.sides[side].scaffold_vp += points
    if state.watched:
        events.scaffolded(state, side, tile, spot, points, opening)
    if not opening:
        triggers.set_off(state, side, pieces.ON_SCAFFOLDED)


def build_machine(state: Canyon, side: i64, tile: i64, spot: i64) -> None:
    """VP, promotions, water, the build bonus, then abilities and upgrades (WM-58)."""
    machine = state.box.tiles[tile]
    form = state.box.form(tile, spot)
    corner = corner_of(spot)
    points = scoring.gang_machine_vp(machine) if side == state.gang else machine.vp
    state.grid.cover(tile, spot, side)
    state.sides[side].machine_vp += points
    if state.watched:
        events.machined(state, side, tile, spot, points)
    count: i64 = len(state.sides)
    promoted = [0] * count
    for place in range(count):
        owner = (side + place) % count
        for cell in state.sides[owner].posts:
            if form.covers(corner, cell):
                crew.promote(state, owner, cell, True)
                promoted[owner] += 1
    flooded = floods(state, form, corner)
    if flooded:
        _flood(state)
    # The side on turn resolves first (WM-89), so it is queued last.
    for place in range(count):
        owner = (state.turn + count - 1 - place) % count
        due = triggers.listening(state, owner, pieces.ON_PROMOTED) * promoted[owner]
        for _ in range(promoted[owner]):
            triggers.hear(state, owner, pieces.ON_PROMOTED, NONE)
        if flooded:
            triggers.hear(state, owner, pieces.ON_FLOOD, NONE)
            due += triggers.listening(state, owner, pieces.ON_FLOOD)
        if owner == side:
            triggers.hear(state, side, pieces.ON_MACHINED, tile)
            due += triggers.listening(state, side, pieces.ON_MACHINED)
            if state.has_power(side, pieces.ADMIRAL):
                due.append(tile)
        triggers.queue(state, owner, due)
    if machine.bonus != NONE and side != state.gang:
        state.push(Step(steps.TERM, side, term=machine.bonus))


def _flood(state: Canyon) -> None:
    grid = state.grid
    row = grid.level + 1
    sunk = [0] * len(state.sides)
    grounded: i64 = 0
    for side in range(len(state.sides)):
        owner = state.sides[side]
        before = owner.whirlpool
        for cell in owner.posts:
            if row_of(cell) == row:
                crew.sink(state, side, cell)
        if owner.is_housed_on(row):
            owner.leave_barracks()  # The floors below are empty already.
            owner.whirlpool += 1
        sunk[side] = owner.whirlpool - before
    grid.rise()
    for side in range(len(state.sides)):
        for ship in range(pieces.SHIPS):
            spot: i64 = state.sides[side].ships[ship]
            corner = corner_of(spot)
            if is_on_grid(spot) and (row_of(corner) == row or _is_wreck(state, corner)):
                send_home(state, side, ship)
                grounded += 1
    if state.watched:
        events.flooded(state, sunk, grounded)
    script = state.box.script
    if script is not None:
        for piece in grid.built:
            if row_of(corner_of(piece.spot)) == row:
                script.hear_machine(state, "this floods", piece.tile)


def _is_wreck(state: Canyon, cell: i64) -> bool:
    """Whether an airship's cell belongs to a dead machine."""
    return has(state.grid.solid, cell) and not has(state.grid.live, cell)
