# Compiled by mypyc.
"""The Outlaws: their die, their cards and their priorities."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.rules import (
    actions,
    collect,
    crew,
    forge,
    goods,
    pieces,
    piles,
    scoring,
    steps,
)
from sundown.games.whistle_mountain.rules.cells import (
    corner_of,
    reading_place,
    row_of,
    spot_of,
    turn_of,
)
from sundown.games.whistle_mountain.rules.grid import BY_SCAFFOLD, ON_MACHINE
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Form
from sundown.games.whistle_mountain.rules.side import HOME, in_dock, is_on_grid, plus
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

DIE: Final = 6
PLAYER: Final = 0  # The side that they play against.
HIGHEST: Final = -1
LOWEST: Final = 0


def slot_of(roll: i64) -> i64:
    """OU-16."""
    return (roll - 1) // 2


def next_vacant(taken: i64, dock: i64, docks: i64) -> i64:
    """The next dock clockwise whose bit is not set in `taken` (OU-40)."""
    for distance in range(1, docks):
        if not bits.has(taken, (dock + distance) % docks):
            return (dock + distance) % docks
    return dock


def begin_turn(state: Canyon) -> None:
    state.roll = state.rng.below(DIE) + 1
    slot = slot_of(state.roll)
    card = state.slots[slot]
    if state.watched:
        events.rolled(state, slot, card)
    state.push(Step(steps.COVER, state.gang, slot=slot))
    for order in reversed(pieces.orders_of(card)):
        state.push(Step(steps.ORDER, state.gang, order=order))


def cover(state: Canyon, slot: i64) -> None:
    """Draw a new card over the used one (OU-17)."""
    state.slots = state.slots.copy()
    state.slots[slot] = state.gang_deck[-1]
    state.gang_deck = state.gang_deck[:-1]
    state.roll = 0
    if state.watched:
        events.covered(state, slot)


def obey(state: Canyon, index: i64) -> None:
    """Queue one action of a card, or skip it if it is impossible (OU-15)."""
    order = state.box.orders[index]
    action = order.action
    side = state.gang
    gang = state.sides[side]
    room = state.grid.has_free_cell()
    if action == pieces.DO_AIRSHIP and _try_placing(state, order.which):
        return
    stack = state.stacks[order.which] if action == pieces.DO_SCAFFOLD else []
    if stack and _try_placing(state, stack[-1]):
        return
    if action == pieces.DO_MACHINE and state.markets[order.which]:
        state.push(Step(steps.BUY, side, market=order.which))
    elif action == pieces.DO_UPGRADE and state.markets[pieces.UPGRADES]:
        state.push(Step(steps.BUY, side, market=pieces.UPGRADES))
    elif action == pieces.DO_MOVE and room and gang.barracks:
        state.push(Step(steps.POST, side, worker=steps.FROM_BARRACKS))
    elif action == pieces.DO_MOVE and room and gang.posts:
        state.push(Step(steps.MOVE, side))
    elif action == pieces.DO_RESCUE and room and gang.whirlpool:
        state.push(Step(steps.POST, side, worker=steps.FROM_WHIRLPOOL))
    elif action == pieces.DO_PROMOTE and gang.posts:
        state.push(Step(steps.PROMOTE, side))
    elif action == pieces.DO_CLIMB and gang.tower and gang.tower[0] < state.box.floors:
        for floor in gang.tower[::-1]:
            if floor < state.box.floors:
                crew.climb(state, side, floor)
    elif action == pieces.DO_ROTATE:
        for blocker in range(pieces.SHIPS):
            state.push(Step(steps.ROTATE, side, ship=pieces.SHIPS - 1 - blocker))
    elif state.watched:
        events.skipped(state, index)


def _try_placing(state: Canyon, tile: i64) -> bool:
    """Place a piece, or ask the player about a tie. False if it has no place."""
    spots = best_spots(state, tile, False)
    if len(spots) > 1 and not state.trusting:
        state.push(Step(steps.PLACE, state.gang, tile=tile))
    elif spots:
        place(state, tile, first_spot(state.box, tile, spots), False)
    return len(spots) > 0


def rotate(state: Canyon, blocker: i64) -> None:
    """Move one blocker. It robs the player once if it passes any of their airships (OU-44)."""
    count: i64 = len(state.box.docks)
    start: i64 = state.blockers[blocker]
    end = next_vacant(collect.taken_docks(state), start, count)
    passed = False
    for distance in range(1, (end + count - start) % count):
        passed = passed or in_dock((start + distance) % count) in state.sides[PLAYER].ships
    state.blockers = state.blockers.copy()
    state.blockers[blocker] = end
    if state.watched:
        events.rotated(state, blocker, passed)
    if passed:
        state.push(Step(steps.ROB, PLAYER))


def best_tiles(state: Canyon, market: i64) -> list[int]:
    """The most valuable machines (OU-29) or upgrades (OU-34) of a market."""
    best: list[int] = []
    most: i64 = -1
    for tile in state.markets[market]:
        worth = scoring.gang_machine_vp(state.box.tiles[tile])
        if worth > most:
            best = []
            most = worth
        if worth == most:
            best.append(tile)
    return best


def seize(state: Canyon, tile: i64) -> None:
    """Take an upgrade, or set about building a machine; one that fits nowhere is lost (OU-32)."""
    piece = state.box.tiles[tile]
    if piece.kind == pieces.UPGRADE:
        piles.acquire(state, state.gang, tile)
    elif not _try_placing(state, tile):
        piles.take_from_market(state, tile)
        state.scrapped = plus(state.scrapped, tile)
        if state.watched:
            events.scrapped(state, tile)
        piles.refill(state, piece.pile)


def in_row_of(cells: list[int], index: i64) -> list[int]:
    """Of ascending cells, those of the HIGHEST or the LOWEST row."""
    return [cell for cell in cells if row_of(cell) == row_of(cells[index])]


def lure(state: Canyon, form: Form, cell: i64) -> i64:
    """The yield of an airship's position (OU-23)."""
    total = goods.size(state.grid.harvest(form.rim, cell))
    for machine in state.grid.machines(form.rim, cell):
        total += state.box.tiles[machine].lure
    return total


def best_spots(state: Canyon, tile: i64, opening: bool) -> list[int]:
    """The places for an airship, scaffold or machine that the Outlaws like best, ascending."""
    grid = state.grid
    piece = state.box.tiles[tile]
    gang = state.sides[state.gang]
    flying = piece.kind == pieces.SHIP
    where = BY_SCAFFOLD | ON_MACHINE if flying else forge.ground(state, tile, opening)
    left: i64 = gang.ships[tile] if flying else HOME
    barred: list[int] = []
    for ship in range(pieces.SHIPS):
        if flying and ship != tile and is_on_grid(gang.ships[ship]):
            barred.append(grid.working[corner_of(gang.ships[ship])])
    if is_on_grid(left):
        grid.toggle_ship(tile, left)  # It is lifted first (OU-67).
    best: list[int] = []
    most: i64 = 0
    for turn in range(len(piece.forms)):
        form = piece.forms[turn]
        for cell in grid.anchors(form, where):
            spot: i64 = spot_of(turn, cell)
            merit: i64 = 0
            if flying:
                if spot == left or (grid.working[cell] != NONE and grid.working[cell] in barred):
                    continue
                merit = scoring.ranked(lure(state, form, cell), row_of(cell) + form.height)
            elif piece.kind == pieces.MACHINE:
                yours = form.count_covered(cell, state.sides[PLAYER].posts)
                merit = scoring.ranked(form.count_covered(cell, gang.posts), -yours)
            elif not opening:
                merit = grid.contact(form, cell)
            if not best or merit > most:
                best = []
                most = merit
            if merit == most:
                best.append(spot)
    if is_on_grid(left):
        grid.toggle_ship(tile, left)
    return best


def first_spot(box: Box, tile: i64, spots: list[int]) -> i64:
    """The default among equal placements (OU-21)."""
    first: i64 = NONE
    least: list[int] = []
    for spot in spots:
        form = box.form(tile, spot)
        start = reading_place(corner_of(spot))
        if first != NONE and start + form.reading[0] > least[0]:
            continue
        key: list[int] = [start + place for place in form.reading]
        key.append(start + reading_place(form.cells[0]))
        if first == NONE or key < least:
            first = spot
            least = key
    return first


def default_choice(state: Canyon, step: Step, options: list[int]) -> i64:
    """The default among the Outlaws' equal options (OU-21, OU-65)."""
    if step.kind == steps.PLACE:
        spots = best_spots(state, step.tile, step.opening)
        if step.turn != NONE:
            spots = [spot for spot in spots if turn_of(spot) == step.turn]
        spot = first_spot(state.box, step.tile, spots)
        if step.turn == NONE and len(state.box.tiles[step.tile].forms) > 1:
            return actions.TURN + turn_of(spot)
        return actions.CELL + corner_of(spot)
    # Equal cells share a row, so the lowest number is the leftmost.
    return options[1] if options[0] == actions.TRUST else options[0]


def place(state: Canyon, tile: i64, spot: i64, opening: bool) -> None:
    """Put down an airship, or build straight from a stack or a market (OU-10)."""
    piece = state.box.tiles[tile]
    side = state.gang
    if piece.kind == pieces.SHIP:
        forge.send_home(state, side, tile)
        state.sides[side].ships[tile] = spot
        state.grid.toggle_ship(tile, spot)
        if state.watched:
            found = lure(state, state.box.form(tile, spot), corner_of(spot))
            events.raided(state, tile, spot, found)
    elif piece.kind == pieces.SCAFFOLD:
        forge.build_scaffold(state, side, piles.lift_scaffold(state, piece.pile), spot, opening)
    else:
        piles.take_from_market(state, tile)
        forge.build_machine(state, side, tile, spot)
        piles.refill(state, piece.pile)
