"""The match that new networks must win to replace the old."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import zip_longest
from statistics import fmean
from typing import Any, ClassVar

from sundown.bots import networks
from sundown.bots.advice.trials import Estimate
from sundown.bots.levels import MasterBot
from sundown.bots.networks import ByOutlook, Networks
from sundown.core.game import Game
from sundown.core.tactics import win_share
from sundown.lab.plan import hashed

BUDGET_PART = 10  # The bots get a tenth of their usual rollouts.


@dataclass(frozen=True)
class Match:
    """A deal is played once for each seat: the challenger in it, the champion in the others."""

    largest_batch: ClassVar[int] = 10

    games: tuple[Game[Any], ...]
    challenger: Networks
    champion: Networks
    seed: int

    def play(self, number: int) -> float:
        """By how much the challenger's share of the wins passed that of a champion."""
        game, seed = self.games[number % len(self.games)], hashed("match", self.seed, number)
        seats, margins = range(game.players), []
        for own in seats:
            seated = [self.challenger if seat == own else self.champion for seat in seats]
            shares = _shares(game, seed, seated)
            won = shares.pop(own)
            # Alone against an automa, each plays the deal.
            margins.append(won - fmean(shares or _shares(game, seed, [self.champion])))
        return fmean(margins)

    def without_losers(self, margins: list[float]) -> Networks:
        """The challenger, but with the champion's networks for a kind of table that it lost at.

        Or a win at the usual tables would carry along networks that saw too few games.
        """
        outlooks = [
            networks.insight(game, 0, self.champion).outlook(game.new(seed=0), 0)
            for game in self.games
        ]
        by_outlook = defaultdict(list)
        for number, margin in enumerate(margins):
            by_outlook[outlooks[number % len(outlooks)]].append(margin)
        found = {at: Estimate.of(own) for at, own in by_outlook.items() if len(own) > 1}
        lost = {at for at, margin in found.items() if -margin.mean > margin.error}

        def merged(new: ByOutlook, old: ByOutlook) -> ByOutlook:
            pairs = enumerate(zip_longest(new, old))
            return tuple(theirs if at in lost else ours for at, (ours, theirs) in pairs)

        return replace(
            self.challenger,
            judges=merged(self.challenger.judges, self.champion.judges),
            instincts=merged(self.challenger.instincts, self.champion.instincts),
        )


def _shares(game: Game[Any], seed: int, seated: list[Networks]) -> list[float]:
    rollouts = max(1, game.tactics(0).iterations() // BUDGET_PART)
    bots = [MasterBot(seed + seat, rollouts, None, own) for seat, own in enumerate(seated)]
    state = game.new(seed)
    while (seat := state.first_actor) is not None:
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    return [win_share(state, seat) for seat in range(game.players)]
