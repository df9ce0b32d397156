"""`sundown sim`: many games between bots."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from sundown.cli import runs
from sundown.cli.options import GameId, Pack, Players, Settings, load_game
from sundown.cli.run_command import Run, run_command
from sundown.core.data import Json
from sundown.core.errors import PackError
from sundown.lab import sections
from sundown.lab.simulation import simulate

BOTS_HELP = "A bot for each seat, repeated as needed: a level, or your own as module:Class."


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


@run_command(_show)
def sim(
    game: GameId,
    players: Players = None,
    settings: Settings = None,
    bots: Annotated[str, typer.Option(metavar="NAME,...", help=BOTS_HELP)] = "medium",
    pack: Pack = None,
    versus: Annotated[
        Path | None, typer.Option(metavar="PACK", help="Compare with this pack on the same seeds.")
    ] = None,
) -> Run:
    """Play many games between bots, with seats rotated, and report who wins and with what."""
    loaded = load_game(game, players, settings, pack)
    try:
        rival = None if versus is None else load_game(game, players, settings, versus)
    except PackError as fault:
        raise PackError(f"--versus: {fault}") from None
    return partial(simulate, loaded, bots, versus=rival)
