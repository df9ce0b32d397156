"""What the texts call sides, tiles and places."""

from __future__ import annotations

from typing import TYPE_CHECKING, get_args

from sundown.games.whistle_mountain.rules import pieces
from sundown.games.whistle_mountain.rules.cells import cell_name
from sundown.games.whistle_mountain.rules.pieces import Box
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


def tile_name(box: Box, tile: int) -> str:
    """A name that no other tile has."""
    piece = box.tiles[tile]
    if piece.kind == pieces.SHIP:
        return piece.name
    return f"{piece.name} ({piece.label.rpartition(':')[2]})"


def span(box: Box, tile: int, spot: int) -> str:
    """Where a piece lies: "c4", "c4-d5" or, for a scaffold, all its cells."""
    cells = [cell_name(cell) for cell in box.cells(tile, spot)]
    if box.tiles[tile].kind == pieces.SCAFFOLD or len(cells) == 1:
        return " ".join(cells)
    return f"{cells[0]}-{cells[-1]}"
