# Compiled by mypyc.
"""What only the team game has: picking pairs, boarding in secret, a picked card, and cover."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit
from sundown.games.colt_express.rules import packed, pieces, spots
from sundown.games.colt_express.rules.actions import BANDIT, PAIR, picked_card
from sundown.games.colt_express.rules.cards import one
from sundown.games.colt_express.rules.pieces import NOBODY
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def form_pairs(s: Heist) -> None:
    """Ghost, Doc and Belle, who are names 0 to 2, each get a partner (CE-80)."""
    s.partners = [pieces.TUCO, pieces.DJANGO, pieces.CHEYENNE]
    s.rng.shuffle(s.partners)
    if s.watched:
        events.paired(s)


def offer_pairs(s: Heist) -> None:
    for place in range(s.players):  # CE-81
        seat = s.player_at(place)
        if s.teammate(seat, 0).name == NOBODY:
            s.waiting = bit(seat)
            return
    s.phase = pieces.BOARDING
    s.waiting = packed.span(0, s.players)


def start_picking(s: Heist) -> None:
    s.phase = pieces.PICKING
    s.waiting = packed.span(0, s.players)


def choose(s: Heist, seat: i64, action: i64) -> None:
    if s.phase == pieces.PAIRING:
        for slot in range(2):
            bandit = s.teammate(seat, slot)
            bandit.name = s.partners[action - PAIR] if slot else action - PAIR
            bandit.power = NOBODY if s.setup.intro else bandit.name
        if s.watched:
            events.pair_taken(s, seat)
        return
    if s.phase == pieces.BOARDING:
        s.seats[seat].choice = action - BANDIT - s.teammate(seat, 0).number
    else:
        s.seats[seat].choice = one(picked_card(action))
    if s.watched:
        events.sealed(s, seat)


def board(s: Heist) -> None:
    for bandit in s.bandits:
        in_caboose = bandit is s.teammate(bandit.player, s.seats[bandit.player].choice)
        bandit.spot = spots.inside(s.setup.caboose if in_caboose else s.setup.caboose - 1)
    for player in s.seats:
        player.choice = 0
    if s.watched:
        events.boarded(s)
