"""`Punctual`: searching bots that keep to a deadline, however slow the device.

There a step costs much besides its search: the trip to the helper, and the table's save.
"""

import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import partial
from statistics import median

from sundown.core.state import Observation
from sundown.tables.services import Labour
from sundown.tables.thinkers import Decision, Thinkers

# The most that a choice gets for search, and for everything. The latter is short of a second and a
# half, as search looks at the clock only between rollouts.
SEARCH_SECONDS, CHOICE_SECONDS = 1.0, 1.35
# However dear its steps, a choice searches this long if its deadline allows, or the bot is weak.
LEAST_SECONDS = 0.5
# Room is left for the saves of so many steps, until a choice has taken more.
USUAL_STEPS = 4
_REMEMBERED = 9


class _Cost:
    """The seconds that something has usually taken of late."""

    def __init__(self) -> None:
        self.seen: deque[float] = deque(maxlen=_REMEMBERED)

    @property
    def usual(self) -> float:
        return median(self.seen or [0.0])


@dataclass
class _Costs:
    trip: _Cost = field(default_factory=_Cost)
    save: _Cost = field(default_factory=_Cost)
    most_steps: int = USUAL_STEPS


@dataclass
class _Choice:
    """Its times are dates, which is the one clock that all workers share."""

    began: float
    stepped: float = 0.0
    steps: int = 0


class Punctual(Thinkers):
    """It learns what a step costs on this device, in each game, and searches so much less."""

    def __init__(self, workers: Labour) -> None:
        super().__init__(workers, SEARCH_SECONDS)
        self._costs: defaultdict[str, _Costs] = defaultdict(_Costs)
        self._choices: dict[int, _Choice] = {}  # By the bot's seed.
        self._last_ended = 0.0

    async def choose(self, name: str, seed: int, seen: Observation, spent: float) -> Decision:
        if not self.searches(name, seen):
            return await super().choose(name, seed, seen, spent)
        start, costs = time.time(), self._costs[seen.game.id]
        choice = self._choices.get(seed) if spent else None
        if choice:
            costs.save.seen.append(start - choice.stepped)
        else:
            choice = self._choices[seed] = _Choice(start)
        trip, save = costs.trip.usual, costs.save.usual
        costs.most_steps = max(costs.most_steps, choice.steps + 1)
        saves_to_come = (costs.most_steps - choice.steps) * save
        end = choice.began + max(CHOICE_SECONDS - saves_to_come, LEAST_SECONDS)
        left = partial(_left, SEARCH_SECONDS - spent, trip + save, end)
        # A step that has no time to search is not worth the trip.
        apart = not spent or (spent < SEARCH_SECONDS and start + trip < end)
        decision = await self.step(name, seed, seen, left, apart=apart)
        choice.stepped, choice.steps = time.time(), choice.steps + 1
        if apart and self._last_ended <= start:  # Or else it has waited for another bot.
            costs.trip.seen.append(choice.stepped - start - decision.seconds)
        self._last_ended = choice.stepped
        return decision


def _left(unspent: float, cost: float, end: float, share: float) -> float:
    """For the search of a step that has this share of its choice, and is about to begin it."""
    fair = max(share * CHOICE_SECONDS - cost, share * LEAST_SECONDS)
    return min(unspent, fair, end - time.time())
