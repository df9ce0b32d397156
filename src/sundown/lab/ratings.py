"""Ratings from who beat whom: Bradley and Terry's model, fitted by `choix`, on Elo's scale.

The games of one deal share its luck, so the intervals come from a Bayesian bootstrap over whole
deals. Each bot is also lent a part of a deal won and of one lost. That keeps the rating of a bot
that never loses finite, and for two bots it gives Jeffreys' interval.
"""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from sundown.core.extras import extra

with extra("ratings", "a tournament"):
    import choix

# isort: split
import numpy as np
from numpy.typing import NDArray

ELO = 400 / math.log(10)
LENT = 0.25
DRAWS = 500
# Deals are pooled in this many bags, so that neither memory nor the fit grows with the run.
BAGS = 256

Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Estimates:
    """Values, and the ends of their 95% intervals."""

    value: Numbers
    low: Numbers
    high: Numbers

    @classmethod
    def of(cls, value: Numbers, draws: Numbers) -> "Estimates":
        low, high = np.quantile(draws, [0.025, 0.975], axis=0)
        return cls(value, np.minimum(low, value), np.maximum(high, value))

    def at(self, place: Any) -> tuple[float, list[float]]:
        """Rounded, as the last digits differ between machines."""
        value, *ends = (round(float(each[place]), 4) for each in (self.value, self.low, self.high))
        return value, ends


class Ratings:
    def __init__(self, bots: int) -> None:
        self._bots = bots
        self._bags: list[Counter[tuple[int, int]]] = [Counter() for _ in range(BAGS)]

    def add(self, deal: int, winner: int, loser: int, part: float) -> None:
        """One bot beat another. The parts of one deal add up to 1 at most."""
        self._bags[deal % BAGS][winner, loser] += part  # type: ignore[assignment]

    def estimates(self) -> tuple[Estimates, Estimates]:
        """The ratings, whose mean is 0; and by two bots, the first's share of what the two won."""
        bots, dice = self._bots, np.random.default_rng(0)
        bags = [bag for bag in self._bags if bag]
        beats = np.zeros((len(bags), bots, bots))
        for at, bag in enumerate(bags):
            for pair, part in bag.items():
                beats[at][pair] = part
        total = beats.sum(axis=0)
        best = self._fit(total, np.full((2, bots), LENT), None)
        fits, shares = [], []
        for _ in range(DRAWS):
            drawn = np.tensordot(dice.exponential(size=len(bags)), beats, 1)
            fits.append(self._fit(drawn, dice.gamma(LENT, size=(2, bots)), best))
            shares.append(_shares(drawn + dice.gamma(2 * LENT, size=(bots, bots))))
        ratings = Estimates.of(ELO * best, ELO * np.array(fits))
        return ratings, Estimates.of(_shares(total), np.array(shares))

    def _fit(self, beats: Numbers, lent: Numbers, start: Numbers | None) -> Numbers:
        table = beats + np.add.outer(*lent) / (self._bots - 1)
        np.fill_diagonal(table, 0)
        return choix.ilsr_pairwise_dense(table, initial_params=start, max_iter=10_000, tol=1e-3)


def _shares(beats: Numbers) -> Numbers:
    both = beats + beats.T
    shares: Numbers = np.divide(beats, both, out=np.full_like(beats, 0.5), where=both > 0)
    return shares
