# Compiled by mypyc.
"""The state of a game. The rules that change it are in `rules`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from mypy_extensions import i64

from sundown.core.rng import Rng
from sundown.core.state import State
from sundown.games.motley_west.rules import flow as rules
from sundown.games.motley_west.rules import sample
from sundown.games.motley_west.rules.actions import HIT, WAIT
from sundown.games.motley_west.rules.pieces import CHAIN, FACE, NAMING, NOBODY, REVEAL, VERDICT

if TYPE_CHECKING:
    from sundown.core.game import Game


@final
class Setup:
    """What stays fixed during play. `matches` and `close` have an entry for each pair of faces."""

    def __init__(
        self,
        *,
        deck: list[int],
        points: list[int],
        matches: list[bool],
        close: list[bool],
        fame_each: i64,
        fame_points: i64,
        lock: i64,
        window_ticks: i64,
        last_ticks: i64,
    ) -> None:
        self.deck = deck
        self.points = points
        self.faces: i64 = len(points)
        self.matches = matches
        self.close = close
        self.fame_each = fame_each
        self.fame_points = fame_points
        self.lock = lock
        self.window_ticks = window_ticks
        self.last_ticks = last_ticks


@final
class MotleyState(State):
    def __init__(self, game: Game[Any], players: i64, setup: Setup) -> None:
        super().__init__(game, players)
        self.setup = setup
        # Cards are dealt and revealed clockwise, so all the stacks are one list, next card last.
        self.stacks: list[int] = []
        # A card in a pile is `stamp << STAMP | face`: the serial at which it last showed, or 0 if
        # the players do not know it. All seats see the same, so there is one memory for all.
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
        card: i64 = self.piles[seat][-1]
        return card & FACE

    def filled(self) -> i64:
        """A bit for each pile that holds a card."""
        mask: i64 = 0
        for seat in range(self.players):
            if self.piles[seat]:
                mask |= 1 << seat
        return mask

    def showing(self) -> i64:
        """A bit for each pile whose top this phase shows (MO-51)."""
        if self.phase == REVEAL:
            return 1 << self.revealer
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
        if self.phase >= NAMING or self.locks[seat]:
            return False
        filled = self.filled()
        return filled & (filled - 1) != 0

    def score(self, seat: i64) -> i64:
        total: i64 = self.fame[seat] * self.setup.fame_points
        for face in self.won[seat]:
            total += self.setup.points[face]
        return total

    def set_up(self) -> None:
        rules.set_up(self)

    def actor_mask(self) -> i64:
        return self.waiting

    def legal(self, seat: i64) -> list[int]:
        if self.phase == NAMING:
            return rules.namings(self)
        actions = [WAIT]
        if self.may_hit(seat):
            for tick in range(self.ticks()):
                actions.append(HIT + tick)
        return actions

    def allows(self, seat: i64, action: i64) -> bool:
        if action == WAIT:
            return True
        if action >= HIT:
            return action < HIT + self.ticks() and self.may_hit(seat)
        return self.phase == NAMING and action in rules.namings(self)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        if self.phase == NAMING:
            return rng.pick(rules.namings(self))
        choice = rng.below(self.ticks() + 1) if self.may_hit(seat) else 0
        return HIT + choice - 1 if choice else WAIT

    def perform(self, seat: i64, action: i64) -> None:
        rules.perform(self, seat, action)

    def winner_mask(self) -> i64:
        best: i64 = -1
        winners: i64 = 0
        for seat in range(self.players):
            score = self.score(seat)
            if score > best:
                best = score
                winners = 0
            if score == best:
                winners |= 1 << seat
        return winners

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
