# Compiled by mypyc.
"""The Gang's chance of winning a whole world, from a small net that self-play fitted."""

from __future__ import annotations

import math
from typing import final

from sundown.games.revolver.rules.pieces import GANG_PLAY, GATE, NONE
from sundown.games.revolver.rules.state import Chase


def at_rest(state: Chase) -> bool:
    """Whether the net knows this moment: the Gang is about to play, or stands at the gate."""
    return state.phase in (GANG_PLAY, GATE) and state.intent == NONE and not state.pending


@final
class Net:
    """One hidden layer. Each row of weights ends with its bias."""

    def __init__(self, hidden: list[list[float]], output: list[float]) -> None:
        self.hidden = hidden
        self.output = output

    def chance(self, traits: list[float]) -> float:
        units = [math.tanh(_weighed(row, traits)) for row in self.hidden]
        return 0.5 + 0.5 * math.tanh(_weighed(self.output, units) / 2.0)


def _weighed(weights: list[float], inputs: list[float]) -> float:
    total = weights[-1]
    for at in range(len(inputs)):
        total += weights[at] * inputs[at]
    return total
