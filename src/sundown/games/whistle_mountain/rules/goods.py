# Compiled by mypyc.
"""Resources and prices. A stock is five counts; a bundle packs six counts into one number."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

LETTERS: Final = "WCIGH*"
NAMES: Final = ("water", "coal", "iron", "gold", "whistle")
WATER: Final = 0
COAL: Final = 1
IRON: Final = 2
GOLD: Final = 3
WHISTLE: Final = 4
ANY: Final = 5
KINDS: Final = 5
MOST_GAINED: Final = 12  # By one effect.
BITS: Final = 6
COUNT_MASK: Final = 63


def one(kind: i64) -> i64:
    """The bundle of a single resource. Bundles add and subtract."""
    return 1 << (kind * BITS)


def count(bundle: i64, kind: i64) -> i64:
    return (bundle >> (kind * BITS)) & COUNT_MASK


def size(bundle: i64) -> i64:
    total: i64 = 0
    while bundle:
        total += bundle & COUNT_MASK
        bundle >>= BITS
    return total


def shortfall(stock: list[int], price: i64) -> i64:
    """How many resources the stock lacks for a price, with whistles filling in (WM-11)."""
    if price == 0:
        return 0
    missing: i64 = 0
    spare: i64 = 0
    for kind in range(WHISTLE):
        held: i64 = stock[kind]
        left = held - count(price, kind)
        if left < 0:
            missing -= left
        else:
            spare += left
    whistles: i64 = stock[WHISTLE]
    whistles -= count(price, WHISTLE) + missing
    lacking: i64 = 0
    if whistles < 0:
        lacking = -whistles
    else:
        spare += whistles
    wild = count(price, ANY)
    return lacking + wild - spare if wild > spare else lacking


def spend(stock: list[int], price: i64) -> i64:
    """Pay the named part of a price, whistles last. Returns what was paid."""
    paid: i64 = 0
    owed = count(price, WHISTLE)
    for kind in range(KINDS):
        held: i64 = stock[kind]
        due = owed if kind == WHISTLE else count(price, kind)
        given = due if due < held else held
        owed += due - given
        stock[kind] = held - given
        paid += given * one(kind)
    return paid


def add(stock: list[int], bundle: i64) -> None:
    """Take the named part of a bundle."""
    for kind in range(KINDS):
        stock[kind] += count(bundle, kind)


def times(bundle: i64, count: i64) -> i64:
    """A bundle as often as that, or as makes MOST_GAINED."""
    most = MOST_GAINED // size(bundle) if bundle else 1
    return bundle * (count if count < most else most)
