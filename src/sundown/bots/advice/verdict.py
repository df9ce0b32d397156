"""The verdict on a whole game: what a seat's choices gave away, apart from luck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, Self

from sundown.bots.advice.trials import Estimate, Trials

Grade = Literal["sharp", "sound", "loose", "costly"]

FOLDS = 4
# The most that each grade gives away.
GRADES: tuple[tuple[float, Grade], ...] = ((0.15, "sharp"), (0.45, "sound"), (0.75, "loose"))
# Where next to nothing hung on the choices, noise must not look like all of it.
LEAST_STAKE = 0.05


@dataclass(frozen=True)
class Verdict:
    """What all of a seat's choices cost.

    The plain sum would flatter a bad player, who is soon so far behind that little is left to lose.

    Attributes:
        given_away: The cost as a share of what hung on the choices, from 0 to 1.
        error: The standard error of that share.
        cost: Chances of winning, summed. It passes 1 if luck gave back what was thrown away.
    """

    given_away: float
    error: float
    grade: Grade
    cost: float

    @classmethod
    def of(cls, costs: Sequence[Estimate], kept: float) -> Self:
        """`kept` is the rest of what hung on the choices."""
        total = sum(cost.mean for cost in costs)
        stake, lost = max(total + max(kept, 0.0), LEAST_STAKE), max(total, 0.0)
        error = min(math.hypot(*(cost.error for cost in costs)) / stake, 1.0)
        return cls.graded(lost / stake, error, lost)

    @classmethod
    def graded(cls, given_away: float, error: float, cost: float) -> Self:
        share = round(given_away, 3)
        grade: Grade = next((grade for most, grade in GRADES if share <= most), "costly")
        return cls(share, round(error, 3), grade, round(cost, 3))


def kept(trials: Trials, played: int) -> float:
    """What the move played gained over a blind pick among the moves worth trying."""
    return fmean(trials.values[played]) - fmean(map(fmean, trials.values.values()))


def cost(trials: Trials, played: int) -> Estimate:
    """What the best move would have gained over the one played.

    The best of many noisy figures is too high, and over a game that would add up to blame for
    perfect play. So each part of the deals measures the move that the other parts found best.
    """
    values, gains = trials.values, []
    totals = {action: sum(own) for action, own in values.items()}
    for fold in range(min(FOLDS, trials.deals)):
        elsewhere = {action: totals[action] - sum(values[action][fold::FOLDS]) for action in values}
        best = max([played, *values], key=elsewhere.__getitem__)
        pairs = zip(values[best][fold::FOLDS], values[played][fold::FOLDS], strict=True)
        gains += [better - own for better, own in pairs]
    return Estimate.of(gains)
