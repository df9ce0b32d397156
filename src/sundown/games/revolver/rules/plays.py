# Compiled by mypyc.
"""What a side does in its Play phase: playing, laying, shifting and derailing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import members
from sundown.games.revolver.rules import choices, effects, piles, prison
from sundown.games.revolver.rules.actions import DERAIL, LAY, PLAY
from sundown.games.revolver.rules.packed import card_of, with_grit
from sundown.games.revolver.rules.pieces import BLOCKER, BREAKOUT, GANG, GRITTY, NONE, ONE_SHOT
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def begin(state: Chase, action: i64) -> None:
    """Make a play at once if it is free, or else start on its payment."""
    if action == DERAIL:
        state.intent = DERAIL
        state.saved = state.pieces.leader  # RV-44
    elif choices.price(state, action) > 0:
        state.intent = action
    else:
        _carry_out(state, action)


def confirm(state: Chase) -> None:
    """Pay, then play (RV-20)."""
    action = state.intent
    payment = state.picked
    blind = choices.pays_blindly(state)
    if blind:
        spare = choices.spare_cards(state)
        state.rng.shuffle(spare)
        payment = spare[: choices.price(state, action)]
    state.intent = NONE
    state.picked = []
    piles.discard(state.side(state.actor), payment)
    if state.watched:
        events.paid(state, action, payment, blind)
    if action == DERAIL:
        _derail(state)
    else:
        _carry_out(state, action)


def _carry_out(state: Chase, action: i64) -> None:
    verb: i64 = state.pieces.verb[action]
    index: i64 = state.pieces.index[action]
    if verb == LAY:
        prison.lay(state, index)
    elif verb != PLAY:
        _shift(state, action)
    elif state.phase == BREAKOUT:
        prison.play(state, index)
    else:
        play(state, index)


def play(state: Chase, card: i64) -> None:
    """Put down a card that is paid for."""
    pieces = state.pieces
    side = state.side(state.actor)
    piles.take(side, card)
    kind: i64 = pieces.kind[card]
    if kind == ONE_SHOT:
        state.resolving = card
    elif kind == BLOCKER:
        state.gang.columns[state.field].append(card)
    else:
        placed = with_grit(card) if pieces.has(card, GRITTY) else card
        piles.place(pieces, side, state.field, placed)
    if state.watched:
        events.played(state, card)
    script = pieces.script
    if script is not None:
        script.played(
            state, card, NONE if kind == ONE_SHOT else GANG if kind == BLOCKER else state.actor
        )
    effects.queue(state, pieces.effects[card])


def _shift(state: Chase, action: i64) -> None:
    field, place, goal = choices.route(state, action)
    side = state.side(state.actor)
    placed = side.columns[field].pop(place)
    piles.place(state.pieces, side, goal, placed)
    if state.watched:
        events.shifted(state, card_of(placed), field, goal)


def _derail(state: Chase) -> None:
    """RV-43 to RV-48."""
    lost = state.doomed()
    state.alive = state.saved
    state.grit &= state.saved
    state.saved = 0
    state.derailed = True
    wrecked = state.gang.columns[state.field] + state.law.columns[state.field]
    piles.clear(state, state.field)
    if state.watched:
        events.derailed(state, members(lost))
    script = state.pieces.script
    if script is not None:
        for placed in wrecked[::-1]:
            script.left(state, card_of(placed), state.field)
