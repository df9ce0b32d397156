# Compiled by mypyc.
"""The state of one game of Revolver."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from mypy_extensions import i64

from sundown.core.bits import bit, has
from sundown.core.rng import Rng
from sundown.core.state import State
from sundown.games.revolver.rules import choices, flow, sample
from sundown.games.revolver.rules.packed import Menu, card_of, is_face_down, power_of, without
from sundown.games.revolver.rules.pieces import (
    ADVANCE,
    GANG,
    LAW,
    LAW_BY_CARD,
    NONE,
    PLAYING,
    SHOT,
    UNTRIED,
    Pieces,
)
from sundown.games.revolver.rules.side import Side

if TYPE_CHECKING:
    from sundown.core.game import Game
    from sundown.games.revolver.rules.parts import Components


@final
class Chase(State):
    """The Gang's flight along the trail.

    `alive`, `grit` and `saved` are sets of bandits, and `sprung` is a set of battlefields.
    """

    def __init__(self, game: Game[Any], pieces: Pieces, gang: Side, law: Side) -> None:
        super().__init__(game, 2)
        self.pieces = pieces
        self.gang = gang
        self.law = law
        self.round: i64 = 1
        self.phase: i64 = ADVANCE
        self.field: i64 = 0
        self.space: i64 = 1  # Hourglass spaces count down from 0.
        self.border = pieces.border
        self.alive = pieces.gang
        self.grit = pieces.gritty
        self.killed = False  # During this Law turn.
        self.derailed = False
        self.ending: i64 = PLAYING

        # One for each battlefield, then those that were removed.
        self.ambushes: list[int] = []
        self.assigned: i64 = 0
        self.sprung: i64 = 0

        self.wounded = False
        self.breakout: i64 = UNTRIED
        self.bidder: i64 = GANG
        self.passed = False

        # Effects that wait, the next one last, and the one-shot that they belong to.
        self.pending: list[int] = []
        self.resolving: i64 = NONE
        self.this_turn: list[int] = []  # The steps whose rules last until the turn ends.
        self.looking: list[int] = []  # Cards just drawn, of which some must be discarded.
        self.actor: i64 = GANG

        # What the actor has not confirmed yet. Picked cards are still in the hand.
        self.intent: i64 = NONE
        self.picked: list[int] = []
        self.saved: i64 = 0

        self._menu: Menu | None = None

    @property
    def parts(self) -> Components:
        return self.pieces.parts

    def blank_menu(self) -> Menu:
        """This state's scratch menu, which holds until the next call."""
        menu = self._menu
        if menu is None:
            menu = self._menu = Menu()
        menu.clear()
        return menu

    def side(self, seat: i64) -> Side:
        return self.gang if seat == GANG else self.law

    def doomed(self) -> i64:
        """The bandits who would die if the train were derailed now (RV-43)."""
        return without(self.alive, self.saved)

    def prison_is_open(self) -> bool:
        return self.field <= self.pieces.prison

    def spaces_left(self) -> i64:
        """How many of the current battlefield's spaces lie beyond the marker."""
        spaces: i64 = self.pieces.spaces[self.field]
        return spaces - self.space

    def has_room(self, seat: i64, field: i64) -> bool:
        """Whether the side's column there can take a card (RV-23, RV-24, PR-11)."""
        pieces = self.pieces
        return seat == LAW or field == pieces.prison or len(self.gang.columns[field]) < pieces.slots

    def firepower(self, seat: i64, field: i64) -> i64:
        """Of the side's face-up cards there, with their Power tokens."""
        total: i64 = 0
        script = self.pieces.script
        if script is not None and field != self.pieces.prison:
            for item in self.side(seat).columns[field]:
                total += power_of(item)
            return total + sum(script.firepowers(self, seat, field))
        table = self.pieces.firepower
        for item in self.side(seat).columns[field]:
            placed: i64 = item
            if not is_face_down(placed):
                listed: i64 = table[card_of(placed)]
                total += listed + power_of(placed)
        return total

    def fire(self, field: i64) -> i64:
        """What an ambush that lies face up there adds for the Law (RV-63, AM-11, PR-48)."""
        pieces = self.pieces
        if not has(self.sprung, field) or (self.derailed and field == pieces.train):
            return 0
        if field == pieces.prison and not self.prison_is_open():
            return 0
        return pieces.fire[self.ambushes[field]]

    def wound(self, field: i64) -> i64:
        """What Jack's Wound takes off the Gang's total there (PR-50)."""
        return self.pieces.wound if self.wounded and field == self.pieces.train else 0

    def total(self, seat: i64, field: i64) -> i64:
        """The side's total there, as far as it lies face up (RV-33)."""
        total = self.firepower(seat, field)
        if seat == LAW:
            total += self.fire(field)
        else:
            defence: i64 = self.pieces.defence[field]
            total += defence - self.wound(field)
        script = self.pieces.script
        if script is not None:
            total += script.bonus(self, seat, field)
        return total if total > 0 else 0

    def set_up(self) -> None:
        flow.set_up(self)

    def actor_mask(self) -> i64:
        return bit(self.actor) if self.ending == PLAYING else 0

    def legal(self, seat: i64) -> list[int]:
        return choices.legal(self)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        menu = self.blank_menu()
        choices.fill(self, menu)
        return menu.at(rng.below(menu.count))

    def perform(self, seat: i64, action: i64) -> None:
        flow.perform(self, action)

    def winner_mask(self) -> i64:
        return bit(LAW if self.ending in (SHOT, LAW_BY_CARD) else GANG)

    def redeal(self, seat: i64) -> None:
        sample.redeal(self, seat)

    def copy(self) -> Chase:
        twin = Chase(self.game, self.pieces, self.gang.copy(), self.law.copy())
        twin.round = self.round
        twin.phase = self.phase
        twin.field = self.field
        twin.space = self.space
        twin.border = self.border
        twin.alive = self.alive
        twin.grit = self.grit
        twin.killed = self.killed
        twin.derailed = self.derailed
        twin.ending = self.ending
        twin.ambushes = self.ambushes.copy()
        twin.assigned = self.assigned
        twin.sprung = self.sprung
        twin.wounded = self.wounded
        twin.breakout = self.breakout
        twin.bidder = self.bidder
        twin.passed = self.passed
        twin.pending = self.pending.copy()
        twin.resolving = self.resolving
        if self.pieces.script is not None:
            twin.this_turn = self.this_turn.copy()
            twin.looking = self.looking.copy()
        twin.actor = self.actor
        twin.intent = self.intent
        twin.picked = self.picked.copy()
        twin.saved = self.saved
        return twin
