# Compiled by mypyc.
"""Places on the grid, each packed into one number.

A cell is a row and a column. Cells add, so a piece's cells are offsets from its lower left corner.
A spot is where a piece lies: that corner, and which way it is turned.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

_ROW_SHIFT: Final = 4
_TURN_SHIFT: Final = 9
_CELL_MASK: Final = 511
STRIDE: Final = 16  # From a cell to the one above. The last column is unused, so rows do not touch.


def cell_at(row: i64, column: i64) -> i64:
    return row * STRIDE + column


def row_of(cell: i64) -> i64:
    return cell >> _ROW_SHIFT


def column_of(cell: i64) -> i64:
    return cell & (STRIDE - 1)


def reading_place(cell: i64) -> i64:
    """Sorts cells as OU-21 reads them: highest first, then from the left."""
    return cell_at(-row_of(cell), column_of(cell))


def spot_of(turn: i64, corner: i64) -> i64:
    return turn << _TURN_SHIFT | corner


def corner_of(spot: i64) -> i64:
    return spot & _CELL_MASK


def turn_of(spot: i64) -> i64:
    return spot >> _TURN_SHIFT


def cell_name(cell: int) -> str:
    """Column and row, with `a1` at the bottom left."""
    return f"{chr(ord('a') + column_of(cell))}{row_of(cell)}"
