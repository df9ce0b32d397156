# Compiled by mypyc.
"""How the bots judge the prison: whether to enter, and how to fight there."""

from __future__ import annotations

from mypy_extensions import i64

from sundown.games.revolver.bots import worth
from sundown.games.revolver.bots.worth import Weights
from sundown.games.revolver.rules import piles
from sundown.games.revolver.rules.actions import END, LAY, PLAY, SHIFT
from sundown.games.revolver.rules.pieces import GANG, LAW, PADLOCK, Pieces, opponent
from sundown.games.revolver.rules.state import Chase


def usual_firepower(pieces: Pieces, seat: i64, mark: i64) -> float:
    """Of the side's cards with that mark, or with 0 of all, as they count at the prison."""
    total: i64 = 0
    count: i64 = 0
    for card in pieces.decks[seat]:
        if mark == 0 or pieces.has(card, mark):
            total += pieces.firepower[card]
            count += 1
    return float(total) / float(count) if count else 0.0


def lead(state: Chase) -> float:
    """The actor's lead at the prison, with a guess at the other side's face-down cards."""
    pieces = state.pieces
    seat = state.actor
    known = state.total(seat, pieces.prison) - state.total(opponent(seat), pieces.prison)
    for card in piles.face_down(state, seat):
        known += pieces.firepower[card]
    hidden = len(piles.face_down(state, opponent(seat)))
    if hidden == 0:
        return float(known)
    return float(known) - float(hidden) * usual_firepower(pieces, opponent(seat), PADLOCK)


def gate_signs(state: Chase) -> list[float]:
    """What the Gang goes by at the gate."""
    pieces = state.pieces
    odds = lead(state)
    for card in state.gang.hand:
        odds += float(pieces.firepower[card])
    odds += float(pieces.prison_draws[GANG]) * usual_firepower(pieces, GANG, 0)
    odds -= float(pieces.prison_draws[LAW] + state.law.held) * usual_firepower(pieces, LAW, 0)
    left = float(worth.rounds_left(state))
    spare = float(worth.lives(state)) - 0.85 * left
    safe = worth.chance(spare)
    # The Wound costs nothing to a gang that is over the border before the train.
    border_first = worth.chance(0.45 * left - float(state.border))
    close = 4.0 * safe * (1.0 - safe)
    return [1.0, odds, safe, border_first, close, close * odds]


def enters(state: Chase, gate: list[float]) -> bool:
    """`gate` has what each sign adds to the Gang's chance of winning by entering."""
    gain = 0.0
    for sign, weight in zip(gate_signs(state), gate, strict=True):
        gain += sign * weight
    return gain > 0.0


def bid(state: Chase, legal: list[int], weights: Weights, keep: list[float]) -> i64:
    """Pass when ahead, or when the lead would cost too much; else take it cheaply."""
    pieces = state.pieces
    short = 0.5 - lead(state)
    if short <= 0.0:
        return END
    for action in legal:
        if pieces.verb[action] == SHIFT:
            return action  # It costs nothing.
    best: i64 = END
    best_rate = 0.0
    arsenal = 0.0
    for card in state.side(state.actor).hand:
        firepower = float(pieces.firepower[card])
        arsenal += firepower
        rate = min(firepower, short + 1.0) / (keep[card] + 0.01)
        if rate > best_rate:
            best = pieces.action(LAY if pieces.has(card, PADLOCK) else PLAY, card)
            best_rate = rate
    if arsenal < short - 0.5 or short > weights.stake * best_rate:
        return END
    return best
