"""What the lab's commands share: flags, progress, tables and the report."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Self

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from sundown.cli.options import number_option
from sundown.core.data import Json
from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.lab.sections import Section

LOG_SECONDS = 10

Jobs = Annotated[int, number_option("How many processes play them.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]


def hush_dask() -> None:
    """It logs a traceback on losing its scheduler, which the lab reports in one line."""
    logging.getLogger("distributed.client").disabled = True


@contextmanager
def running(
    games: int, out: Path | None = None, advice: str = "With --out they are kept."
) -> Iterator[Callable[[int, int], None]]:
    """Around a run. It gives the run's `progress`; `advice` is for one who stops it."""
    hush_dask()
    # What a user's bot prints must not mix with the result.
    with redirect_stdout(sys.stderr), _Meter(games, out, advice) as meter:
        yield meter.show


def reporter(file: Path) -> Callable[[Json], None]:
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

    def __init__(self, games: int, out: Path | None, advice: str) -> None:
        self._games, self._out, self._advice = games, out, advice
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
            next_step = "The same command resumes." if self._out else self._advice
            self._console.print(f"Stopped after {self._done:,} games. {next_step}".strip())
        elif fault is None and not self._done:
            self._console.print(f"Every game was in {self._out} already.")
        elif fault is None:
            played, seconds = self._done - self._kept, time.monotonic() - self._start
            resumed = f", after the {self._kept:,} in {self._out}" if self._kept else ""
            self._console.print(f"Played {played:,} games in {seconds:.1f} s{resumed}.")


def show_section(console: Console, section: Section) -> None:
    table = Table(box=None, pad_edge=False, collapse_padding=True, padding=(0, 2))
    table.add_column(Text(section.header[0]), overflow="fold")
    for name in section.header[1:]:
        table.add_column(Text(name), justify="right", no_wrap=True)
    for row in section.rows:
        table.add_row(*map(Text, row))
    console.print()
    console.print(table)
