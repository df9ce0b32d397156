# Compiled by mypyc.
"""Deals a world that agrees with all that a seat knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.games.revolver.rules import flow, piles
from sundown.games.revolver.rules.packed import is_face_down, turned_down
from sundown.games.revolver.rules.pieces import LAW, LAYING_AMBUSHES, NONE, PADLOCK

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def redeal(state: Chase, seat: i64) -> None:
    if seat != state.actor:
        # Unconfirmed steps leave no trace that the other side could see.
        state.intent = NONE
        state.picked = []
        state.saved = 0
    for owner in range(2):
        if owner == seat:
            deck = state.side(owner).deck
            deck.sort()
            state.rng.shuffle(deck)
        else:
            _redeal_cards(state, owner)
    if state.looking and seat != state.actor:
        hand = state.side(state.actor).hand
        state.rng.shuffle(hand)
        state.looking = sorted(hand[: len(state.looking)])
    if seat != LAW and state.ambushes:
        _redeal_ambushes(state)


def _redeal_cards(state: Chase, owner: i64) -> None:
    side = state.side(owner)
    laid = piles.face_down(state, owner)
    unseen = sorted(side.hand + side.deck + laid)
    deduced = side.deduced.copy()
    for card in deduced:
        piles.remove(unseen, card)
    if laid:
        column = side.columns[state.pieces.prison]
        for at in range(len(column)):
            if is_face_down(column[at]):
                column[at] = turned_down(_take_padlock(state, deduced, unseen, side.held))
    state.rng.shuffle(unseen)
    in_deck = len(side.deck)
    side.deck = unseen[:in_deck]
    side.hand = sorted(deduced + unseen[in_deck:])


def _take_padlock(state: Chase, deduced: list[int], unseen: list[int], hand_size: i64) -> int:
    """Deduced cards cannot be in the deck, so those that the hand has no room for lie face down."""
    known = [card for card in deduced if state.pieces.has(card, PADLOCK)]
    others = [card for card in unseen if state.pieces.has(card, PADLOCK)]
    at = state.rng.below(len(known) if len(deduced) > hand_size else len(known) + len(others))
    card = (known + others)[at]
    piles.remove(deduced if at < len(known) else unseen, card)
    return card


def _redeal_ambushes(state: Chase) -> None:
    cards = state.ambushes
    places = [at for at in range(len(cards)) if not has(state.sprung, at)]
    unseen = sorted([cards[at] for at in places])
    state.rng.shuffle(unseen)
    for at in places:
        cards[at] = unseen.pop()
    if state.phase == LAYING_AMBUSHES:
        state.assigned = 0
    flow.sort_unassigned(state)
