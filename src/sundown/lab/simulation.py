"""A whole run: play its games somewhere, keep them, and sum them up."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import Any

from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.names import quoted
from sundown.lab.comparison import Comparison
from sundown.lab.cores import MOST_JOBS, on_cores
from sundown.lab.plan import Deal, Outcome, Plan, make_plan
from sundown.lab.summary import Summary

DEFAULT_GAMES = 1000
MOST_GAMES = 10**9


def simulate(
    game: Game[Any],
    bots: str | Sequence[str] = "medium",
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    versus: Game[Any] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    out: str | os.PathLike[str] | None = None,
    records: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Json:
    """Play many games with seats rotated, and return what `sundown sim --json` prints.

    Args:
        bots: Their names, repeated until every seat has one.
        versus: The same game with another pack or other options, to compare on the same seeds.
        jobs: How many processes play. Neither it nor `scheduler` changes the result.
        scheduler: The address of a Dask scheduler, whose workers play instead.
        out: A folder for the games' rows. A run that finds its own rows there goes on from them.
        records: Keep each game's record in `out` too.
        progress: Called with how many games are done, and how many of those `out` already held.

    >>> import sundown
    >>> found = simulate(sundown.load("colt-express", players=3), "medium,random,random", games=9)
    >>> [entry["name"] for entry in found["bots"]]
    ['medium', 'random', 'random']

    Raises:
        SundownError: For arguments that cannot be used, a folder that holds another run, a bot
            that fails, or workers that cannot be reached.
    """
    plan = make_plan([game] if versus is None else [game, versus], bots, seed, records)
    count, play = _count(games, "games", MOST_GAMES), _players(plan, jobs, scheduler)
    if records and out is None:
        raise OptionError("records are kept in the run's folder: name one with --out")
    totals = _Totals(plan)
    with ExitStack() as stack:
        folder = None
        if out is not None:
            from sundown.lab.folder import open_folder  # Its lock is slow to import.

            folder = stack.enter_context(open_folder(Path(out), plan))
            for deal in islice(folder.kept(), count):
                totals.add(deal)
        kept = totals.games
        for deal in stack.enter_context(closing(play(range(kept, count)))):
            if folder:
                folder.add(deal)
            totals.add(deal)
            if progress:
                progress(totals.games, kept)
        summary = totals.data()
        if folder:
            folder.finish(summary)
    return summary


def outcomes(
    game: Game[Any],
    bots: str | Sequence[str] = "medium",
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Outcome]:
    """The games that `simulate` plays, one by one in order, for questions of your own."""
    play = _players(make_plan([game], bots, seed), jobs, scheduler)
    return (deal[0] for deal in play(range(_count(games, "games", MOST_GAMES))))


def _players(
    plan: Plan, jobs: int, scheduler: str | None
) -> Callable[[range], Generator[Deal, None, None]]:
    processes = _count(jobs, "jobs", MOST_JOBS)
    if scheduler is not None and processes > 1:
        raise OptionError("a cluster has its own workers: give jobs or a scheduler, not both")

    def play(numbers: range) -> Generator[Deal, None, None]:
        if scheduler is not None and numbers:
            from sundown.lab.cluster import on_cluster  # It needs an extra.

            yield from on_cluster(plan, numbers, scheduler)
        elif processes > 1:
            yield from on_cores(plan, numbers, processes)
        else:
            yield from map(plan.play, numbers)

    return play


def _count(value: object, what: str, most: int) -> int:
    count = as_whole(value)
    if count is None or not 1 <= count <= most:
        raise OptionError(f"{what} must be a whole number from 1 to {most:,}, not {quoted(value)}")
    return count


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
        game = self._plan.games[0]
        data = {
            "game": game.id,
            "players": game.players,
            "options": game.options,
            "seed": str(self._plan.seed),
            "games": self.games,
            **self._summaries[0].data(),
        }
        if self._comparison:
            data["versus"] = self._comparison.data() | self._summaries[1].data()
        return data
