"""A tournament's draw: which bots meet on each deal, and where they sit."""

from dataclasses import dataclass, replace
from itertools import count, cycle, islice
from typing import Any

from sundown.bots.entrants import LineUp, entrants, numbered
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.rng import Rng, checked_seed
from sundown.lab.plan import Plan, hashed, loaded


@dataclass(frozen=True)
class Draw(Plan):
    """Each deal is one seed and one table of bots, played with each of them in each seat."""

    schedule = "tournament"

    @property
    def games_a_deal(self) -> int:
        """A game for one is played by every bot in turn."""
        return self.players if self.players > 1 else len(self.entrants)

    def seed_of(self, number: int) -> int:
        return super().seed_of(number // self.games_a_deal)

    def bot_seed(self, number: int, seat: int) -> int:
        return hashed("bot", self.seed, number, seat)

    def seating(self, number: int) -> list[int]:
        deal, turn = divmod(number, self.games_a_deal)
        if self.players == 1:
            return [turn]
        table = self._table(deal)
        return table[turn:] + table[:turn]

    def fewest_games(self) -> int:
        """The whole deals that it takes until every bot has played."""
        waiting = set(range(len(self.entrants)))
        numbers = count()
        while waiting:
            waiting.difference_update(self.seating(next(numbers)))
        return -(-next(numbers) // self.games_a_deal) * self.games_a_deal

    def _table(self, deal: int) -> list[int]:
        """The bots stand in a ring, and a pattern of places takes one step round it for each deal.

        So a round of as many deals as bots seats all equally often. The pattern's first two places
        lie further apart in each round, which makes a round robin of a game for two.
        """
        bots = len(self.entrants)
        round_, step = divmod(deal, bots)
        gap = 1 + round_ % (bots - 1)
        others = [place for place in range(1, bots) if place != gap]
        dice = Rng(hashed("tables", self.seed, round_))
        dice.shuffle(others)
        pattern = list(islice(cycle([0, gap, *others]), self.players))
        dice.shuffle(pattern)
        return [(place + step) % bots for place in pattern]


def make_draw(game: Game[Any], bots: LineUp, seed: int) -> Draw:
    given = entrants(bots)
    if len(given) < 2:
        raise OptionError("a tournament needs two bots or more, such as medium,easy")
    names = numbered([each.name for each in given])
    unique = tuple(replace(each, name=name) for each, name in zip(given, names, strict=True))
    return Draw((loaded(game),), unique, checked_seed(seed))
