"""`sundown games`."""

from rich.padding import Padding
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
        notes = [Text(note) for note in (entry.tagline, entry.stand_ins) if note]
        notes += [
            Text.assemble((f"-o {_setting(option)}", "cyan"), "  ", option.help)
            for option in entry.options.values()
        ]
        console.print(Padding(Text("\n").join(notes), (0, 0, 1, 2), expand=False))
