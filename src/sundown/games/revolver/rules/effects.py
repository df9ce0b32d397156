# Compiled by mypyc.
"""The effect words (RV-54 to RV-64), hits, and ambushes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.revolver.rules import piles
from sundown.games.revolver.rules.actions import BANDIT, TARGET
from sundown.games.revolver.rules.menu import Menu
from sundown.games.revolver.rules.pieces import (
    BLOCKER,
    BORDER,
    BY_BORDER,
    CARD,
    DESTROY,
    DISCARD,
    DRAW,
    FACE_DOWN,
    FIREPOWER,
    GANG,
    GRIT,
    HAS_GRIT,
    IMPERVIOUS,
    KILL,
    LAW,
    MARKER,
    NONE,
    POWER,
    POWER_SHIFT,
    SHOT,
    UNBLOCK,
    Pieces,
    amount_of,
    effect,
    side_of,
    word_of,
)
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def queue(state: Chase, codes: list[int]) -> None:
    """Have these effects resolved next, in their order."""
    at: i64 = len(codes)
    while at > 0:
        at -= 1
        state.pending.append(codes[at])


def queue_hits(state: Chase, count: i64, source: i64) -> None:
    while count > 0:
        state.pending.append(effect(KILL, LAW, 1, source))
        count -= 1


def spring_ambush(state: Chase) -> None:
    """Turn up the current battlefield's ambush, if it still lies face down (AM-7, AM-8)."""
    if state.ambushes and not (state.sprung >> state.field) & 1:
        state.sprung |= 1 << state.field
        if state.watched:
            events.ambushed(state)
        queue(state, state.pieces.ambush_effects[state.ambushes[state.field]])


def finish(state: Chase, ending: i64) -> None:
    """RV-53."""
    state.ending = ending
    state.pending = []
    put_away_one_shot(state)
    if state.watched:
        events.ended(state)


def put_away_one_shot(state: Chase) -> None:
    """RV-22."""
    if state.resolving != NONE:
        piles.scrap(state, state.resolving)
        state.resolving = NONE


def chooser(code: i64) -> i64:
    """The side that makes an effect's choice."""
    word = word_of(code)
    if word == DISCARD:
        return 1 - side_of(code)
    return side_of(code) if word in (DESTROY, POWER) else GANG


def targeted_side(code: i64) -> i64:
    """The side in whose column DESTROY, UNBLOCK or POWER picks a card."""
    word = word_of(code)
    if word == UNBLOCK:
        return GANG
    return side_of(code) if word == POWER else 1 - side_of(code)


def can_target(pieces: Pieces, code: i64, placed: i64) -> bool:
    word = word_of(code)
    card = placed & CARD
    if placed & FACE_DOWN or (word != POWER and pieces.has(card, IMPERVIOUS)):
        return False
    if word == UNBLOCK:
        return pieces.kind[card] == BLOCKER
    return pieces.kind[card] == FIREPOWER and (
        word == POWER or pieces.firepower[card] <= amount_of(code)
    )


def next_to_fall(state: Chase) -> i64:
    """The living bandits with the lowest survival rating (RV-37)."""
    for item in state.pieces.ranks:
        rank: i64 = item
        if rank & state.alive:
            return rank & state.alive
    return 0


def add_targets(state: Chase, code: i64, menu: Menu) -> None:
    """The actions that pick an effect's bandit or card. Of equal cards, only the first counts."""
    pieces = state.pieces
    word = word_of(code)
    if word in (KILL, GRIT):
        bandits = next_to_fall(state) if word == KILL else state.alive & ~state.grit
        menu.add_each(pieces.action(BANDIT, 0), bandits)
        return
    column = state.side(targeted_side(code)).columns[state.field]
    for at, placed in enumerate(column):
        if can_target(pieces, code, placed) and is_first(column, at):
            menu.add(pieces.action(TARGET, at))


def has_target(state: Chase, code: i64) -> bool:
    menu = state.blank_menu()
    add_targets(state, code, menu)
    return menu.count > 0


def is_first(column: list[int], at: i64) -> bool:
    """Whether no equal card with equal tokens lies before this one."""
    earlier: i64 = 0
    while column[earlier] != column[at]:
        earlier += 1
    return earlier == at


def resolve_next(state: Chase) -> bool:
    """Resolve the next effect, unless it needs a choice: then return False."""
    code: i64 = state.pending[-1]
    word = word_of(code)
    amount = amount_of(code)
    if word == DISCARD:
        side = state.side(chooser(code))
        if side.held > amount:
            return False
        discard(state, side.hand)
    elif word == DRAW:
        state.pending.pop()
        piles.draw(state, side_of(code), amount, "RV-54")
    elif word == MARKER:
        state.pending.pop()
        _move_marker(state, code)
    elif word == BORDER:
        state.pending.pop()
        move_border(state, amount, code)
    else:
        menu = state.blank_menu()
        add_targets(state, code, menu)
        if menu.count > 1:
            return False
        if menu.count:
            aim(state, state.pieces.index[menu.at(0)])
        else:
            state.pending.pop()
            if state.watched:
                events.fizzled(state, code)
    return True


def discard(state: Chase, cards: list[int]) -> None:
    """Resolve the waiting DISCARD with these cards."""
    code: i64 = state.pending.pop()
    piles.discard(state.side(chooser(code)), cards)
    if state.watched:
        events.discarded(state, chooser(code), cards, code)


def aim(state: Chase, target: i64) -> None:
    """Resolve the waiting effect on a bandit, or on a place in a column."""
    code: i64 = state.pending.pop()
    word = word_of(code)
    if word == KILL:
        _hit(state, target, code)
        return
    if word == GRIT:
        state.grit |= 1 << target
        if state.watched:
            events.toughened(state, target)
        return
    column = state.side(targeted_side(code)).columns[state.field]
    placed: i64 = column[target]
    if word == POWER:
        column[target] = placed + (amount_of(code) << POWER_SHIFT)
    elif placed & HAS_GRIT:
        column[target] = placed - HAS_GRIT
    else:
        column.pop(target)
        piles.scrap(state, placed)
    if state.watched:
        events.targeted(state, code, target, placed)


def _hit(state: Chase, bandit: i64, code: i64) -> None:
    """RV-38 to RV-41."""
    bit = 1 << bandit
    if state.grit & bit:
        state.grit -= bit
        if state.watched:
            events.grazed(state, bandit, code)
        return
    state.alive -= bit
    state.killed = True
    if state.watched:
        events.died(state, bandit, code)
    if bit == state.pieces.leader:
        finish(state, SHOT)
        return
    last_words = state.pieces.death_effects[bandit]
    if state.field == state.pieces.prison:  # PR-46
        last_words = [c for c in last_words if word_of(c) != MARKER and word_of(c) != DESTROY]
    queue(state, last_words)


def marker_reach(state: Chase, amount: i64) -> i64:
    """How far MARKER really moves the marker (RV-61, RV-69)."""
    hourglasses: i64 = state.pieces.hourglasses[state.field]
    back = 1 - hourglasses - state.space
    if amount < back:
        return back
    return amount if amount < state.spaces_left() else state.spaces_left()


def _move_marker(state: Chase, code: i64) -> None:
    steps = marker_reach(state, amount_of(code))
    state.space += steps
    if state.watched:
        events.marker_moved(state, steps, code)


def move_border(state: Chase, change: i64, code: i64) -> None:
    """RV-62 and RV-51. The `code` is NONE in the Border check."""
    before = state.border
    state.border += change
    if state.border < 0:
        state.border = 0
    elif state.border > state.pieces.border_limit:
        state.border = state.pieces.border_limit
    if state.watched:
        events.border_moved(state, state.border - before, code)
    if state.border == 0:
        finish(state, BY_BORDER)
