"""`sundown sim`: many games between bots."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from sundown.cli import runs
from sundown.cli.options import AsJson, GameId, Pack, Players, Settings, load_game
from sundown.cli.output import terminal
from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.lab import sections
from sundown.lab.run import DEFAULT_GAMES
from sundown.lab.simulation import simulate

BOTS_HELP = "A bot for each seat, repeated as needed: a level, or your own as module:Class."


def sim(
    game: GameId,
    players: Players = None,
    settings: Settings = None,
    bots: Annotated[str, typer.Option(metavar="NAME,...", help=BOTS_HELP)] = "medium",
    seed: runs.RunSeed = 0,
    pack: Pack = None,
    games: runs.Games = DEFAULT_GAMES,
    jobs: runs.Jobs = 1,
    scheduler: runs.Scheduler = None,
    versus: Annotated[
        Path | None, typer.Option(metavar="PACK", help="Compare with this pack on the same seeds.")
    ] = None,
    out: runs.Out = None,
    records: runs.Records = False,
    report: runs.Report = None,
    as_json: AsJson = False,
    dataset: runs.Dataset = None,
    analyse: runs.Analyse = None,
) -> None:
    """Play many games between bots, with seats rotated, and report who wins and with what."""
    loaded = load_game(game, players, settings, pack)
    try:
        rival = None if versus is None else load_game(game, players, settings, versus)
    except PackError as fault:
        raise PackError(f"--versus: {fault}") from None
    write_report = None if report is None else runs.reporter(report)
    with runs.running(games, out) as progress:
        summary = simulate(
            loaded,
            bots,
            games=games,
            seed=seed,
            versus=rival,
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
        _show(terminal(), summary)
    if write_report:
        write_report(summary)


def _show(console: Console, summary: Json) -> None:
    console.print(sections.headline(summary), style="bold")
    console.print(sections.provenance(summary))
    if "versus" in summary:
        runs.show_section(console, sections.changes(summary))
        console.print(f"\n{sections.verdict(summary)}", style="bold")
        return
    console.print(sections.length_line(summary))
    for section in sections.sections(summary):
        runs.show_section(console, section)
