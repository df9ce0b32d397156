"""Colt Express as a `Game`."""

from sundown.core.data import Json
from sundown.core.features import Writer
from sundown.core.fields import Field
from sundown.core.forecast import fitted
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.stakes import Stake
from sundown.core.tactics import Tactics
from sundown.games.colt_express.bots import features
from sundown.games.colt_express.bots.insight import Mastermind
from sundown.games.colt_express.bots.tactics import Scheming
from sundown.games.colt_express.formats import components, position
from sundown.games.colt_express.rules import actions, cards
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names, prompts, result, schema, sketch, stakes, view


class ColtExpress(Game[Heist]):
    def prepare(self, pack: Field) -> None:
        setup = self.setup = components.read(pack, self.players, self.options)
        self.num_actions = actions.NUM_ACTIONS
        # A turn has at most two cards for each player, and a card takes at most four moves.
        turns = max(len(card.turns) for card in setup.round_cards)
        in_a_round = turns * 2 * 4 + cards.size(setup.deck) + 4
        self.max_moves = self.players * (2 + setup.rounds * in_a_round)
        self._longest = features.Longest(setup)

    def create(self) -> Heist:
        return Heist(self, self.setup)

    def tactics(self, seed: int) -> Tactics[Heist]:
        return Scheming(seed, self.setup.ring, fitted(self.info.folder / "bots", self.setup.ring))

    def insight(self, tactics: Scheming) -> Mastermind:
        return Mastermind(tactics)

    def notation(self, action: int) -> str:
        return actions.NOTATION[action]

    def seat_name(self, state: Heist, seat: int) -> str:
        return names.player_name(state, seat)

    def legend(self) -> schema.Legend:
        return view.legend(self.setup)

    def view(self, state: Heist, seat: int) -> schema.Seen:
        return view.view(state, seat)

    def public_view(self, state: Heist) -> schema.Public:
        return view.public(state)

    def own_view(self, state: Heist, seat: int) -> schema.Private:
        return view.private(state, seat)

    def scene(self, state: Heist) -> schema.Scene:
        return view.scene(state)

    def unseen(self, state: Heist, seat: int) -> object:
        return view.unseen(state, seat)

    def prompt(self, state: Heist, seat: int) -> str:
        return prompts.prompt(state, seat)

    def describe(self, state: Heist, seat: int, action: int) -> str:
        return prompts.describe(state, seat, action)

    def details(self, state: Heist, seat: int, action: int) -> schema.Details:
        return prompts.details(state, seat, action)

    def default_action(self, state: Heist, seat: int) -> int:
        return prompts.default_action(state, seat)

    def sketch(self, view: schema.View) -> list[str]:
        return sketch.sketch(view)

    def situation(self, view: schema.View, seat: int) -> str:
        return sketch.situation(view, seat)

    def result(self, state: Heist) -> Result:
        return result.result(state)

    def write_position(self, state: Heist) -> Json:
        return position.write(state)

    def read_position(self, state: Heist, data: Field) -> None:
        position.read(state, data)

    def feature_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.setup)

    def write_features(self, state: Heist, seat: int, out: Writer) -> None:
        features.write(state, seat, self._longest, out)

    def stakes(self, view: schema.Seen, seat: int) -> list[Stake]:
        return stakes.stakes(view, seat)

    def tally(self, state: Heist, seat: int) -> dict[str, list[str]]:
        return result.tally(state, seat)
