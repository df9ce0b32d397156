"""Tries moves in the same sampled worlds, to tell their chances and the noise in them."""

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from sundown.bots import networks
from sundown.bots.rollouts import roll_out
from sundown.core.data import as_number, as_whole
from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State
from sundown.core.tactics import Tactics

FEWEST_DEALS = 2


@dataclass(frozen=True)
class Budget:
    """So many deals, or fewer if `seconds` run out. Without `seconds`, results repeat exactly."""

    deals: int
    seconds: float | None = None

    @classmethod
    def checked(cls, deals: object, seconds: object) -> Self:
        """What a user asked for, or `OptionError`."""
        count, limit = as_whole(deals), as_number(seconds)
        if count is None or count < 1:
            raise OptionError(f"deals must be a whole number from 1, not {quoted(deals)}")
        if seconds is not None and (limit is None or limit <= 0):
            raise OptionError(f"seconds must be above 0, not {quoted(seconds)}")
        return cls(count, limit)

    def part(self, share: float) -> Self:
        return type(self)(round(self.deals * share), self.seconds and self.seconds * share)

    def rounds(self) -> Iterator[int]:
        start = time.monotonic()
        for done in range(max(self.deals, FEWEST_DEALS)):
            if done >= FEWEST_DEALS and self.seconds and time.monotonic() - start > self.seconds:
                return
            yield done


class Estimate(NamedTuple):
    mean: float
    error: float

    @classmethod
    def of(cls, values: list[float]) -> Self:
        """The mean of two or more values, and its standard error."""
        mean, count = fmean(values), len(values)
        return cls(mean, math.sqrt(sum((v - mean) ** 2 for v in values) / (count - 1) / count))


class Trials:
    """One decision, as its seat knew it.

    Attributes:
        usual: The move that a good player would make without search.
        settled: The game's tactics hold that search is the wrong tool here.
        values: The winning chance that each move still in the running had in each deal.
    """

    def __init__(self, seen: Observation, seed: int, also: Iterable[int] = ()) -> None:
        self.seen = seen
        insight = networks.insight(seen.game, seed)
        # The networks judge, where there are any. They would search even the smallest steps,
        # which make poor advice, so the plain tactics say what is worth trying.
        plain = insight.tactics
        self.tactics: Tactics = insight if any(insight.judges) else plain
        self._dice = Rng(seed, BOT)
        own = plain.hard(seen)
        self.settled = own is not None
        self.usual = self.tactics.favourite(seen) if own is None else own
        candidates = plain.candidates(seen.sample(self._dice.next()), seen.seat)
        self.values: dict[int, list[float]] = {a: [] for a in (self.usual, *also, *candidates)}

    @property
    def deals(self) -> int:
        return len(next(iter(self.values.values())))

    def worlds(self, budget: Budget) -> Iterator[tuple[int, State]]:
        """Each move with its own copy of each new deal, and with the same luck to come."""
        for _ in budget.rounds():
            world, luck = self.tactics.imagine(self.seen, self._dice.next()), self._dice.next()
            for action in self.values:
                self.tactics.rng.reseed(luck, BOT)
                yield action, world.clone()

    def run(self, budget: Budget) -> None:
        for action, world in self.worlds(budget):
            self.values[action].append(roll_out(world, self.seen.seat, self.tactics, action))

    def keep(self, actions: Iterable[int]) -> None:
        self.values = {action: self.values[action] for action in actions}

    def ranked(self) -> list[int]:
        """Best first."""
        return sorted(self.values, key=lambda action: -sum(self.values[action]))

    def chance(self, action: int) -> Estimate:
        return Estimate.of(self.values[action])

    def lead(self, action: int, over: int) -> Estimate:
        """Taken deal by deal, which cancels the luck that both moves share."""
        pairs = zip(self.values[action], self.values[over], strict=True)
        return Estimate.of([first - second for first, second in pairs])
