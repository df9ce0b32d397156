# Compiled by mypyc.
"""Belle, run by the game. What she decides is in small functions that need no state."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.games.colt_express.rules import loot, spots, train
from sundown.games.colt_express.rules.cards import CHARM, MOVE, PUNCH, ROB
from sundown.games.colt_express.rules.pieces import JEWEL, NOBODY, PURSE, STRONGBOX, Bandit
from sundown.games.colt_express.rules.spots import FORWARD, LOCOMOTIVE, REARWARD
from sundown.games.colt_express.show import belle_events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def heading(jewels_ahead: i64, jewels_behind: i64, in_locomotive: bool, in_caboose: bool) -> i64:
    """Which way she moves (BE-19, BE-21)."""
    if in_locomotive or in_caboose:
        return REARWARD if in_locomotive else FORWARD
    return REARWARD if jewels_behind > jewels_ahead else FORWARD


def punch_heading(in_caboose: bool) -> i64:
    """Which way her victims go (BE-26, BE-27)."""
    return FORWARD if in_caboose else REARWARD


def favourite(kinds: i64) -> i64:
    """Which of this set of kinds of loot she takes or knocks loose (BE-23, BE-25)."""
    if has(kinds, JEWEL):
        return JEWEL
    if has(kinds, STRONGBOX):
        return STRONGBOX
    return PURSE if kinds else NOBODY


def charmed_to(spot: i64, her_spot: i64) -> i64:
    """Where her Charm takes a bandit (BE-30 to BE-32)."""
    if spots.car_of(spot) == spots.car_of(her_spot):
        return her_spot
    return spots.next_car(spot, spots.way_to(spot, her_spot))


def resolve(s: Heist, belle: Bandit, card: i64) -> None:
    if s.belle_bullets >= s.setup.bullets_to_cancel:  # BE-36, BE-37
        s.belle_bullets -= s.setup.bullets_to_cancel  # BE-38, BE-39
        if s.watched:
            belle_events.cancelled(s, belle, card)
        return
    if card == MOVE:
        _move(s, belle)
    elif card == ROB:
        _rob(s, belle)
    elif card == PUNCH:
        _punch(s, belle)
    elif card == CHARM:
        _charm(s, belle)
    else:
        _steal(s, belle)
    train.meet_marshal(s)  # BE-34


def _move(s: Heist, belle: Bandit) -> None:
    was = belle.spot
    car = spots.car_of(was)
    ahead: i64 = 0
    behind: i64 = 0
    for spot in range(s.setup.spots):  # BE-20
        if spots.car_of(spot) < car:
            ahead += loot.count(s, spot, JEWEL)
        elif spots.car_of(spot) > car:
            behind += loot.count(s, spot, JEWEL)
    way = heading(ahead, behind, car == LOCOMOTIVE, car == s.setup.caboose)
    belle.spot = spots.next_car(was, way)
    if s.watched:
        belle_events.moved(s, belle, was, ahead, behind)


def _rob(s: Heist, belle: Bandit) -> None:
    kind = favourite(loot.kinds_at(s, belle.spot))
    if kind != NOBODY:
        loot.move(s, kind, belle.spot, belle.pocket)  # BE-28
    if s.watched:
        belle_events.robbed(s, belle, kind)


def _punch(s: Heist, belle: Bandit) -> None:
    spot = belle.spot
    victims = train.company(s, belle, spot)  # BE-24
    hits_marshal = spot == spots.inside(s.marshal)  # BE-42
    if s.watched:
        belle_events.punched(s, belle, victims, hits_marshal)
    way = punch_heading(spots.car_of(spot) == s.setup.caboose)
    for bandit in s.bandits:
        if has(victims, bandit.number):
            kind = favourite(loot.kinds_at(s, bandit.pocket))
            if kind != NOBODY:
                value = loot.move(s, kind, bandit.pocket, spot)
                if s.watched:
                    belle_events.dropped(s, bandit, kind, value)
    for bandit in s.bandits:
        if has(victims, bandit.number):
            bandit.spot = spots.next_car(spot, way)
    if hits_marshal:
        s.marshal += way  # BE-43
    if s.watched and (victims or hits_marshal):
        belle_events.sent_flying(s, belle, victims, hits_marshal, way)


def _charm(s: Heist, belle: Bandit) -> None:
    before = [int(bandit.spot) for bandit in s.bandits] if s.watched else None
    for bandit in s.bandits:  # BE-33
        bandit.spot = charmed_to(bandit.spot, belle.spot)
    if before is not None:
        belle_events.charmed(s, belle, before)


def _steal(s: Heist, belle: Bandit) -> None:
    victims = train.company(s, belle, belle.spot)
    robbed = False
    for bandit in s.bandits:
        if has(victims, bandit.number) and loot.count(s, bandit.pocket, JEWEL):
            loot.move(s, JEWEL, bandit.pocket, belle.pocket)  # BE-29
            robbed = True
            if s.watched:
                belle_events.stole(s, belle, bandit)
    if s.watched and not robbed:
        belle_events.stole_nothing(s, belle, victims)
