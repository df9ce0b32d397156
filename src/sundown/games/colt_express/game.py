"""Colt Express as a `Game`."""

from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.forecast import fitted
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.stakes import Stake
from sundown.core.tactics import Tactics
from sundown.games.colt_express.bots import features
from sundown.games.colt_express.bots.tactics import Scheming
from sundown.games.colt_express.formats import components, position, position_reader
from sundown.games.colt_express.rules import actions, cards
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names as words
from sundown.games.colt_express.show import prompts, sketch, view
from sundown.games.colt_express.show import result as scoring
from sundown.games.colt_express.show.stakes import stakes


class ColtExpress(Game[Heist]):
    def prepare(self, pack: Field) -> None:
        setup = self.setup = components.read(pack, self.players, self.options)
        self.num_actions = actions.NUM_ACTIONS
        # A turn has at most two cards for each player, and a card takes at most four moves.
        turns = max(len(card.turns) for card in setup.round_cards)
        in_a_round = turns * 2 * 4 + cards.size(setup.deck) + 4
        self.max_moves = self.players * (2 + setup.rounds * in_a_round)
        self._runs = [length for _, length in self.feature_layout()]

    def create(self) -> Heist:
        return Heist(self, self.setup)

    def tactics(self, seed: int) -> Tactics:
        return Scheming(seed, self.setup.ring, fitted(self.info.folder / "bots", self.setup.ring))

    def notation(self, action: int) -> str:
        return actions.NOTATION[action]

    def seat_name(self, state: Heist, seat: int) -> str:
        return words.player_name(state, seat)

    def view(self, state: Heist, seat: int) -> Json:
        return view.view(state, seat)

    def scene(self, state: Heist) -> Json:
        return view.scene(state)

    def prompt(self, state: Heist, seat: int) -> str:
        return prompts.prompt(state, seat)

    def describe(self, state: Heist, seat: int, action: int) -> str:
        return prompts.explain(state, seat, action)[0]

    def details(self, state: Heist, seat: int, action: int) -> Json:
        return prompts.explain(state, seat, action)[1]

    def default_action(self, state: Heist, seat: int) -> int:
        return prompts.default_action(state, seat)

    def sketch(self, view: Json) -> list[str]:
        return sketch.sketch(view)

    def result(self, state: Heist) -> Result:
        return scoring.result(state)

    def write_position(self, state: Heist) -> Json:
        return position.write(state)

    def read_position(self, state: Heist, data: Field) -> None:
        position_reader.read(state, data)

    def feature_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.setup)

    def features(self, state: Heist, seat: int) -> list[float]:
        return features.features(state, seat, self._runs)

    def stakes(self, view: Json, seat: int) -> list[Stake]:
        return stakes(view, seat)

    def tally(self, state: Heist, seat: int) -> dict[str, list[str]]:
        played = [
            action for who, action in state.history() if who == seat and action < actions.DRAW
        ]
        return {
            "bandit": [words.name(bandit) for bandit in state.bandits if bandit.player == seat],
            "card": [words.CARD_TITLES[cards.kind_of(action % actions.HIDE)] for action in played],
        }
