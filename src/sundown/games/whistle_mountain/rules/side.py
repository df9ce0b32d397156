# Compiled by mypyc.
"""What one colour owns: a player's, or the Outlaws'."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core import bits
from sundown.games.whistle_mountain.rules.pieces import NONE

# An airship's place is HOME, a spot on the grid, or `in_dock(dock)`.
HOME: Final = -1
_FIRST_DOCK: Final = -2


def is_on_grid(place: i64) -> bool:
    return place > 0


def is_docked(place: i64) -> bool:
    return place <= _FIRST_DOCK


def in_dock(dock: i64) -> i64:
    return _FIRST_DOCK - dock


def dock_of(place: i64) -> i64:
    return _FIRST_DOCK - place


@final
@mypyc_attr(acyclic=True)
class Side:
    """Lists but `stock` and `ships` are sorted and never change in place, so copies share them."""

    def __init__(self, stock: list[int], ships: list[int], empty: list[int]) -> None:
        self.stock = stock  # For the Outlaws, their loot.
        self.ships = ships
        self.scaffold_vp: i64 = 0
        self.machine_vp: i64 = 0
        self.effect_vp: i64 = 0
        self.ability: i64 = NONE
        self.barracks: i64 = 0  # A bit for each floor with a worker on it.
        self.whirlpool: i64 = 0
        self.posts = empty  # The cells of its workers on scaffolds.
        self.tower = empty  # The floors of those in the tower.
        self.supply = empty
        self.upgrades = empty
        self.awards = empty
        self.hand = empty
        self.drawn = empty  # Its memory of the cards that it drew since the last shuffle.

    def is_housed_on(self, floor: i64) -> bool:
        """Whether it has a worker on that floor of the barracks."""
        return bits.has(self.barracks, floor)

    def leave_barracks(self) -> None:
        """The lowest worker leaves (WM-62)."""
        self.barracks &= self.barracks - 1

    def copy(self) -> Side:
        twin = Side(self.stock.copy(), self.ships.copy(), self.posts)
        twin.scaffold_vp = self.scaffold_vp
        twin.machine_vp = self.machine_vp
        twin.effect_vp = self.effect_vp
        twin.ability = self.ability
        twin.barracks = self.barracks
        twin.whirlpool = self.whirlpool
        twin.tower = self.tower
        twin.supply = self.supply
        twin.upgrades = self.upgrades
        twin.awards = self.awards
        twin.hand = self.hand
        twin.drawn = self.drawn
        return twin


def plus(items: list[int], item: int) -> list[int]:
    """A sorted copy with one more item."""
    more = items.copy()
    more.append(item)
    more.sort()
    return more


def minus(items: list[int], item: int) -> list[int]:
    """A copy with one item fewer."""
    fewer = items.copy()
    fewer.remove(item)
    return fewer
