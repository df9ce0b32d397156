# Compiled by mypyc.
"""What only the team game has: picking pairs, boarding in secret, a picked card, and cover."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.games.colt_express.rules.actions import (
    BANDIT,
    PAIR,
    PASS,
    PICK,
    PICK_BULLET,
    PLAY,
    picked_card,
)
from sundown.games.colt_express.rules.cards import (
    BULLET,
    FIRE,
    MARSHAL,
    PARTNER,
    card_of,
    copies,
    kinds,
    one,
)
from sundown.games.colt_express.rules.pieces import (
    BOARDING,
    CHEYENNE,
    COVERING,
    DJANGO,
    NOBODY,
    PAIRING,
    PICKING,
    TUCO,
)
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

_BANDIT_CARDS: Final = (1 << MARSHAL) - 1


def form_pairs(s: Heist) -> None:
    """Ghost, Doc and Belle, who are names 0 to 2, each get a partner (CE-80)."""
    s.partners = [TUCO, DJANGO, CHEYENNE]
    s.rng.shuffle(s.partners)
    if s.watched:
        events.paired(s)


def offer_pairs(s: Heist) -> None:
    for place in range(s.players):  # CE-81
        seat = s.player_at(place)
        if s.bandits[seat * 2].name == NOBODY:
            s.waiting = 1 << seat
            return
    s.phase = BOARDING
    s.waiting = (1 << s.players) - 1


def start_picking(s: Heist) -> None:
    s.phase = PICKING
    s.waiting = (1 << s.players) - 1


def options(s: Heist, seat: i64) -> i64:
    player = s.seats[seat]
    if s.phase == COVERING:  # CE-86
        other = PARTNER if card_of(s.pile[-1]) == FIRE else 0
        return (kinds(player.hand) & _BANDIT_CARDS << other) << PLAY | 1 << PASS
    if s.phase == PICKING:  # CE-85
        return kinds(player.deck) << PICK | (1 << PICK_BULLET if copies(player.deck, BULLET) else 0)
    if s.phase == BOARDING:  # CE-82
        return 3 << (BANDIT + seat * 2)
    free: i64 = 7
    for bandit in s.bandits:
        if bandit.name != NOBODY:
            free &= ~(1 << bandit.name)
    return free << PAIR


def choose(s: Heist, seat: i64, action: i64) -> None:
    if s.phase == PAIRING:
        for slot in range(2):
            bandit = s.bandits[seat * 2 + slot]
            bandit.name = s.partners[action - PAIR] if slot else action - PAIR
            bandit.power = NOBODY if s.setup.intro else bandit.name
        if s.watched:
            events.pair_taken(s, seat)
        return
    boarding = s.phase == BOARDING
    s.seats[seat].choice = (action - BANDIT) & 1 if boarding else one(picked_card(action))
    if s.watched:
        events.sealed(s, seat)


def board(s: Heist) -> None:
    for bandit in s.bandits:
        in_caboose = s.seats[bandit.player].choice == bandit.number & 1
        bandit.spot = (s.setup.caboose if in_caboose else s.setup.caboose - 1) * 2
    for player in s.seats:
        player.choice = 0
    if s.watched:
        events.boarded(s)
