# Compiled by mypyc.
"""What a seat may do, as a mask of actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has, lowest
from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.rules.actions import (
    AIM,
    BELIEVE,
    CHALLENGE,
    CLAIM,
    CONFIRM,
    DISCARD,
    FIGHT,
    IN,
    LABOR,
    OUT,
    REST,
    ROB,
    SIZE,
    SUGGESTED,
    TARGET,
    TIE_BREAK,
    TURN,
    WORK,
    picks_cards,
)
from sundown.games.most_wanted.rules.hands import colour_of, first

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def mask(town: Town, seat: i64) -> i64:
    phase = town.phase
    if picks_cards(phase):
        return _picks(town, seat)
    if phase == TURN:
        return bit(REST) | bit(LABOR) | bit(FIGHT) | _actions(ROB, first(len(town.setup.robberies)))
    if phase == AIM:
        targets = _actions(TARGET, town.rivals() & ~town.entrants)
        if town.entrants == bit(seat):
            return targets
        sizes = _actions(SIZE, first(town.setup.fight_cards))
        return sizes | targets if town.setup.shootout else sizes
    if phase == CLAIM:
        return bit(CHALLENGE) | bit(BELIEVE)
    return bit(IN) | bit(OUT)


def cards_due(town: Town) -> i64:
    """How many cards each contender now commits."""
    return 1 if town.phase == TIE_BREAK else town.size


def suggestion(town: Town, seat: i64) -> i64:
    """The slots that `SUGGESTED` plays. Records rely on it, so it is a rule."""
    hand = town.outlaws[seat].hand
    if town.phase == DISCARD:
        return hands.odd_slots(hand)
    if town.phase == WORK:
        return hands.longest_colour(hand)
    return hands.best_slots(hand, hands.EVERY_SLOT, cards_due(town))


def _actions(base: i64, numbers: i64) -> i64:
    """The actions that are `base` plus each number of a set."""
    return numbers << base


def _picks(town: Town, seat: i64) -> i64:
    outlaw = town.outlaws[seat]
    hand = outlaw.hand
    picked = outlaw.picked
    free = ~picked
    actions: i64 = 0
    if town.phase == DISCARD:
        actions = bit(CONFIRM)
        if picked == 0 and hands.odd_slots(hand) != 0:
            actions |= bit(SUGGESTED)
    elif picked == 0:
        actions = bit(SUGGESTED)
    elif town.phase == WORK:
        actions = bit(CONFIRM)
        if not town.setup.dishonest:
            free &= hands.colour_slots(hand, colour_of(hand[lowest(picked)]))
    elif count_bits(picked) == cards_due(town):
        return bit(CONFIRM)
    for slot in range(i64(len(hand))):
        if has(free, slot):
            actions |= bit(hand[slot])
    return actions
