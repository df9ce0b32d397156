# Compiled by mypyc.
"""Deals a world that fits what one seat knows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import any_of, bit, has
from sundown.core.rng import Rng
from sundown.games.most_wanted.rules import choices, hands
from sundown.games.most_wanted.rules.actions import CALL, CLAIM, COMMIT, LAST_CALL, TIE_BREAK
from sundown.games.most_wanted.rules.hands import KINDS, first
from sundown.games.most_wanted.rules.pieces import Outlaw, spot

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town

# A sealed pick is taken to be the obvious one, except once in so many times.
SURPRISE: Final = 8


def redeal(town: Town, seat: i64) -> None:
    deal_cards(town, seat)
    phase = town.phase
    for other in range(town.players):
        if other == seat:
            continue
        outlaw = town.outlaws[other]
        outlaw.picked = 0
        town.ayes &= ~bit(other)
        if town.spotted:
            spot_as_spectator(town, other)
        if has(town.waiting, other):
            continue
        if phase in (COMMIT, TIE_BREAK):
            if has(town.contenders, other) and outlaw.hand:
                size = choices.cards_due(town)
                best = hands.best_slots(outlaw.hand, hands.EVERY_SLOT, size)
                _seal(outlaw, best, size, town.rng)
        elif other == town.actor:
            if phase == CLAIM:
                _seal(outlaw, hands.longest_colour(outlaw.hand), town.size, town.rng)
        elif (phase in (CALL, LAST_CALL, CLAIM)) and town.rng.below(2):
            town.ayes |= bit(other)


def unseen(town: Town, seat: i64) -> list[int]:
    """How many cards of each kind the seat cannot see."""
    counts = [0] * KINDS
    for card in town.deck:
        counts[card] += 1
    for other in range(i64(len(town.outlaws))):
        if other != seat:
            for card in town.outlaws[other].hand:
                counts[card] += 1
    return counts


def spot_as_spectator(town: Town, seat: i64) -> None:
    """Leave the seat knowing of others' hands what follows from the table and its own cards."""
    spotted = town.spotted
    for kind in range(i64(KINDS)):
        spotted[spot(seat, kind)] = spotted[spot(-1, kind)]
    for card in town.outlaws[seat].hand:
        if spotted[spot(seat, card)]:
            spotted[spot(seat, card)] -= 1


def deal_cards(town: Town, seat: i64) -> None:
    counts = unseen(town, seat)
    held: list[int] = []
    loose: list[int] = []
    for kind in range(i64(KINDS)):
        known: i64 = town.spotted[spot(seat, kind)] if town.spotted else 0
        for copy in range(i64(counts[kind])):
            (held if copy < known else loose).append(kind)
    # A place for each hidden card in a hand. Those that a spotted card can fill come first.
    places: list[int] = []
    newer: list[int] = []
    for other in range(i64(len(town.outlaws))):
        if other != seat:
            outlaw = town.outlaws[other]
            for slot in range(i64(len(outlaw.hand))):
                (places if slot < outlaw.carried else newer).append(other)
            outlaw.hand = []
    town.rng.shuffle(places)
    town.rng.shuffle(held)
    town.rng.shuffle(loose)
    for place in places + newer:
        town.outlaws[place].take(held.pop() if held else loose.pop())
    town.deck = loose


def _seal(outlaw: Outlaw, likely: i64, count: i64, rng: Rng) -> None:
    if rng.below(SURPRISE) == 0:
        likely = 0
    free = first(len(outlaw.hand))
    for _ in range(count):
        slot = any_of(free & likely if free & likely else free, rng)
        free ^= bit(slot)
        outlaw.pick(outlaw.hand[slot])
