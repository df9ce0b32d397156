# Compiled by mypyc.
"""Forecasts the final scores, and from them each seat's chance of winning."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.bots import traits
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.bots.worth import Worth, turns_left
from sundown.games.whistle_mountain.rules import pieces, scoring
from sundown.games.whistle_mountain.rules.pieces import NONE

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

PACE: Final = 4.0  # Turns for each worker in the barracks.
# A trait has a weight for each of these spans, which counts in full with that many turns left.
SPANS: Final = (2.0, 8.0, 33.0)


def turns_to_play(state: Canyon, side: i64) -> float:
    return turns_left(state, side, PACE) + (1.0 if side == state.turn else 0.0)


def all_traits(state: Canyon, weights: Weights) -> list[list[float]]:
    """By side."""
    room = traits.room_for(state)
    blocks = state.grid.coverable(room & bits.bit(pieces.SMALL))
    return [
        traits.gang_traits(state, room, blocks)
        if side == state.gang
        else traits.player_traits(Worth(state, side, weights), room, blocks)
        for side in range(len(state.sides))
    ]


@final
class Forecast:
    """A linear forecast of what each side will still score. Only the differences mean anything.

    Attributes:
        player, gang: For each of the `SPANS`, the weight of each trait.
        doubt: About a final margin, in VP: at the very end, and more with the root of the turns.
        edge: The VP a turn by which `medium` beats the forecast against the Outlaws. The forecast
            is fitted to play with slips, which the Outlaws do not make.
    """

    def __init__(
        self,
        player: list[list[float]],
        gang: list[list[float]],
        doubt: list[float],
        edge: float = 0.0,
    ) -> None:
        self.player = player
        self.gang = gang
        self.doubt = doubt
        self.edge = edge

    def scores(self, state: Canyon, weights: Weights) -> list[float]:
        return self.weigh(state, all_traits(state, weights) if state.ending == NONE else [])

    def weigh(self, state: Canyon, by_side: list[list[float]]) -> list[float]:
        found = [float(scoring.total(state, side)) for side in range(len(state.sides))]
        for side, own in enumerate(by_side):
            left = turns_to_play(state, side)
            for span, row in zip(
                SPANS, self.gang if side == state.gang else self.player, strict=False
            ):
                total = 0.0
                for at in range(len(row)):
                    total += own[at] * row[at]
                found[side] += total * min(1.0, left / span)
        return found

    def spread(self, state: Canyon) -> float:
        return self.doubt[0] + self.doubt[1] * math.sqrt(turns_to_play(state, state.turn))

    def chance(self, state: Canyon, weights: Weights, seat: i64) -> float:
        left, spread = turns_to_play(state, state.turn), self.spread(state)
        ahead = lead(self.scores(state, weights), seat, spread) + self.edge * left
        return 0.5 + 0.5 * math.tanh(ahead / spread / 2.0)


def lead(scores: list[float], side: i64, spread: float) -> float:
    """A side's lead over the field, in which a rival counts for more the better it stands."""
    best = max([scores[rival] for rival in range(len(scores)) if rival != side])
    field = 0.0
    for rival in range(len(scores)):
        if rival != side:
            field += math.exp((scores[rival] - best) / spread)
    return scores[side] - best - spread * math.log(field)
