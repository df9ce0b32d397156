"""Motley West as a `Game`."""

from functools import cached_property

from sundown.core.clock import Clock
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.tactics import Tactics
from sundown.games.motley_west.bots.features import Encoder
from sundown.games.motley_west.bots.tactics import Reflexes
from sundown.games.motley_west.formats import components, position
from sundown.games.motley_west.rules import actions, timing
from sundown.games.motley_west.rules.cards import Bounty
from sundown.games.motley_west.rules.pieces import NAMES
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show import prompts, sketch, view
from sundown.games.motley_west.show import result as scoring


class MotleyWest(Game[MotleyState]):
    def prepare(self, pack: Field) -> None:
        self.box = box = components.read(pack, self.players)
        self.setup = components.set_up(box, self.options)
        self.num_actions = actions.HIT + max(self.setup.window_ticks, self.setup.last_ticks)
        # Between two arrests every token can be lost once, and a lock runs out only with cards.
        seats, cards = self.players, len(box.deck)
        arrests = min(cards // 2, sum(isinstance(box.faces[face], Bounty) for face in box.deck))
        failures = (arrests + 1) * seats * box.fame_each + seats * (cards // box.lock + 1)
        self.max_moves = cards * seats + (arrests + failures) * (2 * seats + 1)

    def create(self) -> MotleyState:
        return MotleyState(self, self.players, self.setup)

    def notation(self, action: int) -> str:
        return actions.notation(action)

    def seat_name(self, state: MotleyState, seat: int) -> str:
        return NAMES[seat]

    def view(self, state: MotleyState, seat: int) -> Json:
        return view.view(state, self.box)

    def covered(self, seen: Json) -> Json:
        return view.covered(seen)

    def prompt(self, state: MotleyState, seat: int) -> str:
        return prompts.prompt(state, seat)

    def describe(self, state: MotleyState, seat: int, action: int) -> str:
        return prompts.describe(state, action)

    def details(self, state: MotleyState, seat: int, action: int) -> Json:
        return prompts.details(action)

    def clock(self, state: MotleyState) -> Clock | None:
        return timing.clock(state)

    def race_actions(self, state: MotleyState, seat: int) -> list[int]:
        return [actions.HIT] if state.may_hit(seat) else []

    def timed_action(self, state: MotleyState, seat: int, action: int, elapsed_ms: int) -> int:
        return timing.timed_action(state, action, elapsed_ms)

    def reaction_ms(self, state: MotleyState, seat: int, action: int) -> int | None:
        return timing.reaction_ms(state, action)

    def sketch(self, view: Json) -> list[str]:
        return sketch.sketch(view)

    def result(self, state: MotleyState) -> Result:
        return scoring.result(state, self.box)

    def write_position(self, state: MotleyState) -> Json:
        return position.write(state, self.box)

    def read_position(self, state: MotleyState, data: Field) -> None:
        position.read(state, self.box, data)

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self.box, self.players)

    def feature_layout(self) -> list[tuple[str, int]]:
        return self._encoder.layout()

    def features(self, state: MotleyState, seat: int) -> list[float]:
        return self._encoder.encode(state, seat)

    def tactics(self, seed: int) -> Tactics:
        return Reflexes(seed)

    def tally(self, state: MotleyState, seat: int) -> dict[str, list[str]]:
        return {"card won": [self.box.faces[face].text for face in state.won[seat]]}
