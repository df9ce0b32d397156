"""What a seat may see: everything but other hands and the order of the stacks (WM-16)."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, cast, get_args

from sundown.core.bits import members
from sundown.games.whistle_mountain.rules import actions, choices, goods, pieces, scoring, steps
from sundown.games.whistle_mountain.rules.cells import cell_name, column_of, row_of
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Form, Tile
from sundown.games.whistle_mountain.rules.side import HOME, Side, dock_of, is_on_grid
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import effects, schema
from sundown.games.whistle_mountain.show.effects import TRIGGERS
from sundown.games.whistle_mountain.show.names import (
    DOCK_ACTIONS,
    MARKETS,
    ORDERS,
    SIZES,
    side_name,
)
from sundown.games.whistle_mountain.show.refusals import refusals

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

KINDS: tuple[schema.TileKind, ...] = get_args(schema.TileKind)
STEPS: tuple[schema.StepKind, ...] = get_args(schema.StepKind)


def labels(box: Box, tiles: list[int]) -> list[str]:
    return [box.tiles[tile].label for tile in tiles] if tiles else []


def label(box: Box, tile: int) -> str | None:
    return None if tile == NONE else box.tiles[tile].label


def outline(form: Form) -> list[list[int]]:
    """A form's cells as [right, up], in the order of its icons."""
    return [[column_of(cell), row_of(cell)] for cell in form.cells]


def printed(box: Box, tile: Tile) -> schema.Tile:
    entry: schema.Tile = {"kind": KINDS[tile.kind], "name": tile.name}
    if tile.kind == pieces.SHIP:
        return {**entry, "shape": outline(tile.forms[0])}
    if tile.kind == pieces.SCAFFOLD:
        return {**entry, "shape": outline(tile.forms[0]), "icons": tile.label.partition(":")[2]}
    entry |= {"text": effects.explained(box, tile), "effect": effects.script(tile.clauses)}
    if tile.face.types:
        entry["types"] = list(tile.face.types)
    if tile.face.picture:
        entry["picture"] = cast("schema.Picture", tile.face.picture)
    if tile.kind == pieces.MACHINE:
        size, bonus = SIZES[tile.pile], effects.script(effects.steps_of(box, tile.bonus))
        span = [tile.forms[0].width, tile.forms[0].height]
        entry |= {"size": size, "span": span, "vp": tile.vp, "bonus": bonus}
    if tile.kind == pieces.UPGRADE:
        entry |= {"vp": tile.vp, "price": effects.letters(tile.price)}
    if tile.trigger != NONE:
        entry["trigger"] = TRIGGERS[tile.trigger]
    return entry


def legend(box: Box) -> schema.Legend:
    """The part of a view that never changes: the board's measurements, and what each tile is."""
    docks: list[schema.Dock] = [
        {
            "id": dock.label,
            "name": dock.name,
            "action": DOCK_ACTIONS[dock.action],
            "prices": [effects.letters(price) for price in dock.prices],
            "beside": dock.beside,
        }
        for dock in box.docks
    ]
    board: schema.Measures = {
        "columns": box.columns,
        "rows": box.rows,
        "top_level": box.top_level,
        "danger_row": box.danger,
        "springs": members(box.springs),
        "barracks": box.barracks,
        "floor_of_row": box.floor_of_row[1 : box.rows + 1],
        "floor_vp": box.floor_vp[1:],
        "storage": box.storage,
        "upgrades": box.most_upgrades,
        "builds": [effects.letters(price) for price in box.build_prices],
        "move": effects.letters(box.move_price),
        "rescue": effects.letters(box.rescue_price),
        "rounds": box.rounds,
        "docks": docks,
        "whirlpool_vp": scoring.WHIRLPOOL_VP,
        "loot_vp": scoring.LOOT_VP,
        "award_vp": scoring.GANG_AWARD_VP,
    }
    orders: dict[str, schema.Order] = {
        effects.order_name(box, index): {"action": ORDERS[order.action], "which": order.which}
        for index, order in enumerate(box.orders if box.solo else ())
    }
    tiles = {tile.label: printed(box, tile) for tile in box.tiles if tile.copies}
    return {"board": board, "tiles": tiles, "orders": orders}


def _ship(box: Box, ship: int, place: int) -> schema.Ship:
    if is_on_grid(place):
        return {"cells": list(_cell_names(box, ship, place))}
    return {} if place == HOME else {"dock": dock_of(place)}


def _side(state: Canyon, side: int) -> schema.Side:
    box, owner = state.box, state.sides[side]
    return {
        "name": side_name(state, side),
        "vp": scoring.vp_in_play(state, side),
        "total": scoring.total(state, side),
        "stock": dict(zip(goods.LETTERS, owner.stock, strict=False)),
        "ability": label(box, owner.ability),
        "copied": label(box, state.copied) if side == state.copier else None,
        "supply": labels(box, owner.supply),
        "upgrades": labels(box, owner.upgrades),
        "awards": labels(box, owner.awards),
        "cards": len(owner.hand),
    }


def _crew(owner: Side) -> schema.Crew:
    return {
        "barracks": members(owner.barracks),
        "scaffolds": list(map(cell_name, owner.posts)),
        "tower": owner.tower.copy(),
        "whirlpool": owner.whirlpool,
    }


def _hideout(state: Canyon) -> schema.Hideout:
    def card(number: int) -> schema.OutlawCard:
        return {"number": number + 1, "orders": effects.card_orders(state.box, number)}

    unseen = {*state.gang_deck, *state.slots}
    return {
        "slots": [card(number) for number in state.slots],
        "deck": len(state.gang_deck),
        "used": [n + 1 for n in range(state.box.gang_cards()) if n not in unseen],
        "roll": state.roll or None,
        "blockers": state.blockers.copy(),
        "scrapped": labels(state.box, state.scrapped),
        "default_ties": state.trusting,
    }


# Every view lists all that has been built, and a late move should cost no more than an early one.
@lru_cache(maxsize=20_000)
def _cell_names(box: Box, tile: int, spot: int) -> tuple[str, ...]:
    return tuple(map(cell_name, box.cells(tile, spot)))


def scene(state: Canyon) -> schema.Scene:
    box = state.box
    built: list[schema.Built] = [
        {
            "tile": box.tiles[piece.tile].label,
            "cells": list(_cell_names(box, piece.tile, piece.spot)),
        }
        for piece in state.grid.built
    ]
    markets = zip(MARKETS, state.markets, state.piles, strict=True)
    stacks = zip(box.shapes, state.stacks, strict=True)
    return {
        "round": state.round,
        "turn": state.turn,
        "last_turns": None if state.last_turns == NONE else state.last_turns,
        "level": state.grid.level,
        "scaffolds": [piece for piece in built if ":" in piece["tile"]],
        "machines": [piece for piece in built if ":" not in piece["tile"]],
        "sides": [_side(state, side) for side in range(len(state.sides))],
        "ships": [[_ship(box, *each) for each in enumerate(s.ships)] for s in state.sides],
        "crews": [_crew(owner) for owner in state.sides],
        "awards": [label(box, award) for award in state.awards[1:]],
        "abilities": labels(box, state.abilities),
        "markets": {
            name: {"tiles": labels(box, shown), "left": len(pile)} for name, shown, pile in markets
        },
        "stacks": [
            {"shape": name, "top": label(box, stack[-1] if stack else NONE), "left": len(stack)}
            for name, stack in stacks
        ],
        "cards": {"deck": len(state.deck), "discards": labels(box, state.discards)},
        "outlaws": _hideout(state) if box.solo else None,
    }


def _is_turned(state: Canyon, step: Step) -> bool:
    """Whether a piece's turn was chosen among several, so that a step back would offer them."""
    if step.turn == NONE:
        return False
    offered = choices.options(
        state, Step(steps.PLACE, step.side, tile=step.tile, opening=step.opening)
    )
    return sum(actions.is_turn(action) for action in offered) > 1


def _step(state: Canyon) -> schema.Step | None:
    if state.ending != NONE:
        return None
    step = state.steps[-1]
    shown: schema.Step = {"kind": STEPS[step.kind], "side": step.side, "refused": refusals(state)}
    if step.kind == steps.PLACE:
        shown |= {"tile": state.box.tiles[step.tile].label, "turned": _is_turned(state, step)}
    elif step.kind == steps.COUNT:
        shown["dock"] = step.dock
    elif step.kind == steps.TURN:
        shown["acted"] = step.has_used(steps.MAIN_USED)
    elif step.kind == steps.FORGE:
        shown |= {"builds": step.builds, "shifted": step.shifted}
    return shown


def public(state: Canyon) -> schema.Public:
    return {**scene(state), "step": _step(state), "activated": labels(state.box, state.activated)}


def private(state: Canyon, seat: int) -> schema.Private:
    return {"hand": labels(state.box, state.sides[seat].hand) if seat >= 0 else []}


def view(state: Canyon, seat: int) -> schema.Present:
    return {**public(state), **private(state, seat)}


def unseen(state: Canyon, seat: int) -> object:
    """The face-down piles, and others' hands."""
    hands = [owner.hand for side, owner in enumerate(state.sides) if side != seat]
    return state.piles, state.stacks, state.deck, state.gang_deck, hands
