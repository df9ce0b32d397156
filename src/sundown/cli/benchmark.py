"""`sundown benchmark`: one bot's score on the frozen suite."""

import json
from typing import Annotated

import typer

from sundown.cli import runs
from sundown.cli.options import AsJson
from sundown.cli.output import terminal
from sundown.lab import standings, suite

BOT_HELP = "A level, or your own as module:Class or module:Class(depth=2)."


def benchmark(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    only: Annotated[str, typer.Option(metavar="GAME,...", help="Play only these games.")] = "",
    jobs: runs.Jobs = 1,
    scheduler: runs.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Score a bot on the frozen suite, for a result that others can repeat and compare."""
    with runs.running(suite.size(only), advice="") as progress:
        found = suite.benchmark(bot, only=only, jobs=jobs, scheduler=scheduler, progress=progress)
    if as_json:
        print(json.dumps(found))
        return
    console, scores = terminal(), standings.scores(found)
    console.print(scores.title, style="bold")
    runs.show_section(console, scores)
    console.print(f"\n{scores.note}", style="bold")
