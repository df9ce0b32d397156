# Compiled by mypyc.
"""The bots' knowledge of Whistle Mountain."""

from __future__ import annotations

import math
from typing import Final, cast, final

from mypy_extensions import i64

from sundown.core.state import Observation, State
from sundown.core.tactics import Tactics
from sundown.games.whistle_mountain import goods, pieces, ratings, scoring
from sundown.games.whistle_mountain.pieces import NONE
from sundown.games.whistle_mountain.sites import Sites
from sundown.games.whistle_mountain.state import Canyon
from sundown.games.whistle_mountain.weights import Weights
from sundown.games.whistle_mountain.worth import Worth, turns_left

EASY_NOISE: Final = 9.0  # The span of the error in `easy`'s ratings, in VP.
MOST_CANDIDATES: Final = 4
ROUNDS_AHEAD: Final = 4
# The doubt about a final margin, in VP: at the very end, and more with the root of the turns left.
DOUBT: Final = 4.0
DOUBT_GROWTH: Final = 4.0


def best_action(state: Canyon, weights: Weights) -> i64:
    rated = ratings.rate_all(state, weights)
    return state.options[rated.index(max(rated))]


def prospects(state: Canyon, side: i64, weights: Weights) -> float:
    """A side's score, and what it holds is likely to add."""
    total = float(scoring.total(state, side))
    if side == state.gang or state.ending != NONE:
        return total
    worth = Worth(state, side, weights)
    sites = Sites(worth)
    owner = worth.owner
    held = 0.0
    for kind in range(goods.KINDS):
        for count in range(owner.stock[kind]):
            held += worth.good(kind, count)
    for tile in owner.supply:
        piece = state.box.tiles[tile]
        held += 2.5 if piece.kind == pieces.SCAFFOLD else 0.6 * float(piece.vp)
    held += 2.0 * float(len(owner.hand)) + 3.0 * float(len(owner.awards))
    held += 2.0 * float(owner.ships.count(-1)) + 2.0 * float(owner.whirlpool)
    for cell in owner.posts:
        held += 0.7 * sites.post(cell) + 1.5
    held += 1.5 * float(len(owner.tower))
    for tile in owner.upgrades:
        total += worth.lasting(tile) - float(state.box.tiles[tile].vp)
    return total + held * worth.future


@final
class Foreman(Tactics):
    def __init__(self, seed: int, weights: Weights) -> None:
        super().__init__(seed)
        self.weights = weights
        self._last_round: i64 = 0

    def easy(self, seen: Observation) -> int:
        world = cast(Canyon, seen.sample(0))
        rated = ratings.rate_all(world, self.weights)
        blurred = [rating + EASY_NOISE * self.rng.fraction() for rating in rated]
        return world.options[blurred.index(max(blurred))]

    def medium(self, seen: Observation) -> int:
        return best_action(cast(Canyon, seen.sample(0)), self.weights)

    def candidates(self, world: State, seat: i64) -> list[int]:
        state = cast(Canyon, world)
        self._last_round = state.round + ROUNDS_AHEAD
        rated = ratings.rate_all(state, self.weights)
        ranked = sorted([(-rated[index], state.options[index]) for index in range(len(rated))])
        return [action for loss, action in ranked[:MOST_CANDIDATES] if -loss > ratings.NEVER]

    def quick(self, world: State, seat: i64) -> i64:
        return best_action(cast(Canyon, world), self.weights)

    def horizon(self) -> i64:
        """Turns differ so much in length that `value` plays on by rounds instead."""
        return 1

    def value(self, world: State, seat: i64) -> float:
        state = cast(Canyon, world)
        weights = self.weights
        if state.ending == NONE and state.round < self._last_round:
            state = state.clone()
            while state.ending == NONE and state.round < self._last_round:
                state.perform(seat, best_action(state, weights))
        left = 0.0 if state.ending != NONE else max(0.0, turns_left(state, seat, weights))
        doubt = DOUBT + DOUBT_GROWTH * math.sqrt(left)
        own = prospects(state, seat, weights)
        odds = 0.0
        for side in range(len(state.sides)):
            if side != seat:
                odds += math.exp(min(50.0, (prospects(state, side, weights) - own) / doubt))
        return 1.0 / (1.0 + odds)
