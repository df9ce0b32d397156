"""`sundown tournament`: ratings for any number of bots."""

import json
from typing import Annotated

import typer
from rich.console import Console

from sundown import lab
from sundown.cli import runs
from sundown.cli.options import AsJson, GameId, Pack, Players, Settings, load_game
from sundown.cli.output import terminal
from sundown.core.data import Json
from sundown.lab import sections, standings
from sundown.lab.run import DEFAULT_GAMES

BOTS_HELP = "Two bots or more: levels, or your own as module:Class or module:Class(depth=2)."


def tournament(
    game: GameId,
    bots: Annotated[str, typer.Option(metavar="NAME,...", help=BOTS_HELP)],
    players: Players = None,
    settings: Settings = None,
    seed: runs.RunSeed = 0,
    pack: Pack = None,
    games: runs.Games = DEFAULT_GAMES,
    jobs: runs.Jobs = 1,
    scheduler: runs.Scheduler = None,
    out: runs.Out = None,
    records: runs.Records = False,
    report: runs.Report = None,
    as_json: AsJson = False,
    dataset: runs.Dataset = None,
    analyse: runs.Analyse = None,
) -> None:
    """Rate any number of bots, with each deal played from every seat."""
    loaded = load_game(game, players, settings, pack)
    write_report = None if report is None else runs.reporter(report)
    with runs.running(games, out) as progress:
        summary = lab.tournament(
            loaded,
            bots,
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
        _show(terminal(), summary)
    if write_report:
        write_report(summary)


def _show(console: Console, summary: Json) -> None:
    console.print(sections.headline(summary), style="bold")
    console.print(sections.provenance(summary))
    # A grid of many bots is too wide for a terminal, so it comes a few columns at a time.
    width, bots = max(1, (console.width - 32) // 6), len(summary["bots"])
    grids = [standings.grid(summary, slice(at, at + width)) for at in range(0, bots, width)]
    for group in ([standings.ratings(summary)], grids):
        for section in group:
            runs.show_section(console, section)
        console.print(group[0].note, style="dim")
