"""The daily deal: one game a day, from the date alone. See docs/history.md.

Anyone can work a day's seed out, and with it every card. It is a game among friends, not a contest.
"""

import datetime
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Any

from sundown.bots import bot
from sundown.core.errors import OptionError
from sundown.core.game import Game
from sundown.core.names import quoted
from sundown.core.registry import build
from sundown.core.rng import BOT
from sundown.core.state import Observation, State
from sundown.games import DAILY


@dataclass(frozen=True)
class Deal:
    """One day's game.

    Attributes:
        seat: The player's.
        bots: A name for each seat. The one in the player's seat plays only if nobody else does.
        rollouts: What `hard` gets for each choice here. Seconds would not repeat.
    """

    date: datetime.date
    game: Game[Any] = field(compare=False)
    seed: int
    seat: int
    bots: list[str] = field(hash=False)
    rollouts: int

    def new(self) -> State:
        """The game at its start."""
        state: State = self.game.new(seed=self.seed)
        return state

    def bot_to_move(self, state: State) -> int | None:
        """The opponent who moves next. They go one by one, and before the player.

        A bot sees who has made a sealed choice, so in any other order its move could differ.
        """
        return next((seat for seat in state.actors if seat != self.seat), None)

    def choose(self, seen: Observation, move: int, level: str | None = None) -> int:
        """What the seat's bot, or `level`, plays when `move` moves have been made.

        It keeps nothing between moves, so a reload, an undo or a restart changes nothing.
        """
        name, seat = level or self.bots[seen.seat], seen.seat
        budget = None if ":" in name else self.rollouts
        player = bot(name, _number(self.date, "bot", seat), iterations=budget)
        player.tactics(seen.game)  # Its generator takes over from the bot's.
        player.rng.reseed(_number(self.date, "dice", seat, move), BOT)
        return player.choose(seen)

    def step(self, state: State, level: str | None = None) -> None:
        """Make the next move as a table would, with `level` in the player's seat."""
        opponent = self.bot_to_move(state)
        # Against a clock, all who may act decide at the same moment.
        seats = state.actors if state.clock() else [self.seat if opponent is None else opponent]
        chosen = {
            seat: self.choose(
                state.observe(seat), state.move_count, level if seat == self.seat else None
            )
            for seat in seats
        }
        for seat, action in chosen.items():
            state.apply(seat, action)

    def play(self, level: str | None = None) -> State:
        """The finished game, with `level` in the player's seat."""
        state = self.new()
        while not state.is_over:
            self.step(state, level)
        return state


def daily(date: datetime.date | str | None = None) -> Deal:
    """The deal of a date, by default today's where this computer stands.

    >>> deal = daily("2027-03-01")
    >>> deal.play("medium").result() == deal.play("medium").result()
    True

    Raises:
        OptionError: If it is neither a date nor one written as 2027-03-01.
    """
    day = _checked(datetime.datetime.now().astimezone() if date is None else date)
    turn = day.toordinal() % len(DAILY)
    _, players, _, level, rollouts = DAILY[turn]
    seat = _number(day, "seat") % players
    return Deal(day, _game(turn), _number(day, "deal"), seat, [level] * players, rollouts)


def _checked(date: object) -> datetime.date:
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)
    try:
        return datetime.date.fromisoformat(date.strip() if isinstance(date, str) else "")
    except ValueError:
        raise OptionError(f"a date is written as 2027-03-01, not {quoted(date)}") from None


@lru_cache
def _game(turn: int) -> Game[Any]:
    game, players, options, *_ = DAILY[turn]
    return build(game, players, options, None)


def _number(day: datetime.date, *use: object) -> int:
    """48 bits, which any reader of JSON keeps whole."""
    text = " ".join(map(str, ("sundown", day.isoformat(), *use)))
    return int.from_bytes(sha256(text.encode()).digest()[:6], "big")
