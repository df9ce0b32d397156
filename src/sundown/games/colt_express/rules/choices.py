# Compiled by mypyc.
"""What a seat may do now. Each function gives a set of actions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, has
from sundown.games.colt_express.rules import actions, cards, loot, pieces, spots, train
from sundown.games.colt_express.rules.actions import BANDIT, CAR, LOOT, PASS, PLAY
from sundown.games.colt_express.rules.packed import each, only_if, span, without

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def legal(s: Heist, seat: i64) -> i64:
    phase = s.phase
    if phase >= pieces.STEALIN:
        return s.choices
    player = s.seats[seat]
    if phase == pieces.SCHEMIN:
        return _plays(s, seat, cards.kinds(player.hand))  # CE-21
    if phase == pieces.DISCARDING:
        return each(actions.DISCARD, cards.kinds(player.hand - player.choice)) | bit(PASS)
    if phase == pieces.COVERING:
        return _covers(s, cards.kinds(player.hand))
    if phase == pieces.PICKING:  # CE-85
        bullet = only_if(cards.copies(player.deck, cards.BULLET) > 0, bit(actions.PICK_BULLET))
        return each(actions.PICK, cards.kinds(player.deck)) | bullet
    if phase == pieces.BOARDING:  # CE-82
        return each(BANDIT, s.team(seat))
    return _free_pairs(s)


def _plays(s: Heist, seat: i64, held: i64) -> i64:
    plays = each(PLAY, held) | bit(actions.DRAW)  # CE-20, CE-22
    if s.turn == 0 and s.turn_kind() != pieces.TUNNEL:
        plays |= only_if(s.has_power(seat, pieces.GHOST), each(actions.HIDE, held))  # CE-53, CE-88
    return plays


def _covers(s: Heist, held: i64) -> i64:
    """Any card of the bandit who did not fire, which leaves out the Marshal (CE-86)."""
    first = cards.PARTNER if cards.card_of(s.pile[-1]) == cards.FIRE else 0
    return each(PLAY, held & span(first, cards.MARSHAL)) | bit(PASS)


def _free_pairs(s: Heist) -> i64:
    free = span(0, pieces.PAIRS)
    for bandit in s.bandits:
        if bandit.name != pieces.NOBODY:
            free = without(free, bit(bandit.name))
    return each(actions.PAIR, free)


def resolving(s: Heist, bandit: pieces.Bandit, kind: i64) -> i64:
    """The ways in which a card of this kind can take its next step."""
    spot = bandit.spot
    if kind == cards.MOVE:
        return each(CAR, train.destinations(s, spot))
    if kind == cards.FLOOR:
        return bit(PASS)
    if kind == cards.FIRE:
        return each(BANDIT, train.fire_targets(s, bandit, spot))
    if kind == cards.ROB:
        return each(LOOT, loot.kinds_at(s, spot))  # CE-36
    if kind == cards.MARSHAL:
        return each(CAR, train.cars_near(s, s.marshal, 1))  # CE-48
    if s.phase == pieces.STEALIN:
        return each(BANDIT, train.punch_targets(s, bandit, spot))
    if s.phase == pieces.PUNCH_WAY:
        return each(CAR, train.cars_near(s, spots.car_of(spot), 1))  # CE-45
    return prizes(s, bandit, s.victim)


def prizes(s: Heist, puncher: pieces.Bandit, victim: i64) -> i64:
    """What a victim may drop (CE-44, CE-57); PASS if nothing (CE-46)."""
    held = loot.kinds_at(s, s.bandits[victim].pocket)
    if puncher.power == pieces.CHEYENNE and has(held, pieces.PURSE):
        return each(LOOT, held) | bit(actions.KEEP)
    return each(LOOT, held) if held else bit(PASS)
