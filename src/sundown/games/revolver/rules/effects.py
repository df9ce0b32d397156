# Compiled by mypyc.
"""The plain effect words (RV-54 to RV-64), hits, and ambushes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, has
from sundown.games.revolver.rules import piles
from sundown.games.revolver.rules.actions import BANDIT, TARGET
from sundown.games.revolver.rules.packed import (
    Menu,
    amount_of,
    card_of,
    has_grit,
    is_face_down,
    packed_effect,
    side_of,
    with_more_power,
    without,
    without_grit,
    word_of,
)
from sundown.games.revolver.rules.pieces import (
    BLOCKER,
    BORDER,
    BY_BORDER,
    DESTROY,
    DISCARD,
    DRAW,
    FIREPOWER,
    GANG,
    GRIT,
    IMPERVIOUS,
    KILL,
    LAST_SETBACK,
    LAW,
    MARKER,
    NONE,
    POWER,
    SHOT,
    STEP,
    UNBLOCK,
    Pieces,
    opponent,
)
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def queue(state: Chase, effects: list[int]) -> None:
    """Have these effects resolved next, in their order."""
    at: i64 = len(effects)
    while at > 0:
        at -= 1
        state.pending.append(effects[at])


def queue_hits(state: Chase, count: i64, source: i64) -> None:
    while count > 0:
        state.pending.append(packed_effect(KILL, LAW, 1, source))
        count -= 1


def spring_ambush(state: Chase) -> None:
    """Turn up the current battlefield's ambush, if it still lies face down (AM-7, AM-8)."""
    if state.ambushes and not has(state.sprung, state.field):
        state.sprung |= bit(state.field)
        if state.watched:
            events.ambushed(state)
        queue(state, state.pieces.ambush_effects[state.ambushes[state.field]])


def finish(state: Chase, ending: i64) -> None:
    """RV-53."""
    state.ending = ending
    state.pending = []
    state.looking = []
    put_away_one_shot(state)
    if state.watched:
        events.ended(state)


def put_away_one_shot(state: Chase) -> None:
    """RV-22."""
    if state.resolving != NONE:
        piles.scrap(state, state.resolving)
        state.resolving = NONE


def chooser(effect: i64) -> i64:
    """The side that makes an effect's choice."""
    word = word_of(effect)
    if word == DISCARD:
        return opponent(side_of(effect))
    return side_of(effect) if word in (DESTROY, POWER, STEP) else GANG


def targeted_side(effect: i64) -> i64:
    """The side in whose column DESTROY, UNBLOCK or POWER picks a card."""
    word = word_of(effect)
    if word == UNBLOCK:
        return GANG
    return side_of(effect) if word == POWER else opponent(side_of(effect))


def can_target(pieces: Pieces, effect: i64, placed: i64) -> bool:
    word = word_of(effect)
    card = card_of(placed)
    if is_face_down(placed) or (word != POWER and pieces.has(card, IMPERVIOUS)):
        return False
    if word == UNBLOCK:
        return pieces.kind[card] == BLOCKER
    return pieces.kind[card] == FIREPOWER and (
        word == POWER or pieces.firepower[card] <= amount_of(effect)
    )


def next_to_fall(state: Chase) -> i64:
    """The living bandits with the lowest survival rating (RV-37)."""
    for item in state.pieces.ranks:
        rank: i64 = item
        if rank & state.alive:
            return rank & state.alive
    return 0


def add_targets(state: Chase, effect: i64, menu: Menu) -> None:
    """The actions that pick an effect's bandit or card. Of equal cards, only the first counts."""
    pieces = state.pieces
    word = word_of(effect)
    if word in (KILL, GRIT):
        bandits = next_to_fall(state) if word == KILL else without(state.alive, state.grit)
        menu.add_each(pieces.action(BANDIT, 0), bandits)
        return
    seat = targeted_side(effect)
    column = state.side(seat).columns[state.field]
    script = pieces.script
    for at, placed in enumerate(column):
        fits = can_target(pieces, effect, placed) and is_first(column, at)
        if fits and (script is None or word == POWER or script.can_destroy(state, seat, at)):
            menu.add(pieces.action(TARGET, at))


def has_target(state: Chase, effect: i64) -> bool:
    menu = state.blank_menu()
    add_targets(state, effect, menu)
    return menu.count > 0


def is_first(column: list[int], at: i64) -> bool:
    """Whether no equal card with equal tokens lies before this one."""
    earlier: i64 = 0
    while column[earlier] != column[at]:
        earlier += 1
    return earlier == at


def resolve_next(state: Chase) -> bool:
    """Resolve the next effect, unless it needs a choice: then return False."""
    effect: i64 = state.pending[-1]
    word = word_of(effect)
    amount = amount_of(effect)
    script = state.pieces.script
    if script is not None and word == STEP:
        return script.resolve_next(state)
    if word == DISCARD:
        side = state.side(chooser(effect))
        if side.held > amount:
            return False
        discard(state, side.hand)
    elif word == DRAW:
        state.pending.pop()
        held = state.side(side_of(effect)).held
        piles.draw(state, side_of(effect), amount, "RV-54")
        _note(state, state.side(side_of(effect)).held > held)
    elif word == MARKER:
        state.pending.pop()
        _move_marker(state, effect)
    elif word == BORDER:
        state.pending.pop()
        _note(state, amount < 0 or state.border < state.pieces.border_limit)
        move_border(state, amount, effect)
    else:
        menu = state.blank_menu()
        add_targets(state, effect, menu)
        if menu.count > 1:
            return False
        if menu.count:
            aim(state, state.pieces.index[menu.at(0)])
        else:
            state.pending.pop()
            if state.watched:
                events.fizzled(state, effect)
    return True


def _note(state: Chase, done: bool) -> None:
    """Let an "if you did" know that the effect just taken off the stack did something."""
    script = state.pieces.script
    if script is not None and done:
        script.note_done(state, len(state.pending))


def discard(state: Chase, cards: list[int]) -> None:
    """Resolve the waiting DISCARD with these cards."""
    effect: i64 = state.pending.pop()
    _note(state, len(cards) > 0)
    piles.discard(state.side(chooser(effect)), cards)
    if state.watched:
        events.discarded(state, chooser(effect), cards, effect)


def aim(state: Chase, target: i64) -> None:
    """Resolve the waiting effect on a bandit, or on a place in a column."""
    effect: i64 = state.pending.pop()
    _note(state, True)
    word = word_of(effect)
    if word == KILL:
        _hit(state, target, effect)
        return
    if word == GRIT:
        state.grit |= bit(target)
        if state.watched:
            events.toughened(state, target)
        return
    if word != POWER:
        strike(state, effect, targeted_side(effect), state.field, target)
        return
    column = state.side(side_of(effect)).columns[state.field]
    placed: i64 = column[target]
    column[target] = with_more_power(placed, amount_of(effect))
    if state.watched:
        events.targeted(state, effect, target, placed)


def strike(state: Chase, effect: i64, seat: i64, field: i64, place: i64) -> None:
    """Destroy a card in this side's column, or take its True Grit (RV-56)."""
    column = state.side(seat).columns[field]
    placed: i64 = column[place]
    if has_grit(placed):
        column[place] = without_grit(placed)
    else:
        column.pop(place)
        piles.scrap(state, placed)
    if state.watched:
        events.targeted(state, effect, place, placed)
    script = state.pieces.script
    if script is not None and not has_grit(placed) and field != state.pieces.prison:
        script.left(state, card_of(placed), field)


def _hit(state: Chase, bandit: i64, effect: i64) -> None:
    """RV-38 to RV-41."""
    if has(state.grit, bandit):
        state.grit -= bit(bandit)
        if state.watched:
            events.grazed(state, bandit, effect)
        return
    state.alive -= bit(bandit)
    state.killed = True
    if state.watched:
        events.died(state, bandit, effect)
    if has(state.pieces.leader, bandit):
        finish(state, SHOT)
        return
    script = state.pieces.script
    if script is not None:
        script.hear(state, "death", bandit)
    last_words = state.pieces.death_effects[bandit]
    if state.field == state.pieces.prison:  # PR-46
        last_words = [each for each in last_words if word_of(each) not in (MARKER, DESTROY)]
    queue(state, last_words)


def marker_reach(state: Chase, amount: i64) -> i64:
    """How far MARKER really moves the marker (RV-61, RV-69, RV-74)."""
    if amount < 0 and state.round > LAST_SETBACK and state.pieces.script is not None:
        return 0
    hourglasses: i64 = state.pieces.hourglasses[state.field]
    back = 1 - hourglasses - state.space
    if amount < back:
        return back
    return amount if amount < state.spaces_left() else state.spaces_left()


def _move_marker(state: Chase, effect: i64) -> None:
    steps = marker_reach(state, amount_of(effect))
    state.space += steps
    _note(state, steps != 0)
    if state.watched:
        events.marker_moved(state, steps, effect)


def move_border(state: Chase, change: i64, effect: i64) -> None:
    """RV-62 and RV-51. The `effect` is NONE in the Border check."""
    before = state.border
    state.border += change
    if state.border < 0:
        state.border = 0
    elif state.border > state.pieces.border_limit:
        state.border = state.pieces.border_limit
    if state.watched:
        events.border_moved(state, state.border - before, effect)
    if state.border == 0:
        finish(state, BY_BORDER)
