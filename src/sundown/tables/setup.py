"""What is to be played at a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sundown.bots import BOTS, bot
from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.info import GameInfo, Options
from sundown.core.names import fold, match, quoted
from sundown.core.registry import build, find

HUMAN = "human"


@dataclass(frozen=True)
class Setup:
    """A game, without its seats.

    Attributes:
        options: Only those that were asked for, as the others may depend on who turns up.
        pack: Components to use instead of the game's own.
    """

    game: str
    options: Options = field(default_factory=dict)
    pack: Json | None = None
    turn_seconds: int | None = None
    auto_start: bool = True
    hints: bool = True

    @property
    def info(self) -> GameInfo:
        return find(self.game)

    def build(self, players: int) -> Game[Any]:
        return build(self.game, players, self.options, self.pack)


def checked_setup(
    game: str,
    options: Mapping[str, object],
    seats: Sequence[str],
    *,
    pack: Json | None = None,
    turn_seconds: int | None = None,
    auto_start: bool = True,
    hints: bool = True,
) -> tuple[Setup, list[str | None]]:
    """A set-up that can be played, and each seat's bot, from what a user asked for.

    Raises:
        SundownError: For an unknown game, option or bot, or a count or pack that will not do.
    """
    bots = [checked_player(seat) for seat in seats]
    asked = {name: value for name, value in options.items() if value is not None}
    if as_whole(players := asked.pop("players", len(seats))) != len(seats):
        raise OptionError(f"players is {quoted(players)}, but {len(seats)} seats are listed")
    built = build(game, len(seats), asked, pack)
    names = {fold(name) for name in asked}
    chosen = {name: value for name, value in built.options.items() if fold(name) in names}
    return Setup(built.id, chosen, pack, turn_seconds, auto_start, hints), bots


def checked_player(name: str) -> str | None:
    """A bot's name as tables write it, or None for a person.

    >>> checked_player(" Hard: 500"), checked_player("Human")
    ('hard:500', None)
    """
    level, colon, budget = name.partition(":")
    known = match(level, BOTS if colon else [HUMAN, *BOTS], "bot")
    if known == HUMAN:
        return None
    bot(name, seed=0)  # It checks the budget.
    return f"{known}:{as_whole(budget)}" if colon else known
