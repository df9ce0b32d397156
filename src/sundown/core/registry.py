"""Finds games by id, and builds them."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sundown.core.data import Json, check_depth
from sundown.core.errors import OptionError, PackError
from sundown.core.fields import reading
from sundown.core.info import GameInfo
from sundown.core.lazy import imported
from sundown.core.names import fold, match, quoted
from sundown.core.own_packs import completed, own_pack

if TYPE_CHECKING:
    from sundown.core.game import Game

# A game's entry, or the module that holds it as `INFO`.
_games: dict[str, GameInfo | str] = {}


def register(info: GameInfo) -> None:
    """Add a game of your own to the catalog, the bots and the tables of this process."""
    if not isinstance(info, GameInfo):
        raise OptionError(f"a game is registered by its GameInfo, not {quoted(info)}")
    _games[info.id] = info


def register_module(game_id: str, module: str) -> None:
    """Add a game without importing it yet."""
    _games[game_id] = module


def find(game_id: object) -> GameInfo:
    """A game's entry, by its id in any letter case.

    Raises:
        UnknownName: If there is no such game.
    """
    entry = _games[match(game_id, _games, "game")]
    info: GameInfo = import_module(entry).INFO if isinstance(entry, str) else entry
    return info


def catalog() -> list[GameInfo]:
    """An entry for each game.

    >>> entry = catalog()[0]
    >>> entry.id, entry.players, list(entry.options)
    ('colt-express', (2, 3, 4, 5, 6), ['belle', 'expert', 'teams', 'intro'])
    """
    return [find(game_id) for game_id in _games]


def game_of(pack: Json, usual: str | None = None) -> GameInfo:
    """The game that a pack names, or else `usual`, or else the one whose keys it has.

    Raises:
        PackError: If that leaves it open.
    """
    ids = list(_games)
    head = {key: value for key, value in pack.items() if fold(key) == "game"}
    likely = None if usual is None else ids.index(find(usual).id)
    if likely is None and not any(head.values()):
        shared = [len({*map(fold, pack)} & {*map(fold, own_pack(info))}) for info in catalog()]
        most = max(shared)
        is_clear = most > 1 or (shared.count(most) == 1 and "based-on" in map(fold, pack))
        likely = shared.index(most) if is_clear else None
    with reading(head, "the pack", PackError) as fields:
        place = fields["game"].choice(ids, default=likely)
    return find(ids[place])


def build(
    game_id: object,
    players: object,
    options: Mapping[str, object],
    components: Json | None = None,
    revision: int | None = None,
) -> "Game[Any]":
    """`load` for options and components that arrive as data. It opens no user's file."""
    info = find(game_id)
    count, chosen = info.resolve(players, options)
    if revision is not None and not 1 <= revision <= info.revision:
        raise OptionError(
            f"{info.title} has rules revisions up to {info.revision} here, not {revision}:"
            " a newer Sundown is needed"
        )
    check_depth(components, "the pack", PackError)
    components = components and completed(components, info)
    try:
        parts = _own_components(info.id) if components is None else json.dumps(components)
    except (TypeError, ValueError):
        raise PackError("the pack may hold only text, numbers, lists and tables") from None
    return _game(info.id, count, tuple(chosen.items()), parts, revision or info.revision)


@cache
def _own_components(game_id: str) -> str:
    return json.dumps(own_pack(find(game_id)))


# Games never change, and some take a while to build, so tables and replays share them.
@lru_cache(maxsize=64)
def _game(
    game_id: str,
    players: int,
    options: tuple[tuple[str, bool | int], ...],
    components: str,
    revision: int,
) -> "Game[Any]":
    info = find(game_id)
    kind: type[Game[Any]] = imported(info.entry)
    return kind(info, players, dict(options), json.loads(components), revision)
