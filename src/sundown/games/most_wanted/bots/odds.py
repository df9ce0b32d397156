# Compiled by mypyc.
"""How likely a hand is to win, judged by dealing rival hands from a pool of cards."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from sundown.core.rng import Rng
from sundown.games.most_wanted.rules import hands


@final
class Odds:
    def __init__(self, pool: list[int], deals: i64, rng: Rng) -> None:
        self.pool = pool
        self.deals = deals
        self.rng = rng
        self.rivals: dict[int, list[int]] = {}
        self.known: dict[int, float] = {}

    def beats(self, power: i64, size: i64, held: i64) -> float:
        """The chance that a hand beats the best of `size` cards out of `held`. Ties count half."""
        key = _key(power, size, held)
        chance = self.known.get(key)
        if chance is None:
            chance = self.known[key] = self._beats(power, size, held)
        return chance

    def _beats(self, power: i64, size: i64, held: i64) -> float:
        rivals = self._rivals(size, held)
        wins = float(_below(rivals, power) + _below(rivals, power + 1)) / 2.0
        chance = (wins + 0.5) / float(self.deals + 1)
        return chance + self.aces(size, held) if hands.all_sixes(power) else chance

    def aces(self, size: i64, held: i64) -> float:
        """The chance that `held` cards can make a hand of nothing but Aces."""
        rivals = self._rivals(size, held)
        top: i64 = rivals[-1]
        if not hands.all_aces(top, size):
            return 0.0
        return float(self.deals - _below(rivals, top)) / float(self.deals + 1)

    def _rivals(self, size: i64, held: i64) -> list[int]:
        """The strengths of many rival hands, ascending."""
        key = _key(0, size, held)
        powers = self.rivals.get(key)
        if powers is None:
            powers = sorted([self._deal(size, held) for _ in range(self.deals)])
            self.rivals[key] = powers
        return powers

    def _deal(self, size: i64, held: i64) -> int:
        pool = self.pool
        count: i64 = len(pool)
        held = min(held, count)
        for slot in range(held):
            other = slot + self.rng.below(count - slot)
            pool[slot], pool[other] = pool[other], pool[slot]
        return hands.strength(pool[:held], hands.EVERY_SLOT, size)


def _key(power: i64, size: i64, held: i64) -> int:
    """The three as one number, which is quicker to look up than a tuple."""
    return power << 8 | held << 3 | size


def _below(ascending: list[int], value: i64) -> i64:
    low: i64 = 0
    high: i64 = len(ascending)
    while low < high:
        middle = (low + high) // 2
        found: i64 = ascending[middle]
        if found < value:
            low = middle + 1
        else:
            high = middle
    return low
