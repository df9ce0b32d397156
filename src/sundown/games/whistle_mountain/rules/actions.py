# Compiled by mypyc.
"""Action numbers, and the notation that records use. What an action means depends on the step."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules.cells import STRIDE, cell_name
from sundown.games.whistle_mountain.rules.goods import NAMES
from sundown.games.whistle_mountain.rules.pieces import Box

MOST_COUNT: Final = 5
MOST_SHAPES: Final = 6
MOST_TURNS: Final = 8  # Four quarter turns, and their mirror images.
MOST_DOCKS: Final = 16
MOST_FLOORS: Final = 24
MOST_ROWS: Final = 20

DONE: Final = 0
FORGE: Final = 1
ACCEPT: Final = 2
BARRACKS: Final = 3
WHIRLPOOL: Final = 4
TRUST: Final = 5  # Leave the Outlaws' ties to OU-21 from now on.
ASK: Final = 6  # Decide their ties again.
# Each of these starts a run: add the resource, the count or floor less one, or the index.
GOOD: Final = 7
COUNT: Final = GOOD + 5
STACK: Final = COUNT + MOST_COUNT
TURN: Final = STACK + MOST_SHAPES
DOCK: Final = TURN + MOST_TURNS
FLOOR: Final = DOCK + MOST_DOCKS
CELL: Final = FLOOR + MOST_FLOORS
TILE: Final = CELL + (MOST_ROWS + 1) * STRIDE

WORDS: Final = ("done", "forge", "accept", "barracks", "whirlpool", "ties default", "ties ask")


def is_turn(action: i64) -> bool:
    return TURN <= action < DOCK


def is_dock(action: i64) -> bool:
    return DOCK <= action < FLOOR


def count_of(action: i64) -> i64:
    return action - COUNT + 1


def floor_of(action: i64) -> i64:
    return action - FLOOR + 1


def first_option(box: Box) -> i64:
    """The answers to a phrase's question follow the tiles, in a pack that can ask one."""
    return TILE + len(box.tiles)


def notation(box: Box, action: int) -> str:
    if action >= first_option(box):
        return f"option {action - first_option(box) + 1}"
    if action >= TILE:
        return f"pick {box.tiles[action - TILE].label}"
    if action >= CELL:
        return f"at {cell_name(action - CELL)}"
    if action >= FLOOR:
        return f"floor {floor_of(action)}"
    if action >= DOCK:
        return f"dock {action - DOCK + 1}"
    if action >= TURN:
        return f"turn {action - TURN}"
    if action >= STACK:
        return f"stack {action - STACK + 1}"
    if action >= COUNT:
        return f"count {count_of(action)}"
    return list(NAMES)[action - GOOD] if action >= GOOD else list(WORDS)[action]
