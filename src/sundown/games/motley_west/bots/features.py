"""What a seat knows, as numbers. Runs that go by seat start with its own, then go clockwise."""

from functools import lru_cache

from sundown.core.bits import has
from sundown.core.features import one_of
from sundown.games.motley_west.rules.cards import GUN, HAT, Card, Colour, Components, Outlaw
from sundown.games.motley_west.rules.pieces import PHASES, Setup, face_of, is_known
from sundown.games.motley_west.rules.scoring import score
from sundown.games.motley_west.rules.state import MotleyState

SEAT_FACTS = 8
BOXES_KEPT = 16


def layout(setup: Setup, players: int) -> list[tuple[str, int]]:
    cards = players * len(_faces(setup.box)[0])
    return [
        ("phase", len(PHASES)),
        ("table", 2),
        ("own seat", players),
        ("seats", players * SEAT_FACTS),
        ("shown tops", cards),
        ("remembered tops", cards),
        ("remembered beneath", cards),
    ]


def features(state: MotleyState, own: int) -> list[float]:
    box, players, showing = state.setup.box, state.game.players, state.showing()
    faces = _faces(box)
    blank = [0.0] * len(faces[0])
    most = max(1, _deck_points(box)) + players * box.fame_each * box.fame_points
    cards, tokens = len(box.deck), max(1, players * box.fame_each)
    seats = [(own + step) % players for step in range(players)]
    numbers = one_of(state.phase, len(PHASES))
    numbers += [len(state.stacks) / cards, state.pot / tokens]
    numbers += one_of(own, players)
    for seat in seats:
        numbers += [
            state.stack_size(seat) / cards,
            len(state.piles[seat]) / cards,
            state.fame[seat] / tokens,
            state.locks[seat] / box.lock,
            score(state, seat) / most,
            float(seat == state.revealer),
            float(seat == state.caller),
            float(has(state.named, seat)),
        ]
    for seat in seats:
        numbers += faces[state.top(seat)] if has(showing, seat) else blank
    for depth in (1, 2):
        for seat in seats:
            pile = state.piles[seat]
            known = len(pile) >= depth and is_known(pile[-depth])
            numbers += faces[face_of(pile[-depth])] if known else blank
    return numbers


@lru_cache(maxsize=BOXES_KEPT)
def _deck_points(box: Components) -> int:
    return sum(box.points(box.faces[face]) for face in box.deck)


@lru_cache(maxsize=BOXES_KEPT)
def _faces(box: Components) -> list[list[float]]:
    return [_face(box, card) for card in box.faces]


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
