"""`sundown sim`: many games between bots."""

import json
import logging
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Self

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from sundown.cli.options import AsJson, GameId, Pack, Players, Settings, load_game, number_option
from sundown.cli.output import terminal
from sundown.core.data import Json
from sundown.core.errors import OptionError, PackError
from sundown.core.names import quoted
from sundown.lab import sections
from sundown.lab.simulation import DEFAULT_GAMES, simulate

BOTS_HELP = "A bot for each seat, repeated as needed: a level, or your own as module:Class."
LOG_SECONDS = 10


def sim(
    game: GameId,
    players: Players = None,
    settings: Settings = None,
    bots: Annotated[str, typer.Option(metavar="NAME,...", help=BOTS_HELP)] = "medium",
    seed: Annotated[int, number_option("The same seed gives the same games.", "S")] = 0,
    pack: Pack = None,
    games: Annotated[int, number_option("How many games to play.")] = DEFAULT_GAMES,
    jobs: Annotated[int, number_option("How many processes play them.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    versus: Annotated[
        Path | None, typer.Option(metavar="PACK", help="Compare with this pack on the same seeds.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Keep a row for each game here; run again to resume."),
    ] = None,
    records: Annotated[
        bool, typer.Option("--records", help="Keep each game's record in --out too.")
    ] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page with charts.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, with seats rotated, and report who wins and with what."""
    loaded = load_game(game, players, settings, pack)
    try:
        rival = None if versus is None else load_game(game, players, settings, versus)
    except PackError as fault:
        raise PackError(f"--versus: {fault}") from None
    write_report = None if report is None else _reporter(report)
    # Dask logs a traceback on losing its scheduler, which the lab reports in one line.
    logging.getLogger("distributed.client").disabled = True
    # What a user's bot prints must not mix with the result.
    with redirect_stdout(sys.stderr), _Meter(games, out) as meter:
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
            progress=meter.show,
        )
    if as_json:
        print(json.dumps(summary))
    else:
        _show(terminal(), summary)
    if write_report:
        write_report(summary)


def _reporter(file: Path) -> Callable[[Json], None]:
    """What would stop the report must stop the command now, not after a long run."""
    from sundown.lab.folder import replace_file, writing
    from sundown.lab.report import page

    if file.suffix.lower() not in (".html", ".htm") or file.is_dir():
        raise OptionError(f"--report names a file that ends in .html, not {quoted(str(file))}")
    with writing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=file.parent).close()
    return lambda summary: replace_file(file, page(summary))


class _Meter:
    """Progress on standard error: a bar in a terminal, and a line now and then in a log."""

    def __init__(self, games: int, out: Path | None) -> None:
        self._games, self._out = games, out
        self._done = self._kept = 0
        self._start = self._logged = time.monotonic()
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=self._console,
            transient=True,
            refresh_per_second=4,
        )
        self._task = self._bar.add_task("Playing", total=games)

    def show(self, done: int, kept: int) -> None:
        if not self._done:
            self._bar.reset(self._task, completed=kept)  # Kept games say nothing of the pace.
        self._done, self._kept = done, kept
        if self._console.is_terminal:
            self._bar.update(self._task, completed=done)
        elif time.monotonic() - self._logged > LOG_SECONDS:
            self._logged = time.monotonic()
            self._console.print(f"{done:,} of {self._games:,} games")

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._bar.start()
        return self

    def __exit__(self, fault: type[BaseException] | None, *_: object) -> None:
        if self._console.is_terminal:
            self._bar.stop()
        if fault is KeyboardInterrupt:
            next_step = "The same command resumes." if self._out else "With --out they are kept."
            self._console.print(f"Stopped after {self._done:,} games. {next_step}")
        elif fault is None and not self._done:
            self._console.print(f"Every game was in {self._out} already.")
        elif fault is None:
            played, seconds = self._done - self._kept, time.monotonic() - self._start
            resumed = f", after the {self._kept:,} in {self._out}" if self._kept else ""
            self._console.print(f"Played {played:,} games in {seconds:.1f} s{resumed}.")


def _show(console: Console, summary: Json) -> None:
    console.print(sections.headline(summary), style="bold")
    if "versus" in summary:
        _show_table(console, sections.changes(summary))
        console.print(f"\n{sections.verdict(summary)}", style="bold")
        return
    console.print(sections.length_line(summary))
    for section in sections.sections(summary):
        _show_table(console, section)


def _show_table(console: Console, section: sections.Section) -> None:
    table = Table(box=None, pad_edge=False, collapse_padding=True, padding=(0, 2))
    table.add_column(Text(section.header[0]), overflow="fold")
    for name in section.header[1:]:
        table.add_column(name, justify="right", no_wrap=True)
    for row in section.rows:
        table.add_row(*map(Text, row))
    console.print()
    console.print(table)
