"""A line-up of bots over many games, summed up."""

from collections.abc import Iterator
from typing import Any

from sundown.bots.entrants import LineUp
from sundown.core.data import Json
from sundown.core.game import Game
from sundown.lab.comparison import Comparison
from sundown.lab.plan import Deal, Outcome, Plan, make_plan
from sundown.lab.run import DEFAULT_GAMES, Place, Progress, Run
from sundown.lab.summary import Summary


def simulate(
    game: Game[Any],
    bots: LineUp = "medium",
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    versus: Game[Any] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    out: Place | None = None,
    records: bool = False,
    progress: Progress | None = None,
    dataset: Place | None = None,
    analyse: int | None = None,
) -> Json:
    """Play many games with seats rotated, and return what `sundown sim --json` prints.

    Args:
        bots: Names, classes or instances, repeated until every seat has one.
        versus: The same game with another pack or other options, to compare on the same seeds.
        jobs: How many processes play. Neither it nor `scheduler` changes the result.
        scheduler: The address of a Dask scheduler, whose workers play instead.
        out: A folder for the games' rows. A run that finds its own rows there goes on from them.
        records: Keep each game's record in `out` too.
        progress: Called with how many games are done, and how many of those `out` already held.
        dataset: A Parquet file, for a row for each decision.
        analyse: Give each of those rows the policy of an analysis with so many iterations.

    >>> import sundown
    >>> found = simulate(sundown.load("colt-express", players=3), "medium,random,random", games=9)
    >>> [entry["name"] for entry in found["bots"]]
    ['medium', 'random', 'random']

    Raises:
        SundownError: For arguments that cannot be used, a folder that holds another run, a bot
            that fails, or workers that cannot be reached.
    """
    plan = make_plan([game] if versus is None else [game, versus], bots, seed)
    run = Run(games, jobs, scheduler, out, records, dataset, analyse, progress)
    return run.total(plan, _Totals(plan))


def outcomes(
    game: Game[Any],
    bots: LineUp = "medium",
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Outcome]:
    """The games that `simulate` plays, one by one in order, for questions of your own."""
    plan, run = make_plan([game], bots, seed), Run(games, jobs, scheduler)
    return (deal[0] for deal in run.play(plan, range(run.games)))


class _Totals:
    def __init__(self, plan: Plan) -> None:
        self.games = 0
        self._plan = plan
        self._summaries = [Summary(plan.bots) for _ in plan.games]
        self._comparison = Comparison(plan.bots) if len(plan.games) > 1 else None

    def add(self, deal: Deal) -> None:
        self.games += 1
        for summary, outcome in zip(self._summaries, deal, strict=True):
            summary.add(outcome)
        if self._comparison:
            self._comparison.add(*deal)

    def data(self) -> Json:
        data = {**self._plan.head(), "games": self.games, **self._summaries[0].data()}
        if self._comparison:
            data["versus"] = self._comparison.data() | self._summaries[1].data()
        return data
