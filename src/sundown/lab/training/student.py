"""One network while it learns: in NumPy, by Adam."""

import numpy as np
from numpy.typing import NDArray

from sundown.bots.networks import Layers
from sundown.core.network import INPUT_PARTS, LEAD, ODDS, OUTPUTS, WEIGHT_PARTS

Floats = NDArray[np.float32]
Inputs = NDArray[np.int16]  # In `INPUT_PARTS`.

DECAY = 0.02  # Of the weights, for each unit of pace.
LEAD_MATTERS = 0.3  # Beside the chance. The lead is the less noisy, so it teaches both.
SETTLING = 0.005  # The network that plays is a running mean of those that learning passes through.
LEAST_SPREAD = 0.2  # Or an input that is seldom set would get huge weights.


class Student:
    """It works on inputs that are centred and scaled. `layers` folds that into the weights."""

    def __init__(
        self, sample: Inputs, known: Layers | None, units: int, dice: np.random.Generator
    ) -> None:
        inputs = sample.astype(np.float32) / INPUT_PARTS
        self._centre: Floats = inputs.mean(axis=0)
        self._spread: Floats = np.maximum(inputs.std(axis=0), LEAST_SPREAD)
        if known:
            rows = np.array(known.first) / WEIGHT_PARTS
            first, bias = rows[:-1] * self._spread[:, None], rows[-1] + self._centre @ rows[:-1]
            second = np.array(known.second)
        else:
            size = len(self._centre)
            first, bias = (
                dice.normal(0, 0.5 / size**0.5, (size, OUTPUTS + units)),
                np.zeros(OUTPUTS + units),
            )
            first[:, :OUTPUTS] = 0
            second = dice.normal(0, 0.03, (units, OUTPUTS))
        self._weights = [each.astype(np.float32) for each in (first, bias, second)]
        self._settled = [each.copy() for each in self._weights]
        self._slopes = [np.zeros_like(each) for each in self._weights]
        self._squares = [np.zeros_like(each) for each in self._weights]
        self._steps = 0

    def judge(self, inputs: Inputs) -> Floats:
        """For each row, the chance and the lead."""
        return _forward(self._settled, self._scaled(inputs))[1]

    def learn(self, inputs: Inputs, targets: Floats, pace: float) -> None:
        """One step towards the targets, by log loss for the chance and squares for the lead."""
        scaled = self._scaled(inputs)
        units, outputs = _forward(self._weights, scaled)
        errors = (outputs - targets) / len(inputs)
        errors[:, LEAD] *= LEAD_MATTERS
        blame = np.hstack([errors, (errors @ self._weights[2].T) * (units > 0)])
        self._steps += 1
        for at, slope in enumerate((scaled.T @ blame, blame.sum(axis=0), units.T @ errors)):
            self._slopes[at] += 0.1 * (slope - self._slopes[at])
            self._squares[at] += max(0.002, 1 / self._steps) * (slope * slope - self._squares[at])
            step = self._slopes[at] / (np.sqrt(self._squares[at]) + 1e-7)
            self._weights[at] -= pace * (step + DECAY * self._weights[at])
            settling = max(SETTLING, 3 / (self._steps + 2))
            self._settled[at] += settling * (self._weights[at] - self._settled[at])

    def layers(self) -> Layers:
        first, bias, second = (each.astype(float) for each in self._settled)
        first /= self._spread[:, None]
        rows = np.vstack([first, bias - self._centre @ first])
        return Layers((rows * WEIGHT_PARTS).round().astype(int).tolist(), second.round(5).tolist())

    def _scaled(self, inputs: Inputs) -> Floats:
        scaled = inputs.astype(np.float32)
        scaled -= self._centre * INPUT_PARTS
        scaled *= 1 / (self._spread * INPUT_PARTS)
        return scaled


def _forward(weights: list[Floats], scaled: Floats) -> tuple[Floats, Floats]:
    """The hidden units and the outputs, as `core.network` works them out."""
    first, bias, second = weights
    lanes = scaled @ first + bias
    units = np.maximum(lanes[:, OUTPUTS:], 0)
    outputs = lanes[:, :OUTPUTS] + units @ second
    outputs[:, ODDS] = 0.5 + 0.5 * np.tanh(outputs[:, ODDS] / 2)
    return units, outputs
