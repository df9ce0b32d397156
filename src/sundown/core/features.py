# Compiled by mypyc.
"""Counts and choices as numbers from 0 to 1, for a game's `features`."""

from mypy_extensions import i64


def share(count: i64, most: i64) -> float:
    """The count as a part of `most`, kept from 0 to 1."""
    return float(max(0, min(count, most))) / float(most)


def one_of(chosen: i64, size: i64) -> list[float]:
    """A 1 among zeros; all zeros if `chosen` is out of range."""
    numbers = [0.0] * size
    if 0 <= chosen < size:
        numbers[chosen] = 1.0
    return numbers
