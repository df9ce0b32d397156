"""Each seat's chance of winning, from the table and from the form that it has shown.

Wits decide this game, and nobody's are known beforehand, so the chances start even and follow who
makes the arrests, and how fast. The weights were fitted to self-play.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path

from sundown.core.data import Json
from sundown.core.forecast import FILE, stored
from sundown.core.tactics import win_share
from sundown.games.motley_west.rules.actions import TICK_MS, name_action
from sundown.games.motley_west.rules.scoring import score
from sundown.games.motley_west.rules.state import MotleyState

YIELD = 0.4  # About this share of the points in the stacks is won by somebody.
LEAST_DOUBT = 0.1  # A false hit can still change a game that has no match left.


class Form:
    """What everyone has seen of each seat's play. Reactions are in windows, to suit any pace."""

    def __init__(self, world: MotleyState) -> None:
        self._window_ms = world.setup.window_ticks * TICK_MS
        self.arrests = [0] * world.players
        self.failures = [0] * world.players
        self.reactions: list[list[float]] = [[] for _ in range(world.players)]

    def note(self, events: list[Json]) -> None:
        for event in events:
            if event["kind"] == "freeze":
                self.reactions[event["seat"]].append(min(1.0, event["ms"] / self._window_ms))
            elif event["kind"] == "arrest":
                self.arrests[event["seat"]] += 1
            elif event["kind"] in ("fine", "lock"):
                self.failures[event["seat"]] += 1


def matches(world: MotleyState) -> dict[int, int]:
    """The action that names each match among the tops that were shown, and its points."""
    setup = world.setup
    tops = [(seat, world.top(seat)) for seat in range(world.players) if world.knows_top(seat)]
    return {
        name_action(first, second): setup.points[one] + setup.points[other]
        for (first, one), (second, other) in combinations(tops, 2)
        if setup.matches(one, other)
    }


@dataclass(frozen=True)
class Forecast:
    """By seat, the traits that its chance rests on. `progress` runs from 0 to 1."""

    traits: list[dict[str, float]]
    progress: float

    @classmethod
    def of(cls, world: MotleyState, form: Form, spent: bool = False) -> "Forecast":
        """In a window. If it is `spent`, the match on the table is no longer to be had."""
        setup, seats = world.setup, range(world.players)
        prize = 0 if spent else max(matches(world).values(), default=0)
        ahead = YIELD * sum(setup.points[face] for face in world.stacks)
        pot = int(world.pot * setup.fame_points) if prize or world.stacks else 0
        doubt = math.sqrt(LEAST_DOUBT + ahead + prize + pot)
        arrests, times = sum(form.arrests), [time for own in form.reactions for time in own]
        usual = sum(times) / max(1, len(times))
        traits = []
        for seat in seats:
            share = (form.arrests[seat] + 0.5) / (arrests + 0.5 * len(seats))
            own, lock = form.reactions[seat], world.locks[seat]
            speed = (usual * len(own) - sum(own)) / (len(own) + 1)
            # Locks are too rare to fit a weight to, so one costs its share of the cards it lasts.
            barred = share * ahead * min(1.0, lock / max(1, len(world.stacks)))
            traits.append(
                {
                    "points": (float(score(world, seat)) - barred) / doubt,
                    "share of the arrests": share * ahead / doubt,
                    "its square": share * share * ahead / doubt,
                    "its logarithm": math.log(share) * ahead / doubt,
                    "speed": speed * ahead / doubt,
                    "failures": form.failures[seat] / (len(own) + 2) * ahead / doubt,
                    "claim to the prize": 0.0 if lock else share * (prize + pot) / doubt,
                }
            )
        return cls(traits, 1 - len(world.stacks) / len(setup.deck))

    def chances(self) -> list[float]:
        """A softmax, with each weight a quadratic in the progress, as in `core.forecast`."""
        at = self.progress
        weights = {name: a + at * (b + at * c) for name, (a, b, c) in _fitted(len(self.traits))}
        scores = [sum(weights[name] * own[name] for name in own) for own in self.traits]
        odds = [math.exp(score - max(scores)) for score in scores]
        return [odd / sum(odds) for odd in odds]


def chance(world: MotleyState, form: Form, seat: int, spent: bool = False) -> float:
    if world.is_over:
        return win_share(world, seat)
    return Forecast.of(world, form, spent).chances()[seat]


@cache
def _fitted(players: int) -> list[tuple[str, list[float]]]:
    return list(stored(Path(__file__).parent, FILE)[str(players)].items())
