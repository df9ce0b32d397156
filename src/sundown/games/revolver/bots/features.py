"""What a seat knows, as numbers from 0 to 1."""

from collections import Counter

from sundown.core.bits import has, mask_of
from sundown.core.features import one_of, share
from sundown.games.revolver.rules import actions, choices, piles
from sundown.games.revolver.rules.packed import (
    amount_of,
    card_of,
    has_grit,
    is_face_down,
    power_of,
    word_of,
)
from sundown.games.revolver.rules.parts import MOST, WORDS
from sundown.games.revolver.rules.pieces import GANG, LAW, NONE, opponent
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show.names import BREAKOUTS, PHASES

BIG_TOTAL = 30
BIG_HAND = 20


def _each_of(mask: int, count: int) -> list[float]:
    return [float(has(mask, at)) for at in range(count)]


def layout(state: Chase) -> list[tuple[str, int]]:
    return [(name, len(run)) for name, run in _runs(state, GANG).items()]


def features(state: Chase, seat: int) -> list[float]:
    return [number for run in _runs(state, seat).values() for number in run]


def _runs(state: Chase, seat: int) -> dict[str, list[float]]:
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
        return [
            placed for side in sides for placed in side.columns[field] if not is_face_down(placed)
        ]

    acting = seat in state.actors
    effect = state.pending[-1] if state.pending else NONE
    intent = state.intent if acting else NONE
    here = face_up(state.field)
    met = mask_of(range(state.assigned)) if seat == LAW else state.sprung
    known = [state.ambushes[at] if has(met, at) else NONE for at in fields]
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
        "alive": _each_of(state.alive, bandits),
        "grit": _each_of(state.grit, bandits),
        "hand": cards(state.side(seat).hand),
        "laid": cards(piles.face_down(state, seat)),
        "deduced": cards(state.side(opponent(seat)).deduced),
        "discards": cards(state.gang.discard + state.law.discard),
        "hand_sizes": [share(len(side.hand), BIG_HAND) for side in sides],
        "deck_sizes": [len(sides[owner].deck) / len(made.decks[owner]) for owner in (GANG, LAW)],
        "face_down": [share(len(piles.face_down(state, owner)), BIG_HAND) for owner in (GANG, LAW)],
        "totals": [
            share(state.total(owner, at), BIG_TOTAL) for at in fields for owner in (GANG, LAW)
        ],
        "columns": [n for at in fields for n in cards([card_of(placed) for placed in face_up(at)])],
        "grit_here": cards([card_of(placed) for placed in here if has_grit(placed)]),
        "power_here": cards([card_of(placed) for placed in here if power_of(placed)]),
        "ambushes": [n for card in known for n in one_of(card, len(made.fire))],
        "ambushes_to_lay": [float(card in held) for card in range(len(made.fire))],
        "effect": one_of(NONE if effect == NONE else word_of(effect), len(WORDS)),
        "effect_amount": [0.0 if effect == NONE else share(abs(amount_of(effect)), MOST)],
        "paying_for": one_of(NONE if intent == NONE else made.verb[intent], len(actions.VERBS)),
        "paying_card": one_of(choices.card_in_play(state) if acting else NONE, designs),
        "picked": cards(state.picked if acting else []),
        "saved": _each_of(state.saved if acting else 0, bandits),
    }
