"""Motley West as a `Game`."""

from sundown.core.data import Json
from sundown.core.features import Writer
from sundown.core.fields import Field
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.tactics import Tactics
from sundown.games.motley_west.bots import features
from sundown.games.motley_west.bots.tactics import Reflexes
from sundown.games.motley_west.formats import components, position
from sundown.games.motley_west.rules.actions import hit_at
from sundown.games.motley_west.rules.cards import Bounty
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show import prompts, result, sketch, view
from sundown.games.motley_west.show.names import NAMES
from sundown.games.motley_west.show.real_time import Timing
from sundown.games.motley_west.show.schema import Details, View


class MotleyWest(Timing, Game[MotleyState]):
    def prepare(self, pack: Field) -> None:
        self.setup = components.read(pack, self.players, self.options)
        self.box = box = self.setup.box
        self._faces = features.Faces(box)
        self.num_actions = hit_at(max(self.setup.window_ticks, self.setup.last_ticks))
        # Between two arrests every token can be lost once, and a lock runs out only with cards.
        seats, cards = self.players, len(box.deck)
        arrests = min(cards // 2, sum(isinstance(box.faces[face], Bounty) for face in box.deck))
        failures = (arrests + 1) * seats * box.fame_each + seats * (cards // box.lock + 1)
        self.max_moves = cards * seats + (arrests + failures) * (2 * seats + 1)

    def create(self) -> MotleyState:
        return MotleyState(self, self.players, self.setup)

    def notation(self, action: int) -> str:
        return prompts.notation(action)

    def seat_name(self, state: MotleyState, seat: int) -> str:
        return NAMES[seat]

    def view(self, state: MotleyState, seat: int) -> View:
        return view.view(state)

    def prompt(self, state: MotleyState, seat: int) -> str:
        return prompts.prompt(state, seat)

    def describe(self, state: MotleyState, seat: int, action: int) -> str:
        return prompts.describe(state, action)

    def details(self, state: MotleyState, seat: int, action: int) -> Details:
        return prompts.details(action)

    def sketch(self, view: View) -> list[str]:
        return sketch.sketch(view)

    def situation(self, view: View, seat: int) -> str:
        return sketch.situation(view, seat)

    def result(self, state: MotleyState) -> Result:
        return result.result(state)

    def write_position(self, state: MotleyState) -> Json:
        return position.write(state)

    def read_position(self, state: MotleyState, data: Field) -> None:
        position.read(state, data)

    def feature_layout(self) -> list[tuple[str, int]]:
        return features.layout(self._faces, self.players)

    def write_features(self, state: MotleyState, seat: int, out: Writer) -> None:
        features.write(state, seat, self._faces, out)

    def tactics(self, seed: int) -> Tactics[MotleyState]:
        return Reflexes(seed)

    def tally(self, state: MotleyState, seat: int) -> dict[str, list[str]]:
        return result.tally(state, seat)
