# Compiled by mypyc.
"""What the acting side may do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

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
    ONE_SHOT,
    PADLOCK,
    RANDOM_COST,
    amount_of,
    count_bits,
    word_of,
)

if TYPE_CHECKING:
    from sundown.games.revolver.state import Chase


# A spot is a card's battlefield and its place in the column there.
SPOT_SHIFT: Final = 8
PLACE: Final = 255


def legal(state: Chase) -> list[int]:
    if state.pending:
        code: i64 = state.pending[-1]
        if word_of(code) == DISCARD:
            return _picks(state)
        return effects.targets(state, code)
    if state.intent != NONE:
        return _picks(state)
    if state.phase == GATE:
        return [ENTER, SKIP]
    if state.phase == LAYING_AMBUSHES:
        left = state.ambushes[state.assigned : state.pieces.fields]
        return [state.pieces.action(AMBUSH, card) for card in left] if left else [CONFIRM]
    return _plays(state)


def price(state: Chase, action: i64) -> i64:
    """How many cards a play or a shift costs now (RV-19, RV-28, PR-9, PR-39)."""
    pieces = state.pieces
    verb: i64 = pieces.verb[action]
    if state.phase == BREAKOUT or verb == LAY:
        return 0
    return pieces.cost[pieces.index[action]] if verb == PLAY else pieces.shift_cost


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


def _picks(state: Chase) -> list[int]:
    pieces = state.pieces
    found: list[int] = []
    if len(state.picked) == picks_wanted(state):
        found.append(CONFIRM)
    else:
        last: i64 = NONE
        for card in spare_cards(state):
            if card != last:
                found.append(pieces.action(PICK, card))
                last = card
    if state.intent == DERAIL and count_bits(state.saved) < len(state.gang.hand):
        for bandit in seats_in(state.alive & ~state.saved):
            found.append(pieces.action(SAVE, bandit))
    return found


def can_play(state: Chase, card: i64) -> bool:
    """Whether the actor may play this card of its hand face up."""
    pieces = state.pieces
    kind: i64 = pieces.kind[card]
    if state.phase == BREAKOUT:  # PR-33 to PR-37
        return (kind == FIREPOWER or pieces.firepower[card] > 0) and not pieces.has(card, PADLOCK)
    if pieces.cost[card] >= len(state.side(state.actor).hand):
        return False
    if pieces.has(card, HASTENS) and state.spaces_left() == 0:
        return False
    return kind == ONE_SHOT or state.has_room(GANG if kind == BLOCKER else state.actor, state.field)


def can_derail(state: Chase) -> bool:
    """RV-42, RV-44."""
    return (
        state.field == state.pieces.fields - 1
        and state.actor == GANG
        and not state.derailed
        and len(state.gang.hand) > 0
    )


def _plays(state: Chase) -> list[int]:
    pieces = state.pieces
    hand = state.side(state.actor).hand
    found: list[int] = [END]
    if can_derail(state):
        found.append(DERAIL)
    last: i64 = NONE
    for card in hand:
        if card != last and can_play(state, card):
            found.append(pieces.action(PLAY, card))
        last = card
    if state.prison_is_open():
        last = NONE
        for card in hand:
            if card != last and pieces.has(card, PADLOCK):
                found.append(pieces.action(LAY, card))
            last = card
    if state.phase == BREAKOUT or len(hand) >= pieces.shift_cost:
        spots = moveable_spots(state)
        if spots:
            _add_shifts(state, spots, SHIFT, found)
            _add_shifts(state, spots, BYPASS, found)
    return found


def moveable_spots(state: Chase) -> list[int]:
    """Where the actor's face-up moveable cards lie, along the trail."""
    spots: list[int] = []
    for field, column in enumerate(state.side(state.actor).columns):
        for at, item in enumerate(column):
            placed: i64 = item
            if state.pieces.has(placed & CARD, MOVEABLE) and not placed & FACE_DOWN:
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


def _add_shifts(state: Chase, spots: list[int], verb: i64, found: list[int]) -> None:
    columns = state.side(state.actor).columns
    for number, item in enumerate(spots):
        spot: i64 = item
        field = spot >> SPOT_SHIFT
        goal = destination(state, verb, field)
        if (
            goal != NONE
            and state.has_room(state.actor, goal)
            and effects.is_first(columns[field], spot & PLACE)
        ):
            found.append(state.pieces.action(verb, number))
