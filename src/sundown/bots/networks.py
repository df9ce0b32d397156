"""The networks of `master`: their file, and which of them a game gets."""

import json
import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from threading import get_ident
from typing import Any, NamedTuple

from sundown.core.data import read_file
from sundown.core.errors import NetworkError
from sundown.core.features import Writer
from sundown.core.game import Game
from sundown.core.insight import Insight
from sundown.core.names import quoted
from sundown.core.network import OUTPUTS, Network
from sundown.core.registry import find

FORMAT = 1
FILE = "network.json"
INSTALLED = "SUNDOWN_NETWORKS"
LARGEST_WEIGHT = 2**24
OPENING_MOVES = 50
WHAT = "the network"
# A pack may change these and still play the same.
_WORDS = ("name", "text")


class Layers(NamedTuple):
    """As `Network` takes them."""

    first: list[list[int]]
    second: list[list[float]]


# One for each of a game's outlooks; None for one that training never met.
ByOutlook = tuple[Layers | None, ...]


class Shape(NamedTuple):
    """How many outlooks a game has, and how many inputs a judge and an instinct."""

    outlooks: int
    judge: int
    instinct: int


@dataclass(frozen=True, eq=False)
class Networks:
    """What one training has made.

    Attributes:
        pack: The `fingerprint` of the components that it was trained with.
        games: How many games it has learned from.
    """

    game: str
    pack: str
    games: int = 0
    judges: ByOutlook = field(default=(), repr=False)
    instincts: ByOutlook = field(default=(), repr=False)

    def fits(self, game: Game[Any]) -> bool:
        return (self.game, self.pack) == (game.id, fingerprint(game))

    def check(self, game: Game[Any]) -> None:
        """Raises `NetworkError` unless the game can use it."""
        if self.game != game.id:
            raise NetworkError(f"{WHAT} was trained for {quoted(self.game)}, not for {game.id}")
        if not self.fits(game):
            raise NetworkError(f"{WHAT} was trained with another pack: use that, or train again")
        wanted = shape(game)
        for kind, inputs in ((self.judges, wanted.judge), (self.instincts, wanted.instinct)):
            sizes = {len(each.first) - 1 for each in kind if each}
            if len(kind) not in (0, wanted.outlooks) or sizes - {inputs}:
                raise NetworkError(f"{WHAT} has the wrong inputs for {game.id}: train it again")

    def dumps(self, **more: object) -> str:
        head = {"format": FORMAT, "game": self.game, "pack": self.pack, "games": self.games, **more}
        for key, kind in (("judges", self.judges), ("instincts", self.instincts)):
            head[key] = [each and each._asdict() for each in kind]
        return json.dumps(head, separators=(",", ":")) + "\n"


def read(path: Any) -> Networks:
    """Raises `NetworkError` unless the file holds networks."""
    return loads(read_file(path, WHAT, NetworkError))


@lru_cache(maxsize=8)  # A run makes its bots afresh for every game.
def loads(text: str) -> Networks:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise NetworkError(f"{WHAT} is cut short, or is no file of `sundown train`") from None
    return from_data(data)


def from_data(data: Any) -> Networks:
    match data:
        case {"format": int(number)} if number > FORMAT:
            raise NetworkError(f"{WHAT} is from a newer Sundown: upgrade to use it")
        case {"game": str(), "pack": str(), "games": int(), "judges": [*_], "instincts": [*_]}:
            kinds = (tuple(map(_layers, data[key])) for key in ("judges", "instincts"))
            return Networks(data["game"], data["pack"], data["games"], *kinds)
    raise NetworkError(f"{WHAT} is no file of `sundown train`")


def _layers(data: Any) -> Layers | None:
    match data:
        case None:
            return None
        case {"first": [_, *_] as first, "second": list(second)} if _is_table(
            first, OUTPUTS + len(second), int
        ) and _is_table(second, OUTPUTS, float):
            return Layers(list(first), second)
    raise NetworkError(f"{WHAT} is damaged: its weights do not make up a network")


def _is_table(rows: Any, width: int, kind: type[float]) -> bool:
    return all(
        isinstance(row, list)
        and len(row) == width
        and all(type(cell) is kind and abs(cell) < LARGEST_WEIGHT for cell in row)
        for row in rows
    )


@lru_cache(maxsize=64)
def fingerprint(game: Game[Any]) -> str:
    return f"{zlib.crc32(json.dumps(_wordless(game.components), sort_keys=True).encode()):08x}"


def _wordless(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _wordless(value) for key, value in data.items() if key not in _WORDS}
    return list(map(_wordless, data)) if isinstance(data, list) else data


@lru_cache(maxsize=64)
def shape(game: Game[Any]) -> Shape:
    """By writing the inputs once. An instinct's are found at the game's first use for one."""
    made, state = _untaught(game, 0), game.new(seed=0)
    judge, instinct = Writer({}), Writer({})
    made.write(state, 0, judge)
    while (seat := state.first_actor) is not None and state.move_count < OPENING_MOVES:
        if choices := made.choices(state, seat):
            made.write_choice(state, seat, instinct)
            made.write_move(state, seat, choices[0], instinct)
            break
        state.step(seat, state.legal(seat)[0])
    return Shape(made.outlooks(), judge.at, instinct.at)


def install(files: Sequence[Path]) -> None:
    """Make each the `own` networks of its pack, in this process and in those that it starts."""
    for file in files:
        find(read(file).game)
    os.environ[INSTALLED] = json.dumps([str(file.absolute()) for file in files])


def own(game: Game[Any]) -> Networks:
    """The first that fit its pack, of those installed and those that come with it; or none yet."""
    for file in json.loads(os.environ.get(INSTALLED, "[]")):
        if (found := _installed(file)).fits(game):
            found.check(game)
            return found
    shipped = _shipped(game.info.folder / "bots" / FILE)
    return shipped if shipped and shipped.fits(game) else Networks(game.id, fingerprint(game))


_installed = cache(read)


@cache
def _shipped(file: Path) -> Networks | None:
    return from_data(json.loads(file.read_bytes())) if file.is_file() else None


def insight(game: Game[Any], seed: int, networks: Networks | None = None) -> Insight:
    """The game's knowledge with these networks, or else with its `own`."""
    if networks:
        networks.check(game)
    made = _untaught(game, seed)
    chosen = networks or own(game)
    if chosen.judges:
        judges, instincts = _built(chosen, get_ident())
        made.judges, made.instincts = judges or made.judges, instincts or made.instincts
    return made


def _untaught(game: Game[Any], seed: int) -> Insight:
    tactics = game.tactics(seed)
    return game.insight(tactics) or Insight(tactics)


@lru_cache(maxsize=32)
def _built(networks: Networks, thread: int) -> list[list[Network | None]]:
    """A network keeps its sums as it is written to, so no two threads may share one."""
    kinds = networks.judges, networks.instincts
    return [[each and Network(*each) for each in kind] for kind in kinds]
