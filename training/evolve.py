"""An evolution strategy, for the weights of a bot that has no gradient to follow."""

import math
import random
from collections.abc import Callable

Weights = dict[str, float]


def evolve(
    start: Weights,
    spread: Weights,
    advantage: Callable[[int, Weights, Weights], float],
    steps: int,
    pairs: int,
) -> Weights:
    """Nudge every weight at random, try the nudge against its opposite, and follow the better.

    Args:
        spread: The usual size of each weight's nudge.
        advantage: By how much one set of weights beats another on a seed below 1,000,000.
        pairs: How many nudges are tried for each step.
    """
    dice, weights = random.Random(0), dict(start)
    for step in range(steps):
        pull, energy = dict.fromkeys(weights, 0.0), 1e-9
        for _ in range(pairs):
            nudge = {name: dice.gauss(0, spread[name]) for name in weights}
            more, less = ({n: w + way * nudge[n] for n, w in weights.items()} for way in (1, -1))
            gain = advantage(dice.randrange(1_000_000), more, less)
            energy += gain * gain
            for name in pull:
                pull[name] += nudge[name] * gain
        pace = (2.5 - 2.2 * step / steps) / math.sqrt(energy * pairs)
        weights = {name: weight + pace * pull[name] for name, weight in weights.items()}
    return {name: round(weight, 3) for name, weight in weights.items()}
