# Compiled by mypyc.
"""The state of a game. The rules that change it are in `flow`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits
from sundown.core.rng import Rng
from sundown.core.state import State
from sundown.games.motley_west.rules import choices, flow, sample, scoring
from sundown.games.motley_west.rules.pieces import (
    CHAIN,
    NOBODY,
    REVEAL,
    VERDICT,
    Setup,
    face_of,
    is_known,
    is_window,
    stamped,
)

if TYPE_CHECKING:
    from sundown.core.game import Game


@final
class MotleyState(State):
    def __init__(self, game: Game[Any], players: i64, setup: Setup) -> None:
        super().__init__(game, players)
        self.setup = setup
        # Cards are dealt and revealed clockwise, so all the stacks are one list, next card last.
        self.stacks: list[int] = []
        # Their cards are `stamped`. All seats see the same, so there is one memory for all.
        self.piles: list[list[int]] = []
        self.won: list[list[int]] = []
        self.fame: list[int] = []
        self.locks: list[int] = []
        self.pot: i64 = 0
        self.phase: i64 = REVEAL
        self.serial: i64 = 0  # Counts the windows and verdicts.
        self.revealer: i64 = 0
        self.caller: i64 = NOBODY
        self.named: i64 = 0  # A bit for each of the two seats, from the verdict to the next phase.
        self.waiting: i64 = 0  # A bit for each seat that has yet to answer.
        self.answers: list[int] = []

    def top(self, seat: i64) -> i64:
        """The face of a pile's top card."""
        return face_of(self.piles[seat][-1])

    def knows_top(self, seat: i64) -> bool:
        """Whether the pile has a top card that was shown, and is not forgotten."""
        return len(self.piles[seat]) > 0 and is_known(self.piles[seat][-1])

    def show_top(self, seat: i64) -> None:
        pile = self.piles[seat]
        pile[-1] = stamped(face_of(pile[-1]), self.serial)

    def everyone(self) -> i64:
        return bit(self.players) - 1

    def filled(self) -> i64:
        """A bit for each pile that holds a card."""
        mask: i64 = 0
        for seat in range(self.players):
            if self.piles[seat]:
                mask |= bit(seat)
        return mask

    def showing(self) -> i64:
        """A bit for each pile whose top this phase shows (MO-51)."""
        if self.phase == REVEAL:
            return bit(self.revealer)
        if self.phase in (VERDICT, CHAIN):
            return self.named & self.filled()
        return 0

    def stack_size(self, seat: i64) -> i64:
        ahead = (seat - self.revealer - 1) % self.players
        return (len(self.stacks) - ahead + self.players - 1) // self.players

    def ticks(self) -> i64:
        """How long a window lasts now (MO-56)."""
        return self.setup.window_ticks if self.stacks else self.setup.last_ticks

    def may_hit(self, seat: i64) -> bool:
        """MO-54."""
        if not is_window(self.phase) or self.locks[seat]:
            return False
        return count_bits(self.filled()) > 1

    def set_up(self) -> None:
        flow.set_up(self)

    def actor_mask(self) -> i64:
        return self.waiting

    def legal(self, seat: i64) -> list[int]:
        return choices.legal(self, seat)

    def allows(self, seat: i64, action: i64) -> bool:
        return choices.allows(self, seat, action)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        return choices.random_action(self, seat, rng)

    def perform(self, seat: i64, action: i64) -> None:
        flow.perform(self, seat, action)

    def winner_mask(self) -> i64:
        return scoring.leaders(self)

    def copy(self) -> MotleyState:
        twin = MotleyState(self.game, self.players, self.setup)
        twin.stacks = self.stacks.copy()
        twin.piles = [pile.copy() for pile in self.piles]
        twin.won = [cards.copy() for cards in self.won]
        twin.fame = self.fame.copy()
        twin.locks = self.locks.copy()
        twin.pot = self.pot
        twin.phase = self.phase
        twin.serial = self.serial
        twin.revealer = self.revealer
        twin.caller = self.caller
        twin.named = self.named
        twin.waiting = self.waiting
        twin.answers = self.answers.copy()
        return twin

    def redeal(self, seat: i64) -> None:
        sample.redeal(self, seat)

    def forget(self, seat: i64, recall: float, key: i64) -> None:
        sample.forget(self, recall, key)
