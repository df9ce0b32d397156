# Compiled by mypyc.
"""Resolution: the common pile, card by card. A choice with one answer makes itself (CE-30)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, lowest, put
from sundown.games.colt_express.rules import (
    belle,
    cards,
    choices,
    loot,
    packed,
    pieces,
    piles,
    spots,
    train,
)
from sundown.games.colt_express.rules.actions import BANDIT, CAR, KEEP, LOOT, PASS
from sundown.games.colt_express.rules.cards import card_of, player_of
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def go_on(s: Heist) -> None:
    """Take the next step of the card at the cursor, or ask its player."""
    entry: i64 = s.pile[s.cursor]
    if s.phase == pieces.STEALIN:
        _turn_up(s, entry)
    bandit = s.bandit_for(player_of(entry), card_of(entry))
    if s.is_automa(bandit):
        belle.resolve(s, bandit, card_of(entry))
        _finish(s, entry)
        return
    answers = choices.resolving(s, bandit, cards.kind_of(card_of(entry)))
    if not answers:
        if s.watched:
            events.came_to_nothing(s, bandit, card_of(entry))
        _finish(s, entry)
    elif not packed.has_several(answers):
        _carry_out(s, entry, bandit, lowest(answers))
    else:
        s.choices = answers  # CE-29
        s.waiting = bit(bandit.player)


def _turn_up(s: Heist, entry: i64) -> None:
    if cards.is_face_down(entry):
        put(s.pile, s.cursor, cards.turned_up(entry))
        if s.setup.expert:
            piles.note_shown(s, player_of(entry), card_of(entry))
    if s.watched:
        events.came_up(s, cards.is_face_down(entry))


def choose(s: Heist, action: i64) -> None:
    entry: i64 = s.pile[s.cursor]
    s.choices = 0
    _carry_out(s, entry, s.bandit_for(player_of(entry), card_of(entry)), action)


def _carry_out(s: Heist, entry: i64, bandit: Bandit, action: i64) -> None:
    kind = cards.kind_of(card_of(entry))
    if kind == cards.PUNCH:
        # Nothing happens until the last step, so that the earlier ones can be taken back.
        if s.phase == pieces.STEALIN:
            s.victim = action - BANDIT
            s.phase = pieces.PUNCH_LOOT
            return
        if s.phase == pieces.PUNCH_LOOT:
            s.prize = action
            s.phase = pieces.PUNCH_WAY
            return
        _punch(s, bandit, action - CAR)
    elif kind == cards.FIRE:
        _fire(s, bandit, s.bandits[action - BANDIT])
    elif kind == cards.ROB:
        value = loot.move(s, action - LOOT, bandit.spot, bandit.pocket)
        if s.watched:
            events.robbed(s, bandit, action - LOOT, value, "CE-36")
    elif kind == cards.MARSHAL:
        was = s.marshal
        s.marshal = action - CAR
        if s.watched:
            events.marshal_moved(s, was, "CE-48")
        train.meet_marshal(s)
    else:
        was = bandit.spot  # CE-33 to CE-35
        bandit.spot = (
            spots.other_floor(was) if kind == cards.FLOOR else spots.in_car(was, action - CAR)
        )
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
    if shooter.power == pieces.DJANGO:  # CE-56
        was = target.spot
        spot = spots.next_car(was, spots.way_to(shooter.spot, was))
        if 0 <= spot < s.setup.spots:
            target.spot = spot
            if s.watched:
                events.knocked(s, target, was, "CE-56")
            train.arrive(s, target)


def _punch(s: Heist, puncher: Bandit, car: i64) -> None:
    victim = s.bandits[s.victim]
    prize = s.prize
    spot = puncher.spot
    s.victim = s.prize = NOBODY
    s.phase = pieces.STEALIN
    if s.watched:
        events.punched(s, puncher, victim)
    if prize == KEEP:
        value = loot.move(s, pieces.PURSE, victim.pocket, puncher.pocket)
        if s.watched:
            events.snatched(s, puncher, victim, pieces.PURSE, value, "CE-57")
    elif prize != PASS:
        value = loot.move(s, prize - LOOT, victim.pocket, spot)
        if s.watched:
            events.dropped(s, victim, prize - LOOT, value, "CE-44")
    victim.spot = spots.in_car(spot, car)
    if s.watched:
        events.knocked(s, victim, spot, "CE-45")
    train.arrive(s, victim)


def _finish(s: Heist, entry: i64) -> None:
    piles.put_back(s, player_of(entry), card_of(entry))
    s.cursor += 1
