# Compiled by mypyc.
"""What the bots think things are worth. The unit is about one hit on the gang."""

from __future__ import annotations

import math
from typing import final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.games.revolver.rules.packed import amount_of, side_of, word_of
from sundown.games.revolver.rules.pieces import (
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
    MOVEABLE,
    STEP,
    UNBLOCK,
    Pieces,
)
from sundown.games.revolver.rules.state import Chase


@final
class Weights:
    """One side's prices. `weights.json` holds the fitted numbers."""

    def __init__(self, given: dict[str, float]) -> None:
        self.card = given["card"]  # Any card, as payment.
        self.gun = given["gun"]  # Each point of firepower in the hand.
        self.cost = given["cost"]  # Taken off for each card that it costs.
        self.draw = given["draw"]
        self.discard = given["discard"]  # Each card that the other side loses.
        self.wreck = given["wreck"]  # Each point of firepower that a card could destroy.
        self.block = given["block"]
        self.roam = given["roam"]  # A moveable card's later use, for each point of firepower.
        self.hit = given["hit"]  # KILL or GRIT in the hand...
        self.idle_hit = given["idle_hit"]  # ...and played, when it could as well wait.
        self.timely_hit = given["timely_hit"]
        self.stay = given["stay"]  # A later round at this battlefield, against this one.
        self.glut = given["glut"]  # How fast a big hand cheapens its cards.
        self.thrift = given["thrift"]  # With this many rounds left, cards are worth half.
        self.edge = given["edge"]  # The lead that holds half the time...
        self.threat = given["threat"]  # ...and more for each card that the other side holds.
        self.blur = given["blur"]
        self.slot = given["slot"]  # A free slot of the Gang's, as firepower.
        self.border = given["border"]  # A border token, while its card is in the hand.
        self.sprint = given["sprint"]  # The same, once the Gang can reach the border.
        self.drift = given["drift"]  # The tokens that a round usually takes.
        self.time = given["time"]  # One space more or less.
        self.patience = given["patience"]  # The share of a one-shot's use that keeping it is worth.
        self.stake = given["stake"]  # What a side will spend to lead at the prison.
        self.lay = given["lay"]  # With this many cards, it can spare a padlock card.
        self.danger = given["danger"]  # With fewer spare lives, the Gang looks at derailing.

        # What `trials.learn` found for a pack's own phrases.
        self.tried: dict[int, float] = {}  # By step, to the Law.
        self.later: dict[int, float] = {}  # By card, to its owner: what it does upon events...
        self.lasting: dict[int, float] = {}  # ...and what its rules add.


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


def amount_in(pieces: Pieces, cards: list[int], word: i64) -> i64:
    """The sum of these cards' effects of one word."""
    total: i64 = 0
    for card in cards:
        for effect in pieces.effects[card]:
            if word_of(effect) == word:
                total += 1 if word == KILL else amount_of(effect)
    return total


def chance(edge: float) -> float:
    """An S-curve from 0 to 1 that every machine computes alike."""
    return 0.5 + 0.5 * edge / math.sqrt(3.0 + edge * edge)


def to_law(effect: i64, weights: Weights) -> float:
    """What an effect is usually worth to the Law; below 0 if it helps the Gang."""
    word = word_of(effect)
    amount = float(amount_of(effect))
    if word == STEP:
        return weights.tried.get(effect, 0.0)
    if word == KILL:
        return weights.hit
    if word == GRIT:
        return -weights.hit
    if word == UNBLOCK:
        return -weights.card
    if word == MARKER:
        return -amount * weights.time
    if word == BORDER:
        return amount * weights.border
    if word == DRAW:
        gain = amount * weights.draw
    elif word == DISCARD:
        gain = amount * weights.discard
    else:
        gain = weights.wreck * min(amount, 5.0) if word == DESTROY else weights.gun * amount
    return gain if side_of(effect) == LAW else -gain


def all_to_law(effects: list[int], weights: Weights) -> float:
    total = 0.0
    for effect in effects:
        total += to_law(effect, weights)
    return total


def keeping(pieces: Pieces, card: i64, weights: Weights) -> float:
    """What a card is worth in the hand, early in the game."""
    use = all_to_law(pieces.effects[card], weights)
    if pieces.owner(card) == GANG:
        use = -use
    use += weights.later.get(card, 0.0) + weights.lasting.get(card, 0.0)
    if pieces.kind[card] == FIREPOWER:
        use += weights.gun * float(pieces.firepower[card] + pieces.has(card, GRITTY))
        use += weights.roam * float(pieces.firepower[card] * pieces.has(card, MOVEABLE))
    elif pieces.kind[card] == BLOCKER:
        use += weights.block
    return weights.card + max(0.0, use - weights.card - weights.cost * float(pieces.cost[card]))
