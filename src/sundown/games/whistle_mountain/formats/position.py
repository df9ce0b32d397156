"""The whole truth as readable data, and back. Piles list their top tile last."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from sundown.core.bits import mask_of, members
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.names import listed
from sundown.games.whistle_mountain.formats import position_steps
from sundown.games.whistle_mountain.formats.position_steps import read_cell, read_tile
from sundown.games.whistle_mountain.rules import flow, goods, outlaws, pieces, steps
from sundown.games.whistle_mountain.rules.cells import (
    cell_name,
    column_of,
    corner_of,
    row_of,
    spot_of,
    turn_of,
)
from sundown.games.whistle_mountain.rules.grid import empty_grid, flip, has
from sundown.games.whistle_mountain.rules.pieces import NONE, Box
from sundown.games.whistle_mountain.rules.side import (
    HOME,
    Side,
    dock_of,
    in_dock,
    is_docked,
    is_on_grid,
)
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import view
from sundown.games.whistle_mountain.show.names import MARKETS

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


MOST_VP = 99_999
MOST_HELD = 999
_VP = ("scaffold_vp", "machine_vp", "effect_vp")
_HELD = {
    "supply": (pieces.SCAFFOLD, pieces.MACHINE),
    "upgrades": (pieces.UPGRADE,),
    "awards": (pieces.AWARD,),
    "hand": (pieces.CARD,),
    "drawn": (pieces.CARD,),
}


def _spot(spot: int) -> Json:
    return {"at": cell_name(corner_of(spot)), "turn": turn_of(spot)}


def _write_side(box: Box, owner: Side) -> Json:
    ships = [
        _spot(at) if is_on_grid(at) else None if at == HOME else box.docks[dock_of(at)].label
        for at in owner.ships
    ]
    return {
        "stock": "".join(goods.LETTERS[kind] * held for kind, held in enumerate(owner.stock)),
        **{key: getattr(owner, key) for key in _VP},
        "ability": view.label(box, owner.ability),
        "ships": ships,
        "barracks": members(owner.barracks),
        "scaffolds": [cell_name(cell) for cell in owner.posts],
        "tower": owner.tower.copy(),
        "whirlpool": owner.whirlpool,
        **{key: view.labels(box, getattr(owner, key)) for key in _HELD},
    }


def write(state: Canyon) -> Json:
    box = state.box

    def piles(names: tuple[str, ...] | list[str], lists: list[list[int]]) -> Json:
        return {name: view.labels(box, pile) for name, pile in zip(names, lists, strict=True)}

    copy = {"side": state.copier, "ability": view.label(box, state.copied)}
    data = {
        "round": state.round,
        "turn": state.turn,
        "last_turns": None if state.last_turns == NONE else state.last_turns,
        "ending": None if state.ending == NONE else steps.ENDINGS[state.ending],
        "steps": [position_steps.write(box, step) for step in state.steps],
        "activated": view.labels(box, state.activated),
        "level": state.grid.level,
        "built": [
            {"tile": view.label(box, piece.tile), **_spot(piece.spot), "side": piece.side}
            for piece in state.grid.built
        ],
        "sides": [_write_side(box, owner) for owner in state.sides],
        "abilities": view.labels(box, state.abilities),
        "duplicator": None if state.copier == NONE else copy,
        "awards": [view.label(box, award) for award in state.awards[1:]],
        "markets": piles(MARKETS, state.markets),
        "piles": piles(MARKETS, state.piles),
        "stacks": piles(box.shapes, state.stacks),
        "scrapped": view.labels(box, state.scrapped),
        "deck": view.labels(box, state.deck),
        "discards": view.labels(box, state.discards),
        "shuffled": view.labels(box, state.shuffled),
    }
    if box.script:
        data["looking"] = view.labels(box, state.looking)
    if box.solo:
        data["outlaws"] = {
            "blockers": [box.docks[dock].label for dock in state.blockers],
            "slots": [card + 1 for card in state.slots],
            "deck": [card + 1 for card in state.gang_deck],
            "roll": state.roll,
            "default_ties": state.trusting,
        }
    return data


def _tiles(box: Box, field: Field, *kinds: int) -> list[int]:
    return [read_tile(box, item, *kinds) for item in field.items(default=[])]


def _read_spot(box: Box, tile: int, field: Field) -> int:
    forms = box.tiles[tile].forms
    turn = field["turn"].whole(0, len(forms) - 1, default=0)
    cell = read_cell(box, field["at"])
    form = forms[turn]
    if column_of(cell) + form.width > box.columns or row_of(cell) + form.height > box.rows + 1:
        field.fail("sticks out of the grid")
    field.check()
    return spot_of(turn, cell)


def _read_grid(state: Canyon, position: Field) -> None:
    box = state.box
    grid = state.grid = empty_grid(box)
    for entry in position["built"].items(default=[]):
        tile = read_tile(box, entry["tile"], pieces.SCAFFOLD, pieces.MACHINE)
        side = entry["side"].whole(0, len(state.sides) - 1, default=0)
        entry.check()
        spot = _read_spot(box, tile, entry)
        cells = box.cells(tile, spot)
        if box.tiles[tile].kind == pieces.MACHINE:
            if not all(has(grid.bare, cell) for cell in cells):
                entry.fail("must lie wholly on scaffolds that are listed before it")
            grid.cover(tile, spot, side)
        else:
            if any(has(grid.solid, cell) for cell in cells):
                entry.fail("overlaps another scaffold")
            grid.lay(tile, spot, side)
    level = position["level"].whole(0, box.top_level, default=0)
    position.check()
    for _ in range(level):
        grid.rise()


def _read_ships(state: Canyon, side: int, field: Field) -> None:
    box, grid = state.box, state.grid
    for ship, place in enumerate(field.items(pieces.SHIPS, pieces.SHIPS, [None] * pieces.SHIPS)):
        if isinstance(place.value, dict):
            spot = _read_spot(box, ship, place)
            cells = box.cells(ship, spot)
            under = {(has(grid.solid, cell), grid.working[cell]) for cell in cells}
            crowded = any(has(grid.aloft, cell) or row_of(cell) <= grid.level for cell in cells)
            if crowded or len(under) > 1 or (True, NONE) in under:
                place.fail("must be in dry, open cells or on one working machine, and alone")
            grid.toggle_ship(ship, spot)
            state.sides[side].ships[ship] = spot
        elif place.given:
            dock = place.choice([dock.label for dock in box.docks])
            if side == state.gang:
                place.fail("the Outlaws use no dock")
            state.sides[side].ships[ship] = in_dock(dock)


def _read_crew(state: Canyon, owner: Side, field: Field) -> None:
    """An omitted whirlpool holds all the workers that are nowhere else."""
    box, grid = state.box, state.grid
    owner.posts = sorted(read_cell(box, item) for item in field["scaffolds"].items(default=[]))
    for cell in owner.posts:
        if not has(grid.bare, cell) or has(grid.manned, cell):
            field["scaffolds"].fail(f"{cell_name(cell)} is not a free scaffold cell")
        flip(grid.manned, cell)
    owner.tower = sorted(item.whole(1, box.floors) for item in field["tower"].items(default=[]))
    out = len(owner.posts) + len(owner.tower)
    dry = list(range(max(grid.level, out) + 1, box.barracks + 1))
    floors = {
        item.whole(grid.level + 1, box.barracks) for item in field["barracks"].items(0, 99, dry)
    }
    owner.barracks = mask_of(floors)
    rest = box.barracks + box.whirlpool - out - len(floors)
    owner.whirlpool = field["whirlpool"].whole(0, 99, default=max(rest, 0))
    if owner.whirlpool != rest:
        field.fail(f"must have {box.barracks + box.whirlpool} workers in all")


def _read_side(state: Canyon, side: int, field: Field) -> None:
    box, owner = state.box, state.sides[side]
    if field["stock"].given:
        typed = field["stock"].text(longest=MOST_HELD).replace(" ", "").upper()
        owner.stock = [typed.count(letter) for letter in goods.LETTERS[: goods.KINDS]]
        if sum(owner.stock) != len(typed):
            field["stock"].fail("may hold only the letters W, C, I, G and H")
    for key in _VP:
        setattr(owner, key, field[key].whole(0, MOST_VP, default=0))
    if field["ability"].given:
        owner.ability = read_tile(box, field["ability"], pieces.ABILITY)
    for key, kinds in _HELD.items():
        setattr(owner, key, sorted(_tiles(box, field[key], *kinds)))
    if side == state.gang and (owner.supply or owner.hand):
        field.fail("the Outlaws hold no machines, scaffolds or cards")
    if side != state.gang and len(owner.upgrades) > box.most_upgrades:
        field["upgrades"].fail(f"may hold at most {box.most_upgrades}")
    _read_ships(state, side, field["ships"])
    _read_crew(state, owner, field)


def _without(tiles: list[int], used: list[int]) -> list[int]:
    spent, kept = Counter(used), []
    for tile in tiles:
        spent[tile] -= 1
        if spent[tile] < 0:
            kept.append(tile)
    return kept


def _read_piles(state: Canyon, position: Field) -> None:
    """An omitted market, pile or deck holds its share of the tiles that are nowhere else."""
    box = state.box
    state.scrapped = sorted(_tiles(box, position["scrapped"], pieces.MACHINE))
    state.discards = sorted(_tiles(box, position["discards"], pieces.CARD))
    used = [piece.tile for piece in state.grid.built] + state.scrapped + state.discards
    for owner in state.sides:
        used += owner.supply + owner.upgrades + owner.hand

    def pile(field: Field, dealt: list[int], kind: int, number: int, most: int) -> list[int]:
        tiles = _tiles(box, field, kind) if field.given else _without(dealt, used)[:most]
        if len(tiles) > most or any(box.tiles[tile].pile != number for tile in tiles):
            field.fail("holds too many tiles, or one that belongs elsewhere")
        used.extend(tiles)
        return tiles

    for market, name in enumerate(MARKETS):
        kind = pieces.UPGRADE if market == pieces.UPGRADES else pieces.MACHINE
        hidden = _tiles(box, position["piles"][name], kind)
        dealt = state.markets[market] + state.piles[market]
        shown = _without(dealt, hidden)
        state.markets[market] = pile(
            position["markets"][name], shown, kind, market, box.market_size
        )
        state.piles[market] = pile(position["piles"][name], dealt, kind, market, MOST_HELD)
    for shape, label in enumerate(box.shapes):
        dealt = state.stacks[shape]
        state.stacks[shape] = pile(
            position["stacks"][label], dealt, pieces.SCAFFOLD, shape, MOST_HELD
        )
    state.deck = pile(position["deck"], state.deck, pieces.CARD, NONE, MOST_HELD)
    kinds = (pieces.SCAFFOLD, pieces.MACHINE, pieces.UPGRADE, pieces.CARD)
    whole = [tile for kind in kinds for tile in box.all_of(kind)]
    for tiles, fault in ((_without(used, whole), "too many"), (_without(whole, used), "too few")):
        if tiles:
            position.fail(f"there are {fault} of {listed(view.labels(box, sorted(set(tiles))))}")
    if position["shuffled"].given:
        state.shuffled = sorted(_tiles(box, position["shuffled"], pieces.CARD))
    if any(_without(state.deck + owner.drawn, state.shuffled) for owner in state.sides):
        position["shuffled"].fail("must hold the deck, and the cards drawn from it")


def _read_prizes(state: Canyon, position: Field) -> None:
    box = state.box
    won = [award for owner in state.sides for award in owner.awards]
    awards = [NONE if award in won else award for award in state.awards[1:]]
    if position["awards"].given:
        floors = position["awards"].items(box.floors, box.floors)
        awards = [read_tile(box, item, pieces.AWARD) if item.given else NONE for item in floors]
    state.awards = [NONE, *awards]
    chosen = [owner.ability for owner in state.sides if owner.ability != NONE]
    state.abilities = _without(state.abilities, chosen)
    if position["abilities"].given:
        state.abilities = sorted(_tiles(box, position["abilities"], pieces.ABILITY))
    prizes = [tile for tile in won + awards + chosen + state.abilities if tile != NONE]
    if extra := _without(prizes, box.all_of(pieces.AWARD) + box.all_of(pieces.ABILITY)):
        position.fail(f"there are too many of {listed(view.labels(box, sorted(set(extra))))}")
    if (token := position["duplicator"]).given:
        state.copier = token["side"].whole(0, state.players - 1)
        state.copied = read_tile(box, token["ability"], pieces.ABILITY)
        if state.copied not in chosen or state.copied == state.sides[state.copier].ability:
            token["ability"].fail("must be a rival's")


def _read_outlaws(state: Canyon, field: Field) -> None:
    box = state.box
    if field["blockers"].given:
        names = [dock.label for dock in box.docks]
        docks = field["blockers"].items(pieces.SHIPS, pieces.SHIPS)
        state.blockers = [dock.choice(names) for dock in docks]

    def cards(key: str, least: int, most: int) -> list[int]:
        return [card.whole(1, box.gang_cards()) - 1 for card in field[key].items(least, most, [])]

    dealt, deck = state.slots + state.gang_deck, cards("deck", 0, MOST_HELD)
    state.slots = _without(dealt, deck)[: pieces.SLOTS]
    if field["slots"].given:
        state.slots = cards("slots", pieces.SLOTS, pieces.SLOTS)
    state.gang_deck = deck if field["deck"].given else _without(dealt, state.slots)
    if len({*state.slots, *state.gang_deck}) != pieces.SLOTS + len(state.gang_deck):
        field.fail("needs three cards in the slots, and no card twice")
    if not state.gang_deck and state.ending == NONE:
        field["deck"].fail("is empty only once the game is over")
    state.roll = field["roll"].whole(0, outlaws.DIE, default=0)
    state.trusting = field["default_ties"].flag(default=False)


def _read_question(state: Canyon, looking: Field) -> None:
    """A phrase that waits for its answer is run again, so that it asks only if it can."""
    state.looking = sorted(_tiles(state.box, looking, pieces.CARD))
    state.steps = [
        Step(steps.REPEAT, step.side, term=step.term, count=step.count, did=step.did)
        if step.kind == steps.CHOOSE
        else step
        for step in state.steps
    ]
    if state.looking:
        top = state.steps[-1] if state.steps and state.steps[-1].kind == steps.REPEAT else None
        keeps = top and state.box.terms[top.term].node.phrase.topic == "keep"
        if not top or not keeps or _without(state.looking, state.sides[top.side].hand):
            looking.fail("must be cards in the hand of a player who is to keep some")
    looking.check()


def read(state: Canyon, position: Field) -> None:
    box, count = state.box, len(state.sides)
    state.round = position["round"].whole(1, box.rounds, default=1)
    state.turn = position["turn"].whole(0, count - 1, default=0)
    if position["ending"].given:
        state.ending = position["ending"].choice(steps.ENDINGS)
    state.last_turns = position["last_turns"].whole(state.ending == NONE, count - 1, default=NONE)
    state.activated = sorted(_tiles(box, position["activated"], pieces.MACHINE))
    _read_grid(state, position)
    for side, field in enumerate(position["sides"].items(count, count, [{}] * count)):
        _read_side(state, side, field)
    if box.solo:
        _read_outlaws(state, position["outlaws"])
    position.check()
    docked = [dock_of(at) for owner in state.sides for at in owner.ships if is_docked(at)]
    if len({*docked, *state.blockers}) < len(docked) + len(state.blockers):
        position.fail("a dock holds only one airship")
    _read_piles(state, position)
    _read_prizes(state, position)
    if position["steps"].given:
        state.steps = position_steps.read(state, position["steps"])
    position.check()
    if box.script:
        _read_question(state, position["looking"])
    flow.advance(state)
