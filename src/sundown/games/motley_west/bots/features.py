# Compiled by mypyc.
"""What a seat knows, as numbers. Runs that go by seat start with its own, then go clockwise."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.core.features import Writer
from sundown.games.motley_west.rules.cards import GUN, HAT, Card, Colour, Components, Outlaw
from sundown.games.motley_west.rules.pieces import PHASES, face_of, is_known
from sundown.games.motley_west.rules.scoring import score
from sundown.games.motley_west.rules.state import MotleyState

SEAT_FACTS: Final = 8
UNKNOWN: Final = -1


@final
class Faces:
    """Each face of a box as numbers, and what its whole deck is worth."""

    def __init__(self, box: Components) -> None:
        self._numbers = [_face(box, card) for card in box.faces]
        self.size: i64 = len(self._numbers[0])
        self.deck_points: i64 = max(1, sum(box.points(box.faces[face]) for face in box.deck))

    def write(self, face: i64, out: Writer) -> None:
        if face == UNKNOWN:
            out.run(self.size)
        else:
            for number in self._numbers[face]:
                out.number(number)


def layout(faces: Faces, players: int) -> list[tuple[str, int]]:
    cards = players * int(faces.size)
    return [
        ("phase", len(PHASES)),
        ("table", 2),
        ("own seat", players),
        ("seats", players * SEAT_FACTS),
        ("shown tops", cards),
        ("remembered tops", cards),
        ("remembered beneath", cards),
    ]


def write(state: MotleyState, own: i64, faces: Faces, out: Writer) -> None:
    setup, players, showing = state.setup, state.players, state.showing()
    fame = players * setup.fame_each
    cards, tokens = float(len(setup.deck)), float(max(fame, 1))
    most = float(faces.deck_points + fame * setup.fame_points)
    seats = [(own + step) % players for step in range(players)]
    out.one_of(state.phase, len(PHASES))
    out.number(len(state.stacks) / cards)
    out.number(float(state.pot) / tokens)
    out.one_of(own, players)
    for seat in seats:
        out.number(float(state.stack_size(seat)) / cards)
        out.number(len(state.piles[seat]) / cards)
        out.number(state.fame[seat] / tokens)
        out.number(state.locks[seat] / float(setup.lock))
        out.number(float(score(state, seat)) / most)
        out.flag(seat == state.revealer)
        out.flag(seat == state.caller)
        out.flag(has(state.named, seat))
    for seat in seats:
        faces.write(state.top(seat) if has(showing, seat) else UNKNOWN, out)
    for depth in (1, 2):
        for seat in seats:
            pile = state.piles[seat]
            known = len(pile) >= depth and is_known(pile[-depth])
            faces.write(face_of(pile[-depth]) if known else UNKNOWN, out)


def _face(box: Components, card: Card) -> list[float]:
    """Outlaw, Bounty, gun, points, then the hat's colour and the scarf's."""
    hat: Colour | None
    scarf: Colour | None
    if isinstance(card, Outlaw):
        kind, hat, scarf = [True, False, card.armed], card.hat, card.scarf
    else:
        kind = [False, True, card.item == GUN]
        hat, scarf = (card.colour, None) if card.item == HAT else (None, card.colour)
    worth = box.points(card) / max(map(box.points, box.faces))
    colours = [worn == colour for worn in (hat, scarf) for colour in box.colours]
    return [float(number) for number in (*kind, worth, *colours)]
