# Compiled by mypyc.
"""A list of actions that can be filled again and again, so that playouts allocate nothing."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import lowest

BITS: Final = 12  # Enough for the actions of the largest pack.
PACKED: Final = 5


@final
@mypyc_attr(acyclic=True)
class Menu:
    """The first few actions, which are all that most menus have, share one number."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self._first: i64 = 0
        self._rest: list[int] = []

    def clear(self) -> None:
        if self.count > PACKED:
            self._rest = []
        self.count = 0
        self._first = 0

    def add(self, action: i64) -> None:
        if self.count < PACKED:
            self._first |= action << (BITS * self.count)
        else:
            self._rest.append(action)
        self.count += 1

    def add_each(self, first: i64, mask: i64) -> None:
        """An action for each bit, counted from `first`."""
        while mask:
            self.add(first + lowest(mask))
            mask &= mask - 1

    def at(self, index: i64) -> i64:
        if index < PACKED:
            return (self._first >> (BITS * index)) & ((1 << BITS) - 1)
        return self._rest[index - PACKED]

    def actions(self) -> list[int]:
        return [self.at(index) for index in range(self.count)]
