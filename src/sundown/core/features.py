# Compiled by mypyc.
"""Counts and choices as numbers from 0 to 1, for a game's `features`."""

from collections.abc import Iterable
from typing import Any

from mypy_extensions import i64

from sundown.core.bits import boxed, has


def share(count: i64, most: i64) -> float:
    """The count as a part of `most`, kept from 0 to 1."""
    return float(max(0, min(count, most))) / float(most)


def one_of(chosen: i64, size: i64) -> list[float]:
    """A 1 among zeros; all zeros if `chosen` is out of range."""
    numbers = [0.0] * size
    if 0 <= chosen < size:
        numbers[chosen] = 1.0
    return numbers


class Writer:
    """Writes runs of features, one after another, into a list or a buffer of zeros.

    Most features are 0, so it only steps over those.

    Attributes:
        at: Where the next run begins.
    """

    def __init__(self, numbers: Any) -> None:
        self._numbers = numbers
        self.at: i64 = 0

    def run(self, size: i64) -> i64:
        """Step over a run, and give its start, for `set` to fill in any order."""
        start = self.at
        self.at += size
        return start

    def set(self, at: i64, number: float) -> None:
        self._numbers[boxed(at)] = number

    def number(self, number: float) -> None:
        if number != 0.0:
            self.set(self.at, number)
        self.at += 1

    def numbers(self, numbers: Iterable[float]) -> None:
        for number in numbers:
            self.number(float(number))

    def flag(self, on: bool) -> None:
        self.one_of(0 if on else -1, 1)

    def flags(self, members: i64, size: i64) -> None:
        """A flag for each number below `size`, from a set as in `bits`."""
        for member in range(size):
            self.flag(has(members, member))

    def share(self, count: i64, most: i64) -> None:
        """The count as a part of `most`, kept from 0 to 1."""
        if count > 0:
            self.set(self.at, float(count) / float(most) if count < most else 1.0)
        self.at += 1

    def one_of(self, chosen: i64, size: i64) -> None:
        """A 1 among zeros; all zeros if `chosen` is out of range."""
        if 0 <= chosen < size:
            self.set(self.at + chosen, 1.0)
        self.at += size

    def count(self, count: i64, size: i64) -> None:
        """`one_of`, in which the first and the last also stand for all beyond them."""
        self.one_of(max(0, min(count, size - 1)), size)

    def marks(self, chosen: list[int], size: i64) -> None:
        """A 1 for each of some numbers below `size`."""
        start = self.run(size)
        for number in chosen:
            self.set(start + number, 1.0)

    def cards(self, pile: list[int], copies: list[int]) -> None:
        """For each kind of card, the part of its `copies` that lie in the pile."""
        start = self.run(len(copies))
        counts = [0] * len(copies) if pile else pile
        for card in pile:
            counts[card] += 1
        for card in pile:
            if counts[card]:
                self.set(start + card, counts[card] / copies[card])
                counts[card] = 0
