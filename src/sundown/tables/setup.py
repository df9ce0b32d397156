"""What is to be played at a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sundown.bots import BOTS, bot
from sundown.bots.guests import offered
from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.info import GameInfo, Options
from sundown.core.names import fold, match, quoted
from sundown.core.registry import build, find
from sundown.core.state import State
from sundown.deals import daily
from sundown.tables.practice import Start, resumed

HUMAN = "human"
# Six seats that each ask for one of six names get them in one deal of 720.
MOST_DEALS = 20_000


@dataclass(frozen=True)
class Setup:
    """A game, without its seats.

    Attributes:
        options: Only those that were asked for, as the others may depend on who turns up.
        pack: Components to use instead of the game's own.
        roles: By seat, the name from the game's cast that it has asked for, if any.
        daily: The date whose daily deal this is.
        start: At a practice table, where each game begins.
    """

    game: str
    options: Options = field(default_factory=dict)
    pack: Json | None = None
    turn_seconds: int | None = None
    auto_start: bool = True
    hints: bool = True
    roles: list[str | None] = field(default_factory=list)
    daily: str | None = None
    start: Start | None = None

    @property
    def info(self) -> GameInfo:
        return find(self.game)

    def build(self, players: int) -> Game[Any]:
        if self.start and players != self.start["players"]:
            raise OptionError(f"this practice game needs {self.start['players']} seats")
        return build(self.game, players, self.options, self.pack)

    def role_of(self, seat: int) -> str:
        """The seat's side, or the name that it has asked for; else empty."""
        known = self.info.sides or self.roles
        return (known[seat] if seat < len(known) else None) or ""

    def with_roles(self, roles: Sequence[str | None], players: int) -> "Setup":
        """The same with other roles, or a `SundownError` that says why they cannot be had."""
        if not any(roles):
            return replace(self, roles=[])
        if len(roles) > players:
            raise OptionError(f"{len(roles)} roles are listed for {players} seats")
        if not (cast := self._cast(players)):
            raise OptionError(f"this game of {self.info.title} has no roles to choose beforehand")
        known = [match(role, cast, "role") if role else None for role in roles]
        if twice := next((role for role in known if role and known.count(role) > 1), None):
            raise OptionError(f"only one seat can be {twice}")
        return replace(self, roles=known)

    def deal(self, players: int) -> State:
        """A new game, dealt until the roles fall as asked, so its record is like any other."""
        if self.daily:
            return daily(self.daily).new()
        if self.start:
            return resumed(self.start)
        game, cast = self.build(players), self._cast(players)
        wanted = {seat: role for seat, role in enumerate(self.roles[:players]) if role in cast}
        for _ in range(MOST_DEALS):
            state: State = game.new()
            if all(state.seat_name(seat) == role for seat, role in wanted.items()):
                return state
        raise OptionError(f"{self.info.title} never deals the roles that were asked for")

    def _cast(self, players: int) -> tuple[str, ...]:
        if self.start or not (cast := self.info.cast):
            return ()
        return cast(self.info.resolve(players, self.options)[1])


def checked_setup(
    game: str,
    options: Mapping[str, object],
    seats: Sequence[str],
    *,
    pack: Json | None = None,
    turn_seconds: int | None = None,
    auto_start: bool = True,
    hints: bool = True,
    roles: Sequence[str | None] = (),
    start: Start | None = None,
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
    setup = Setup(built.id, chosen, pack, turn_seconds, auto_start, hints, start=start)
    return setup.with_roles(roles, len(seats)), bots


def checked_player(name: str) -> str | None:
    """A bot's name as tables write it, or None for a person.

    >>> checked_player(" Hard: 500"), checked_player("Human")
    ('hard:500', None)
    """
    level, colon, budget = name.partition(":")
    known = match(level, BOTS if colon else [HUMAN, *offered()], "bot")
    if known == HUMAN:
        return None
    if known in BOTS:
        bot(name, seed=0)  # It checks the budget.
    return f"{known}:{as_whole(budget)}" if colon else known
