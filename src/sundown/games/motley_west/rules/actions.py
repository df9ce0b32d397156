# Compiled by mypyc.
"""The action numbers: WAIT, then each pair of seats, then a hit at each tick."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

TICK_MS: Final = 100

WAIT: Final = 0
NAME: Final = 1
HIT: Final = 16

# The two seats of each NAME action. Fewer players use the first few.
_LOWER: Final = [low for high in range(6) for low in range(high)]
_HIGHER: Final = [high for high in range(6) for _ in range(high)]


def name_action(first: i64, second: i64) -> i64:
    """The action that names two different seats, in either order (MO-35)."""
    if first > second:
        return name_action(second, first)
    return NAME + second * (second - 1) // 2 + first


def named_seats(action: i64) -> tuple[i64, i64]:
    return _LOWER[action - NAME], _HIGHER[action - NAME]


def is_hit(action: i64) -> bool:
    return action >= HIT


def hit_at(tick: i64) -> i64:
    return HIT + tick


def tick_of(hit: i64) -> i64:
    return hit - HIT
