# Compiled by mypyc.
"""What the bots think things are worth. The unit is one hit on the gang."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from sundown.games.revolver.pieces import (
    BLOCKER,
    BORDER,
    DESTROY,
    DISCARD,
    DRAW,
    FIREPOWER,
    GANG,
    GRIT,
    GRITTY,
    KILL,
    LAW,
    MARKER,
    UNBLOCK,
    Pieces,
    amount_of,
    count_bits,
    side_of,
    word_of,
)
from sundown.games.revolver.state import Chase

# The Gang's, then the Law's. `benchmarks/revolver_tune.py` searches for better ones.
WEIGHTS: Final[dict[str, tuple[float, float]]] = {
    "card": (0.12, 0.12),  # Any card, as payment.
    "gun": (0.13, 0.13),  # Each point of firepower in the hand.
    "cost": (0.12, 0.12),  # Taken off for each card that it costs.
    "draw": (0.3, 0.3),
    "glut": (0.05, 0.05),  # How fast a big hand cheapens its cards.
    "thrift": (3.0, 3.0),  # With this many rounds left, cards are worth half.
    "edge": (1.0, 1.0),  # The lead that holds half the time...
    "threat": (0.2, 0.2),  # ...and more for each card that the other side holds.
    "blur": (1.5, 1.5),
    "slot": (0.8, 0.8),  # A free slot of the Gang's, as firepower.
    "border": (0.25, 0.25),
    "time": (0.7, 0.7),  # One space more or less.
    "patience": (0.5, 0.5),  # The share of a one-shot's use that keeping it is worth.
    "stake": (1.5, 1.5),  # What a side will spend to lead at the prison.
    "lay": (8.0, 8.0),  # With this many cards, it can spare a padlock card.
    "danger": (1.5, 0.0),  # With fewer spare lives than this, the Gang looks at derailing.
}


@final
class Weights:
    """One side's column of `WEIGHTS`."""

    def __init__(self, table: dict[str, tuple[float, float]], seat: i64) -> None:
        own = {name: pair[0] if seat == GANG else pair[1] for name, pair in table.items()}
        self.card = own["card"]
        self.gun = own["gun"]
        self.cost = own["cost"]
        self.draw = own["draw"]
        self.glut = own["glut"]
        self.thrift = own["thrift"]
        self.edge = own["edge"]
        self.threat = own["threat"]
        self.blur = own["blur"]
        self.slot = own["slot"]
        self.border = own["border"]
        self.time = own["time"]
        self.patience = own["patience"]
        self.stake = own["stake"]
        self.lay = own["lay"]
        self.danger = own["danger"]


def rounds_left(state: Chase) -> i64:
    """After this one, the prison aside."""
    left = state.spaces_left()
    field = state.field + 1
    while field < state.pieces.fields:
        if field != state.pieces.prison:
            left += state.pieces.spaces[field]
        field += 1
    return left


def lives(state: Chase) -> i64:
    """How many hits it takes to kill the whole gang."""
    return count_bits(state.alive) + count_bits(state.grit)


def chance(x: float) -> float:
    """An S-curve from 0 to 1 that every machine computes alike."""
    return 0.5 + 0.5 * x / math.sqrt(3.0 + x * x)


def to_law(code: i64, weights: Weights) -> float:
    """What an effect is usually worth to the Law; below 0 if it helps the Gang."""
    word = word_of(code)
    amount = float(amount_of(code))
    if word == KILL:
        return 1.0
    if word == GRIT:
        return -1.0
    if word == UNBLOCK:
        return -weights.card
    if word == MARKER:
        return -amount * weights.time
    if word == BORDER:
        return amount * weights.border
    if word == DRAW:
        gain = amount * weights.draw
    elif word == DISCARD:
        gain = amount * weights.draw * 0.7
    else:
        gain = weights.gun * (min(amount, 5.0) if word == DESTROY else amount)
    return gain if side_of(code) == LAW else -gain


def all_to_law(codes: list[int], weights: Weights) -> float:
    total = 0.0
    for code in codes:
        total += to_law(code, weights)
    return total


def keeping(pieces: Pieces, card: i64, weights: Weights) -> float:
    """What a card is worth in the hand, early in the game."""
    use = all_to_law(pieces.effects[card], weights)
    if pieces.owner(card) == GANG:
        use = -use
    if pieces.kind[card] == FIREPOWER:
        use += weights.gun * float(pieces.firepower[card] + pieces.has(card, GRITTY))
    elif pieces.kind[card] == BLOCKER:
        use += weights.gun * 2.0
    return weights.card + max(0.0, use - weights.card - weights.cost * float(pieces.cost[card]))
