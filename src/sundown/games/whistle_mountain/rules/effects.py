# Compiled by mypyc.
"""What the effect words do (WM-78)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import bank, pieces, piles, scoring, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import minus, plus
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def fire(state: Canyon, side: i64, tile: i64) -> None:
    """Resolve a machine, an upgrade or an ability."""
    piece = state.box.tiles[tile]
    if piece.kind == pieces.MACHINE:
        if tile in state.activated or not state.grid.is_working(tile):
            return
        state.activated = plus(state.activated, tile)
    if piece.effect != NONE:
        if state.watched and not piece.plain:
            events.fired(state, side, tile)
        state.push(Step(steps.TERM, side, term=piece.effect))


def use(state: Canyon, side: i64, tile: i64) -> None:
    """Play a card or cash an award (WM-30)."""
    owner = state.sides[side]
    piece = state.box.tiles[tile]
    if piece.kind == pieces.CARD:
        owner.hand = minus(owner.hand, tile)
        state.discards = plus(state.discards, tile)
    else:
        owner.awards = minus(owner.awards, tile)
    if state.watched:
        events.used(state, side, tile)
    state.push(Step(steps.TERM, side, term=piece.effect))


def resolve(state: Canyon, side: i64, index: i64) -> None:
    """Do one term, or queue the choice that it needs. The next term waits behind it."""
    term = state.box.terms[index]
    word = term.word
    if term.then != NONE:
        state.push(Step(steps.TERM, side, term=term.then))
    if word == pieces.GAIN:
        bank.gain(state, side, term.amount, term.tile)
    elif word == pieces.PAY:
        state.push(Step(steps.OFFER, side, term=index))
    elif word == pieces.DRAW:
        piles.draw(state, side, term.amount)
    elif word == pieces.TAKE_SCAFFOLD:
        state.push(Step(steps.TAKE, side, count=term.amount, optional=True))
    elif word == pieces.MOVE:
        state.push(Step(steps.MOVE, side))
    elif word == pieces.RESCUE:
        state.push(Step(steps.POST, side, worker=steps.FROM_WHIRLPOOL, optional=True))
    elif word == pieces.PROMOTE:
        state.push(Step(steps.PROMOTE, side))
    elif word == pieces.CLIMB:
        state.push(Step(steps.CLIMB, side))
    elif word == pieces.BUILD:
        state.push(Step(steps.BUILD, side))
    elif word == pieces.BUY_MACHINE:
        state.push(Step(steps.BUY, side, unpaid=term.amount))
    elif word == pieces.BUY_UPGRADE:
        state.push(Step(steps.BUY, side, market=pieces.UPGRADES, unpaid=term.amount))
    elif word == pieces.DUNK:
        state.push(Step(steps.DUNK, side))
    elif word == pieces.TOLL:
        for place in range(1, state.players):
            state.push(Step(steps.TOLL, side, rival=(side + state.players - place) % state.players))
    elif word == pieces.COPY:
        state.push(Step(steps.COPY, side))
    else:
        scored = scoring.term_vp(state.sides[side], term)
        state.sides[side].effect_vp += scored
        if state.watched and scored:
            events.scored(state, side, scored, term.tile)
