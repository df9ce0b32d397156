# Compiled by mypyc.
"""One side's cards."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import bit, lowest
from sundown.games.revolver.rules.packed import without, without_lowest
from sundown.games.revolver.rules.pieces import NONE


@final
@mypyc_attr(acyclic=True)
class Side:
    """The hand is kept as masks, so that what can be played is found without a loop.

    Attributes:
        first: The number of the side's first card. The masks and `extras` start from it.
        kinds: A bit for each different card in the hand.
        repeats: The same for those of which it has more, and `extras` how many more.
        held: The size of the hand.
        deck: The top card is the last.
        deduced: An empty deck gives away the hand. These are its cards that must still be hidden.
        columns: By battlefield. The Gang's also hold the Law's blockers.
        roaming: A bit for each column that may hold a card that could be shifted.
    """

    def __init__(self, first: i64, extras: list[int]) -> None:
        self.first = first
        self.extras = extras
        self.kinds: i64 = 0
        self.repeats: i64 = 0
        self.held: i64 = 0
        self.deck: list[int] = []
        self.discard: list[int] = []
        self.reshuffled = False
        self.deduced: list[int] = []
        self.columns: list[list[int]] = []
        self.roaming: i64 = 0

    @property
    def hand(self) -> list[int]:
        """A new list, ascending."""
        cards: list[int] = []
        kinds = self.kinds
        while kinds:
            card = self.first + lowest(kinds)
            for _ in range(self.copies(card)):
                cards.append(card)
            kinds = without_lowest(kinds)
        return cards

    @hand.setter
    def hand(self, cards: list[int]) -> None:
        self.extras = [0] * len(self.extras)
        self.kinds = 0
        self.repeats = 0
        self.held = 0
        for card in cards:
            self.gain(card)

    def copies(self, card: i64) -> i64:
        """Of a card that is in the hand."""
        at = card - self.first
        return 1 + self.extras[at] if self.repeats & bit(at) else 1

    def spare_kinds(self, picked: list[int], in_play: i64) -> i64:
        """The `kinds` of which a copy is neither picked nor the card being paid for."""
        kinds = self.kinds
        if in_play != NONE:
            kinds -= without(bit(in_play - self.first), self.repeats)
        for item in picked:
            card: i64 = item
            taken: i64 = 1 if card == in_play else 0
            for other in picked:
                taken += 1 if other == card else 0
            if taken == self.copies(card):
                kinds = without(kinds, bit(card - self.first))
        return kinds

    def gain(self, card: i64) -> None:
        at = card - self.first
        if self.kinds & bit(at):
            self.extras[at] += 1
            self.repeats |= bit(at)
        self.kinds |= bit(at)
        self.held += 1

    def lose(self, card: i64) -> None:
        at = card - self.first
        if self.repeats & bit(at):
            self.extras[at] -= 1
            if self.extras[at] == 0:
                self.repeats -= bit(at)
        else:
            self.kinds -= bit(at)
        self.held -= 1

    def copy(self) -> Side:
        twin = Side(self.first, self.extras.copy())
        twin.kinds = self.kinds
        twin.repeats = self.repeats
        twin.held = self.held
        twin.deck = self.deck.copy()
        twin.discard = self.discard.copy()
        twin.reshuffled = self.reshuffled
        twin.deduced = self.deduced.copy()
        twin.columns = [column.copy() for column in self.columns]
        twin.roaming = self.roaming
        return twin
