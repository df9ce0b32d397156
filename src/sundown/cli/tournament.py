"""`sundown tournament`: ratings for any number of bots."""

from functools import partial
from typing import Annotated

import typer
from rich.console import Console

from sundown import lab
from sundown.cli import runs
from sundown.cli.options import GameId, Pack, Players, Settings, load_game
from sundown.cli.run_command import Run, run_command
from sundown.core.data import Json
from sundown.lab import sections, standings

BOTS_HELP = "Two bots or more: levels, or your own as module:Class or module:Class(depth=2)."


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


@run_command(_show)
def tournament(
    game: GameId,
    bots: Annotated[str, typer.Option(metavar="NAME,...", help=BOTS_HELP)],
    players: Players = None,
    settings: Settings = None,
    pack: Pack = None,
) -> Run:
    """Rate any number of bots, with each deal played from every seat."""
    loaded = load_game(game, players, settings, pack)
    return partial(lab.tournament, loaded, bots)
