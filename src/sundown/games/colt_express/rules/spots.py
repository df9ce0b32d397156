# Compiled by mypyc.
"""Where one can stand: inside a car, or on its roof.

Cars count from the locomotive, which is 0. Spots count the same way, two to a car, inside first.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

LOCOMOTIVE: Final = 0
FORWARD: Final = -1
REARWARD: Final = 1


def inside(car: i64) -> i64:
    return car * 2


def roof(car: i64) -> i64:
    return car * 2 + 1


def car_of(spot: i64) -> i64:
    return spot // 2


def on_roof(spot: i64) -> bool:
    return spot % 2 == 1


def other_floor(spot: i64) -> i64:
    return spot - 1 if on_roof(spot) else spot + 1


def in_car(spot: i64, car: i64) -> i64:
    """The spot of that car on the same floor."""
    return inside(car) + spot % 2


def next_car(spot: i64, way: i64) -> i64:
    """The spot one car FORWARD or REARWARD on the same floor. It may be off the train."""
    return spot + 2 * way


def way_to(start: i64, end: i64) -> i64:
    """Which way leads from one car to another, or from one spot to another."""
    return FORWARD if end < start else REARWARD
