# Compiled by mypyc.
"""What the plain effect words do (WM-78)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import bank, goods, pieces, piles, scoring, steps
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
        script = state.box.script
        if script is not None:
            script.hear_machine(state, "activated", tile, side)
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
    script = state.box.script
    if script is not None:
        script.hear(state, side, "play", tile)
    state.push(Step(steps.TERM, side, term=piece.effect))


def note(state: Canyon, done: bool) -> None:
    """Let an "if you did" know that the step just taken off the stack did something."""
    script = state.box.script
    if script is not None and done:
        script.note_done(state, len(state.steps))


def answer(state: Canyon, step: Step, option: i64) -> None:
    script = state.box.script
    assert script is not None
    if step.kind == steps.CHOOSE:
        script.answer(state, step, option)
    else:
        bank.pay(state, step.side, script.affordable_ways(state, step.side, step.price)[option])


def resolve(state: Canyon, step: Step) -> None:
    """Do one term, or queue the choice that it needs. The next term waits behind it."""
    side = step.side
    index = step.term
    times = step.count if step.count else 1
    term = state.box.terms[index]
    word = term.word
    if step.kind == steps.TERM and term.then != NONE:
        state.push(Step(steps.TERM, side, term=term.then))
    if word == pieces.GAIN:
        note(state, True)
        bundle = term.amount if times == 1 else goods.times(term.amount, times)
        bank.gain(state, side, bundle, term.tile)
    elif word == pieces.PAY:
        state.push(Step(steps.OFFER, side, term=index))
    elif word == pieces.DRAW:
        note(state, len(state.deck) + len(state.discards) > 0)
        piles.draw(state, side, term.amount * times)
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
    elif word == pieces.PHRASE:
        script = state.box.script
        assert script is not None
        script.resolve(state, step)
    else:
        scored = scoring.term_vp(state.sides[side], term) * times
        note(state, scored > 0)
        state.sides[side].effect_vp += scored
        if state.watched and scored:
            events.scored(state, side, scored, term.tile)
