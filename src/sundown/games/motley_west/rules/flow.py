# Compiled by mypyc.
"""The rules without a clock: every window is one sealed choice of when to hit (MO-60)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, lowest
from sundown.games.motley_west.rules.actions import (
    WAIT,
    named_seats,
)
from sundown.games.motley_west.rules.pieces import (
    CHAIN,
    NAMING,
    NOBODY,
    OVER,
    RETRY,
    REVEAL,
    VERDICT,
)
from sundown.games.motley_west.show import events

if TYPE_CHECKING:
    from sundown.games.motley_west.rules.state import MotleyState


def set_up(state: MotleyState) -> None:
    players = state.players
    state.stacks = state.setup.deck.copy()
    state.rng.shuffle(state.stacks)
    state.piles = [[] for _ in range(players)]
    state.won = [[] for _ in range(players)]
    state.fame = [state.setup.fame_each] * players
    state.locks = [0] * players
    state.answers = [WAIT] * players
    starter = state.rng.below(players)
    state.revealer = (starter + players - 1) % players
    if state.watched:
        events.deal(state, starter)
    _reveal(state)


def perform(state: MotleyState, seat: i64, action: i64) -> None:
    if state.phase == NAMING:
        _name(state, action)
        return
    state.answers[seat] = action
    state.waiting &= ~bit(seat)
    if state.waiting:
        return
    if state.phase == VERDICT:
        _settle(state)
    else:
        _close_window(state)


def named_pair(state: MotleyState) -> tuple[i64, i64]:
    first = lowest(state.named)
    return first, lowest(state.named ^ bit(first))


def is_arrest(state: MotleyState) -> bool:
    """Whether the two named tops match."""
    first, second = named_pair(state)
    return state.setup.matches(state.top(first), state.top(second))


def _open(state: MotleyState, phase: i64) -> None:
    """Start a phase that every seat answers, and show them its cards."""
    state.phase = phase
    state.serial += 1
    state.waiting = state.everyone()
    showing = state.showing()
    while showing:
        seat = lowest(showing)
        state.show_top(seat)
        showing ^= bit(seat)


def _reveal(state: MotleyState) -> None:
    state.revealer = (state.revealer + 1) % state.players
    state.piles[state.revealer].append(state.stacks.pop())
    _open(state, REVEAL)
    if state.watched:
        events.reveal(state)
    for seat in range(state.players):
        if state.locks[seat]:
            state.locks[seat] -= 1
            if state.watched and not state.locks[seat]:
                events.unlock(state, seat)


def _close_window(state: MotleyState) -> None:
    # Looking from the revealer's left, so that the first seat found wins a dead heat (MO-61).
    caller: i64 = NOBODY
    earliest: i64 = WAIT
    seat = state.revealer
    for _ in range(state.players):
        seat = seat + 1 if seat + 1 < state.players else 0
        answer: i64 = state.answers[seat]
        if answer != WAIT and (caller == NOBODY or answer < earliest):
            caller = seat
            earliest = answer
        state.answers[seat] = WAIT
    state.caller = caller
    state.named = 0
    if caller != NOBODY:
        state.phase = NAMING
        state.waiting = bit(caller)
        if state.watched:
            events.freeze(state, earliest)
    elif state.stacks:
        _reveal(state)
    else:
        state.phase = OVER
        if state.watched:
            events.end(state)


def _name(state: MotleyState, action: i64) -> None:
    if action == WAIT:
        if state.watched:
            events.time_out(state)
        _fail(state)
        return
    first, second = named_seats(action)
    state.named = bit(first) | bit(second)
    _open(state, VERDICT)
    if state.watched:
        events.verdict(state, first, second, is_arrest(state))


def _settle(state: MotleyState) -> None:
    """The named cards stay on their piles while the verdict shows them. Now it takes effect."""
    if not is_arrest(state):
        _fail(state)
        return
    caller = state.caller
    first, second = named_pair(state)
    points: i64 = 0
    for seat in [first, second]:
        face = state.top(seat)
        state.piles[seat].pop()
        state.won[caller].append(face)
        points += state.setup.points[face]
    pot = state.pot
    state.fame[caller] += pot
    state.pot = 0
    _open(state, CHAIN)
    if state.watched:
        events.arrest(state, points, pot)


def _fail(state: MotleyState) -> None:
    caller = state.caller
    pays = state.fame[caller] > 0
    if pays:
        state.fame[caller] -= 1
        state.pot += 1
    else:
        state.locks[caller] = state.setup.lock
    _open(state, RETRY)
    if state.watched:
        events.failure(state, pays)
