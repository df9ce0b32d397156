# Compiled by mypyc.
"""The event that ends a round (CE-60). Belle is in it like any bandit (BE-40, BE-47)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit
from sundown.games.colt_express.rules import loot, packed, pieces, spots, train
from sundown.games.colt_express.rules.actions import LOOT, PASS
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def happen(s: Heist) -> bool:
    """Carry out the round card's event. False if it goes on with choices."""
    event = s.round_card().event
    if event == pieces.NO_EVENT:
        return True
    if s.watched:
        events.event_began(s)
    if event == pieces.PICKPOCKETING:
        s.phase = pieces.POCKETING
        s.pile = []
        s.cursor = 0
        return False
    if event == pieces.ANGRY_MARSHAL:
        _angry_marshal(s)
    elif event == pieces.TAKE_IT_ALL:
        if s.spare_strongboxes:  # CE-65
            s.spare_strongboxes -= 1
            loot.add(s, spots.inside(s.marshal), pieces.STRONGBOX, 1)
            if s.watched:
                events.strongbox_appeared(s)
    elif event == pieces.REBELLION:
        inside: i64 = 0
        for bandit in s.bandits:
            inside |= packed.only_if(not spots.on_roof(bandit.spot), bit(bandit.number))
        _volley(s, inside, "CE-66")
    else:
        for bandit in s.bandits:
            _befall(s, bandit, event)
    return True


def _volley(s: Heist, group: i64, rule: str) -> None:
    if group:
        served = train.hit_with_neutral_bullets(s, group)
        if s.watched:
            events.volley(s, group, served, rule)


def _angry_marshal(s: Heist) -> None:
    _volley(s, train.bandits_at(s, spots.roof(s.marshal)), "CE-61")
    if s.marshal < s.setup.caboose:
        s.marshal += 1
        if s.watched:
            events.marshal_moved(s, s.marshal - 1, "CE-62")
        train.meet_marshal(s)


def _befall(s: Heist, bandit: Bandit, event: i64) -> None:
    """The events that take the bandits one by one."""
    was = bandit.spot
    pocket = bandit.pocket
    if event == pieces.HOSTAGE_TAKING:  # CE-69
        at_front = spots.car_of(was) == spots.LOCOMOTIVE
        paid = at_front and loot.hand_out(
            s, s.setup.ransom_grade, pieces.BANK, pocket, packed.PUBLIC
        )
        if paid and s.watched:
            events.ransomed(s, bandit)
    elif event == pieces.MARSHALS_REVENGE:
        if was == spots.roof(s.marshal) and loot.count(s, pocket, pieces.PURSE):
            value = loot.drop_cheapest(s, pocket, was)
            if s.watched:
                events.dropped(s, bandit, pieces.PURSE, value, "CE-68")
    elif spots.on_roof(was):
        one_forward = max(spots.car_of(was) + spots.FORWARD, spots.LOCOMOTIVE)
        bandit.spot = spots.roof(s.setup.caboose if event == pieces.SWIVEL_ARM else one_forward)
        if s.watched and bandit.spot != was:
            events.knocked(s, bandit, was, "CE-63" if event == pieces.SWIVEL_ARM else "CE-64")


def find_pickpocket(s: Heist) -> bool:
    """Go on to the next lone bandit with a purse in reach (CE-67). False if there is none."""
    while s.cursor < s.setup.bandits:
        bandit = s.bandits[s.cursor]
        if not loot.count(s, bandit.spot, pieces.PURSE) or train.company(s, bandit, bandit.spot):
            s.cursor += 1
        elif s.is_automa(bandit):
            pocket(s, LOOT + pieces.PURSE)  # BE-49
        else:
            s.choices = bit(PASS) | bit(LOOT + pieces.PURSE)
            s.waiting = bit(bandit.player)
            return True
    return False


def pocket(s: Heist, action: i64) -> None:
    bandit = s.bandits[s.cursor]
    s.cursor += 1
    s.choices = 0
    value = 0 if action == PASS else loot.move(s, pieces.PURSE, bandit.spot, bandit.pocket)
    if s.watched:
        events.pocketed(s, bandit, value)
