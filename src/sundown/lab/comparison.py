"""Whether two packs really differ, judged on pairs of games with the same seed and seats.

Every measure is a ratio of two sums over games, such as a card's wins over the seats that played
it. Its test is a score test on the pairs, which for a plain win share is McNemar's. A run has many
measures, so their intervals are widened together (Bonferroni): packs that play alike are called
different in at most about 1 run of 20.
"""

import math
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations_with_replacement
from statistics import NormalDist

from sundown.core.data import Json
from sundown.lab.plan import Outcome

# Half goes to the few measures of the whole game, and half to the many of its cards and tiles.
FALSE_ALARMS = 0.05
FEWEST_SEATS = 30

# Whether it is about an item, its unit, and its name.
Measure = tuple[bool, str, str]
Ratio = tuple[float, float]

_PAIRS = list(combinations_with_replacement(range(4), 2))


class _Sums:
    """Sums of a pair's two numerators and denominators, and of their products."""

    def __init__(self) -> None:
        self.sums = [0.0] * 4
        self.products = [0.0] * len(_PAIRS)

    def add(self, values: tuple[float, ...]) -> None:
        self.sums = [total + value for total, value in zip(self.sums, values, strict=True)]
        for at, (one, other) in enumerate(_PAIRS):
            self.products[at] += values[one] * values[other]

    def estimate(self, games: int) -> tuple[float, float, float] | None:
        """Both ratios and their difference's standard error. No denominator means "a game"."""
        top_a, seats_a, top_b, seats_b = self.sums
        if (seats_a or seats_b) and min(seats_a, seats_b) < FEWEST_SEATS:
            return None
        under_a, under_b = seats_a or games, seats_b or games
        pooled = (top_a + top_b) / (under_a + under_b)
        weights = (-1 / under_a, pooled / under_a, 1 / under_b, -pooled / under_b)
        variance = math.fsum(
            weights[one] * weights[other] * product * (1 if one == other else 2)
            for (one, other), product in zip(_PAIRS, self.products, strict=True)
        )
        return top_a / under_a, top_b / under_b, math.sqrt(max(variance, 0))


class Comparison:
    def __init__(self, bots: tuple[str, ...]) -> None:
        self._bots = bots
        self._games = self._changed = 0
        self._measures: dict[Measure, _Sums] = defaultdict(_Sums)

    def add(self, base: Outcome, rival: Outcome) -> None:
        self._games += 1
        self._changed += replace(base, record=None) != replace(rival, record=None)
        first, second = self._measured(base), self._measured(rival)
        for measure in first | second:
            self._measures[measure].add(first.get(measure, (0, 0)) + second.get(measure, (0, 0)))

    def data(self) -> Json:
        estimates = {
            measure: estimate
            for measure, sums in self._measures.items()
            if (estimate := sums.estimate(self._games))
        }
        family = Counter(of_item for of_item, _, _ in estimates)
        measures = []
        for (of_item, unit, name), (base, rival, error) in sorted(
            estimates.items(), key=_wins_first
        ):
            half = error * NormalDist().inv_cdf(1 - FALSE_ALARMS / 4 / family[of_item])
            change = rival - base
            measures.append(
                {
                    "name": name,
                    "unit": unit,
                    "of_item": of_item,
                    "base": base,
                    "versus": rival,
                    "change": change,
                    "interval": [change - half, change + half],
                    "differs": abs(change) > half + 1e-9,
                }
            )
        differ = any(measure["differs"] for measure in measures)
        return {"differ": differ, "changed_games": self._changed, "measures": measures}

    def _measured(self, outcome: Outcome) -> dict[Measure, Ratio]:
        found: dict[Measure, Ratio] = {
            (False, "number", "Length in moves"): (outcome.moves, 0),
            (False, "number", "Mean score"): (sum(outcome.scores) / len(outcome.scores), 0),
            (False, "share", f"Ending: {outcome.ending}"): (1, 0),
        }

        def count(measure: Measure, top: float, under: float = 0) -> None:
            had = found.get(measure, (0, 0))
            found[measure] = (had[0] + top, had[1] + under)

        if not outcome.winners:
            count((False, "win share", "The automa wins"), 1)
        for seat, entry in enumerate(outcome.seating):
            share, name = outcome.share(seat), self._bots[entry]
            count((False, "win share", f"Seat {seat} wins"), share)
            if len(set(self._bots)) > 1:
                count((False, "win share", f"Bot {name} wins"), share / self._bots.count(name))
            for kind, items in outcome.tallies[seat].items():
                for item, plays in Counter(items).items():
                    count((True, "win share", f"{item} ({kind}) wins"), share, 1)
                    count((True, "number", f"{item} ({kind}) per game"), plays)
        return found


def _wins_first(entry: tuple[Measure, object]) -> tuple[bool, bool, str]:
    of_item, unit, name = entry[0]
    return of_item, unit != "win share", name
