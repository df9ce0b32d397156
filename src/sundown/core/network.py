# Compiled by mypyc.
"""A small neural network that needs no NumPy, and is quick even uncompiled.

All the weights that leave one input lie side by side in one long integer, in lanes of 32 bits. So a
single addition carries an input to every unit, and an input of 0 costs nothing.
"""

from __future__ import annotations

import math
from struct import Struct
from typing import Final, final

from mypy_extensions import i64

from sundown.core.features import Writer

# Inputs and first weights are whole numbers of these parts, so a lane holds sums up to 512.
INPUT_PARTS: Final = 256
WEIGHT_PARTS: Final = 16384
# The outputs: the log odds of winning, and the lead at the end.
ODDS: Final = 0
LEAD: Final = 1
OUTPUTS: Final = 2


@final
class Network(Writer):
    """Write a position's features into it, and `finish` sets its `chance` and `lead`.

    Args:
        first: A row for each input, and then one of biases. The first lanes of a row go straight to
            the outputs, and the rest to the hidden units.
        second: For each hidden unit, its weight in each output.
    """

    def __init__(self, first: list[list[int]], second: list[list[float]]) -> None:
        super().__init__(None)
        lanes = OUTPUTS + len(second)
        self._format = Struct(f"<{lanes}i")
        self._bytes = 4 * lanes
        self._all = (1 << 32 * lanes) - 1
        # With each lane raised by half its range, one that is below 0 borrows from no other.
        self._raised = int.from_bytes(b"\0\0\0\x80" * lanes, "little")
        self._rows = [self._packed(row) for row in first]
        self._ones = [row * INPUT_PARTS for row in self._rows]
        self._start = self._total = self._marked = self._ones[-1] + self._raised
        self._marked_at: i64 = 0
        self._to_odds = [unit[ODDS] for unit in second]
        self._to_lead = [unit[LEAD] for unit in second]
        self.chance = 0.0
        self.lead = 0.0

    def fresh(self) -> Network:
        """Forget any features so far."""
        self.at = 0
        self._total = self._start
        return self

    def mark(self) -> None:
        """Note the features so far, for `back` to return to."""
        self._marked, self._marked_at = self._total, self.at

    def back(self) -> Network:
        self._total, self.at = self._marked, self._marked_at
        return self

    def set(self, at: i64, number: float) -> None:
        if number == 1.0:
            self._total += self._ones[at]
        else:
            self._total += self._rows[at] * math.floor(number * float(INPUT_PARTS) + 0.5)

    def finish(self) -> None:
        packed = ((self._total ^ self._raised) & self._all).to_bytes(self._bytes, "little")
        lanes: tuple[int, ...] = self._format.unpack(packed)
        odds, lead = float(lanes[ODDS]), float(lanes[LEAD])
        for unit in range(len(self._to_odds)):
            level: i64 = lanes[OUTPUTS + unit]
            if level > 0:
                odds += float(level) * self._to_odds[unit]
                lead += float(level) * self._to_lead[unit]
        parts = float(INPUT_PARTS * WEIGHT_PARTS)
        self.chance = 0.5 + 0.5 * math.tanh(odds / parts / 2.0)
        self.lead = lead / parts

    def _packed(self, row: list[int]) -> int:
        return (int.from_bytes(self._format.pack(*row), "little") ^ self._raised) - self._raised
