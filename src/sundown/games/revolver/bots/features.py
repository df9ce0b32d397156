"""What a seat knows, as numbers from 0 to 1."""

from collections import Counter

from sundown.core.features import one_of, share
from sundown.games.revolver.formats.effects import MOST, WORDS
from sundown.games.revolver.rules import actions, choices, pieces, piles
from sundown.games.revolver.rules.pieces import (
    CARD,
    FACE_DOWN,
    GANG,
    HAS_GRIT,
    LAW,
    NONE,
    POWER_SHIFT,
)
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show.names import BREAKOUTS, PHASES

BIG_TOTAL = 30
BIG_HAND = 20


def _bits(mask: int, count: int) -> list[float]:
    return [float(mask >> at & 1) for at in range(count)]


def runs(state: Chase, seat: int) -> dict[str, list[float]]:
    """Each named run of numbers. Their lengths depend only on the options and the pack."""
    made, sides = state.pieces, (state.gang, state.law)
    copies = Counter(made.decks[GANG] + made.decks[LAW])
    designs, bandits, fields = len(made.kind), len(made.rating), range(made.fields)

    def cards(pile: list[int]) -> list[float]:
        shares = [0.0] * designs
        for card, count in Counter(pile).items():
            shares[card] = count / copies[card]
        return shares

    def face_up(field: int) -> list[int]:
        return [p for side in sides for p in side.columns[field] if not p & FACE_DOWN]

    acting = seat in state.actors
    code = state.pending[-1] if state.pending else NONE
    intent = state.intent if acting else NONE
    here = face_up(state.field)
    met = (1 << state.assigned) - 1 if seat == LAW else state.sprung
    known = [state.ambushes[at] if met >> at & 1 else NONE for at in fields]
    held = state.ambushes[state.assigned : made.fields] if seat == LAW else []
    longest = max(made.spaces[at] + made.hourglasses[at] for at in fields)
    flags = (acting, state.killed, state.derailed, state.wounded, state.passed)
    return {
        "seat": one_of(seat, 2),
        "phase": one_of(state.phase, len(PHASES)),
        "battlefield": one_of(state.field, made.fields),
        "spaces_left": one_of(state.spaces_left(), longest),
        "border": [share(state.border, made.border_limit)],
        "flags": [float(flag) for flag in (*flags, state.gang.reshuffled, state.law.reshuffled)],
        "breakout": one_of(state.breakout, len(BREAKOUTS)),
        "alive": _bits(state.alive, bandits),
        "grit": _bits(state.grit, bandits),
        "hand": cards(state.side(seat).hand),
        "laid": cards(piles.face_down(state, seat)),
        "deduced": cards(state.side(1 - seat).deduced),
        "discards": cards(state.gang.discard + state.law.discard),
        "hand_sizes": [share(len(side.hand), BIG_HAND) for side in sides],
        "deck_sizes": [len(sides[s].deck) / len(made.decks[s]) for s in (GANG, LAW)],
        "face_down": [share(len(piles.face_down(state, s)), BIG_HAND) for s in (GANG, LAW)],
        "totals": [share(state.total(s, at), BIG_TOTAL) for at in fields for s in (GANG, LAW)],
        "columns": [n for at in fields for n in cards([p & CARD for p in face_up(at)])],
        "grit_here": cards([p & CARD for p in here if p & HAS_GRIT]),
        "power_here": cards([p & CARD for p in here if p >> POWER_SHIFT]),
        "ambushes": [n for card in known for n in one_of(card, len(made.fire))],
        "ambushes_to_lay": [float(card in held) for card in range(len(made.fire))],
        "effect": one_of(NONE if code == NONE else pieces.word_of(code), len(WORDS)),
        "effect_amount": [0.0 if code == NONE else share(abs(pieces.amount_of(code)), MOST)],
        "paying_for": one_of(NONE if intent == NONE else made.verb[intent], len(actions.VERBS)),
        "paying_card": one_of(choices.card_in_play(state) if acting else NONE, designs),
        "picked": cards(state.picked if acting else []),
        "saved": _bits(state.saved if acting else 0, bandits),
    }
