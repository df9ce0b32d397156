# Compiled by mypyc.
"""Everything on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from mypy_extensions import i64

from sundown.core.bits import any_of, bit, has, members
from sundown.core.rng import Rng
from sundown.core.state import State
from sundown.games.most_wanted.rules import choices, flow, sample, scoring
from sundown.games.most_wanted.rules.actions import ACTION_LIMIT, NO_TILE, TURN
from sundown.games.most_wanted.rules.hands import first
from sundown.games.most_wanted.rules.pieces import Outlaw, Setup

if TYPE_CHECKING:
    from sundown.core.game import Game


@final
class Town(State):
    """A game of Most Wanted. Sets of seats are masks, in which the Sheriff follows the players."""

    def __init__(self, game: Game[Any], setup: Setup) -> None:
        super().__init__(game, setup.players)
        self.setup = setup
        self.sheriff = setup.players  # His seat, if he is in the game.
        self.outlaws: list[Outlaw] = []
        self.deck: list[int] = []  # The top card is last.
        self.discards: list[int] = []
        self.reshuffles: i64 = 0
        # A reshuffle shows which cards are in hands: all the others. For the spectator and then
        # each seat, this counts those of each kind that other hands must still hold.
        self.spotted: list[int] = []
        self.turns: i64 = 0
        self.actor: i64 = 0
        self.phase: i64 = TURN
        self.waiting: i64 = 0
        # The action under way.
        self.tile: i64 = NO_TILE
        self.size: i64 = 0
        self.stake: i64 = 0  # Points, or bags in Dishonest Labor. A Duel's depend on who loses.
        self.entrants: i64 = 0
        self.contenders: i64 = 0  # The entrants who are not beaten yet.
        self.ayes: i64 = 0  # Sealed answers: in, or challenge.
        self.spare: list[int] = []  # The Sheriff's unused cards, face up.

    def set_up(self) -> None:
        flow.set_up(self)

    def actor_mask(self) -> i64:
        return self.waiting

    def legal(self, seat: i64) -> list[int]:
        return members(choices.mask(self, seat))

    def allows(self, seat: i64, action: i64) -> bool:
        return action < ACTION_LIMIT and has(choices.mask(self, seat), action)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        return any_of(choices.mask(self, seat), rng)

    def perform(self, seat: i64, action: i64) -> None:
        flow.perform(self, seat, action)

    def winner_mask(self) -> i64:
        return scoring.leaders(self)

    def redeal(self, seat: i64) -> None:
        sample.redeal(self, seat)

    def copy(self) -> Town:
        twin = Town(self.game, self.setup)
        twin.outlaws = [outlaw.copy() for outlaw in self.outlaws]
        twin.deck = self.deck.copy()
        twin.discards = self.discards.copy()
        twin.reshuffles = self.reshuffles
        twin.spotted = self.spotted.copy()
        twin.turns = self.turns
        twin.actor = self.actor
        twin.phase = self.phase
        twin.waiting = self.waiting
        twin.tile = self.tile
        twin.size = self.size
        twin.stake = self.stake
        twin.entrants = self.entrants
        twin.contenders = self.contenders
        twin.ayes = self.ayes
        twin.spare = self.spare.copy()
        return twin

    def everyone(self) -> i64:
        return first(self.players)

    def rivals(self) -> i64:
        """Every player but the actor."""
        return self.everyone() ^ bit(self.actor)

    def clockwise(self, steps: i64) -> i64:
        """The seat so many places from the actor, up to one full round."""
        seat = self.actor + steps
        return seat if seat < self.players else seat - self.players

    def bail(self, seat: i64) -> i64:
        return self.setup.bail[self.outlaws[seat].space]
