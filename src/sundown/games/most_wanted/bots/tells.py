# Compiled by mypyc.
"""Reading the table: rivals' hands are dealt again until they explain what the rivals did."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import bit, has
from sundown.games.most_wanted.bots.judgement import Policy
from sundown.games.most_wanted.rules import sample
from sundown.games.most_wanted.rules.actions import (
    CALL,
    COMMIT,
    IN,
    LAST_CALL,
    NO_TILE,
    TURN,
    is_robbery,
)
from sundown.games.most_wanted.rules.pieces import spot
from sundown.games.most_wanted.rules.state import Town

# How likely a hand is to stand although it explains nothing. People bluff, and have habits.
BLUFF: Final = 0.04
MOST_DEALS: Final = 20


def read(town: Town, seat: i64, policy: Policy) -> None:
    """Change a sampled world so. Rivals' sealed moves are undone, for a rollout to make afresh."""
    phase = town.phase
    if phase not in (CALL, LAST_CALL, COMMIT) or town.tile == NO_TILE:
        return
    entrants = town.entrants
    town.entrants = bit(town.actor)
    if seat != town.actor:
        town.phase = TURN
        _explain(town, seat, town.actor, policy, town.tile, True)
    if phase != CALL and is_robbery(town.tile):
        town.phase = CALL
        for other in range(town.players):
            if other != seat and other != town.actor:
                _explain(town, seat, other, policy, IN, has(entrants, other))
    town.phase = phase
    town.entrants = entrants
    town.waiting = entrants & town.everyone() if phase == COMMIT else town.rivals()
    town.ayes = 0
    for other in range(town.players):
        if other != seat:
            town.outlaws[other].picked = 0


def _explain(town: Town, seat: i64, other: i64, policy: Policy, action: i64, taken: bool) -> None:
    for _ in range(MOST_DEALS):
        if (policy.move(town, other) == action) == taken or town.rng.fraction() < BLUFF:
            return
        if other == town.actor and town.outlaws[other].carried:
            sample.deal_cards(town, seat)
        else:
            _swap_with_deck(town, seat, other)


def _swap_with_deck(town: Town, seat: i64, other: i64) -> None:
    """Every card of the hand, but those that the seat knows to be in somebody's."""
    deck = town.deck
    if not deck:
        return
    outlaw = town.outlaws[other]
    hand, outlaw.hand = outlaw.hand, []
    for item in hand:
        card: i64 = item
        if not town.spotted or not town.spotted[spot(seat, card)]:
            at = town.rng.below(len(deck))
            card, deck[at] = deck[at], card
        outlaw.take(card)
