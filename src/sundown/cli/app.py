"""The commands, and the one place where a user's mistake becomes one line and exit status 2."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

import typer

import sundown
from sundown.cli.benchmark import benchmark
from sundown.cli.games import games
from sundown.cli.pack import pack
from sundown.cli.play import play
from sundown.cli.replay import replay
from sundown.cli.rules import rules
from sundown.cli.serve import serve
from sundown.cli.sim import sim
from sundown.cli.tournament import tournament
from sundown.cli.train import train
from sundown.core.errors import PackWarning, SundownError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"], "token_normalize_func": str.lower},
)
app.command()(serve)
app.command()(games)
app.command()(play)
app.command()(sim)
app.command()(tournament)
app.command()(benchmark)
app.command()(train)
app.command()(replay)
app.command()(rules)
app.add_typer(pack, name="pack")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"Sundown {sundown.__version__} ({'compiled' if sundown.COMPILED else 'uncompiled'})")
        raise typer.Exit


@app.callback()
def root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """One table for five Wild West board games. With no command, it serves and opens the page."""


def main() -> None:
    sys.stdin = sys.stdin or io.StringIO()  # An input that is closed has simply ended.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal has every character.
    try:
        with _plain_warnings():
            status = app(sys.argv[1:] or ["serve"], prog_name="sundown", standalone_mode=False)
        print(end="", flush=True)  # Here a failure can still be put into words.
    except SundownError as error:
        status = _refuse(str(error))
    except OSError as error:  # Such as a full disk, or a reader that has had enough.
        with suppress(OSError, AttributeError):
            sys.stdout.close()  # Or Python would try to write it again on its way out.
        status = 1 if isinstance(error, BrokenPipeError) else _refuse(str(error))
    except typer.Abort:
        status = 130
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        cause = error.format_message() if hasattr(error, "format_message") else str(error)
        command = context.command_path if context else "sundown"
        status = _refuse(
            f"{cause}{'' if cause.endswith(('.', '?')) else '.'} See `{command} --help`."
        )
    sys.exit(status or 0)


@contextmanager
def _plain_warnings() -> Iterator[None]:
    """A pack's warnings are for its author, who has no use for our files and line numbers."""
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *more: Any, **named: Any) -> None:
        if category is PackWarning:
            print(f"sundown: warning: {message}", file=sys.stderr)
        else:
            usual(message, category, *more, **named)

    with warnings.catch_warnings(action="always", category=PackWarning):
        warnings.showwarning = show
        yield


def _refuse(message: str) -> int:
    print(f"sundown: {' '.join(message.split())}", file=sys.stderr)
    return 2
