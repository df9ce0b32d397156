# Compiled by mypyc.
"""What the forecast goes by, as numbers. It reads a whole world."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.games.revolver.bots import worth
from sundown.games.revolver.rules import choices
from sundown.games.revolver.rules.packed import amount_of, card_of, word_of
from sundown.games.revolver.rules.pieces import (
    BLOCKER,
    BORDER,
    FIRE,
    FIREPOWER,
    GANG,
    GATE,
    GRIT,
    KILL,
    LAW,
    MARKER,
    PADLOCK,
    UNBLOCK,
    Pieces,
)
from sundown.games.revolver.rules.state import Chase

MOST_LEAD: Final = 9


def _add_hand(pieces: Pieces, hand: list[int], found: list[float]) -> None:
    words = [0] * FIRE  # A count for each word that a card can have.
    firepower: i64 = 0
    guns: i64 = 0
    costs: i64 = 0
    for card in hand:
        costs += pieces.cost[card]
        if pieces.kind[card] == FIREPOWER:
            firepower += pieces.firepower[card]
            guns += 1
        elif pieces.kind[card] == BLOCKER:
            words[UNBLOCK] += 1
        for effect in pieces.effects[card]:
            if word_of(effect) < FIRE:
                words[word_of(effect)] += 1
    found += [
        float(len(hand)),
        float(min(len(hand), 5)),
        float(firepower),
        float(guns),
        float(costs),
    ]
    for count in words:
        found.append(float(count))


def count_words(pieces: Pieces, cards: list[int]) -> list[int]:
    """How many of the cards' effects kill, save a life, move the border, or move the marker."""
    counts = [0, 0, 0, 0]
    for card in cards:
        for effect in pieces.effects[card]:
            word = word_of(effect)
            if word in (KILL, GRIT, BORDER, MARKER):
                counts[0 if word == KILL else word - GRIT + 1] += 1
    return counts


def add_reserves(state: Chase, seat: i64, found: list[float]) -> None:
    """Firepower that can be shifted here, that waits ahead, and that is meant for the prison."""
    pieces = state.pieces
    side = state.side(seat)
    behind: i64 = 0
    ahead: i64 = 0
    for field, place in choices.moveable_spots(state, seat):
        listed: i64 = pieces.firepower[card_of(side.columns[field][place])]
        if field > state.field:
            ahead += listed
        elif field >= state.field - 1:
            behind += listed
    bids: i64 = 0
    if state.prison_is_open():
        for card in side.hand + side.columns[pieces.prison]:
            if pieces.has(card_of(card), PADLOCK):
                bids += pieces.firepower[card_of(card)]
    found += [float(behind), float(ahead), float(bids)]


def _lying_in_wait(state: Chase, word: i64) -> float:
    """How much of an effect the ambushes ahead hold."""
    total: i64 = 0
    for field in range(state.field + 1, state.pieces.fields if state.ambushes else 0):
        card = state.ambushes[field]
        if word == FIRE:
            total += state.pieces.fire[card]
        for effect in state.pieces.ambush_effects[card]:
            total += 1 if word_of(effect) == word else 0
    return float(total)


def setbacks(state: Chase) -> float:
    """The spaces that the living bandits' deaths would cost."""
    spaces: i64 = 0
    for bandit in range(len(state.pieces.rating)):
        if has(state.alive, bandit):
            for effect in state.pieces.death_effects[bandit]:
                spaces -= amount_of(effect) if word_of(effect) == MARKER else 0
    return float(spaces)


def traits(state: Chase) -> list[float]:
    pieces = state.pieces
    field = state.field
    left = float(worth.rounds_left(state))
    at_gate = state.phase == GATE
    stay = 0.0 if at_gate else float(state.spaces_left() + 1)
    lead = float(
        max(-MOST_LEAD, min(MOST_LEAD, state.total(GANG, field) - state.total(LAW, field)))
    )
    free = float(pieces.slots - len(state.gang.columns[field]))
    shots = float(worth.amount_in(pieces, state.law.deck, KILL)) / float(len(state.law.deck) + 1)
    rides = float(worth.amount_in(pieces, state.gang.deck, BORDER)) / float(
        len(state.gang.deck) + 1
    )
    found = [
        float(worth.lives(state)),
        left,
        float(state.border),
        float(state.border + worth.amount_in(pieces, state.gang.hand, BORDER)),
        stay,
        stay * lead,
        stay * min(0.0, lead),
        stay * free,
        1.0 if stay > 0.0 and lead >= 0.0 else 0.0,
        lead * min(1.0, stay),
        shots * left,
        rides * left,
        _lying_in_wait(state, FIRE),
        _lying_in_wait(state, KILL),
        setbacks(state),
        1.0 if at_gate else 0.0,
        1.0 if state.prison_is_open() else 0.0,
        1.0 if state.wounded else 0.0,
        1.0 if state.derailed else 0.0,
        1.0 if field == pieces.train else 0.0,
        1.0 / (1.0 + left),
    ]
    for seat in range(2):
        _add_hand(pieces, state.side(seat).hand, found)
        add_reserves(state, seat, found)
    return found
