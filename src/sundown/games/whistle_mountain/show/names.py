"""What the texts call sides, tiles and places."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, get_args

from sundown.core.names import listed
from sundown.games.whistle_mountain.rules import goods, pieces
from sundown.games.whistle_mountain.rules.cells import cell_name
from sundown.games.whistle_mountain.rules.pieces import Box, Tile
from sundown.games.whistle_mountain.show import schema

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

SEATS = ("Hattie", "Boone", "Wren", "Silas")
GANG = "the Outlaws"
GOODS = ("water", "coal", "iron", "gold", "whistle")
SHIPS = ("Balloon", "Blimp", "Dreadnought")
SIZES: tuple[schema.Size, ...] = ("small", "medium", "large")
MARKETS: tuple[schema.Market, ...] = (*SIZES, "upgrade")
ORDERS: tuple[schema.OrderAction, ...] = get_args(schema.OrderAction)
DOCK_ACTIONS: tuple[schema.DockAction, ...] = get_args(schema.DockAction)


def side_name(state: Canyon, side: int) -> str:
    return GANG if side == state.gang else SEATS[side]


def does(state: Canyon, side: int, verb: str) -> str:
    """The start of a sentence: "Hattie builds", or "The Outlaws build"."""
    if side == state.gang:
        return f"The Outlaws {verb}"
    return f"{SEATS[side]} {verb}{'es' if verb.endswith('sh') else 's'}"


def icon_name(letter: str) -> str:
    """What one cell of a scaffold shows."""
    return "bare" if letter == "." else GOODS[goods.LETTERS.index(letter)]


def _icons(scaffold: Tile) -> list[str]:
    return [icon_name(letter) for letter in scaffold.label.partition(":")[2]]


def _plain_name(piece: Tile) -> str:
    if piece.kind != pieces.SCAFFOLD:
        return piece.name
    shown = [icon for icon in _icons(piece) if icon != "bare"]
    return f"{piece.name} with {listed(shown) or 'no icons'}"


@lru_cache(maxsize=2_000)
def tile_name(box: Box, tile: int) -> str:
    """A name that no other tile has. Only namesakes need more than their plain name."""
    piece, name = box.tiles[tile], _plain_name(box.tiles[tile])
    if sum(_plain_name(other) == name for other in box.tiles) == 1:
        return name
    mark = ", ".join(_icons(piece)) if piece.kind == pieces.SCAFFOLD else piece.label
    return f"{piece.name} ({mark})"


def dock_name(box: Box, dock: int) -> str:
    """A name that no other dock has."""
    name = box.docks[dock].name
    alone = sum(other.name == name for other in box.docks) == 1
    return name if alone else f"{name} (dock {dock + 1})"


def span(box: Box, tile: int, spot: int) -> str:
    """Where a piece lies: "c4", "c4-d5" or, for a scaffold, all its cells."""
    cells = [cell_name(cell) for cell in box.cells(tile, spot)]
    if box.tiles[tile].kind == pieces.SCAFFOLD or len(cells) == 1:
        return " ".join(cells)
    return f"{cells[0]}-{cells[-1]}"
