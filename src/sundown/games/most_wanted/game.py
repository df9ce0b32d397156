"""Most Wanted as a `Game`."""

from sundown.core.data import Json
from sundown.core.features import Writer
from sundown.core.fields import Field
from sundown.core.forecast import fitted
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.stakes import Stake
from sundown.core.tactics import Tactics
from sundown.games.most_wanted.bots import features
from sundown.games.most_wanted.bots.insight import CardSharp
from sundown.games.most_wanted.bots.tactics import Gambler
from sundown.games.most_wanted.formats import components, position
from sundown.games.most_wanted.rules.actions import ROB
from sundown.games.most_wanted.rules.state import Town
from sundown.games.most_wanted.show import names, prompts, result, view
from sundown.games.most_wanted.show.schema import Details, Private, Public, Scene, View
from sundown.games.most_wanted.show.sketch import situation, sketch
from sundown.games.most_wanted.show.stakes import stakes


class MostWanted(Game[Town]):
    cut_off = result.TURN_LIMIT

    def prepare(self, pack: Field) -> None:
        self.setup = components.read(pack, self.players, self.options)
        self.num_actions = ROB + len(self.setup.robberies)
        # In a turn a seat answers at most twice, and picks and confirms each of its cards once.
        longest_turn = 2 + self.players * (2 + 2 * self.setup.rest_hand)
        self.max_moves = (self.setup.turn_limit + 1) * longest_turn

    def create(self) -> Town:
        return Town(self, self.setup)

    def notation(self, action: int) -> str:
        return prompts.notation(self.setup, action)

    def seat_name(self, state: Town, seat: int) -> str:
        return names.name_of(state, seat)

    def view(self, state: Town, seat: int) -> View:
        return view.view(state, seat)

    def public_view(self, state: Town) -> Public:
        return view.public(state)

    def own_view(self, state: Town, seat: int) -> Private:
        return view.private(state, seat)

    def scene(self, state: Town) -> Scene:
        return view.scene(state)

    def unseen(self, state: Town, seat: int) -> object:
        return view.unseen(state, seat)

    def prompt(self, state: Town, seat: int) -> str:
        return prompts.prompt(state, seat)

    def describe(self, state: Town, seat: int, action: int) -> str:
        return prompts.describe(state, seat, action)

    def details(self, state: Town, seat: int, action: int) -> Details:
        return prompts.details(state, seat, action)

    def default_action(self, state: Town, seat: int) -> int:
        return prompts.default_action(state, seat)

    def sketch(self, view: View) -> list[str]:
        return sketch(view)

    def situation(self, view: View, seat: int) -> str:
        return situation(view, seat)

    def result(self, state: Town) -> Result:
        return result.result(state)

    def write_position(self, state: Town) -> Json:
        return position.write(state)

    def read_position(self, state: Town, data: Field) -> None:
        position.read(state, data)

    def feature_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.setup)

    def write_features(self, state: Town, seat: int, out: Writer) -> None:
        features.write(state, seat, out)

    def tactics(self, seed: int) -> Tactics[Town]:
        return Gambler(seed, self.setup, fitted(self.info.folder / "bots", self.players))

    def insight(self, tactics: Gambler) -> CardSharp:
        return CardSharp(tactics)

    def stakes(self, view: View, seat: int) -> list[Stake]:
        return stakes(view, seat)

    def tally(self, state: Town, seat: int) -> dict[str, list[str]]:
        return result.tally(state, seat)
