# Compiled by mypyc.
"""What a seat knows, as numbers. Seats are listed clockwise from its own."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.core.features import Writer
from sundown.games.most_wanted.rules.actions import FIGHT, PHASES, REST, ROB
from sundown.games.most_wanted.rules.hands import KINDS, LARGEST_HAND, cards_in
from sundown.games.most_wanted.rules.pieces import Setup, spot
from sundown.games.most_wanted.rules.state import Town

COPIES: Final = 4
EVERY_CARD: Final = [COPIES] * KINDS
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


def write(town: Town, seat: i64, out: Writer) -> None:
    setup = town.setup
    own = town.outlaws[seat]
    face_up = town.spare + [card for outlaw in town.outlaws for card in outlaw.played]
    out.cards(own.hand, EVERY_CARD)
    out.cards(cards_in(own.hand, own.picked), EVERY_CARD)
    out.cards(town.discards, EVERY_CARD)
    out.cards(face_up, EVERY_CARD)
    for card in range(KINDS):
        out.number(town.spotted[spot(seat, card)] / COPIES if town.spotted else 0.0)
    for steps in range(town.players):
        other = (seat + steps) % town.players
        outlaw = town.outlaws[other]
        out.share(outlaw.space, setup.goal)
        out.share(outlaw.bags, PLENTY)
        out.share(len(outlaw.hand), setup.rest_hand)
        out.share(outlaw.carried, setup.rest_hand)
        out.share(outlaw.missed, MANY)
        out.flag(other == town.actor)
        out.flag(has(town.waiting, other))
        out.flag(has(town.entrants, other))
        out.flag(has(town.contenders, other))
    out.one_of(town.phase, len(PHASES))
    out.one_of(town.tile - REST, FIGHT + 1 - REST)
    out.one_of(town.tile - ROB, len(setup.robberies))
    out.share(town.size, max(setup.rest_hand, i64(LARGEST_HAND)))
    out.share(town.stake, PLENTY)
    out.flag(has(town.ayes, seat))
    out.flag(has(town.contenders, town.sheriff))
    out.share(len(town.deck), len(setup.cards))
    out.share(town.reshuffles, MANY)
    out.share(town.turns, setup.turn_limit)
