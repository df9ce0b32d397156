"""What a seat sees."""

from sundown.core.data import Json
from sundown.games.revolver.formats.components import KINDS, Components
from sundown.games.revolver.formats.effects import WORDS, sentences
from sundown.games.revolver.rules import actions, choices, piles
from sundown.games.revolver.rules.pieces import (
    CARD,
    DISCARD,
    FACE_DOWN,
    FREED,
    GANG,
    HAS_GRIT,
    LAW,
    LAYING_AMBUSHES,
    NONE,
    POWER_SHIFT,
    WOUND,
    word_of,
)
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show import prompts
from sundown.games.revolver.show.names import BREAKOUTS, ENDINGS, PHASES, card_ids, parts_of


def box(parts: Components) -> Json:
    """All that is printed on the components. Card texts are written from their effects."""
    jail = parts.prison
    entries = {
        entry.id: {
            "name": entry.name,
            "marks": list(entry.marks),
            "text": sentences(entry.effects, getattr(entry, "side", None)),
            "words": [WORDS[effect.word].name for effect in entry.effects],
        }
        for entry in parts.entries
    }
    return {
        "stand_in": parts.stand_in,
        "slots": parts.slots,
        "shift_cost": parts.shift_cost,
        "border_limit": parts.border_limit,
        "battlefields": [vars(field).copy() for field in parts.battlefields],
        "cards": {
            card.id: {
                **entries[card.id],
                "side": card.side,
                "kind": KINDS[card.kind],
                "cost": card.cost,
                "firepower": card.firepower,
            }
            for card in parts.cards
        },
        "bandits": [{"id": b.id, **entries[b.id], "rating": b.rating} for b in parts.bandits],
        "ambushes": {card.id: entries[card.id] for card in parts.ambushes},
        "prison": jail and {**vars(jail), "draws": list(jail.draws)},
    }


def scene(state: Chase) -> Json:
    """All that is public and can change."""
    parts = parts_of(state)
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
        "ending": ENDINGS[state.ending] or None,
    }


def view(state: Chase, seat: int) -> Json:
    seated = seat in (GANG, LAW)
    return {
        **scene(state),
        "seat": seat if seated else None,
        "hand": card_ids(state, state.side(seat).hand) if seated else None,
        "laid": card_ids(state, piles.face_down(state, seat)) if seated else [],
        "plan": _plan(state) if seat == LAW and state.ambushes else None,
        "paying": _paying(state) if seat in state.actors else None,
        "why_not": prompts.why_not(state) if seat in state.actors else {},
    }


def bandit_ids(state: Chase, mask: int) -> list[str]:
    return [bandit.id for at, bandit in enumerate(parts_of(state).bandits) if mask >> at & 1]


def _battlefield(state: Chase, field: int) -> Json:
    parts = parts_of(state)
    ambush = None
    if state.sprung >> field & 1:
        ambush = parts.ambushes[state.ambushes[field]].id
    elif state.ambushes and state.phase != LAYING_AMBUSHES and field >= state.field:
        ambush = "?"
    return {
        "columns": [
            [
                {
                    "card": None if placed & FACE_DOWN else parts.cards[placed & CARD].id,
                    "grit": bool(placed & HAS_GRIT),
                    "power": placed >> POWER_SHIFT,
                }
                for placed in side.columns[field]
            ]
            for side in (state.gang, state.law)
        ],
        "totals": [state.total(GANG, field), state.total(LAW, field)],
        "ambush": ambush,
        "fire": state.fire(field),
        "wound": state.wound(field),
    }


def _prison(state: Chase) -> Json:
    waiting = state.prison_is_open() and state.breakout != FREED
    return {
        "open": state.prison_is_open(),
        "step": state.phase - WOUND + 1 if state.phase >= WOUND else None,
        "passed": state.passed,
        "wounded": state.wounded,
        "outcome": BREAKOUTS[state.breakout],
        "prisoner": "freed" if state.breakout == FREED else "locked" if waiting else "left",
    }


def _plan(state: Chase) -> Json:
    """The Law's knowledge of the ambushes (AM-6)."""
    ids = [parts_of(state).ambushes[card].id for card in state.ambushes[: state.pieces.fields]]
    return {"laid": ids[: state.assigned], "left": ids[state.assigned :]}


def _paying(state: Chase) -> Json | None:
    """The actor's own unconfirmed steps."""
    if state.pending and word_of(state.pending[-1]) == DISCARD:
        purpose = "discard"
    elif state.intent != NONE:
        purpose = actions.VERBS[state.pieces.verb[state.intent]]
    else:
        return None
    card = choices.card_in_play(state)
    return {
        "for": purpose,
        "card": None if card == NONE else parts_of(state).cards[card].id,
        "wanted": choices.picks_wanted(state),
        "picked": card_ids(state, state.picked),
        "saved": bandit_ids(state, state.saved),
        "shift": _shift(state) if purpose in ("shift", "bypass") else None,
    }


def _shift(state: Chase) -> Json:
    field, place, goal = prompts.route(state, state.intent)
    return {"card": card_ids(state, state.side(state.actor).columns[field])[place], "to": goal}
