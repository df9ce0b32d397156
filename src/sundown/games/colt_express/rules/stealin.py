# Compiled by mypyc.
"""Resolution: the common pile, card by card. A choice with one answer makes itself (CE-30)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, lowest, put
from sundown.games.colt_express.rules import belle, loot, train
from sundown.games.colt_express.rules import piles as decks
from sundown.games.colt_express.rules.actions import BANDIT, CAR, KEEP, LOOT, PASS, is_single
from sundown.games.colt_express.rules.cards import (
    FIRE,
    FLOOR,
    MARSHAL,
    MOVE,
    PUNCH,
    ROB,
    card_of,
    is_face_down,
    kind_of,
    player_of,
    turned_up,
)
from sundown.games.colt_express.rules.pieces import (
    CARRIED,
    CHEYENNE,
    DJANGO,
    NOBODY,
    PUNCH_LOOT,
    PUNCH_WAY,
    PURSE,
    STEALIN,
    Bandit,
)
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def go_on(s: Heist) -> None:
    """Take the next step of the card at the cursor, or ask its player."""
    entry: i64 = s.pile[s.cursor]
    if s.phase == STEALIN:
        _turn_up(s, entry)
    bandit = s.bandit_for(player_of(entry), card_of(entry))
    if s.is_automa(bandit):
        belle.resolve(s, bandit, card_of(entry))
        _finish(s, entry)
        return
    choices = _choices(s, bandit, kind_of(card_of(entry)))
    if not choices:
        if s.watched:
            events.came_to_nothing(s, bandit, card_of(entry))
        _finish(s, entry)
    elif is_single(choices):
        _carry_out(s, entry, bandit, lowest(choices))
    else:
        s.choices = choices  # CE-29
        s.waiting = bit(bandit.player)


def _turn_up(s: Heist, entry: i64) -> None:
    if is_face_down(entry):
        put(s.pile, s.cursor, turned_up(entry))
        if s.setup.expert:
            decks.note_shown(s, player_of(entry), card_of(entry))
    if s.watched:
        events.came_up(s, is_face_down(entry))


def _choices(s: Heist, bandit: Bandit, kind: i64) -> i64:
    spot = bandit.spot
    if kind == MOVE:
        return train.destinations(s, spot) << CAR
    if kind == FLOOR:
        return 1 << PASS
    if kind == FIRE:
        return train.fire_targets(s, bandit, spot) << BANDIT
    if kind == ROB:
        return loot.kinds_at(s, spot) << LOOT  # CE-36
    if kind == MARSHAL:
        return train.cars_near(s, s.marshal, 1) << CAR  # CE-48
    if s.phase == STEALIN:
        return train.punch_targets(s, bandit, spot) << BANDIT
    if s.phase == PUNCH_WAY:
        return train.cars_near(s, spot >> 1, 1) << CAR  # CE-45
    return prizes(s, bandit, s.victim)


def prizes(s: Heist, puncher: Bandit, victim: i64) -> i64:
    """The actions that name what a victim drops (CE-44, CE-57); PASS if nothing (CE-46)."""
    held = loot.kinds_at(s, CARRIED + victim)
    if puncher.power == CHEYENNE and held & 1 << PURSE:
        return held << LOOT | 1 << KEEP
    return held << LOOT if held else 1 << PASS


def choose(s: Heist, action: i64) -> None:
    entry: i64 = s.pile[s.cursor]
    s.choices = 0
    _carry_out(s, entry, s.bandit_for(player_of(entry), card_of(entry)), action)


def _carry_out(s: Heist, entry: i64, bandit: Bandit, action: i64) -> None:
    kind = kind_of(card_of(entry))
    if kind == PUNCH:
        # Nothing happens until the last step, so that the earlier ones can be taken back.
        if s.phase == STEALIN:
            s.victim = action - BANDIT
            s.phase = PUNCH_LOOT
            return
        if s.phase == PUNCH_LOOT:
            s.prize = action
            s.phase = PUNCH_WAY
            return
        _punch(s, bandit, action - CAR)
    elif kind == FIRE:
        _fire(s, bandit, s.bandits[action - BANDIT])
    elif kind == ROB:
        value = loot.move(s, action - LOOT, bandit.spot, CARRIED + bandit.number)
        if s.watched:
            events.robbed(s, bandit, action - LOOT, value, "CE-36")
    elif kind == MARSHAL:
        was = s.marshal
        s.marshal = action - CAR
        if s.watched:
            events.marshal_moved(s, was, "CE-48")
        train.meet_marshal(s)
    else:
        was = bandit.spot
        bandit.spot = was ^ 1 if kind == FLOOR else (action - CAR) * 2 + (was & 1)  # CE-35
        if s.watched:
            events.moved(s, bandit, was)
        train.arrive(s, bandit)
    _finish(s, entry)


def _fire(s: Heist, shooter: Bandit, target: Bandit) -> None:
    shooter.bullets -= 1
    if target.player != shooter.player:
        shooter.shots += 1
    train.wound(s, target)
    if s.watched:
        events.shot(s, shooter, target)
    if shooter.power == DJANGO:  # CE-56
        was = target.spot
        spot = was + 2 if was > shooter.spot else was - 2
        if 0 <= spot <= s.setup.caboose * 2 + 1:
            target.spot = spot
            if s.watched:
                events.knocked(s, target, was, "CE-56")
            train.arrive(s, target)


def _punch(s: Heist, puncher: Bandit, car: i64) -> None:
    victim = s.bandits[s.victim]
    prize = s.prize
    spot = puncher.spot
    s.victim = s.prize = NOBODY
    s.phase = STEALIN
    if s.watched:
        events.punched(s, puncher, victim)
    if prize == KEEP:
        value = loot.move(s, PURSE, CARRIED + victim.number, CARRIED + puncher.number)
        if s.watched:
            events.snatched(s, puncher, victim, PURSE, value, "CE-57")
    elif prize != PASS:
        value = loot.move(s, prize - LOOT, CARRIED + victim.number, spot)
        if s.watched:
            events.dropped(s, victim, prize - LOOT, value, "CE-44")
    victim.spot = car * 2 + (spot & 1)
    if s.watched:
        events.knocked(s, victim, spot, "CE-45")
    train.arrive(s, victim)


def _finish(s: Heist, entry: i64) -> None:
    decks.put_back(s, player_of(entry), card_of(entry))
    s.cursor += 1
