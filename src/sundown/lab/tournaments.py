"""Any number of bots in one game, rated."""

from collections import Counter
from itertools import permutations
from typing import Any

from sundown.bots.entrants import LineUp
from sundown.core.data import Json
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.lab.draw import Draw, make_draw
from sundown.lab.plan import Deal, Outcome
from sundown.lab.run import DEFAULT_GAMES, Place, Progress, Run


def tournament(
    game: Game[Any],
    bots: LineUp,
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
    out: Place | None = None,
    records: bool = False,
    progress: Progress | None = None,
    dataset: Place | None = None,
    analyse: int | None = None,
) -> Json:
    """Play each deal from every seat, and return what `sundown tournament --json` prints.

    The arguments are those of `simulate`, but there may be any number of bots from two up.

    >>> import sundown
    >>> found = tournament(sundown.load("revolver"), ["random", "medium"], games=8)
    >>> [entry["name"] for entry in found["bots"]]
    ['medium', 'random']
    """
    draw = make_draw(game, bots, seed)
    run = Run(games, jobs, scheduler, out, records, dataset, analyse, progress)
    if run.games < (fewest := draw.fewest_games()):
        raise OptionError(f"it takes {fewest} games for each of these bots to play a whole deal")
    return run.total(draw, Standings(draw))


class Standings:
    """Add games in their order, and the same games give the same figures."""

    def __init__(self, draw: Draw) -> None:
        from sundown.lab.ratings import Ratings  # It needs an extra.

        self.games = 0
        self._draw = draw
        self._ratings = Ratings(len(draw.entrants))
        self._met: Counter[tuple[int, int]] = Counter()
        self._played: Counter[int] = Counter()
        self._seats: Counter[int] = Counter()
        self._points: Counter[int] = Counter()
        self._wins = [0.0] * len(draw.entrants)
        self._alone: list[Outcome] = []

    def add(self, deal: Deal) -> None:
        [outcome] = deal
        self.games += 1
        self._played.update(set(outcome.seating))
        for seat, bot in enumerate(outcome.seating):
            self._seats[bot] += 1
            self._wins[bot] += outcome.share(seat)
            self._points[bot] += outcome.scores[seat]
        number, turn = divmod(outcome.number, self._draw.games_a_deal)
        if self._draw.players > 1:
            self._add_table(number, outcome)
        else:
            self._alone[turn:] = [outcome]
            self._add_solo(number, outcome)

    def _add_table(self, deal: int, outcome: Outcome) -> None:
        """A winner has beaten every other seat."""
        seating, seats = outcome.seating, len(outcome.seating)
        self._met.update(permutations(set(seating), 2))
        for seat in outcome.winners:
            for other in seating:
                if other != seating[seat]:
                    part = outcome.share(seat) / (seats - 1) / seats
                    self._ratings.add(deal, seating[seat], other, part)

    def _add_solo(self, deal: int, outcome: Outcome) -> None:
        """Bots that never meet are compared on the same deal: by who won, and then by score."""
        bots = len(self._wins)
        for earlier in self._alone[:-1]:
            for one, other in permutations((outcome, earlier)):
                own, rival = ((each.share(0), each.scores[0]) for each in (one, other))
                point = 0.5 if own == rival else float(own > rival)
                pair = one.seating[0], other.seating[0]
                self._met[pair] += 1
                self._ratings.add(deal, *pair, point / (bots * (bots - 1) / 2))

    def data(self) -> Json:
        ratings, shares = self._ratings.estimates()
        names = self._draw.bots
        order = sorted(range(len(names)), key=lambda bot: -ratings.at(bot)[0])
        bots, pairs = [], []
        for bot in order:
            rating, interval = ratings.at(bot)
            bots.append(
                {
                    "name": names[bot],
                    "rating": round(rating, 1),
                    "interval": [round(end, 1) for end in interval],
                    "games": self._played[bot],
                    "win_share": self._wins[bot] / self._seats[bot],
                    "mean_score": self._points[bot] / self._seats[bot],
                }
            )
        for one, other in permutations(order, 2):
            if games := self._met[one, other]:
                share, interval = shares.at((one, other))
                who = {"bot": names[one], "against": names[other], "games": games}
                pairs.append({**who, "share": share, "interval": interval})
        return {**self._draw.head(), "games": self.games, "bots": bots, "pairs": pairs}
