# Compiled by mypyc.
"""What a seat knows, as numbers from 0 to 1. Where both sides have one, the Gang's comes first."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.core.features import Writer
from sundown.games.revolver.rules import actions, choices, piles
from sundown.games.revolver.rules.packed import (
    amount_of,
    card_of,
    has_grit,
    is_face_down,
    power_of,
    step_of,
    word_of,
)
from sundown.games.revolver.rules.parts import MOST, WORDS
from sundown.games.revolver.rules.pieces import GANG, LAW, NONE, STEP, Pieces, opponent
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show.names import BREAKOUTS, PHASES

PAID_VERBS: Final = actions.OPTION  # An answer is never paid for.
BIG_TOTAL: Final = 30
BIG_HAND: Final = 20


@final
class Sizes:
    """The `copies` of each card, and the most `spaces` that a battlefield has."""

    def __init__(self, made: Pieces) -> None:
        cards = made.decks[GANG] + made.decks[LAW]
        self.copies = [cards.count(card) for card in range(len(made.kind))]
        self.spaces: i64 = max(made.spaces[at] + made.hourglasses[at] for at in range(made.fields))


def layout(made: Pieces) -> list[tuple[str, int]]:
    designs, bandits, fields = len(made.kind), len(made.rating), int(made.fields)
    runs = [
        ("seat", 2),
        ("phase", len(PHASES)),
        ("battlefield", fields),
        ("spaces_left", Sizes(made).spaces),
        ("border", 1),
        ("flags", 7),
        ("breakout", len(BREAKOUTS)),
        ("alive", bandits),
        ("grit", bandits),
        ("hand", designs),
        ("laid", designs),
        ("deduced", designs),
        ("discards", designs),
        ("hand_sizes", 2),
        ("deck_sizes", 2),
        ("face_down", 2),
        ("totals", 2 * fields),
        ("columns", fields * designs),
        ("grit_here", designs),
        ("power_here", designs),
        ("ambushes", fields * len(made.fire)),
        ("ambushes_to_lay", len(made.fire)),
        ("effect", len(WORDS)),
        ("effect_amount", 1),
        ("paying_for", PAID_VERBS),
        ("paying_card", designs),
        ("picked", designs),
        ("saved", bandits),
    ]
    if made.script is not None:
        steps = len(made.script.steps)
        runs += [("question", steps), ("this_turn", steps), ("looking", designs)]
    return runs


def write(state: Chase, seat: i64, sizes: Sizes, out: Writer) -> None:
    _progress(state, seat, sizes, out)
    _piles(state, seat, sizes.copies, out)
    _battlefields(state, sizes.copies, out)
    _ambushes(state, seat, out)
    _choice(state, seat, sizes.copies, out)
    script = state.pieces.script
    if script is not None:
        asks = len(state.pending) > 0 and word_of(state.pending[-1]) == STEP
        out.one_of(step_of(state.pending[-1]) if asks else NONE, len(script.steps))
        out.marks([step_of(code) for code in state.this_turn], len(script.steps))
        out.cards(state.looking if seat == state.actor else [], sizes.copies)


def _progress(state: Chase, seat: i64, sizes: Sizes, out: Writer) -> None:
    made = state.pieces
    out.one_of(seat, 2)
    out.one_of(state.phase, len(PHASES))
    out.one_of(state.field, made.fields)
    out.one_of(state.spaces_left(), sizes.spaces)
    out.share(state.border, made.border_limit)
    out.flag(has(state.actor_mask(), seat))
    out.flag(state.killed)
    out.flag(state.derailed)
    out.flag(state.wounded)
    out.flag(state.passed)
    out.flag(state.gang.reshuffled)
    out.flag(state.law.reshuffled)
    out.one_of(state.breakout, len(BREAKOUTS))
    out.flags(state.alive, len(made.rating))
    out.flags(state.grit, len(made.rating))


def _piles(state: Chase, seat: i64, copies: list[int], out: Writer) -> None:
    out.cards(state.side(seat).hand, copies)
    out.cards(piles.face_down(state, seat), copies)
    out.cards(state.side(opponent(seat)).deduced, copies)
    out.cards(state.gang.discard + state.law.discard, copies)
    for owner in (GANG, LAW):
        out.share(state.side(owner).held, BIG_HAND)
    for owner in (GANG, LAW):
        out.number(len(state.side(owner).deck) / len(state.pieces.decks[owner]))
    for owner in (GANG, LAW):
        out.share(len(piles.face_down(state, owner)), BIG_HAND)


def _face_up(state: Chase, field: i64) -> list[int]:
    both = state.gang.columns[field] + state.law.columns[field]
    return [placed for placed in both if not is_face_down(placed)]


def _battlefields(state: Chase, copies: list[int], out: Writer) -> None:
    for field in range(state.pieces.fields):
        out.share(state.total(GANG, field), BIG_TOTAL)
        out.share(state.total(LAW, field), BIG_TOTAL)
    for field in range(state.pieces.fields):
        out.cards([card_of(placed) for placed in _face_up(state, field)], copies)
    here = _face_up(state, state.field)
    out.cards([card_of(placed) for placed in here if has_grit(placed)], copies)
    out.cards([card_of(placed) for placed in here if power_of(placed)], copies)


def _ambushes(state: Chase, seat: i64, out: Writer) -> None:
    made = state.pieces
    for field in range(made.fields):
        known = field < state.assigned if seat == LAW else has(state.sprung, field)
        out.one_of(state.ambushes[field] if known else NONE, len(made.fire))
    out.marks(state.ambushes[state.assigned : made.fields] if seat == LAW else [], len(made.fire))


def _choice(state: Chase, seat: i64, copies: list[int], out: Writer) -> None:
    """What is being paid for, and with what, is the actor's secret."""
    made, acting = state.pieces, has(state.actor_mask(), seat)
    out.one_of(word_of(state.pending[-1]) if state.pending else NONE, len(WORDS))
    out.share(abs(int(amount_of(state.pending[-1]))) if state.pending else 0, MOST)
    paying = acting and state.intent != NONE
    out.one_of(made.verb[state.intent] if paying else NONE, PAID_VERBS)
    out.one_of(choices.card_in_play(state) if acting else NONE, len(copies))
    out.cards(state.picked if acting else [], copies)
    out.flags(state.saved if acting else 0, len(made.rating))
