"""The verdict on a whole game: how much of a win a seat's choices gave away, apart from luck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from sundown.bots.advice.trials import Estimate, Trials

Grade = Literal["sharp", "sound", "loose", "costly"]

FOLDS = 4
# The most that each grade gives away, in fair shares: with four seats, a share is 25% of a win.
GRADES: tuple[tuple[float, Grade], ...] = ((0.2, "sharp"), (0.5, "sound"), (1.0, "loose"))


@dataclass(frozen=True)
class Verdict:
    """What all of a seat's choices cost.

    Attributes:
        given_away: Chances of winning, summed. It passes 1 if luck gave back what was thrown away.
        error: Its standard error.
    """

    given_away: float
    error: float
    grade: Grade

    @classmethod
    def of(cls, costs: Sequence[Estimate], players: int) -> Self:
        total = max(0.0, sum(cost.mean for cost in costs))
        shares = total * max(players, 2)  # One who plays alone has an automa to beat.
        grade: Grade = next((grade for most, grade in GRADES if shares <= most), "costly")
        return cls(round(total, 3), round(math.hypot(*(cost.error for cost in costs)), 3), grade)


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
