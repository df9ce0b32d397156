# Compiled by mypyc.
"""San Manzanillo Prison: cards laid ahead, the gate, and the Prison Phase's seven steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.revolver.rules import effects, piles
from sundown.games.revolver.rules.packed import card_of, is_face_down, turned_down
from sundown.games.revolver.rules.pieces import (
    ADVANCE,
    BREAKOUT,
    CLEARING,
    FOILED,
    FREED,
    FROM_PRISON,
    GANG,
    GANG_DRAWS,
    LAW,
    LAW_DRAWS,
    PRISON_AMBUSH,
    SHOWDOWN,
    TIED,
    WOUND,
    Pieces,
    opponent,
)
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.side import Side
    from sundown.games.revolver.rules.state import Chase


def outcome(gang_total: i64, law_total: i64) -> i64:
    """FREED, TIED or FOILED (PR-42 to PR-44)."""
    if gang_total == law_total:
        return TIED
    return FREED if gang_total > law_total else FOILED


def kills(pieces: Pieces, breakout: i64) -> i64:
    """How many hits an outcome costs the Gang."""
    if breakout == FREED:
        return 0
    return pieces.kills_if_tied if breakout == TIED else pieces.kills_if_foiled


def lay(state: Chase, card: i64) -> None:
    """A padlock card goes face down (PR-7, PR-37)."""
    side = state.side(state.actor)
    side.lose(card)
    side.columns[state.pieces.prison].append(turned_down(card))
    if state.watched:
        events.laid(state, card)


def play(state: Chase, card: i64) -> None:
    """Any other card goes face up, for its firepower alone (PR-10, PR-36)."""
    side = state.side(state.actor)
    piles.take(side, card)
    piles.place(state.pieces, side, state.pieces.prison, card)
    if state.watched:
        events.played(state, card)


def skip(state: Chase) -> None:
    """PR-19 to PR-21. The marker is left on the battlefield after the prison."""
    at = state.pieces.prison
    abandoned = state.gang.columns[at] + state.law.columns[at]
    piles.clear(state, at)
    state.field = at + 1
    state.space = 1
    state.phase = ADVANCE
    if state.watched:
        events.skipped(state, abandoned)


def enter(state: Chase) -> None:
    """Steps 1 to 4."""
    pieces = state.pieces
    state.field = pieces.prison
    state.space = 1
    state.phase = WOUND
    state.wounded = True
    if state.watched:
        events.entered(state)
    state.phase = GANG_DRAWS
    piles.draw(state, GANG, pieces.prison_draws[GANG], "PR-28")
    state.phase = LAW_DRAWS
    piles.draw(state, LAW, pieces.prison_draws[LAW], "PR-29")
    state.phase = PRISON_AMBUSH
    effects.spring_ambush(state)


def open_fire(state: Chase) -> None:
    """Step 5 begins."""
    state.phase = BREAKOUT
    if state.watched:
        events.breakout_began(state)


def take_turn(state: Chase, passes: bool) -> None:
    """The bidder has played or passed (PR-31, PR-32)."""
    if passes and state.watched:
        events.passed(state)
    if passes and state.passed:
        state.passed = False
        state.bidder = GANG
        _showdown(state)
    else:
        state.passed = passes
        state.bidder = opponent(state.bidder)


def _showdown(state: Chase) -> None:
    """Step 6."""
    pieces = state.pieces
    state.phase = SHOWDOWN
    _turn_up(state, state.gang)
    _turn_up(state, state.law)
    state.breakout = outcome(state.total(GANG, state.field), state.total(LAW, state.field))
    if state.breakout == FREED:
        state.alive |= pieces.prisoner
        state.grit |= pieces.prisoner if pieces.prisoner_has_grit else 0
    if state.watched:
        events.breakout_ended(state)
    effects.queue_hits(state, kills(pieces, state.breakout), FROM_PRISON)


def _turn_up(state: Chase, side: Side) -> None:
    column = side.columns[state.field]
    for at in range(len(column)):
        if is_face_down(column[at]):
            column[at] = card_of(column[at])
            piles.show(side, column[at])
            if state.watched:
                events.turned_up(state, column[at], at)


def clear(state: Chase) -> None:
    """Step 7."""
    state.phase = CLEARING
    piles.clear(state, state.field)
    if state.watched:
        events.prison_cleared(state)
