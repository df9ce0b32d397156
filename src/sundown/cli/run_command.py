"""The flags and the course that `sim` and `tournament` have in common."""

import inspect
import json
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console

from sundown.cli import runs
from sundown.cli.options import AsJson, number_option
from sundown.cli.output import terminal
from sundown.core.data import Json
from sundown.lab.run import DEFAULT_GAMES

Run = Callable[..., Json]  # A function of the lab, which has been given its game and its bots.
Show = Callable[[Console, Json], None]

RunSeed = Annotated[int, number_option("The same seed gives the same games.", "S")]
Games = Annotated[int, number_option("How many games to play in all.")]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keep a row for each game here; run again to resume."),
]
Records = Annotated[bool, typer.Option("--records", help="Keep each game's record in --out too.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with charts.")]
Dataset = Annotated[
    Path | None, typer.Option(metavar="FILE.parquet", help="Write a row for each decision.")
]
Analyse = Annotated[
    int | None, number_option("Give each row of --dataset the policy of so many rollouts.")
]


def run_command(show: Show) -> Callable[[Callable[..., Run]], Callable[..., None]]:
    """Makes a command of a function that prepares a run. It gains the flags of `_play`."""
    shared = [p for p in inspect.signature(_play).parameters.values() if p.kind is p.KEYWORD_ONLY]

    def decorate(prepare: Callable[..., Run]) -> Callable[..., None]:
        @wraps(prepare)
        def command(**given: Any) -> None:
            flags = {flag.name: given.pop(flag.name) for flag in shared}
            _play(prepare(**given), show, **flags)

        own = inspect.signature(prepare).parameters.values()
        command.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
        return command

    return decorate


def _play(
    run: Run,
    show: Show,
    *,
    seed: RunSeed = 0,
    games: Games = DEFAULT_GAMES,
    jobs: runs.Jobs = 1,
    scheduler: runs.Scheduler = None,
    out: Out = None,
    records: Records = False,
    report: Report = None,
    as_json: AsJson = False,
    dataset: Dataset = None,
    analyse: Analyse = None,
) -> None:
    write_report = None if report is None else runs.reporter(report)
    with runs.running(games, out) as progress:
        summary = run(
            games=games,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            out=out,
            records=records,
            progress=progress,
            dataset=dataset,
            analyse=analyse,
        )
    if as_json:
        print(json.dumps(summary))
    else:
        show(terminal(), summary)
    if write_report:
        write_report(summary)
