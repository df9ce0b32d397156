"""A whole run: play a plan's games somewhere, keep them, and sum them up."""

import os
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Protocol

from sundown.bots.advice.analysis import checked_iterations
from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.lab.batches import T_co, Work
from sundown.lab.cores import MOST_JOBS, on_cores
from sundown.lab.plan import Deal, Plan

DEFAULT_GAMES = 1000
MOST_GAMES = 10**9

Place = str | os.PathLike[str]
Progress = Callable[[int, int], None]


class Totals(Protocol):
    """Gets a run's games in their order."""

    games: int

    def add(self, deal: Deal) -> None: ...

    def data(self) -> Json: ...


@dataclass
class Run:
    """How many games are played, where, and what is kept of them: see `simulate`."""

    games: int
    jobs: int = 1
    scheduler: str | None = None
    out: Place | None = None
    records: bool = False
    dataset: Place | None = None
    analyse: int | None = None
    progress: Progress | None = None

    def __post_init__(self) -> None:
        self.games = _count(self.games, "games", MOST_GAMES)
        self.jobs = _count(self.jobs, "jobs", MOST_JOBS)
        if self.scheduler is not None and self.jobs > 1:
            raise OptionError("a cluster has its own workers: give jobs or a scheduler, not both")
        if self.records and self.out is None:
            raise OptionError("records are kept in the run's folder: name one with --out")
        if self.analyse is not None:
            self.analyse = checked_iterations(self.analyse)
            if self.dataset is None:
                raise OptionError("an analysis is kept in a data set: name one with --dataset")

    def total(self, plan: Plan, totals: Totals) -> Json:
        if self.dataset is not None and len(plan.games) > 1:
            raise OptionError("a data set holds one pack's games: leave out --versus")
        wanted = self.dataset is not None
        plan = replace(plan, records=self.records, decisions=wanted, analyse=self.analyse or 0)
        with ExitStack() as stack:
            folder = dataset = None
            if self.out is not None:
                from sundown.lab.folder import open_folder  # Its lock is slow to import.

                folder = stack.enter_context(open_folder(Path(self.out), plan))
                for deal in islice(folder.kept(), self.games):
                    totals.add(deal)
            if self.dataset is not None:
                from sundown.lab.dataset import open_dataset  # It needs an extra.

                dataset = stack.enter_context(open_dataset(Path(self.dataset), plan))
            # A folder keeps no decisions, so for a data set its games are played again.
            kept = 0 if dataset else totals.games
            for deal in stack.enter_context(closing(self.play(plan, range(kept, self.games)))):
                if dataset:
                    dataset.add(deal[0])
                if deal[0].number == totals.games:
                    if folder:
                        folder.add(deal)
                    totals.add(deal)
                if self.progress:
                    self.progress(deal[0].number + 1, kept)
            summary = totals.data()
            if folder:
                folder.finish(summary)
        return summary

    def play(self, plan: Work[T_co], numbers: range) -> Generator[T_co, None, None]:
        if self.scheduler is not None and numbers:
            from sundown.lab.cluster import on_cluster  # It needs an extra.

            yield from on_cluster(plan, numbers, self.scheduler)
        elif self.jobs > 1:
            yield from on_cores(plan, numbers, self.jobs)
        else:
            yield from map(plan.play, numbers)


def _count(value: object, what: str, most: int) -> int:
    count = as_whole(value)
    if count is None or not 1 <= count <= most:
        raise OptionError(f"{what} must be a whole number from 1 to {most:,}, not {quoted(value)}")
    return count
