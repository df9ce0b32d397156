# Compiled by mypyc.
"""What the acting side may do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, lowest
from sundown.games.revolver.rules import effects, piles
from sundown.games.revolver.rules.actions import (
    AMBUSH,
    BYPASS,
    CONFIRM,
    DERAIL,
    END,
    ENTER,
    OPTION,
    PLAY,
    SAVE,
    SHIFT,
    SKIP,
)
from sundown.games.revolver.rules.packed import (
    EVERY,
    Menu,
    amount_of,
    card_of,
    is_face_down,
    without,
    without_lowest,
    word_of,
)
from sundown.games.revolver.rules.pieces import (
    BREAKOUT,
    DISCARD,
    GANG,
    GATE,
    LAYING_AMBUSHES,
    MOVEABLE,
    NONE,
    RANDOM_COST,
    STEP,
    Masks,
    Pieces,
)

if TYPE_CHECKING:
    from sundown.games.revolver.rules.side import Side
    from sundown.games.revolver.rules.state import Chase


def legal(state: Chase) -> list[int]:
    menu = state.blank_menu()
    fill(state, menu)
    return menu.actions()


def fill(state: Chase, menu: Menu) -> None:
    """Put the actor's actions on the menu, ascending."""
    if state.pending:
        effect: i64 = state.pending[-1]
        script = state.pieces.script
        if word_of(effect) == DISCARD:
            _add_picks(state, menu)
        elif script is not None and word_of(effect) == STEP:
            for option in range(len(script.question(state).options)):
                menu.add(state.pieces.action(OPTION, option))
        else:
            effects.add_targets(state, effect, menu)
    elif state.intent != NONE:
        _add_picks(state, menu)
    elif state.phase == GATE:
        menu.add(ENTER)
        menu.add(SKIP)
    elif state.phase != LAYING_AMBUSHES:
        _add_plays(state, menu)
    elif state.assigned == state.pieces.fields:
        menu.add(CONFIRM)
    else:
        for card in state.ambushes[state.assigned : state.pieces.fields]:
            menu.add(state.pieces.action(AMBUSH, card))


def price(state: Chase, action: i64) -> i64:
    """How many cards a play or a shift costs now (RV-19, RV-28, PR-9, PR-39)."""
    if state.phase == BREAKOUT:
        return 0
    pieces = state.pieces
    if pieces.script is not None and pieces.verb[action] == PLAY:
        return cost(state, pieces.index[action])
    return pieces.price[action]


def cost(state: Chase, card: i64) -> i64:
    """What a card costs now, outside the prison."""
    script = state.pieces.script
    return state.pieces.cost[card] if script is None else script.cost(state, card)


def pays_blindly(state: Chase) -> bool:
    """Whether the card being played has a random cost (RV-68)."""
    pieces = state.pieces
    return pieces.verb[state.intent] == PLAY and pieces.has(pieces.index[state.intent], RANDOM_COST)


def picks_wanted(state: Chase) -> i64:
    """How many cards the actor must pick in all before it can confirm."""
    if state.pending:
        return amount_of(state.pending[-1])
    if state.intent == DERAIL:
        return count_bits(state.saved)
    if state.pieces.script is not None and not pays_blindly(state):
        return price(state, state.intent)
    return state.pieces.picks[state.intent]


def card_in_play(state: Chase) -> i64:
    """The card that is being paid for, or NONE."""
    if state.intent != NONE and state.pieces.verb[state.intent] == PLAY:
        return state.pieces.index[state.intent]
    return NONE


def spare_cards(state: Chase) -> list[int]:
    """The actor's hand, less what is picked or being paid for."""
    spare = state.side(state.actor).hand
    for card in state.picked:
        piles.remove(spare, card)
    if card_in_play(state) != NONE:
        piles.remove(spare, card_in_play(state))
    return spare


def _add_picks(state: Chase, menu: Menu) -> None:
    pieces = state.pieces
    side = state.side(state.actor)
    if len(state.picked) == picks_wanted(state):
        menu.add(CONFIRM)
    else:
        spare = side.spare_kinds(state.picked, card_in_play(state))
        menu.add_each(pieces.masks(state.actor).pick, spare)
    if state.intent == DERAIL and count_bits(state.saved) < side.held:
        menu.add_each(pieces.action(SAVE, 0), state.doomed())


def can_derail(state: Chase) -> bool:
    """RV-42, RV-44."""
    script = state.pieces.script
    return (
        state.field == state.pieces.train
        and state.actor == GANG
        and not state.derailed
        and state.gang.held > 0
        and (script is None or script.allows(state, "derail"))
    )


def _add_plays(state: Chase, menu: Menu) -> None:
    pieces = state.pieces
    side = state.side(state.actor)
    masks = pieces.masks(state.actor)
    menu.add(END)
    if can_derail(state):
        menu.add(DERAIL)
    if side.held:
        playable = masks.bids if state.phase == BREAKOUT else _playable(state, masks, side.held)
        menu.add_each(masks.play, side.kinds & playable)
        if state.prison_is_open():
            menu.add_each(masks.lay, side.kinds & masks.padlocks)
    if side.roaming and (state.phase == BREAKOUT or side.held >= pieces.shift_cost):
        _add_shifts(state, side, SHIFT, menu)
        if pieces.prison != NONE:
            _add_shifts(state, side, BYPASS, menu)


def _playable(state: Chase, masks: Masks, held: i64) -> i64:
    """What a hand of this size can pay for, and has a place for (RV-19, RV-26, RV-66)."""
    playable: i64 = masks.affordable[held] if held < len(masks.affordable) else EVERY
    if state.pieces.script is not None:
        playable = _affordable(state, state.side(state.actor))
    if not state.has_room(GANG, state.field):
        playable = without(playable, masks.slotted)
    return playable if state.spaces_left() > 0 else without(playable, masks.hastening)


def _affordable(state: Chase, side: Side) -> i64:
    """The `kinds` that the hand can pay for, where costs can change."""
    affordable: i64 = 0
    kinds = side.kinds
    while kinds:
        if cost(state, side.first + lowest(kinds)) < side.held:
            affordable |= bit(lowest(kinds))
        kinds = without_lowest(kinds)
    return affordable


def _is_moveable(pieces: Pieces, placed: i64) -> bool:
    return pieces.has(card_of(placed), MOVEABLE) and not is_face_down(placed)


def moveable_spots(state: Chase, seat: i64) -> list[tuple[int, int]]:
    """The battlefield and place of each of a side's face-up moveable cards, along the trail."""
    spots: list[tuple[int, int]] = []
    for field, column in enumerate(state.side(seat).columns):
        for place, placed in enumerate(column):
            if _is_moveable(state.pieces, placed):
                spots.append((field, place))
    return spots


def route(state: Chase, shift: i64) -> tuple[i64, i64, i64]:
    """A shift's battlefield, the card's place there, and the battlefield that it goes to."""
    field, place = moveable_spots(state, state.actor)[state.pieces.index[shift]]
    return field, place, _destination(state, state.pieces.verb[shift], field)


def _destination(state: Chase, verb: i64, field: i64) -> i64:
    """Where a shift from this battlefield ends, or NONE if there is no such shift."""
    prison_at = state.pieces.prison
    if state.phase == BREAKOUT:  # PR-39
        return field + 1 if verb == SHIFT and field < prison_at else NONE
    if verb == BYPASS:  # PR-13
        return field + 2 if field + 1 == prison_at else NONE
    if field == state.pieces.train or (field + 1 == prison_at and not state.prison_is_open()):
        return NONE
    return field + 1


def _add_shifts(state: Chase, side: Side, verb: i64, menu: Menu) -> None:
    """Shifts are numbered as `moveable_spots` is. Of equal cards, only the first counts."""
    pieces = state.pieces
    action = pieces.action(verb, 0)
    fields = side.roaming
    while fields:
        field = lowest(fields)
        fields = without_lowest(fields)
        goal = _destination(state, verb, field)
        goes = goal != NONE and state.has_room(state.actor, goal)
        column = side.columns[field]
        first = action
        for at, placed in enumerate(column):
            if _is_moveable(pieces, placed):
                if goes and (action == first or effects.is_first(column, at)):
                    menu.add(action)
                action += 1
        if action == first or field == pieces.train:
            side.roaming -= bit(field)  # Nothing here can be shifted.
