# Compiled by mypyc.
"""Cards on their way between decks, hands and discard piles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit
from sundown.games.revolver.rules.packed import card_of, is_face_down
from sundown.games.revolver.rules.pieces import MOVEABLE, NONE, Pieces
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.side import Side
    from sundown.games.revolver.rules.state import Chase


def draw(state: Chase, seat: i64, count: i64, rule: str) -> None:
    side = state.side(seat)
    if count > len(side.deck) and not side.reshuffled:
        count -= len(side.deck)
        if side.deck:
            draw(state, seat, len(side.deck), rule)
        _reshuffle(state, seat)
    drawn = side.deck[::-1][:count] if state.watched else None
    while count > 0 and side.deck:
        side.gain(side.deck.pop())
        count -= 1
    if drawn is not None:
        events.drew(state, seat, drawn, rule)


def _reshuffle(state: Chase, seat: i64) -> None:
    """RV-17."""
    side = state.side(seat)
    side.deduced = sorted(side.hand + face_down(state, seat))
    side.deck = side.discard
    side.discard = []
    side.reshuffled = True
    state.rng.shuffle(side.deck)
    if state.watched:
        events.reshuffled(state, seat)


def face_down(state: Chase, seat: i64) -> list[int]:
    """The side's face-down cards at the prison."""
    if state.pieces.prison == NONE:
        return []
    column = state.side(seat).columns[state.pieces.prison]
    return [card_of(placed) for placed in column if is_face_down(placed)]


def remove(cards: list[int], card: i64) -> None:
    """As `list.remove`, which compiled code would call through Python."""
    at: i64 = len(cards) - 1
    while cards[at] != card:
        at -= 1
    cards.pop(at)


def place(pieces: Pieces, side: Side, field: i64, placed: i64) -> None:
    """Put a card face up in a column."""
    side.columns[field].append(placed)
    if pieces.has(card_of(placed), MOVEABLE):
        side.roaming |= bit(field)


def show(side: Side, card: i64) -> None:
    """A hidden card has become public."""
    if side.deduced and card in side.deduced:
        remove(side.deduced, card)


def take(side: Side, card: i64) -> None:
    """A card leaves the hand for all to see."""
    side.lose(card)
    show(side, card)


def discard(side: Side, cards: list[int]) -> None:
    """Discard from the hand."""
    for card in cards:
        take(side, card)
        side.discard.append(card)


def scrap(state: Chase, placed: i64) -> None:
    """A card that was on the table loses its tokens and goes to its owner's pile (RV-32)."""
    card = card_of(placed)
    side = state.side(state.pieces.owner(card))
    side.discard.append(card)
    if is_face_down(placed):
        show(side, card)


def clear(state: Chase, field: i64) -> None:
    """Discard both columns of a battlefield."""
    for placed in state.gang.columns[field] + state.law.columns[field]:
        scrap(state, placed)
    state.gang.columns[field] = []
    state.law.columns[field] = []
