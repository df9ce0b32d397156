# Compiled by mypyc.
"""What the acting side may do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.core.state import seats_in
from sundown.games.revolver import effects, piles
from sundown.games.revolver.actions import (
    AMBUSH,
    BYPASS,
    CONFIRM,
    DERAIL,
    END,
    ENTER,
    LAY,
    PICK,
    PLAY,
    SAVE,
    SHIFT,
    SKIP,
)
from sundown.games.revolver.menu import Menu
from sundown.games.revolver.pieces import (
    BLOCKER,
    BREAKOUT,
    CARD,
    DISCARD,
    FACE_DOWN,
    FIREPOWER,
    GANG,
    GATE,
    HASTENS,
    LAYING_AMBUSHES,
    MOVEABLE,
    NONE,
    PADLOCK,
    RANDOM_COST,
    Pieces,
    amount_of,
    word_of,
)

if TYPE_CHECKING:
    from sundown.games.revolver.state import Chase, Side


# A spot is a card's battlefield and its place in the column there.
SPOT_SHIFT: Final = 8
PLACE: Final = 255


def legal(state: Chase) -> list[int]:
    menu = state.blank_menu()
    fill(state, menu)
    return menu.actions()


def fill(state: Chase, menu: Menu) -> None:
    """Put the actor's actions on the menu, ascending."""
    if state.pending:
        code: i64 = state.pending[-1]
        if word_of(code) == DISCARD:
            _add_picks(state, menu)
        else:
            effects.add_targets(state, code, menu)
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
    return 0 if state.phase == BREAKOUT else state.pieces.price[action]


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
    return 0 if pays_blindly(state) else price(state, state.intent)


def card_in_play(state: Chase) -> i64:
    """The card that is being paid for, or NONE."""
    if state.intent != NONE and state.pieces.verb[state.intent] == PLAY:
        return state.pieces.index[state.intent]
    return NONE


def spare_cards(state: Chase) -> list[int]:
    """The actor's hand, less what is picked or being paid for."""
    spare = state.side(state.actor).hand.copy()
    for card in state.picked:
        piles.remove(spare, card)
    if card_in_play(state) != NONE:
        piles.remove(spare, card_in_play(state))
    return spare


def _add_picks(state: Chase, menu: Menu) -> None:
    pieces = state.pieces
    if len(state.picked) == picks_wanted(state):
        menu.add(CONFIRM)
    else:
        first = pieces.action(PICK, 0)
        in_play = card_in_play(state)
        last: i64 = NONE
        taken: i64 = 0  # Of the copies of this card, how many are still to be passed over.
        for item in state.side(state.actor).hand:
            card: i64 = item
            if card != last:
                last = card
                taken = piles.copies(state.picked, card) + (1 if card == in_play else 0)
            if taken == 0:
                menu.add(first + card)
            taken -= 1
    if state.intent == DERAIL and count_bits(state.saved) < len(state.gang.hand):
        for bandit in seats_in(state.alive & ~state.saved):
            menu.add(pieces.action(SAVE, bandit))


def can_derail(state: Chase) -> bool:
    """RV-42, RV-44."""
    return (
        state.field == state.pieces.fields - 1
        and state.actor == GANG
        and not state.derailed
        and len(state.gang.hand) > 0
    )


def _add_plays(state: Chase, menu: Menu) -> None:
    pieces = state.pieces
    side = state.side(state.actor)
    menu.add(END)
    if can_derail(state):
        menu.add(DERAIL)
    if state.phase == BREAKOUT:
        _add_bids(state, side.hand, menu)
    elif side.hand:
        _add_cards(state, side.hand, menu)
    if state.prison_is_open():
        last: i64 = NONE
        for item in side.hand:
            card: i64 = item
            if card != last and pieces.has(card, PADLOCK):
                menu.add(pieces.action(LAY, card))
            last = card
    if side.roaming and (state.phase == BREAKOUT or len(side.hand) >= pieces.shift_cost):
        _add_shifts(state, side, SHIFT, menu)
        if pieces.prison != NONE:
            _add_shifts(state, side, BYPASS, menu)


def _add_cards(state: Chase, hand: list[int], menu: Menu) -> None:
    """The cards that can be paid for and have a place (RV-19, RV-26, RV-66)."""
    pieces = state.pieces
    first = pieces.action(PLAY, 0)
    held: i64 = len(hand)
    full = not state.has_room(GANG, state.field)
    needs_slot: i64 = FIREPOWER if state.actor == GANG else BLOCKER
    last: i64 = NONE
    for item in hand:
        card: i64 = item
        if card == last:
            continue
        last = card
        cost: i64 = pieces.cost[card]
        kind: i64 = pieces.kind[card]
        if cost >= held or (full and kind == needs_slot):
            continue
        if not pieces.has(card, HASTENS) or state.spaces_left() > 0:
            menu.add(first + card)


def _add_bids(state: Chase, hand: list[int], menu: Menu) -> None:
    """The cards that go face up at the prison (PR-33 to PR-37)."""
    pieces = state.pieces
    last: i64 = NONE
    for item in hand:
        card: i64 = item
        fires = pieces.kind[card] == FIREPOWER or pieces.firepower[card] > 0
        if card != last and fires and not pieces.has(card, PADLOCK):
            menu.add(pieces.action(PLAY, card))
        last = card


def _is_moveable(pieces: Pieces, placed: i64) -> bool:
    return pieces.has(placed & CARD, MOVEABLE) and not placed & FACE_DOWN


def moveable_spots(state: Chase, seat: i64 = NONE) -> list[int]:
    """Where a side's face-up moveable cards lie, along the trail. The default is the actor's."""
    spots: list[int] = []
    for field, column in enumerate(state.side(state.actor if seat == NONE else seat).columns):
        for at, item in enumerate(column):
            if _is_moveable(state.pieces, item):
                spots.append(field << SPOT_SHIFT | at)
    return spots


def destination(state: Chase, verb: i64, field: i64) -> i64:
    """Where a shift from this battlefield ends, or NONE if there is no such shift."""
    prison_at = state.pieces.prison
    if state.phase == BREAKOUT:  # PR-39
        return field + 1 if verb == SHIFT and field < prison_at else NONE
    if verb == BYPASS:  # PR-13
        return field + 2 if field + 1 == prison_at else NONE
    if field + 1 == state.pieces.fields or (field + 1 == prison_at and not state.prison_is_open()):
        return NONE
    return field + 1


def _add_shifts(state: Chase, side: Side, verb: i64, menu: Menu) -> None:
    pieces = state.pieces
    number: i64 = 0
    for field in range(pieces.fields - 1):
        if not (side.roaming >> field) & 1:
            continue
        column = side.columns[field]
        for at, placed in enumerate(column):
            if _is_moveable(pieces, placed):
                goal = destination(state, verb, field)
                if (
                    goal != NONE
                    and state.has_room(state.actor, goal)
                    and effects.is_first(column, at)
                ):
                    menu.add(pieces.action(verb, number))
                number += 1
