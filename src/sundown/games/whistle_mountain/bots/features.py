"""What a seat knows, as numbers. Sides are listed from the seat's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.features import share
from sundown.games.whistle_mountain.rules import actions, goods, pieces, scoring, steps
from sundown.games.whistle_mountain.rules.cells import cell_at, column_of, row_of
from sundown.games.whistle_mountain.rules.grid import has
from sundown.games.whistle_mountain.rules.pieces import NONE, Box
from sundown.games.whistle_mountain.rules.side import HOME, dock_of, is_docked, is_on_grid

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

MOST_VP = 500
STEP_FEATURES = steps.FIRST_AUTOMATIC + actions.MOST_TURNS + 3
CELL_PLANES = 4 + goods.KINDS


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
    ]


def _marks(size: int, places: list[int]) -> list[float]:
    marks = [0.0] * size
    for place in places:
        marks[place] = 1.0
    return marks


def _tiles(box: Box, tiles: list[int]) -> list[float]:
    counts = [0.0] * len(box.tiles)
    for tile in tiles:
        counts[tile] = min(1.0, counts[tile] + 1 / box.tiles[tile].copies)
    return counts


def _plane(box: Box, cells: list[int]) -> list[float]:
    places = [(row_of(cell) - 1) * box.columns + column_of(cell) for cell in cells]
    return _marks(box.rows * box.columns, places)


def _step(state: Canyon) -> list[float]:
    box = state.box
    if not state.steps:
        return [0.0] * (STEP_FEATURES + len(box.tiles))
    step = state.steps[-1]
    placing = step.kind == steps.PLACE
    first, second, *_ = *(getattr(step, name) for name in steps.FIELDS.get(step.kind, ())), 0, 0
    about = (
        [step.tile] if placing else [box.terms[step.term].tile] if step.kind == steps.OFFER else []
    )
    return [
        *_marks(steps.FIRST_AUTOMATIC, [step.kind]),
        *_marks(actions.MOST_TURNS, [step.turn] if placing and step.turn != NONE else []),
        share(first, 16),
        share(second, 16),
        float(step.side == state.gang),
        *_tiles(box, about),
    ]


def _cells(state: Canyon) -> list[float]:
    box, grid = state.box, state.grid
    rows, columns = range(1, box.rows + 1), range(box.columns)
    found = [
        float(has(masks, cell_at(row, column)))
        for masks in (grid.solid, grid.bare, grid.live)
        for row in rows
        for column in columns
    ]
    cells = [cell_at(row, column) for row in rows for column in columns]
    found += [(grid.working[cell] + 1) / len(box.tiles) for cell in cells]
    icons = [grid.icons[cell] if row_of(cell) >= grid.level else 0 for cell in cells]
    for bundle in map(goods.one, range(goods.KINDS)):
        found += [float(icon == bundle) for icon in icons]
    return found


def features(state: Canyon, seat: int) -> list[float]:
    box = state.box
    order = [(seat + place) % len(state.sides) for place in range(len(state.sides))]
    owners = [state.sides[side] for side in order]
    found = [
        share(state.round, box.rounds),
        share(state.grid.level, box.rows),
        float(state.last_turns != NONE),
        order.index(state.turn) / len(order),
        share(len(state.deck), len(state.shuffled) or 1),
        float(state.trusting),
        *_step(state),
        *_cells(state),
    ]
    for owner in owners:
        aloft = [box.cells(ship, spot) for ship, spot in enumerate(owner.ships) if is_on_grid(spot)]
        found += _plane(box, owner.posts) + _plane(box, [c for cells in aloft for c in cells])
    for owner in owners:
        found += _marks(len(box.docks), [dock_of(at) for at in owner.ships if is_docked(at)])
    found += _marks(len(box.docks), state.blockers)
    crew = box.barracks + box.whirlpool
    for side, owner in zip(order, owners, strict=True):
        found += [share(held, 2 * box.storage) for held in owner.stock]
        found += [float(place == HOME) for place in owner.ships]
        found += [
            share(scoring.vp_in_play(state, side), MOST_VP),
            share(scoring.total(state, side), MOST_VP),
            share(len(owner.hand), 10),
            share(owner.whirlpool, crew),
        ]
        found += [float(owner.is_housed_on(floor)) for floor in range(1, box.barracks + 1)]
        found += [owner.tower.count(floor) / crew for floor in range(1, box.floors + 1)]
    for side, owner in zip(order, owners, strict=True):
        powers = [owner.ability, state.copied if side == state.copier else NONE]
        held = owner.supply + owner.upgrades + owner.awards + [p for p in powers if p != NONE]
        found += _tiles(box, held + owner.hand if side == seat else held)
    offered = [tile for market in state.markets for tile in market] + state.abilities
    offered += [stack[-1] for stack in state.stacks if stack]
    found += _tiles(box, offered + [award for award in state.awards if award != NONE])
    found += _tiles(box, [piece.tile for piece in state.grid.built] + state.discards)
    found += [(award + 1) / len(box.tiles) for award in state.awards[1:]]
    if box.solo:
        cards = box.gang_cards()
        found += _marks(cards, state.slots) + _marks(cards, state.gang_deck)
    return found
