"""`sundown games`."""

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from sundown.cli.output import terminal
from sundown.core.info import Option
from sundown.core.registry import catalog


def _setting(option: Option) -> str:
    if option.maximum is not None:
        return f"{option.name}={option.default} ({option.minimum}-{option.maximum})"
    return option.name if option.default is None else f"{option.name}={option.default}".lower()


def games() -> None:
    """List the games, with their players and options."""
    console = terminal()
    for entry in catalog():
        players = f"{entry.title} ({entry.publisher}). Players: {entry.players_text}."
        console.print(Text.assemble((entry.id, "bold"), "  ", players))
        notes = Text(f"{entry.tagline}\n{entry.stand_ins}".strip())
        options = Table.grid(padding=(0, 2))
        options.add_column(style="cyan", no_wrap=True)
        for option in entry.options.values():
            options.add_row(Text(f"-o {_setting(option)}"), Text(option.help))
        console.print(Padding(notes, (0, 2), expand=False))
        console.print(Padding(options, (0, 0, 1, 2), expand=False))
