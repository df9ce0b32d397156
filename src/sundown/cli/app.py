"""The commands, and the one place where a user's mistake becomes one line and exit status 2."""

import sys

import typer

from sundown.cli.serve import serve
from sundown.core.errors import SundownError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)


@app.callback()
def root() -> None:
    """One table for five Wild West board games."""


def main() -> None:
    try:
        app()
    except SundownError as error:
        print(f"sundown: {error}", file=sys.stderr)
        sys.exit(2)
