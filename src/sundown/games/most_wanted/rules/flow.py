# Compiled by mypyc.
"""The course of a turn: choosing a tile, the sealed answers, and the actions without a showdown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has
from sundown.games.most_wanted.rules import choices, hands, piles, scoring, showdown
from sundown.games.most_wanted.rules.actions import (
    AIM,
    BELIEVE,
    CALL,
    CHALLENGE,
    CLAIM,
    COMMIT,
    CONFIRM,
    DISCARD,
    FIGHT,
    IN,
    LABOR,
    LAST_CALL,
    NO_TILE,
    OVER,
    REST,
    ROB,
    SUGGESTED,
    TARGET,
    TURN,
    WORK,
    size_of,
    target_of,
)
from sundown.games.most_wanted.rules.pieces import Outlaw
from sundown.games.most_wanted.show import events

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def set_up(town: Town) -> None:
    setup = town.setup
    town.deck = setup.cards.copy()
    town.rng.shuffle(town.deck)
    town.outlaws = [Outlaw([], []) for _ in range(town.players + (1 if setup.has_sheriff else 0))]
    for seat in range(town.players):
        piles.draw_up(town, seat, setup.hand)
    if not setup.opening_duel:
        town.actor = town.rng.below(town.players)
    if town.watched:
        events.dealt(town)
    if setup.opening_duel:
        town.size = 1
        town.entrants = town.everyone()
        _commit(town)
        if town.watched:
            events.opening_duel(town)
    else:
        _begin_turn(town)


def perform(town: Town, seat: i64, action: i64) -> None:
    if action < CONFIRM:
        town.outlaws[seat].pick(action)
    elif action <= SUGGESTED:
        if action == SUGGESTED:
            town.outlaws[seat].picked = choices.suggestion(town, seat)
        _confirm(town, seat)
    elif action <= BELIEVE:
        _answer(town, seat, action in (IN, CHALLENGE))
    elif action <= FIGHT:
        _choose(town, action)
    elif action < TARGET:
        _fight(town, size_of(action))
    elif action < ROB:
        town.entrants |= bit(target_of(action))
    else:
        _rob(town, action)


def _choose(town: Town, tile: i64) -> None:
    town.tile = tile
    town.entrants = bit(town.actor)
    if tile == FIGHT:
        town.phase = AIM
        if town.players == 2:
            town.entrants = town.everyone()
    else:
        town.phase = WORK if tile == LABOR else DISCARD
    if town.watched:
        events.chose(town)
    if tile == REST and town.setup.rest_price > 0:
        showdown.charge(town, town.actor, town.setup.rest_price)


def _rob(town: Town, tile: i64) -> None:
    setup = town.setup
    robbery = setup.robbery(tile)
    town.tile = tile
    town.size = robbery.cards
    town.stake = robbery.value(town.reshuffles)
    town.entrants = bit(town.actor)
    town.phase = CALL
    town.waiting = town.rivals()
    if town.watched:
        events.declared(town)
    if setup.has_sheriff:
        town.entrants |= bit(town.sheriff)
        piles.draw_up(town, town.sheriff, setup.sheriff_draws * robbery.cards)
        if town.watched:
            events.sheriff_drew(town)


def _fight(town: Town, size: i64) -> None:
    town.size = size
    town.stake = town.setup.shootout_points if town.setup.shootout else 0
    _commit(town)
    if town.watched:
        events.called_out(town)


def _commit(town: Town) -> None:
    town.phase = COMMIT
    town.contenders = town.entrants
    town.waiting = town.entrants & town.everyone()


def _answer(town: Town, seat: i64, aye: bool) -> None:
    town.waiting ^= bit(seat)
    if aye:
        town.ayes |= bit(seat)
    if town.waiting:
        return
    ayes = town.ayes
    town.ayes = 0
    if town.phase == CLAIM:
        _settle_claim(town, ayes)
        return
    first = town.phase == CALL
    before = town.entrants & town.rivals()
    town.entrants = (town.entrants & ~before) | ayes
    if first and ayes != 0 and town.players > 2:
        town.phase = LAST_CALL
        town.waiting = town.rivals()
    else:
        _commit(town)
    if town.watched:
        events.answered(town, first, before)


def _confirm(town: Town, seat: i64) -> None:
    if town.phase == DISCARD:
        _rest(town, seat)
    elif town.phase == WORK:
        _work(town, seat)
    else:
        town.waiting ^= bit(seat)
        if not town.waiting:
            _show_down(town)


def _show_down(town: Town) -> None:
    winner = showdown.resolve(town)
    if winner == showdown.UNDECIDED:
        return
    if town.tile == NO_TILE:
        if town.watched:
            events.starts(town, winner)
        _clean_up(town)
        town.actor = winner
        _begin_turn(town)
        return
    showdown.settle(town, winner)
    if town.outlaws[winner].space == town.setup.goal:
        _end_game(town)
    else:
        _end_turn(town)


def _rest(town: Town, seat: i64) -> None:
    before = len(town.discards)
    piles.lay_down(town, seat, town.discards)
    if town.watched:
        events.discarded(town, town.discards[before:])
    count = piles.draw_up(town, seat, town.setup.rest_hand)
    if town.watched:
        events.rested(town, count)
    _end_turn(town)


def _work(town: Town, seat: i64) -> None:
    outlaw = town.outlaws[seat]
    town.size = count_bits(outlaw.picked)
    town.stake = town.size * town.setup.wage
    if town.setup.dishonest:
        town.phase = CLAIM
        town.waiting = town.rivals()
        if town.watched:
            events.claimed(town)
        return
    piles.lay_down(town, seat, outlaw.played)
    outlaw.bags += town.stake
    if town.watched:
        events.worked(town)
    _end_turn(town)


def _settle_claim(town: Town, challengers: i64) -> None:
    """MW-67 to MW-69."""
    actor = town.outlaws[town.actor]
    piles.lay_down(town, town.actor, actor.played)
    honest = hands.one_colour(actor.played)
    share = scoring.labor_share(town.stake, honest, count_bits(challengers))
    actor.bags += share
    for seat in range(town.players):
        if has(challengers, seat):
            if honest:
                town.outlaws[seat].missed += 1
            else:
                town.outlaws[seat].bags += share
    if town.watched:
        events.claim_settled(town, challengers, honest, share)
    _end_turn(town)


def _clean_up(town: Town) -> None:
    """MW-15 to MW-17."""
    piles.clear_table(town)
    drawn: i64 = 0
    for steps in range(town.players):
        seat = town.clockwise(steps)
        if has(town.entrants, seat) and piles.draw_up(town, seat, town.setup.hand):
            drawn |= bit(seat)
    _forget_action(town)
    if town.watched and drawn != 0:
        events.refilled(town, drawn)


def _forget_action(town: Town) -> None:
    town.phase = TURN
    town.tile = NO_TILE
    town.size = town.stake = town.entrants = town.contenders = 0


def _end_turn(town: Town) -> None:
    _clean_up(town)
    while True:
        town.turns += 1
        if town.turns >= town.setup.turn_limit:
            _end_game(town)
            return
        town.actor = town.clockwise(1)
        outlaw = town.outlaws[town.actor]
        if not outlaw.missed:
            _begin_turn(town)
            return
        outlaw.missed -= 1
        if town.watched:
            events.missed_turn(town)


def _begin_turn(town: Town) -> None:
    town.waiting = bit(town.actor)
    if town.watched:
        events.turn_began(town)


def _end_game(town: Town) -> None:
    piles.clear_table(town)
    _forget_action(town)
    town.phase = OVER
    town.waiting = 0
    if town.watched:
        events.ended(town)
