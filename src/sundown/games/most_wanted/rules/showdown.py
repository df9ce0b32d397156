# Compiled by mypyc.
"""Revealing hands, breaking ties, and what winning and losing bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has, lowest
from sundown.games.most_wanted.rules import choices, hands, piles
from sundown.games.most_wanted.rules.actions import COMMIT, FIGHT, TIE_BREAK
from sundown.games.most_wanted.rules.hands import first
from sundown.games.most_wanted.show import events

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town

UNDECIDED: Final = -1


def resolve(town: Town) -> i64:
    """Reveal what is committed. Returns the winner, or `UNDECIDED` if seats must pick again."""
    while True:
        _reveal(town)
        tied = town.contenders
        if count_bits(tied) <= 1:
            return lowest(tied)
        town.phase = TIE_BREAK
        holders: i64 = 0
        for seat in range(town.players):
            if has(tied, seat) and town.outlaws[seat].hand:
                holders |= bit(seat)
        if count_bits(tied ^ holders) > len(town.deck) + len(town.discards):
            return _run_dry(town)
        if holders:
            town.waiting = holders
            return UNDECIDED


def settle(town: Town, winner: i64) -> None:
    """Bail, then points (MW-17)."""
    points = town.stake
    for steps in range(town.players):
        seat = town.clockwise(steps)
        if has(town.entrants, seat) and seat != winner:
            bail = town.bail(seat)
            if town.tile == FIGHT and not town.setup.shootout:
                points = bail
            charge(town, seat, bail)
    if winner == town.sheriff:
        return
    outlaw = town.outlaws[winner]
    moved = min(points, town.setup.goal - outlaw.space)
    outlaw.space += moved
    if town.tile == FIGHT:
        outlaw.fought += moved
    else:
        outlaw.robbed += moved
    if town.watched:
        events.scored(town, winner, points)


def charge(town: Town, seat: i64, bags: i64) -> None:
    outlaw = town.outlaws[seat]
    had = outlaw.bags
    stood = outlaw.space
    outlaw.pay(bags)
    if town.watched:
        events.paid(town, seat, bags, had - outlaw.bags, stood - outlaw.space)


def _reveal(town: Town) -> None:
    size = choices.cards_due(town)
    shown = town.contenders
    powers = [hands.ABSENT] * len(town.outlaws)
    for steps in range(town.players):
        seat = town.clockwise(steps)
        if has(shown, seat):
            powers[seat] = _turn_over(town, seat, size)
    if has(shown, town.sheriff):
        powers[town.sheriff] = _sheriff_plays(town, size)
    town.contenders = hands.winners(powers, size)
    if town.watched:
        events.revealed(town, shown, size, hands.double_crossers(powers, size) != 0)


def _turn_over(town: Town, seat: i64, size: i64) -> i64:
    """Returns the strength of what is shown. An empty hand plays the deck's top card (MW-37)."""
    outlaw = town.outlaws[seat]
    earlier: i64 = len(outlaw.played)
    if outlaw.picked:
        piles.lay_down(town, seat, outlaw.played)
    else:
        outlaw.played.append(piles.top_card(town))
    return hands.strength(outlaw.played, ~first(earlier), size)


def _sheriff_plays(town: Town, size: i64) -> i64:
    """MW-74, MW-79."""
    seat = town.sheriff
    sheriff = town.outlaws[seat]
    if town.phase == COMMIT:
        sheriff.picked = hands.EVERY_SLOT ^ hands.best_slots(sheriff.hand, hands.EVERY_SLOT, size)
        piles.lay_down(town, seat, town.spare)
        sheriff.picked = hands.EVERY_SLOT
    return _turn_over(town, seat, size)


def _run_dry(town: Town) -> i64:
    """MW-40, MW-79."""
    winner = town.sheriff
    if not has(town.contenders, winner):
        later = town.contenders & ~first(town.actor)
        winner = lowest(later if later else town.contenders)
    town.contenders = bit(winner)
    if town.watched:
        events.ran_dry(town, winner)
    return winner
