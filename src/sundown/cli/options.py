"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sundown.core import registry
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.names import fold, quoted
from sundown.core.packs import read_pack

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game, as `sundown games` lists it.")]
Players = Annotated[
    int | None, typer.Option(metavar="N", help="People and bots together, without any automa.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="An option of the game; repeatable."),
]
Seed = Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same luck.")]
Pack = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own components, as TOML.")]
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
    return registry.build(game, players, options, None if pack is None else read_pack(pack))


def split_names(names: str) -> list[str]:
    """The names in `--bots`, whatever spaces stand around its commas."""
    found = [name.strip() for name in names.split(",") if name.strip()]
    if not found:
        raise OptionError("--bots needs a name or a list of them, such as medium,easy")
    return found
