# Compiled by mypyc.
"""What a seat knows, as numbers. Seats are listed clockwise from its own."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.core.features import one_of, share
from sundown.games.most_wanted.rules.actions import FIGHT, PHASES, REST, ROB
from sundown.games.most_wanted.rules.hands import KINDS, LARGEST_HAND, cards_in
from sundown.games.most_wanted.rules.pieces import Setup, spot
from sundown.games.most_wanted.rules.state import Town

COPIES: Final = 4
PER_SEAT: Final = 9
PLENTY: Final = 20  # Of bags, and of a stake.
MANY: Final = 5  # Of reshuffles, and of missed turns.


def layout(setup: Setup) -> list[tuple[str, int]]:
    return [
        ("hand", KINDS),
        ("picked", KINDS),
        ("discards", KINDS),
        ("face up", KINDS),
        ("spotted", KINDS),
        ("seats", PER_SEAT * setup.players),
        ("phase", len(PHASES)),
        ("tile", 3 + len(setup.robberies)),
        ("size, stake, own answer, Sheriff in, deck, reshuffles, turns", 7),
    ]


def features(town: Town, seat: i64) -> list[float]:
    setup = town.setup
    own = town.outlaws[seat]
    face_up = town.spare + [card for outlaw in town.outlaws for card in outlaw.played]
    numbers: list[float] = []
    for pile in (own.hand, cards_in(own.hand, own.picked), town.discards, face_up):
        counts = [0.0] * KINDS
        for card in pile:
            counts[card] += 1.0 / COPIES
        numbers += counts
    row = spot(seat, 0)
    numbers += [count / COPIES for count in town.spotted[row : row + KINDS] or [0] * KINDS]
    for steps in range(town.players):
        other = (seat + steps) % town.players
        outlaw = town.outlaws[other]
        numbers += [
            share(outlaw.space, setup.goal),
            share(outlaw.bags, PLENTY),
            share(len(outlaw.hand), setup.rest_hand),
            share(outlaw.carried, setup.rest_hand),
            share(outlaw.missed, MANY),
            float(other == town.actor),
            float(has(town.waiting, other)),
            float(has(town.entrants, other)),
            float(has(town.contenders, other)),
        ]
    numbers += one_of(town.phase, len(PHASES))
    numbers += [float(town.tile == tile) for tile in range(REST, FIGHT + 1)]
    numbers += one_of(town.tile - ROB, len(setup.robberies))
    numbers += [
        share(town.size, max(setup.rest_hand, i64(LARGEST_HAND))),
        share(town.stake, PLENTY),
        float(has(town.ayes, seat)),
        float(has(town.contenders, town.sheriff)),
        share(len(town.deck), len(setup.cards)),
        share(town.reshuffles, MANY),
        share(town.turns, setup.turn_limit),
    ]
    return numbers
