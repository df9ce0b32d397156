# Compiled by mypyc.
"""A list of actions that can be filled again and again, so that playouts allocate nothing."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64


@final
class Menu:
    """Only the first `count` of `actions` are on it."""

    def __init__(self) -> None:
        self.actions: list[int] = []
        self.count: i64 = 0

    def add(self, action: i64) -> None:
        if self.count < len(self.actions):
            self.actions[self.count] = action
        else:
            self.actions.append(action)
        self.count += 1
