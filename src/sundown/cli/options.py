"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sundown.bots import naming
from sundown.core import registry
from sundown.core.data import as_whole
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.loading import components_of
from sundown.core.names import fold, quoted


def whole_number(typed: str | int) -> int:
    number = as_whole(typed)
    if number is None:
        raise typer.BadParameter(f"{quoted(typed)} is not a whole number.")
    return number


def number_option(help_: str, metavar: str = "N") -> Any:
    return typer.Option(metavar=metavar, parser=whole_number, help=help_)


GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game, as `sundown games` lists it.")]
Players = Annotated[int | None, number_option("People and bots together, without any automa.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="An option of the game; repeatable."),
]
Seed = Annotated[int | None, number_option("The same seed gives the same luck.", "S")]
Pack = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own components, as TOML or .xlsx.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def load_game(
    game: str, players: int | None, settings: list[str] | None, pack: Path | None
) -> Game[Any]:
    """The game that the shared arguments ask for. `-o belle` is short for `-o belle=true`."""
    options: dict[str, str] = {}
    for setting in settings or []:
        key, equals, value = (part.strip() for part in setting.partition("="))
        value = value if equals else "true"
        if options.setdefault(fold(key), value) != value:
            raise OptionError(f"the option {quoted(key)} is given twice, with different values")
    return registry.build(game, players, options, components_of(game, pack))


def split_names(names: str) -> list[str]:
    """The names in `--bots`, whatever spaces stand around its commas."""
    found = naming.split(names)
    if not found:
        raise OptionError("--bots needs a name or a list of them, such as medium,easy")
    return found
