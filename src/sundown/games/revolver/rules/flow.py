# Compiled by mypyc.
"""The set-up and the round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit
from sundown.games.revolver.rules import effects, piles, plays, prison
from sundown.games.revolver.rules.actions import (
    AMBUSH,
    BANDIT,
    CONFIRM,
    END,
    ENTER,
    OPTION,
    PICK,
    SAVE,
    SKIP,
    TARGET,
)
from sundown.games.revolver.rules.pieces import (
    ADVANCE,
    ATTACK,
    BREAKOUT,
    BY_TRAIN,
    ESCAPED,
    FROM_ATTACK,
    GANG,
    GANG_PLAY,
    GATE,
    LAW,
    LAW_PLAY,
    LAYING_AMBUSHES,
    NONE,
    PLAYING,
    PRISON_AMBUSH,
    SHOWDOWN,
)
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def set_up(state: Chase) -> None:
    pieces = state.pieces
    for seat in range(2):
        side = state.side(seat)
        side.columns = [[] for _ in pieces.spaces]
        side.deck = pieces.decks[seat].copy()
        state.rng.shuffle(side.deck)
    if state.watched:
        events.began(state)
    piles.draw(state, GANG, pieces.opening_hand, "RV-8")
    piles.draw(state, LAW, pieces.opening_hand, "RV-8")
    if pieces.fire:
        state.ambushes = list(range(len(pieces.fire)))
        state.rng.shuffle(state.ambushes)
        sort_unassigned(state)
        state.phase = LAYING_AMBUSHES
    else:
        _begin_gang_turn(state)
    settle(state)


def sort_unassigned(state: Chase) -> None:
    """Only the ambush cards that lie at a battlefield have an order."""
    cards = state.ambushes
    laid = state.assigned
    fields = state.pieces.fields
    state.ambushes = cards[:laid] + sorted(cards[laid:fields]) + sorted(cards[fields:])


def perform(state: Chase, action: i64) -> None:
    verb: i64 = state.pieces.verb[action]
    index: i64 = state.pieces.index[action]
    if verb == PICK:
        state.picked.append(index)
    elif verb == SAVE:
        state.saved |= bit(index)
    elif verb == CONFIRM:
        _confirm(state)
    elif verb in (TARGET, BANDIT):
        effects.aim(state, index)
    elif verb == OPTION:
        script = state.pieces.script
        assert script is not None
        script.answer(state, index)
    elif verb == AMBUSH:
        piles.remove(state.ambushes, index)
        state.ambushes.insert(state.assigned, index)
        state.assigned += 1
    elif verb == ENTER:
        prison.enter(state)
    elif verb == SKIP:
        prison.skip(state)
        _begin_gang_turn(state)
    elif state.phase == BREAKOUT:
        if verb != END:
            plays.begin(state, action)
        prison.take_turn(state, verb == END)
    elif verb != END:
        plays.begin(state, action)
    elif state.phase == GANG_PLAY:
        _begin_law_turn(state)
    else:
        _attack(state)
    settle(state)


def _confirm(state: Chase) -> None:
    if state.pending:
        cards = state.picked
        state.picked = []
        effects.discard(state, cards)
    elif state.phase == LAYING_AMBUSHES:
        state.phase = ADVANCE
        if state.watched:
            events.ambushes_laid(state)
        _begin_gang_turn(state)
    else:
        plays.confirm(state)


def settle(state: Chase) -> None:
    """Play on until a side must choose, and make it the actor."""
    while state.ending == PLAYING:
        if state.pending:
            if not effects.resolve_next(state):
                state.actor = effects.chooser(state.pending[-1])
                return
            continue
        effects.put_away_one_shot(state)
        phase = state.phase
        if phase == ATTACK:
            _end_law_turn(state)
        elif phase == PRISON_AMBUSH:
            prison.open_fire(state)
        elif phase == SHOWDOWN:
            prison.clear(state)
            _advance(state)
        elif phase == BREAKOUT:
            state.actor = state.bidder
            return
        else:
            state.actor = GANG if phase in (GANG_PLAY, GATE) else LAW
            return


def _advance(state: Chase) -> None:
    """RV-13, PR-18."""
    state.round += 1
    _forget_turn(state)
    state.phase = ADVANCE
    if state.spaces_left() > 0:
        state.space += 1
    elif state.field + 1 == state.pieces.prison:
        state.phase = GATE
        if state.watched:
            events.reached_gate(state)
        return
    else:
        state.field += 1
        state.space = 1
    if state.watched:
        events.advanced(state)
    _begin_gang_turn(state)


def _begin_gang_turn(state: Chase) -> None:
    state.phase = GANG_PLAY
    piles.draw(state, GANG, state.pieces.draws, "RV-15")
    _hear_turn(state, GANG)
    effects.spring_ambush(state)


def _begin_law_turn(state: Chase) -> None:
    state.phase = LAW_PLAY
    state.killed = False
    _forget_turn(state)
    piles.draw(state, LAW, state.pieces.draws, "RV-15")
    _hear_turn(state, LAW)


def _forget_turn(state: Chase) -> None:
    if state.this_turn:
        state.this_turn = []


def _hear_turn(state: Chase, seat: i64) -> None:
    script = state.pieces.script
    if script is not None:
        script.hear(state, "turn", seat)


def _attack(state: Chase) -> None:
    """RV-35."""
    state.phase = ATTACK
    hits = state.total(LAW, state.field) > state.total(GANG, state.field)
    if state.watched:
        events.attacked(state, hits)
    if hits:
        effects.queue_hits(state, 1, FROM_ATTACK)


def _end_law_turn(state: Chase) -> None:
    """RV-40, RV-52, RV-53."""
    if not state.killed:
        effects.move_border(state, -1, NONE)
        if state.ending != PLAYING:
            return
    if state.field == state.pieces.train and state.spaces_left() == 0:
        state.phase = ESCAPED
        effects.finish(state, BY_TRAIN)
    else:
        _advance(state)
