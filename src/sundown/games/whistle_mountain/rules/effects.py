# Compiled by mypyc.
"""What the effect words do (WM-78)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import bank, pieces, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import Side, minus, plus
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
        state.push(steps.TERM, side, piece.effect)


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
    state.push(steps.TERM, side, piece.effect)


def points(owner: Side, term: pieces.Term) -> i64:
    """What a term scores at once; 0 if it is not one that scores."""
    if term.word == pieces.PER_TOWER:
        return len(owner.tower)
    if term.word == pieces.PER_UPGRADE:
        return len(owner.upgrades)
    return term.amount if term.word == pieces.VP else 0


def resolve(state: Canyon, side: i64, index: i64) -> None:
    """Do one term, or queue the choice that it needs. The next term waits behind it."""
    term = state.box.terms[index]
    word = term.word
    if term.then != NONE:
        state.push(steps.TERM, side, term.then)
    if word == pieces.GAIN:
        bank.gain(state, side, term.amount, term.tile)
    elif word == pieces.PAY:
        state.push(steps.OFFER, side, index)
    elif word == pieces.DRAW:
        bank.draw(state, side, term.amount)
    elif word == pieces.TAKE_SCAFFOLD:
        state.push(steps.TAKE, side, term.amount, 1)
    elif word == pieces.MOVE:
        state.push(steps.MOVE, side)
    elif word == pieces.RESCUE:
        state.push(steps.POST, side, steps.FROM_WHIRLPOOL, 1)
    elif word == pieces.PROMOTE:
        state.push(steps.PROMOTE, side)
    elif word == pieces.CLIMB:
        state.push(steps.CLIMB, side)
    elif word == pieces.BUILD:
        state.push(steps.BUILD, side)
    elif word == pieces.BUY_MACHINE:
        state.push(steps.BUY, side, NONE, term.amount, NONE)
    elif word == pieces.BUY_UPGRADE:
        state.push(steps.BUY, side, pieces.UPGRADES, term.amount, NONE)
    elif word == pieces.DUNK:
        state.push(steps.DUNK, side)
    elif word == pieces.TOLL:
        for place in range(1, state.players):
            state.push(steps.TOLL, side, (side + state.players - place) % state.players)
    elif word == pieces.COPY:
        state.push(steps.COPY, side)
    else:
        scored = points(state.sides[side], term)
        state.sides[side].effect_vp += scored
        if state.watched and scored:
            events.scored(state, side, scored, term.tile)
