"""`load`: a game by its id, with the components of a user's file if one is named."""

import os
from typing import TYPE_CHECKING, Any

from sundown.core.data import Json
from sundown.core.names import fold
from sundown.core.packs import read_pack
from sundown.core.registry import build, find

if TYPE_CHECKING:
    from sundown.core.game import Game


def load(
    game: str,
    players: int | None = None,
    pack: str | os.PathLike[str] | None = None,
    **options: object,
) -> "Game[Any]":
    """A game, ready to be played any number of times.

    Args:
        game: Its id.
        players: People and bots, but no automa. The default is 4, or 2 in a game for two.
        pack: A TOML file or a workbook of components to use instead of the game's own, or the
            name of one of the `packs` in its catalog entry.
        options: As listed in the game's catalog entry.

    >>> load("Colt-Express", players=2).options
    {'belle': False, 'expert': False, 'teams': True, 'intro': False}

    Raises:
        UnknownName: For an unknown game or option.
        OptionError: For a player count or an option's value that cannot be played.
        PackError: For a pack that cannot be read or used.
    """
    return build(game, players, options, components_of(game, pack))


def components_of(game: object, pack: str | os.PathLike[str] | None) -> Json | None:
    """Those of a file, or if there is no such file, of the game's own pack of that name."""
    if pack is None:
        return None
    info = find(game)
    for own in info.packs:
        if isinstance(pack, str | os.PathLike) and fold(str(pack)) == own.id:
            return read_pack(pack if os.path.isfile(pack) else info.file_of(own), info.id)
    return read_pack(pack, info.id)
