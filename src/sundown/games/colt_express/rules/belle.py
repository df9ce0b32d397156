# Compiled by mypyc.
"""Belle, run by the game. What she decides is in small functions that need no state."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.games.colt_express.rules import loot, train
from sundown.games.colt_express.rules.cards import CHARM, MOVE, PUNCH, ROB
from sundown.games.colt_express.rules.pieces import CARRIED, JEWEL, NOBODY, PURSE, STRONGBOX, Bandit
from sundown.games.colt_express.show import belle_events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

FORWARD: Final = -1
REARWARD: Final = 1


def heading(jewels_ahead: i64, jewels_behind: i64, in_locomotive: bool, in_caboose: bool) -> i64:
    """Which way she moves (BE-19, BE-21)."""
    if in_locomotive or in_caboose:
        return REARWARD if in_locomotive else FORWARD
    return REARWARD if jewels_behind > jewels_ahead else FORWARD


def punch_heading(in_caboose: bool) -> i64:
    """Which way her victims go (BE-26, BE-27)."""
    return FORWARD if in_caboose else REARWARD


def favourite(kinds: i64) -> i64:
    """Which of these kinds of loot, a bit each, she takes or knocks loose (BE-23, BE-25)."""
    if kinds & 1 << JEWEL:
        return JEWEL
    if kinds & 1 << STRONGBOX:
        return STRONGBOX
    return PURSE if kinds else NOBODY


def charmed_to(spot: i64, her_spot: i64) -> i64:
    """Where her Charm takes a bandit (BE-30 to BE-32)."""
    if spot >> 1 == her_spot >> 1:
        return her_spot
    return spot - 2 if spot > her_spot else spot + 2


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
    car = was >> 1
    ahead: i64 = 0
    behind: i64 = 0
    for spot in range(s.setup.caboose * 2 + 2):  # BE-20
        if spot >> 1 < car:
            ahead += loot.count(s, spot, JEWEL)
        elif spot >> 1 > car:
            behind += loot.count(s, spot, JEWEL)
    belle.spot += 2 * heading(ahead, behind, car == 0, car == s.setup.caboose)
    if s.watched:
        belle_events.moved(s, belle, was, ahead, behind)


def _rob(s: Heist, belle: Bandit) -> None:
    kind = favourite(loot.kinds_at(s, belle.spot))
    if kind != NOBODY:
        loot.move(s, kind, belle.spot, CARRIED + belle.number)  # BE-28
    if s.watched:
        belle_events.robbed(s, belle, kind)


def _punch(s: Heist, belle: Bandit) -> None:
    spot = belle.spot
    victims = train.company(s, belle, spot)  # BE-24
    hits_marshal = spot == s.marshal * 2  # BE-42
    if s.watched:
        belle_events.punched(s, belle, victims, hits_marshal)
    way = punch_heading(spot >> 1 == s.setup.caboose)
    for bandit in s.bandits:
        if (victims >> bandit.number) & 1:
            kind = favourite(loot.kinds_at(s, CARRIED + bandit.number))
            if kind != NOBODY:
                value = loot.move(s, kind, CARRIED + bandit.number, spot)
                if s.watched:
                    belle_events.dropped(s, bandit, kind, value)
    for bandit in s.bandits:
        if (victims >> bandit.number) & 1:
            bandit.spot += 2 * way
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
        if (victims >> bandit.number) & 1 and loot.count(s, CARRIED + bandit.number, JEWEL):
            loot.move(s, JEWEL, CARRIED + bandit.number, CARRIED + belle.number)  # BE-29
            robbed = True
            if s.watched:
                belle_events.stole(s, belle, bandit)
    if s.watched and not robbed:
        belle_events.stole_nothing(s, belle, victims)
