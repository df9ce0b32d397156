# Compiled by mypyc.
"""The legal actions for each step. A step that has none is skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core import bits
from sundown.core.bits import push
from sundown.games.whistle_mountain.rules import (
    actions,
    bank,
    collect,
    crew,
    forge,
    goods,
    outlaws,
    pieces,
    steps,
    triggers,
)
from sundown.games.whistle_mountain.rules.cells import corner_of, turn_of
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import HOME, Side
from sundown.games.whistle_mountain.rules.steps import Step

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def _offset(base: i64, items: list[int]) -> list[int]:
    """The action for each different item of a sorted list."""
    found: list[int] = []
    last: i64 = NONE
    for item in items:
        if item != last:
            push(found, base + item)
        last = item
    return found


def _or_decline(options: list[int]) -> list[int]:
    return [actions.DONE, *options] if options else options


def _held(stock: list[int], kinds: i64) -> list[int]:
    return [actions.GOOD + kind for kind in range(kinds) if stock[kind]]


def _stacks(state: Canyon) -> list[int]:
    return [actions.STACK + shape for shape in range(len(state.stacks)) if state.stacks[shape]]


def _movers(state: Canyon, owner: Side) -> list[int]:
    if not state.grid.has_free_cell():
        return []
    found = _offset(actions.CELL, owner.posts)
    return [actions.BARRACKS, *found] if owner.barracks else found


def _turn(state: Canyon, step: Step) -> list[int]:
    owner = state.sides[step.side]
    found: list[int] = []
    if step.has_used(steps.MAIN_USED):
        found.append(actions.DONE)
    else:
        found.append(actions.FORGE)
        if state.trusting:
            found.append(actions.ASK)
        for ship in range(pieces.SHIPS):
            if owner.ships[ship] == HOME and (
                forge.fits(state, ship, collect.SKY) or collect.open_docks(state, step.side)
            ):
                found.append(actions.TILE + ship)
    # Any card may be played, so that being asked tells others nothing about the hand.
    if not step.has_used(steps.CARD_USED):
        found += _offset(actions.TILE, owner.hand)
    if not step.has_used(steps.AWARD_USED):
        found += _offset(actions.TILE, owner.awards)
    return found


def _forge(state: Canyon, step: Step) -> list[int]:
    box = state.box
    side = step.side
    owner = state.sides[side]
    found: list[int] = []
    if not step.shifted:
        if bank.affords(state, side, box.move_price):
            found = _movers(state, owner)
        if (
            owner.whirlpool
            and bank.affords(state, side, box.rescue_price)
            and state.grid.has_free_cell()
        ):
            found.append(actions.WHIRLPOOL)
            found.sort()
    if step.builds < len(box.build_prices) and bank.affords(
        state, side, box.build_prices[step.builds]
    ):
        found += _offset(actions.TILE, forge.buildable(state, side))
    return _or_decline(found)


def ground(state: Canyon, step: Step) -> i64:
    """Where the piece of a player's PLACE step may go."""
    return collect.SKY if step.tile < pieces.SHIPS else forge.ground(state, step.tile, step.opening)


def anchors(state: Canyon, step: Step, turn: i64) -> list[int]:
    """The cells for one turn of the piece of a PLACE step."""
    if step.side == state.gang:
        spots = outlaws.best_spots(state, step.tile, step.opening)
        return [corner_of(spot) for spot in spots if turn_of(spot) == turn]
    return state.grid.anchors(state.box.tiles[step.tile].forms[turn], ground(state, step))


def _place(state: Canyon, step: Step) -> list[int]:
    owner = state.sides[step.side]
    flying = step.tile < pieces.SHIPS
    if owner.ships[step.tile] != HOME if flying else step.tile not in owner.supply:
        return []
    if step.turn != NONE:
        return _offset(actions.CELL, anchors(state, step, step.turn))
    forms = state.box.tiles[step.tile].forms
    found = _offset(actions.DOCK, collect.open_docks(state, step.side)) if flying else []
    if len(forms) == 1:
        return found + _offset(actions.CELL, anchors(state, step, 0))
    where = ground(state, step)
    turns: list[int] = []
    for turn in range(len(forms)):
        if state.grid.has_place(forms[turn], where):
            turns.append(actions.TURN + turn)
    return turns + found


def _gang_place(state: Canyon, step: Step) -> list[int]:
    piece = state.box.tiles[step.tile]
    if piece.kind == pieces.SCAFFOLD and state.stacks[piece.pile][-1:] != [step.tile]:
        return []
    if piece.kind == pieces.MACHINE and step.tile not in state.markets[piece.pile]:
        return []
    if step.turn != NONE or len(piece.forms) == 1:
        return _offset(actions.CELL, anchors(state, step, step.chosen_turn()))
    spots = outlaws.best_spots(state, step.tile, step.opening)
    return _offset(actions.TURN, [turn_of(spot) for spot in spots])


def _for_gang(state: Canyon, step: Step) -> list[int]:
    """The Outlaws' equally good options, among which the player decides (OU-20)."""
    kind = step.kind
    gang = state.sides[step.side]
    if kind == steps.PLACE:
        return _gang_place(state, step)
    if kind == steps.BUY:
        return _offset(actions.TILE, sorted(outlaws.best_tiles(state, step.market)))
    if kind == steps.POST and crew.is_at(gang, step.worker):
        return _offset(actions.CELL, outlaws.in_row_of(state.grid.free_cells(), outlaws.HIGHEST))
    if kind == steps.MOVE:
        return _offset(actions.CELL, outlaws.in_row_of(gang.posts, outlaws.LOWEST))
    if kind == steps.PROMOTE:
        return _offset(actions.CELL, outlaws.in_row_of(gang.posts, outlaws.HIGHEST))
    return _stacks(state) if kind == steps.OPENING else []


def waivable(state: Canyon, side: i64, price: i64, unpaid: i64) -> list[int]:
    found: list[int] = []
    for kind in range(goods.KINDS):
        if goods.count(price, kind):
            rest = price - goods.one(kind)
            if bank.shortfall(state, side, rest) < unpaid:
                found.append(actions.GOOD + kind)
    return found


def _to_fire(state: Canyon) -> list[int]:
    """A plain effect goes first unasked, as no order does better."""
    tiles = triggers.waiting(state)
    for tile in tiles:
        if state.box.tiles[tile].plain:
            return [actions.TILE + tile]
    return _offset(actions.TILE, sorted(tiles))


def _rivals(state: Canyon, step: Step) -> list[int]:
    found: list[int] = []
    for side in range(len(state.sides)):
        rival = state.sides[side]
        if side != step.side and step.kind == steps.DUNK:
            found += _offset(actions.CELL, rival.posts)
        elif side != step.side and rival.ability != NONE:
            found.append(actions.TILE + rival.ability)
    return _or_decline(sorted(found))


def _answers(state: Canyon, step: Step) -> list[int]:
    script = state.box.script
    assert script is not None
    if step.kind == steps.CHOOSE:
        count = len(script.question(state, step).options)
    else:
        count = len(script.affordable_ways(state, step.side, step.price))
    return [actions.first_option(state.box) + option for option in range(count)]


def options(state: Canyon, step: Step) -> list[int]:
    """The legal actions for the step on top, ascending."""
    kind = step.kind
    side = step.side
    owner = state.sides[side]
    if kind == steps.ABILITY:
        return _offset(actions.TILE, state.abilities)
    if side == state.gang:
        return _for_gang(state, step)
    if kind == steps.TURN:
        return _turn(state, step)
    if kind == steps.PLACE:
        return _place(state, step)
    if kind == steps.FORGE:
        return _forge(state, step)
    if kind == steps.FIRE:
        return _to_fire(state)
    if kind == steps.POST:
        cells = (
            _offset(actions.CELL, state.grid.free_cells()) if crew.is_at(owner, step.worker) else []
        )
        return _or_decline(cells) if step.optional else cells
    if kind == steps.TAKE:
        return _or_decline(_stacks(state)) if step.optional else _stacks(state)
    if kind == steps.PAY:
        return _held(owner.stock, goods.KINDS)
    if kind == steps.GAIN:
        return [actions.GOOD + good for good in range(goods.WHISTLE)]
    if kind == steps.COUNT:
        offered = collect.counts_on_offer(state, side, step.dock)
        return [actions.COUNT + n for n in range(actions.MOST_COUNT) if bits.has(offered, n)]
    if kind == steps.BUY:
        tiles = _offset(
            actions.TILE, sorted(bank.for_sale(state, side, step.market, step.unpaid, step.dock))
        )
        return _or_decline(tiles) if step.dock == NONE else tiles
    if kind == steps.OFFER:
        price = state.box.terms[step.term].amount
        return [actions.DONE, actions.ACCEPT] if bank.affords(state, side, price) else []
    if kind == steps.ROB:
        return _offset(actions.GOOD, collect.losses(state, side, step.dock))
    if kind == steps.WAIVE:
        return waivable(state, side, step.price, step.unpaid)
    if kind == steps.OPENING:
        return _offset(actions.TILE, forge.buildable(state, side))
    if kind == steps.BUILD:
        return _or_decline(_offset(actions.TILE, forge.buildable(state, side)))
    if kind == steps.MOVE:
        return _or_decline(_movers(state, owner))
    if kind == steps.PROMOTE:
        return _or_decline(_offset(actions.CELL, owner.posts))
    if kind == steps.CLIMB:
        floors = [floor - 1 for floor in owner.tower if floor < state.box.floors]
        return _or_decline(_offset(actions.FLOOR, floors))
    if kind == steps.TOLL:
        return _or_decline(_held(state.sides[step.rival].stock, goods.WHISTLE))
    if kind >= steps.CHOOSE:
        return _answers(state, step)
    return _rivals(state, step)


def offered(state: Canyon, step: Step, found: list[int]) -> list[int]:
    """The options as the player is asked them: a tie may also be left to the default."""
    tie = step.side == state.gang and step.kind != steps.ABILITY
    return [actions.TRUST, *found] if tie else found
