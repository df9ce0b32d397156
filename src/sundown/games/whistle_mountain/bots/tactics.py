# Compiled by mypyc.
"""The bots' knowledge of Whistle Mountain."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.state import Observation
from sundown.core.tactics import Tactics, win_share
from sundown.games.whistle_mountain.bots import judgement
from sundown.games.whistle_mountain.bots.forecast import Forecast, lead
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.rules import actions, outlaws, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.state import Canyon

EASY_NOISE: Final = 9.0  # The span of the error in `easy`'s ratings, in VP.
MOST_CANDIDATES: Final = 4
FIELD_SPREAD: Final = 20.0  # In VP: how far behind the leader a rival still matters to search.
MERIT_VP: Final = 100.0


def best_action(state: Canyon, weights: Weights) -> i64:
    rated = judgement.rate_all(state, weights)
    return state.options[rated.index(max(rated))]


def _is_tie(state: Canyon) -> bool:
    """Whether the player is deciding for the Outlaws (OU-20)."""
    return state.options[0] == actions.TRUST


@final
class Foreman(Tactics[Canyon]):
    def __init__(self, seed: int, weights: Weights, forecast: Forecast, sides: i64) -> None:
        super().__init__(seed)
        self.weights = weights
        self.forecast = forecast
        self.sides = sides

    def easy(self, seen: Observation[Canyon]) -> int:
        world = seen.sample(0)
        rated = judgement.rate_all(world, self.weights)
        blurred = [rating + EASY_NOISE * self.rng.fraction() for rating in rated]
        return world.options[blurred.index(max(blurred))]

    def medium(self, seen: Observation[Canyon]) -> int:
        """It answers each tie by the default, and so leaves a hinted player the later ones."""
        world = seen.sample(0)
        if _is_tie(world):
            return outlaws.default_choice(world, world.steps[-1], world.options)
        return best_action(world, self.weights)

    def iterations(self) -> int:
        """Fewer with a pack whose effects must be tried, as each then takes far longer."""
        return 120 if self.weights.tried else 600

    def share(self, world: Canyon, seat: i64) -> float:
        """A placement takes three steps: the piece, its turn and its cell."""
        return 1.0 / 3.0

    def head_start(self) -> float:
        return 1.0 / MERIT_VP

    def candidates(self, world: Canyon, seat: i64) -> list[int]:
        if _is_tie(world):
            ties = world.options[1:]
            return ties[:: max(1, len(ties) // MOST_CANDIDATES)]
        if world.steps[-1].kind == steps.ABILITY:
            return []  # The forecast cannot tell them apart.
        rated = judgement.rate_all(world, self.weights)
        ranked = sorted([(-rated[index], world.options[index]) for index in range(len(rated))])
        return [action for loss, action in ranked[:MOST_CANDIDATES] if -loss > judgement.NEVER]

    def quick(self, world: Canyon, seat: i64) -> i64:
        return best_action(world, self.weights)

    def period(self, world: Canyon) -> i64:
        return world.round * self.sides + world.turn

    def horizon(self) -> i64:
        return self.sides

    def value(self, world: Canyon, seat: i64) -> float:
        if world.ending != NONE:
            return win_share(world, seat)
        return self.forecast.chance(world, self.weights, seat)

    def merit(self, world: Canyon, seat: i64) -> float:
        scores = self.forecast.scores(world, self.weights)
        return 0.5 + lead(scores, seat, FIELD_SPREAD) / MERIT_VP
