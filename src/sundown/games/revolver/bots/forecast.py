# Compiled by mypyc.
"""The Gang's chance of winning a whole world, from a small net that self-play fitted."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from sundown.games.revolver.bots import worth
from sundown.games.revolver.rules import choices
from sundown.games.revolver.rules.pieces import (
    BLOCKER,
    BORDER,
    CARD,
    FIRE,
    FIREPOWER,
    GANG,
    GANG_PLAY,
    GATE,
    KILL,
    LAW,
    MARKER,
    NONE,
    PADLOCK,
    UNBLOCK,
    Pieces,
    amount_of,
    word_of,
)
from sundown.games.revolver.rules.state import Chase

MOST_LEAD: Final = 9


def is_judged(state: Chase) -> bool:
    """Whether the net knows this moment: the Gang is about to play, or stands at the gate."""
    return state.phase in (GANG_PLAY, GATE) and state.intent == NONE and not state.pending


def _add_hand(pieces: Pieces, hand: list[int], signs: list[float]) -> None:
    words = [0] * FIRE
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
        for code in pieces.effects[card]:
            words[word_of(code)] += 1
    signs += [
        float(len(hand)),
        float(min(len(hand), 5)),
        float(firepower),
        float(guns),
        float(costs),
    ]
    for count in words:
        signs.append(float(count))


def _add_reserves(state: Chase, seat: i64, signs: list[float]) -> None:
    """Firepower that can be shifted here, that waits ahead, and that is meant for the prison."""
    pieces = state.pieces
    side = state.side(seat)
    behind: i64 = 0
    ahead: i64 = 0
    for spot in choices.moveable_spots(state, seat):
        field = spot >> choices.SPOT_SHIFT
        listed: i64 = pieces.firepower[side.columns[field][spot & choices.PLACE] & CARD]
        if field > state.field:
            ahead += listed
        elif field >= state.field - 1:
            behind += listed
    bids: i64 = 0
    if state.prison_is_open():
        for card in side.hand + side.columns[pieces.prison]:
            if pieces.has(card & CARD, PADLOCK):
                bids += pieces.firepower[card & CARD]
    signs += [float(behind), float(ahead), float(bids)]


def _lying_in_wait(state: Chase, word: i64) -> float:
    """How much of an effect the ambushes ahead hold."""
    total: i64 = 0
    for field in range(state.field + 1, state.pieces.fields if state.ambushes else 0):
        card = state.ambushes[field]
        if word == FIRE:
            total += state.pieces.fire[card]
        for code in state.pieces.ambush_effects[card]:
            total += 1 if word_of(code) == word else 0
    return float(total)


def _setbacks(state: Chase) -> float:
    """The spaces that the living bandits' deaths would cost."""
    spaces: i64 = 0
    for bandit in range(len(state.pieces.rating)):
        if (state.alive >> bandit) & 1:
            for code in state.pieces.death_effects[bandit]:
                spaces -= amount_of(code) if word_of(code) == MARKER else 0
    return float(spaces)


def signs_of(state: Chase) -> list[float]:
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
    signs = [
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
        _setbacks(state),
        1.0 if at_gate else 0.0,
        1.0 if state.prison_is_open() else 0.0,
        1.0 if state.wounded else 0.0,
        1.0 if state.derailed else 0.0,
        1.0 if field == pieces.fields - 1 else 0.0,
        1.0 / (1.0 + left),
    ]
    for seat in range(2):
        _add_hand(pieces, state.side(seat).hand, signs)
        _add_reserves(state, seat, signs)
    return signs


@final
class Net:
    """One hidden layer. Each row of weights ends with its bias."""

    def __init__(self, hidden: list[list[float]], output: list[float]) -> None:
        self.hidden = hidden
        self.output = output

    def chance(self, signs: list[float]) -> float:
        units = [math.tanh(_weighed(row, signs)) for row in self.hidden]
        return 0.5 + 0.5 * math.tanh(_weighed(self.output, units) / 2.0)


def _weighed(weights: list[float], inputs: list[float]) -> float:
    total = weights[-1]
    for at in range(len(inputs)):
        total += weights[at] * inputs[at]
    return total
