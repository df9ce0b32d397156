"""Steps, tiles and cells as a position writes them."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.effects.running import MOST_TIMES
from sundown.games.whistle_mountain.formats.effects import read_bundle
from sundown.games.whistle_mountain.rules import actions, pieces, steps
from sundown.games.whistle_mountain.rules.cells import STRIDE, cell_at, cell_name
from sundown.games.whistle_mountain.rules.pieces import NONE, Box
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import effects, view
from sundown.games.whistle_mountain.show.names import MARKETS

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

MOST_STEPS = 1000
MOST_UNPAID = 9

# What a position calls a step's `tile`.
_TILE_KEYS = {steps.PLACE: "piece", steps.FIRE: "power", steps.ACQUIRE: "purchase"}
_FLAGS = ("opening", "shifted", "optional", "did")
_TILE_KINDS = {
    "piece": (pieces.SHIP, pieces.SCAFFOLD, pieces.MACHINE),
    "power": (pieces.MACHINE, pieces.UPGRADE, pieces.ABILITY),
    "purchase": (pieces.MACHINE, pieces.UPGRADE),
}
_HOMES = {steps.FROM_BARRACKS: "barracks", steps.FROM_WHIRLPOOL: "whirlpool"}
_GANG_ONLY = {steps.ORDER, steps.ROTATE, steps.COVER}
_SHARED = {
    steps.ABILITY, steps.OPENING, steps.PLACE, steps.BUY, steps.POST, steps.MOVE, steps.PROMOTE,
}  # fmt: skip


# A bot that thinks apart reads a position, with its hundreds of tiles, at every step.
@lru_cache(maxsize=64)
def _of_kinds(box: Box, kinds: tuple[int, ...]) -> tuple[list[int], list[str]]:
    fitting = [n for n, tile in enumerate(box.tiles) if tile.kind in kinds and tile.copies]
    return fitting, view.labels(box, fitting)


def read_tile(box: Box, field: Field, *kinds: int) -> int:
    fitting, names = _of_kinds(box, kinds)
    index = names.index(field.value) if field.value in names else field.choice(names)
    return fitting[index]


def read_cell(box: Box, field: Field) -> int:
    name = field.text().lower()
    column, row = ord(name[:1] or "?") - ord("a"), name[1:]
    if 0 <= column < box.columns and row in map(str, range(1, box.rows + 1)):
        return cell_at(int(row), column)
    field.fail(f"must be a cell from a1 to {cell_name(box.rows * STRIDE + box.columns - 1)}")
    return STRIDE


def _parts(kind: int) -> dict[str, str]:
    """For each field that a kind of step uses, its key in a position."""
    return {
        name: _TILE_KEYS[kind] if name == "tile" else name for name in steps.FIELDS.get(kind, ())
    }


def _write_part(box: Box, part: str, value: int) -> object:
    if part == "worker":
        return _HOMES.get(value) or cell_name(value)
    if value == NONE:
        return None
    if part in _TILE_KINDS:
        return box.tiles[value].label
    if part == "dock":
        return box.docks[value].label
    if part == "market":
        return MARKETS[value]
    return effects.letters(value) if part == "price" else value


def write(box: Box, step: Step) -> Json:
    parts = _parts(step.kind).items()
    written = {part: _write_part(box, part, int(getattr(step, name))) for name, part in parts}
    if step.did:
        written["did"] = 1
    return {"kind": view.STEPS[step.kind], "side": step.side, **written}


def _read_part(state: Canyon, part: str, field: Field) -> int:
    box = state.box
    if part in _TILE_KINDS:
        return read_tile(box, field, *_TILE_KINDS[part])
    if part == "worker":
        homes = [origin for origin, name in _HOMES.items() if name == field.text().lower()]
        return homes[0] if homes else read_cell(box, field)
    if part == "dock":
        return field.choice([dock.label for dock in box.docks], default=NONE)
    if part == "market":
        return field.choice(MARKETS, default=NONE)
    if part == "price":
        return read_bundle(field)
    if part == "turn":
        return field.whole(0, actions.MOST_TURNS - 1, default=NONE)
    if part == "count":
        return field.whole(1, MOST_TIMES)
    if part in _FLAGS:
        return field.whole(0, 1, default=0) == 1
    most = {
        "used": steps.MAIN_USED | steps.CARD_USED | steps.AWARD_USED,
        "builds": len(box.build_prices),
        "unpaid": MOST_UNPAID,
        "term": len(box.terms) - 1,
        "batch": MOST_STEPS,
        "rival": state.players - 1,
        "ship": pieces.SHIPS - 1,
        "order": len(box.orders) - 1,
        "slot": pieces.SLOTS - 1,
    }
    return field.whole(0, most[part], default=0)


def _is_possible(state: Canyon, step: Step, depth: int) -> bool:
    box, kind, gang = state.box, step.kind, step.side == state.gang
    if kind not in _SHARED and gang != (kind in _GANG_ONLY):
        return False
    if kind in (steps.TURN, steps.COVER):
        return depth == 0 and step.side == state.turn
    if kind == steps.PLACE:
        return step.turn < len(box.tiles[step.tile].forms)
    if kind == steps.BUY:
        return step.market != NONE or not gang
    if kind == steps.OFFER:
        return box.terms[step.term].word == pieces.PAY
    if kind in (steps.CHOOSE, steps.SETTLE, steps.REPEAT) and box.script is None:
        return False
    if kind == steps.CHOOSE:
        return box.terms[step.term].word == pieces.PHRASE
    if kind == steps.WAIVE:
        return step.unpaid > 0
    if kind == steps.COUNT:
        return step.dock != NONE and box.docks[step.dock].action >= pieces.DOCK_CARDS
    if kind == steps.DOCKED:
        return step.dock != NONE
    return box.solo or kind != steps.ROB


def read(state: Canyon, field: Field) -> list[Step]:
    found = []
    for depth, entry in enumerate(field.items(0, MOST_STEPS)):
        kind = entry["kind"].choice(view.STEPS)
        side = entry["side"].whole(0, len(state.sides) - 1, default=state.turn)
        parts: Json = {
            name: _read_part(state, part, entry[part]) for name, part in _parts(kind).items()
        }
        if kind == steps.TERM and state.box.script:
            parts["did"] = _read_part(state, "did", entry["did"])
        entry.check()
        found.append(Step(kind, side, **parts))
        if not _is_possible(state, found[-1], depth):
            entry.fail("is not a step that this side can have here")
    return found
