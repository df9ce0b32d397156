"""What a seat knows, as numbers. Runs that go by seat start with its own, then go clockwise."""

from sundown.core.features import one_of
from sundown.games.motley_west.formats.components import Components
from sundown.games.motley_west.rules.cards import GUN, HAT, Card, Colour, Outlaw
from sundown.games.motley_west.rules.pieces import FACE, PHASES
from sundown.games.motley_west.rules.state import MotleyState

SEAT_FACTS = 8


class Encoder:
    def __init__(self, box: Components, players: int) -> None:
        self._box = box
        self._players = players
        self._most = max(1, sum(box.points(box.faces[face]) for face in box.deck))
        self._most += players * box.fame_each * box.fame_points
        self._faces = [self._face(card) for card in box.faces]
        self._blank = [0.0] * len(self._faces[0])

    def layout(self) -> list[tuple[str, int]]:
        cards = self._players * len(self._blank)
        return [
            ("phase", len(PHASES)),
            ("table", 2),
            ("own seat", self._players),
            ("seats", self._players * SEAT_FACTS),
            ("shown tops", cards),
            ("remembered tops", cards),
            ("remembered beneath", cards),
        ]

    def encode(self, state: MotleyState, own: int) -> list[float]:
        box, players, showing = self._box, self._players, state.showing()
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
                state.score(seat) / self._most,
                float(seat == state.revealer),
                float(seat == state.caller),
                float(state.named >> seat & 1),
            ]
        for seat in seats:
            numbers += self._faces[state.top(seat)] if showing >> seat & 1 else self._blank
        for depth in (1, 2):
            for seat in seats:
                pile = state.piles[seat]
                known = len(pile) >= depth and pile[-depth] > FACE
                numbers += self._faces[pile[-depth] & FACE] if known else self._blank
        return numbers

    def _face(self, card: Card) -> list[float]:
        """Outlaw, Bounty, gun, points, then the hat's colour and the scarf's."""
        box = self._box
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
