# Compiled by mypyc.
"""One game of Whistle Mountain in progress."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from sundown.core import bits
from sundown.core.game import Game
from sundown.core.rng import Rng
from sundown.core.state import State
from sundown.games.whistle_mountain.rules import flow, sample, scoring
from sundown.games.whistle_mountain.rules.grid import Grid
from sundown.games.whistle_mountain.rules.pieces import NONE, Box
from sundown.games.whistle_mountain.rules.side import Side
from sundown.games.whistle_mountain.rules.steps import Step

_EMPTY: Final[list[int]] = []


@final
class Canyon(State):
    """Lists of numbers here are replaced, never changed in place, so that copies share them.

    Attributes:
        sides: The players, then the Outlaws if they play.
        gang: The Outlaws' place in `sides`, or NONE.
        options: The legal actions for the step on top of `steps`.
        last_turns: The turns left once the end is triggered; NONE before.
        stacks: The scaffolds by shape, and `piles` the face-down tiles by market. Tops come last.
        shuffled: The cards that the deck was last made of, which everyone saw.
    """

    def __init__(self, game: Game[Any], box: Box, grid: Grid) -> None:
        super().__init__(game, box.players)
        self.box = box
        self.grid = grid
        self.gang: i64 = box.players if box.solo else NONE
        self.sides: list[Side] = []
        self.steps: list[Step] = []
        self.options = _EMPTY
        self.turn: i64 = 0
        self.round: i64 = 1
        self.last_turns: i64 = NONE
        self.ending: i64 = NONE
        self.activated = _EMPTY
        self.stacks: list[list[int]] = []
        self.markets: list[list[int]] = []
        self.piles: list[list[int]] = []
        self.scrapped = _EMPTY
        self.deck = _EMPTY
        self.discards = _EMPTY
        self.shuffled = _EMPTY
        self.looking = _EMPTY  # Cards just drawn, of which some must be discarded.
        self.awards = _EMPTY  # By floor; NONE where there is none.
        self.abilities = _EMPTY  # Those still on offer.
        self.copier: i64 = NONE
        self.copied: i64 = NONE
        self.blockers = _EMPTY
        self.slots = _EMPTY
        self.gang_deck = _EMPTY
        self.roll: i64 = 0
        self.trusting = False

    def push(self, step: Step) -> None:
        """Put a step ahead of all that are waiting."""
        self.steps.append(step)

    def has_power(self, side: i64, power: i64) -> bool:
        """Whether a player has one of the abilities of WM-84, as their own or as a copy."""
        if side == self.gang:
            return False
        own = self.sides[side].ability
        if own != NONE and self.box.tiles[own].trigger == power:
            return True
        return side == self.copier and self.box.tiles[self.copied].trigger == power

    def set_up(self) -> None:
        flow.set_up(self)

    def actor_mask(self) -> i64:
        if self.ending != NONE:
            return 0
        side = self.steps[-1].side
        return 1 if side == self.gang else bits.bit(side)

    def legal(self, seat: i64) -> list[int]:
        return self.options.copy()

    def allows(self, seat: i64, action: i64) -> bool:
        return action in self.options

    def random_action(self, seat: i64, rng: Rng) -> i64:
        return rng.pick(self.options)

    def perform(self, seat: i64, action: i64) -> None:
        flow.choose(self, action)
        flow.advance(self)

    def winner_mask(self) -> i64:
        return scoring.winner_mask(self)

    def redeal(self, seat: i64) -> None:
        sample.redeal(self, seat)

    def copy(self) -> Canyon:
        twin = Canyon(self.game, self.box, self.grid.copy())
        twin.sides = [side.copy() for side in self.sides]
        twin.steps = self.steps.copy()
        twin.options = self.options
        twin.turn = self.turn
        twin.round = self.round
        twin.last_turns = self.last_turns
        twin.ending = self.ending
        twin.activated = self.activated
        twin.stacks = self.stacks.copy()
        twin.markets = self.markets.copy()
        twin.piles = self.piles.copy()
        twin.scrapped = self.scrapped
        twin.deck = self.deck
        twin.discards = self.discards
        twin.shuffled = self.shuffled
        twin.looking = self.looking
        twin.awards = self.awards
        twin.abilities = self.abilities
        twin.copier = self.copier
        twin.copied = self.copied
        twin.blockers = self.blockers
        twin.slots = self.slots
        twin.gang_deck = self.gang_deck
        twin.roll = self.roll
        twin.trusting = self.trusting
        return twin
