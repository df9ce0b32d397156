"""`sundown train`: the networks of `master`, for a game's own pack or for yours."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from sundown.cli import runs
from sundown.cli.options import GameId, Pack, Players, Settings, load_game, number_option

if TYPE_CHECKING:
    from sundown.lab.training import Report, Trained


def train(
    game: GameId,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="Keep the best networks here; run again to go on.")
    ],
    pack: Pack = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="How long to take. The default is 20.")
    ] = None,
    games: Annotated[int | None, number_option("Learn from so many games instead.")] = None,
    players: Players = None,
    settings: Settings = None,
    afresh: Annotated[bool, typer.Option("--afresh", help="Learn from nothing.")] = False,
    seed: Annotated[int, number_option("The same seed and --games give the same.", "S")] = 0,
    jobs: runs.Jobs = 1,
    scheduler: runs.Scheduler = None,
) -> None:
    """Train the master bot by self-play, for every table of a game or the one that you name."""
    from sundown.lab import training  # It needs an extra.

    loaded = load_game(game, players, settings, pack)
    runs.hush_dask()
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Training", total=1)

        def show(report: "Report") -> None:
            loss = "" if report.loss is None else f", log loss {report.loss:.3f}"
            console.print(f"{report.done:4.0%}  {report.games:,} games{loss}")
            bar.update(task, completed=report.done)
            if report.done >= 1:
                console.print("Playing the new networks against the old.")

        try:
            trained = training.train(
                loaded,
                out,
                minutes=minutes,
                games=games,
                only=players is not None or bool(settings),
                afresh=afresh,
                seed=seed,
                jobs=jobs,
                scheduler=scheduler,
                progress=show,
            )
        except KeyboardInterrupt:
            console.print("Stopped. The same command resumes.")
            raise
    print(_verdict(trained, out))


def _verdict(trained: "Trained", out: Path) -> str:
    match = (
        f"In {trained.deals:,} deals, the new networks' share of the wins less that of the old was"
        f" {trained.margin:+.1%}, with a standard error of {trained.error:.1%}.\n"
    )
    if trained.kept:
        return f"{match}They are kept. To play: sundown serve --network {shlex.quote(str(out))}"
    return f"{match}That is no clear win, so {out} holds the old. Run again to train further."
