"""What the games' sketches for the terminal share."""

from textwrap import wrap

WIDTH = 80


def wrapped(lines: list[str], indent: int = 2) -> list[str]:
    """The lines broken to `WIDTH`, with each continuation indented."""
    margin = " " * indent
    return [part for line in lines for part in wrap(line, WIDTH, subsequent_indent=margin) or [""]]
