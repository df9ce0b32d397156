# Compiled by mypyc.
"""The event that ends a round (CE-60). Belle is in it like any bandit (BE-40, BE-47)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.colt_express.rules import loot, train
from sundown.games.colt_express.rules.actions import LOOT, PASS
from sundown.games.colt_express.rules.pieces import (
    ANGRY_MARSHAL,
    BANK,
    CARRIED,
    HOSTAGE_TAKING,
    MARSHALS_REVENGE,
    NO_EVENT,
    PICKPOCKETING,
    POCKETING,
    PURSE,
    REBELLION,
    STRONGBOX,
    SWIVEL_ARM,
    TAKE_IT_ALL,
    Bandit,
)
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def happen(s: Heist) -> bool:
    """Carry out the round card's event. False if it goes on with choices."""
    event = s.round_card().event
    if event == NO_EVENT:
        return True
    if s.watched:
        events.event_began(s)
    if event == PICKPOCKETING:
        s.phase = POCKETING
        s.pile = []
        s.cursor = 0
        return False
    if event == ANGRY_MARSHAL:
        _angry_marshal(s)
    elif event == TAKE_IT_ALL:
        if s.spare_strongboxes:  # CE-65
            s.spare_strongboxes -= 1
            loot.add(s, s.marshal * 2, STRONGBOX, 1)
            if s.watched:
                events.strongbox_appeared(s)
    elif event == REBELLION:
        inside: i64 = 0
        for bandit in s.bandits:
            inside |= (~bandit.spot & 1) << bandit.number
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
    _volley(s, train.bandits_at(s, s.marshal * 2 + 1), "CE-61")
    if s.marshal < s.setup.caboose:
        s.marshal += 1
        if s.watched:
            events.marshal_moved(s, s.marshal - 1, "CE-62")
        train.meet_marshal(s)


def _befall(s: Heist, bandit: Bandit, event: i64) -> None:
    """The events that take the bandits one by one."""
    was = bandit.spot
    pocket = CARRIED + bandit.number
    if event == HOSTAGE_TAKING:  # CE-69
        paid = was >> 1 == 0 and loot.hand_out(s, s.setup.ransom_grade, BANK, pocket, loot.PUBLIC)
        if paid and s.watched:
            events.ransomed(s, bandit)
    elif event == MARSHALS_REVENGE:
        if was == s.marshal * 2 + 1 and loot.count(s, pocket, PURSE):
            value = loot.drop_cheapest(s, pocket, was)
            if s.watched:
                events.dropped(s, bandit, PURSE, value, "CE-68")
    elif was & 1:
        bandit.spot = s.setup.caboose * 2 + 1 if event == SWIVEL_ARM else max(was - 2, 1)
        if s.watched and bandit.spot != was:
            events.knocked(s, bandit, was, "CE-63" if event == SWIVEL_ARM else "CE-64")


def find_pickpocket(s: Heist) -> bool:
    """Go on to the next lone bandit with a purse in reach (CE-67). False if there is none."""
    while s.cursor < s.setup.bandits:
        bandit = s.bandits[s.cursor]
        if not loot.count(s, bandit.spot, PURSE) or train.company(s, bandit, bandit.spot):
            s.cursor += 1
        elif s.is_automa(bandit):
            pocket(s, LOOT + PURSE)  # BE-49
        else:
            s.choices = 1 << PASS | 1 << (LOOT + PURSE)
            s.waiting = 1 << bandit.player
            return True
    return False


def pocket(s: Heist, action: i64) -> None:
    bandit = s.bandits[s.cursor]
    s.cursor += 1
    s.choices = 0
    value = 0 if action == PASS else loot.move(s, PURSE, bandit.spot, CARRIED + bandit.number)
    if s.watched:
        events.pocketed(s, bandit, value)
