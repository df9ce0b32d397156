"""What a seat sees."""

from typing import cast

from sundown.core.bits import has
from sundown.games.revolver.rules import actions, choices, piles
from sundown.games.revolver.rules.packed import has_grit, is_face_down, power_of, word_of
from sundown.games.revolver.rules.parts import (
    KINDS,
    WORDS,
    Bandit,
    Card,
    Components,
    Entry,
    Portrait,
    Prison,
    Thing,
)
from sundown.games.revolver.rules.pieces import (
    DISCARD,
    FREED,
    GANG,
    LAW,
    LAYING_AMBUSHES,
    NONE,
    WOUND,
)
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show import prompts, schema, totals
from sundown.games.revolver.show.effects import stands_alone, text_of
from sundown.games.revolver.show.names import (
    BREAKOUTS,
    ENDINGS,
    PHASES,
    bandit_ids,
    card_id,
    card_ids,
)

_PURPOSES: dict[int, schema.Purpose] = {
    actions.PLAY: "play",
    actions.SHIFT: "shift",
    actions.BYPASS: "bypass",
    actions.DERAIL: "derail",
}


def legend(parts: Components) -> schema.Legend:
    """All that is printed on the components."""
    box: schema.Box = {
        "stand_in": parts.stand_in,
        "slots": parts.slots,
        "shift_cost": parts.shift_cost,
        "border_limit": parts.border_limit,
        "battlefields": [
            {
                "name": at.name,
                "spaces": at.spaces,
                "defence": at.defence,
                "hourglasses": at.hourglasses,
            }
            for at in parts.battlefields
        ],
        "cards": {card.id: _design(card) for card in parts.cards},
        "bandits": [_bandit(who) for who in parts.bandits],
        "ambushes": {card.id: _entry(card) for card in parts.ambushes},
        "prison": _printed_prison(parts.prison) if parts.prison else None,
    }
    return {"box": box}


def printed(entry: Entry) -> schema.Entry:
    """One card, bandit or ambush, as the legend has it."""
    if isinstance(entry, Card):
        return _design(entry)
    return _bandit(entry) if isinstance(entry, Bandit) else _entry(entry)


def _design(card: Card) -> schema.Design:
    return {
        **_entry(card, card.side),
        "side": card.side,
        "kind": KINDS[card.kind],
        "cost": card.cost,
        "firepower": card.firepower,
    }


def _bandit(who: Bandit) -> schema.Bandit:
    return {"id": who.id, **_entry(who), "rating": who.rating}


def _entry(entry: Entry, owner: int | None = None) -> schema.Entry:
    codes = [node.phrase.code for clause in entry.effects for node in clause.walk() if node.is_step]
    shown: schema.Entry = {
        "name": entry.name,
        "marks": list(entry.marks),
        "text": text_of(entry, owner),
        "words": [WORDS[code].name for code in codes if code is not None],
    }
    if entry.face.types:
        shown["types"] = list(entry.face.types)
    if entry.face.picture:
        shown["picture"] = cast("Thing | Portrait", entry.face.picture)
    if stands_alone(entry):
        shown["lasting"] = True
    return shown


def _printed_prison(prison: Prison) -> schema.Prison:
    return {
        "name": prison.name,
        "place": prison.place,
        "wound": prison.wound,
        "draws": list(prison.draws),
        "kills_if_tied": prison.kills_if_tied,
        "kills_if_foiled": prison.kills_if_foiled,
    }


def scene(state: Chase) -> schema.Scene:
    """All that is public and can change."""
    parts = state.parts
    return {
        "round": state.round,
        "phase": PHASES[state.phase],
        "marker": {"field": state.field, "space": state.space},
        "border": state.border,
        "alive": bandit_ids(state, state.alive),
        "grit": bandit_ids(state, state.grit),
        "fields": [_battlefield(state, field) for field in range(len(parts.battlefields))],
        "piles": [
            {"hand": len(side.hand), "deck": len(side.deck), "reshuffled": side.reshuffled}
            for side in (state.gang, state.law)
        ],
        "gang_discard": card_ids(state, state.gang.discard),
        "law_discard": card_ids(state, state.law.discard),
        "resolving": None if state.resolving == NONE else parts.cards[state.resolving].id,
        "derailed": state.derailed,
        "prison": _prison(state) if parts.prison else None,
        "ending": ENDINGS.get(state.ending),
    }


def view(state: Chase, seat: int) -> schema.SeatView:
    return {**scene(state), **private(state, seat)}


def private(state: Chase, seat: int) -> schema.Private:
    seated = seat in (GANG, LAW)
    shown: schema.Private = {
        "seat": seat if seated else None,
        "hand": card_ids(state, state.side(seat).hand) if seated else None,
        "laid": card_ids(state, piles.face_down(state, seat)) if seated else [],
        "plan": _plan(state) if seat == LAW and state.ambushes else None,
        "paying": _paying(state) if seat in state.actors else None,
        "why_not": prompts.why_not(state) if seat in state.actors else {},
    }
    if seated and state.pieces.script:
        hand = state.side(seat).hand
        shown["costs"] = {card_id(state, card): choices.cost(state, card) for card in hand}
    return shown


def _battlefield(state: Chase, field: int) -> schema.Field:
    parts = state.parts
    ambush = None
    if has(state.sprung, field):
        ambush = parts.ambushes[state.ambushes[field]].id
    elif state.ambushes and state.phase != LAYING_AMBUSHES and field >= state.field:
        ambush = "?"
    return {
        "columns": [_column(state, GANG, field), _column(state, LAW, field)],
        "totals": [state.total(GANG, field), state.total(LAW, field)],
        "parts": [totals.parts(state, GANG, field), totals.parts(state, LAW, field)],
        "ambush": ambush,
        "fire": state.fire(field),
        "wound": state.wound(field),
    }


def _column(state: Chase, seat: int, field: int) -> list[schema.Placed]:
    column: list[schema.Placed] = []
    for placed in state.side(seat).columns[field]:
        card = None if is_face_down(placed) else card_id(state, placed)
        column.append({"card": card, "grit": has_grit(placed), "power": power_of(placed)})
    if (script := state.pieces.script) and field != state.pieces.prison:
        for shown, firepower in zip(column, script.firepowers(state, seat, field), strict=True):
            shown["firepower"] = firepower
    return column


def _prison(state: Chase) -> schema.Breakout:
    waiting = state.prison_is_open() and state.breakout != FREED
    return {
        "open": state.prison_is_open(),
        "step": state.phase - WOUND + 1 if state.phase >= WOUND else None,
        "passed": state.passed,
        "wounded": state.wounded,
        "outcome": BREAKOUTS[state.breakout],
        "prisoner": "freed" if state.breakout == FREED else "locked" if waiting else "left",
    }


def _plan(state: Chase) -> schema.Plan:
    """The Law's knowledge of the ambushes (AM-6)."""
    ids = [state.parts.ambushes[card].id for card in state.ambushes[: state.pieces.fields]]
    return {"laid": ids[: state.assigned], "left": ids[state.assigned :]}


def _paying(state: Chase) -> schema.Paying | None:
    """The actor's own unconfirmed steps."""
    if state.pending and word_of(state.pending[-1]) == DISCARD:
        purpose: schema.Purpose = "discard"
    elif state.intent != NONE:
        purpose = _PURPOSES[state.pieces.verb[state.intent]]
    else:
        return None
    card = choices.card_in_play(state)
    return {
        "for": purpose,
        "card": None if card == NONE else state.parts.cards[card].id,
        "wanted": choices.picks_wanted(state),
        "picked": card_ids(state, state.picked),
        "saved": bandit_ids(state, state.saved),
        "shift": _shift(state) if purpose in ("shift", "bypass") else None,
    }


def _shift(state: Chase) -> schema.Shift:
    field, place, goal = choices.route(state, state.intent)
    return {"card": card_id(state, state.side(state.actor).columns[field][place]), "to": goal}


def unseen(state: Chase, seat: int) -> object:
    """The decks, the ambushes, and the other side's hand and face-down cards."""
    rival = LAW if seat == GANG else GANG
    cards = state.side(rival).hand, piles.face_down(state, rival), state.looking
    return state.gang.deck, state.law.deck, cards, state.ambushes, state.sprung
