"""Whistle Mountain as a `Game`."""

from functools import cached_property

from sundown.core.data import Json
from sundown.core.features import Writer
from sundown.core.fields import Field
from sundown.core.forecast import stored
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.stakes import Stake
from sundown.effects.running import MOST_OPTIONS
from sundown.games.whistle_mountain.bots import features, learning
from sundown.games.whistle_mountain.bots.forecast import Forecast
from sundown.games.whistle_mountain.bots.insight import Engineer
from sundown.games.whistle_mountain.bots.tactics import Foreman
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.formats import components, position
from sundown.games.whistle_mountain.rules import actions
from sundown.games.whistle_mountain.rules.grid import empty_grid
from sundown.games.whistle_mountain.rules.state import Canyon
from sundown.games.whistle_mountain.show import prompts, result, schema, sketch, view
from sundown.games.whistle_mountain.show.names import SEATS
from sundown.games.whistle_mountain.show.stakes import stakes

# Far more than any turn takes: a machine activates once a turn, and builds use up tiles.
MOST_MOVES_A_TURN = 250


class WhistleMountain(Game[Canyon]):
    cut_off = "rounds"

    def prepare(self, pack: Field) -> None:
        self.box = components.read(pack, self.players, self._options)
        self.num_actions = actions.first_option(self.box) + (MOST_OPTIONS if self.box.script else 0)
        moves = MOST_MOVES_A_TURN
        if self.box.script:  # Each of those moves may set off each step, of a few moves.
            moves *= 4 * sum(term.node.steps for term in self.box.terms) + 1
        self.max_moves = (self.box.rounds + 1) * self.players * moves

    def create(self) -> Canyon:
        return Canyon(self, self.box, empty_grid(self.box))

    def tactics(self, seed: int) -> Foreman:
        return Foreman(seed, *self._fitted, self.players + self.box.solo)

    def insight(self, tactics: Foreman) -> Engineer:
        return Engineer(tactics, self.box.solo)

    @cached_property
    def _fitted(self) -> tuple[Weights, Forecast]:
        weights = stored(self.info.folder / "bots", "weights.json")
        forecasts = stored(self.info.folder / "bots", "forecast.json")
        own = Weights(weights["solo" if self.box.solo else "table"])
        learning.learn(self, own)
        return own, Forecast(**forecasts[str(self.players)])

    def notation(self, action: int) -> str:
        return actions.notation(self.box, action)

    def seat_name(self, state: Canyon, seat: int) -> str:
        return SEATS[seat]

    def legend(self) -> schema.Legend:
        return view.legend(self.box)

    def view(self, state: Canyon, seat: int) -> schema.Present:
        return view.view(state, seat)

    def public_view(self, state: Canyon) -> schema.Public:
        return view.public(state)

    def own_view(self, state: Canyon, seat: int) -> schema.Private:
        return view.private(state, seat)

    def scene(self, state: Canyon) -> schema.Scene:
        return view.scene(state)

    def unseen(self, state: Canyon, seat: int) -> object:
        return view.unseen(state, seat)

    def prompt(self, state: Canyon, seat: int) -> str:
        return prompts.prompt(state)

    def describe(self, state: Canyon, seat: int, action: int) -> str:
        return prompts.describe(state, action)

    def details(self, state: Canyon, seat: int, action: int) -> schema.Details:
        return prompts.details(state, action)

    def default_action(self, state: Canyon, seat: int) -> int:
        return prompts.default_action(state)

    def sketch(self, view: schema.View) -> list[str]:
        return sketch.sketch(view)

    def situation(self, view: schema.View, seat: int) -> str:
        return sketch.situation(view, seat)

    def result(self, state: Canyon) -> Result:
        return result.result(state)

    def stakes(self, view: schema.View, seat: int) -> list[Stake]:
        return stakes(view, seat)

    def tally(self, state: Canyon, seat: int) -> dict[str, list[str]]:
        return result.tally(state, seat)

    def write_position(self, state: Canyon) -> Json:
        return position.write(state)

    def read_position(self, state: Canyon, data: Field) -> None:
        position.read(state, data)

    def feature_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.box)

    def write_features(self, state: Canyon, seat: int, out: Writer) -> None:
        features.write(state, seat, out)
