# Compiled by mypyc.
"""Sending an airship to a dock or onto the grid, and the robberies that it risks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.rules import bank, goods, pieces, piles, steps, triggers
from sundown.games.whistle_mountain.rules.cells import corner_of
from sundown.games.whistle_mountain.rules.grid import BY_SCAFFOLD, ON_MACHINE, ON_WATER, flip, has
from sundown.games.whistle_mountain.rules.pieces import NONE, Form
from sundown.games.whistle_mountain.rules.side import dock_of, in_dock, is_docked, is_on_grid
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

SKY: Final = ON_WATER | BY_SCAFFOLD | ON_MACHINE


def taken_docks(state: Canyon) -> i64:
    """A bit for each dock that holds an airship or a blocker."""
    taken: i64 = 0
    for side in state.sides:
        for place in side.ships:
            if is_docked(place):
                taken |= bits.bit(dock_of(place))
    for dock in state.blockers:
        taken |= bits.bit(dock)
    return taken


def counts_on_offer(state: Canyon, side: i64, dock: i64) -> i64:
    """A bit for each number of cards or scaffolds, less one, that can be had in full (WM-87)."""
    berth = state.box.docks[dock]
    left = piles.scaffolds_left(state)
    if berth.action == pieces.DOCK_CARDS:
        left = len(state.deck) + len(state.discards)
    offered: i64 = 0
    for index in range(len(berth.prices)):
        if index < left and bank.affords(state, side, berth.prices[index]):
            offered |= bits.bit(index)
    return offered


def can_use(state: Canyon, side: i64, dock: i64) -> bool:
    """Whether a player can pay for a dock's action and perform it (WM-37)."""
    berth = state.box.docks[dock]
    if berth.action < pieces.MARKETS:
        return len(bank.for_sale(state, side, berth.action, 0, dock)) > 0
    if berth.action == pieces.DOCK_RESCUE:
        return (
            state.sides[side].whirlpool > 0
            and bank.affords(state, side, berth.prices[0])
            and state.grid.has_free_cell()
        )
    return counts_on_offer(state, side, dock) != 0


def is_ambushed(state: Canyon, dock: i64) -> bool:
    """Whether a blocker stands right beside a dock (OU-43)."""
    for blocker in state.blockers:  # noqa: SIM110, as a generator is slow when compiled
        if blocker in state.box.docks[dock].beside:
            return True
    return False


def permitted_losses(held: list[int], loot: list[int]) -> list[int]:
    """The kinds that a robbed player may give: new ones to the hideout, if any (OU-46)."""
    kinds = [kind for kind in range(goods.KINDS) if held[kind]]
    return [kind for kind in kinds if not loot[kind]] or kinds


def losses(state: Canyon, side: i64, dock: i64) -> list[int]:
    """The permitted losses that leave a dock, if one is given, paid for (OU-48)."""
    stock = state.sides[side].stock
    kinds = permitted_losses(stock, state.sides[state.gang].stock)
    if dock == NONE:
        return kinds
    bearable: list[int] = []
    for kind in kinds:
        stock[kind] -= 1
        if can_use(state, side, dock):
            bearable.append(kind)
        stock[kind] += 1
    return bearable


def open_docks(state: Canyon, side: i64) -> list[int]:
    found: list[int] = []
    taken = taken_docks(state)
    for dock in range(len(state.box.docks)):
        if bits.has(taken, dock) or not can_use(state, side, dock):
            continue
        robbed = is_ambushed(state, dock) and sum(state.sides[side].stock) > 0
        if not robbed or losses(state, side, dock):
            found.append(dock)
    return found


def enter(state: Canyon, side: i64, ship: i64, dock: i64) -> None:
    state.sides[side].ships[ship] = in_dock(dock)
    robbed = is_ambushed(state, dock)
    if state.watched:
        events.docked(state, side, ship, dock, robbed)
    triggers.set_off(state, side, pieces.ON_DOCK)
    state.push(Step(steps.DOCKED, side, dock=dock))
    if robbed:
        state.push(Step(steps.ROB, side, dock=dock))


def use_dock(state: Canyon, side: i64, dock: i64) -> None:
    berth = state.box.docks[dock]
    if berth.action < pieces.MARKETS:
        state.push(Step(steps.BUY, side, market=berth.action, dock=dock))
    elif berth.action == pieces.DOCK_RESCUE:
        state.push(Step(steps.POST, side, worker=steps.FROM_WHIRLPOOL))
        bank.charge(state, side, berth.prices[0])
    else:
        state.push(Step(steps.COUNT, side, dock=dock))


def order(state: Canyon, side: i64, dock: i64, count: i64) -> None:
    """Pay for a number of cards or scaffolds, and then get them."""
    berth = state.box.docks[dock]
    state.push(
        Step(steps.DRAW if berth.action == pieces.DOCK_CARDS else steps.TAKE, side, count=count)
    )
    bank.charge(state, side, berth.prices[count - 1])


def reach(state: Canyon, side: i64, ship: i64, form: Form) -> list[int]:
    diagonal = ship == pieces.BALLOON and state.has_power(side, pieces.AERONAUT)
    script = state.box.script
    if script is not None:
        diagonal = bool(script.figure(state, side, "diagonal", diagonal, ship))
    return form.halo if diagonal else form.rim


def gang_cells(state: Canyon) -> list[int]:
    """Row masks of the Outlaws' workers and airships on the grid."""
    rows = [0] * len(state.grid.solid)
    if state.gang != NONE:
        gang = state.sides[state.gang]
        for cell in gang.posts:
            flip(rows, cell)
        for ship in range(pieces.SHIPS):
            if is_on_grid(gang.ships[ship]):
                for cell in state.box.cells(ship, gang.ships[ship]):
                    flip(rows, cell)
    return rows


def touches(rows: list[int], form: Form, cell: i64) -> bool:
    for offset in form.rim:  # noqa: SIM110, as a generator is slow when compiled
        if has(rows, cell + offset):
            return True
    return False


def land(state: Canyon, side: i64, ship: i64, spot: i64) -> None:
    """Put a player's airship on the grid. Any robbery comes before the harvest (OU-47)."""
    state.sides[side].ships[ship] = spot
    state.grid.toggle_ship(ship, spot)
    form = state.box.form(ship, spot)
    robbed = state.box.solo and touches(gang_cells(state), form, corner_of(spot))
    if state.watched:
        events.landed(state, side, ship, spot, robbed)
    triggers.set_off(state, side, pieces.ON_FIELD)
    state.push(Step(steps.HARVEST, side, ship=ship))
    if robbed:
        state.push(Step(steps.ROB, side))


def harvest(state: Canyon, side: i64, ship: i64) -> None:
    """The icons first, then the machines (WM-47)."""
    spot: i64 = state.sides[side].ships[ship]
    if is_on_grid(spot):
        within = reach(state, side, ship, state.box.form(ship, spot))
        triggers.queue(state, side, state.grid.machines(within, corner_of(spot)))
        icons = state.grid.harvest(within, corner_of(spot))
        script = state.box.script
        if script is not None:
            script.hear(state, side, "harvest", (ship, icons))
        bank.gain(state, side, icons, ship)


def rob(state: Canyon, side: i64, kind: i64) -> None:
    state.sides[side].stock[kind] -= 1
    state.sides[state.gang].stock[kind] += 1
    if state.watched:
        events.robbed(state, side, kind)
