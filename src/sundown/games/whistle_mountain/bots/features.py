# Compiled by mypyc.
"""What a seat knows, as numbers. Sides are listed from the seat's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.features import Writer
from sundown.games.whistle_mountain.rules import actions, goods, pieces, scoring, steps
from sundown.games.whistle_mountain.rules.cells import cell_at, column_of, row_of
from sundown.games.whistle_mountain.rules.pieces import NONE, Box
from sundown.games.whistle_mountain.rules.side import HOME, Side, dock_of, is_docked, is_on_grid

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

MOST_VP: Final = 500
STEP_FEATURES: Final = steps.CHOOSE + actions.MOST_TURNS + 3
CELL_PLANES: Final = 4 + goods.KINDS


def layout(box: Box) -> list[tuple[str, int]]:
    sides, cells, tiles = box.players + box.solo, box.rows * box.columns, len(box.tiles)
    return [
        ("progress", 6),
        ("step", STEP_FEATURES),
        ("step_tile", tiles),
        ("cells", cells * CELL_PLANES),
        ("workers_and_ships", sides * cells * 2),
        ("docks", (sides + 1) * len(box.docks)),
        ("sides", sides * (goods.KINDS + pieces.SHIPS + 4 + box.barracks + box.floors)),
        ("holdings", sides * tiles),
        ("on_offer", tiles),
        ("on_grid_or_discarded", tiles),
        ("awards", box.floors),
        ("outlaw_cards", len(box.orders) * box.solo),
    ] + ([("question", len(box.terms) + 1), ("looking", tiles)] if box.script else [])


def write(state: Canyon, seat: i64, out: Writer) -> None:
    box = state.box
    sides: i64 = len(state.sides)
    order = [(seat + place) % sides for place in range(sides)]
    out.share(state.round, box.rounds)
    out.share(state.grid.level, box.rows)
    out.flag(state.last_turns != NONE)
    out.share((state.turn - seat) % sides, sides)
    out.share(len(state.deck), len(state.shuffled))
    out.flag(state.trusting)
    _step(state, out)
    _cells(state, out)
    for side in order:
        _workers_and_ships(box, state.sides[side], out)
    for side in order:
        out.marks([dock_of(at) for at in state.sides[side].ships if is_docked(at)], len(box.docks))
    out.marks(state.blockers, len(box.docks))
    for side in order:
        _side(state, side, out)
    for side in order:
        _tiles(box, _holdings(state, side, seat), out)
    offered = [tile for market in state.markets for tile in market] + state.abilities
    offered += [stack[-1] for stack in state.stacks if stack]
    _tiles(box, offered + [award for award in state.awards if award != NONE], out)
    _tiles(box, [piece.tile for piece in state.grid.built] + state.discards, out)
    for award in state.awards[1:]:
        out.share(award + 1, len(box.tiles))
    if box.solo:
        out.marks(state.slots, box.gang_cards())
        out.marks(state.gang_deck, box.gang_cards())
    if box.script is not None:
        _question(state, seat, out)


def _question(state: Canyon, seat: i64, out: Writer) -> None:
    """The term that asks, or last a price to settle; and the cards that the seat looks at."""
    terms = len(state.box.terms)
    step = state.steps[-1] if state.steps else None
    asked: i64 = NONE
    if step is not None and step.kind >= steps.CHOOSE:
        asked = step.term if step.kind == steps.CHOOSE else terms
    out.one_of(asked, terms + 1)
    _tiles(state.box, state.looking if step is not None and step.side == seat else [], out)


def _tiles(box: Box, tiles: list[int], out: Writer) -> None:
    """For each tile, the part of its copies that are among these."""
    start, parts = out.run(len(box.tiles)), [0.0] * len(box.tiles)
    for tile in tiles:
        parts[tile] = min(1.0, parts[tile] + 1.0 / float(box.tiles[tile].copies))
        out.set(start + tile, parts[tile])


def _step(state: Canyon, out: Writer) -> None:
    box = state.box
    if not state.steps:
        out.run(STEP_FEATURES + len(box.tiles))
        return
    step = state.steps[-1]
    out.one_of(step.kind, steps.CHOOSE)
    out.one_of(step.turn if step.kind == steps.PLACE else NONE, actions.MOST_TURNS)
    fields = steps.FIELDS.get(step.kind, ())
    for at in range(2):
        out.share(int(getattr(step, fields[at])) if at < len(fields) else 0, 16)
    out.flag(step.side == state.gang)
    if step.kind in (steps.OFFER, steps.CHOOSE):
        _tiles(box, [box.terms[step.term].tile], out)
    else:
        _tiles(box, [step.tile] if step.kind == steps.PLACE else [], out)


def _place(box: Box, cell: i64) -> i64:
    """Where a cell comes in a plane, which runs row by row from row 1."""
    return (row_of(cell) - 1) * box.columns + column_of(cell)


def _cells(state: Canyon, out: Writer) -> None:
    box, grid = state.box, state.grid
    plane = box.rows * box.columns
    for rows in (grid.solid, grid.bare, grid.live):
        for row in range(1, box.rows + 1):
            out.flags(rows[row], box.columns)
    machines, icons = out.run(plane), out.run(plane * goods.KINDS)
    for row in range(1, box.rows + 1):
        for column in range(box.columns):
            cell = cell_at(row, column)
            if grid.working[cell] != NONE:
                out.set(machines + _place(box, cell), (grid.working[cell] + 1) / len(box.tiles))
            icon: i64 = grid.icons[cell] if row >= grid.level else 0
            for kind in range(goods.KINDS if icon else 0):
                if icon == goods.one(kind):
                    out.set(icons + kind * plane + _place(box, cell), 1.0)


def _workers_and_ships(box: Box, owner: Side, out: Writer) -> None:
    covered: list[int] = []
    for ship, spot in enumerate(owner.ships):
        if is_on_grid(spot):
            covered += box.cells(ship, spot)
    for cells in (owner.posts, covered):
        out.marks([_place(box, cell) for cell in cells], box.rows * box.columns)


def _side(state: Canyon, side: i64, out: Writer) -> None:
    box, owner = state.box, state.sides[side]
    crew = box.barracks + box.whirlpool
    for held in owner.stock:
        out.share(held, 2 * box.storage)
    for place in owner.ships:
        out.flag(place == HOME)
    out.share(scoring.vp_in_play(state, side), MOST_VP)
    out.share(scoring.total(state, side), MOST_VP)
    out.share(len(owner.hand), 10)
    out.share(owner.whirlpool, crew)
    for floor in range(1, box.barracks + 1):
        out.flag(owner.is_housed_on(floor))
    out.cards([floor - 1 for floor in owner.tower if floor], [int(crew)] * box.floors)


def _holdings(state: Canyon, side: i64, seat: i64) -> list[int]:
    owner = state.sides[side]
    held = owner.supply + owner.upgrades + owner.awards
    for power in (owner.ability, state.copied if side == state.copier else NONE):
        if power != NONE:
            held.append(power)
    return held + owner.hand if side == seat else held
