"""Revolver as a `Game`."""

from functools import cached_property

from sundown.core.data import Json
from sundown.core.features import Writer
from sundown.core.fields import Field
from sundown.core.forecast import stored
from sundown.core.game import Game
from sundown.core.result import Result
from sundown.core.stakes import Stake
from sundown.core.tactics import Tactics
from sundown.games.revolver.bots import features, trials
from sundown.games.revolver.bots.forecast import Net
from sundown.games.revolver.bots.insight import Veteran
from sundown.games.revolver.bots.tactics import Gunhand
from sundown.games.revolver.bots.worth import Weights
from sundown.games.revolver.formats import components, position
from sundown.games.revolver.formats.numbering import numbered
from sundown.games.revolver.rules import actions
from sundown.games.revolver.rules.packed import amount_of, word_of
from sundown.games.revolver.rules.pieces import LAST_SETBACK, MARKER
from sundown.games.revolver.rules.side import Side
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show import prompts, result, schema, view
from sundown.games.revolver.show.names import SEAT_NAMES
from sundown.games.revolver.show.sketch import situation, sketch
from sundown.games.revolver.show.stakes import stakes


class Revolver(Game[Chase]):
    def prepare(self, pack: Field) -> None:
        ambush, prison = bool(self.options["ambush"]), bool(self.options["prison"])
        self.parts = components.read(pack, ambush=ambush, prison=prison)
        self.pieces = numbered(self.parts)
        self._sizes = features.Sizes(self.pieces)
        self.num_actions = len(self.pieces.verb)
        self.max_moves = self._longest_game()

    def _longest_game(self) -> int:
        """No card passes through a hand more than twice (RV-17), and all else happens once."""
        parts, made = self.parts, self.pieces
        uses = [card for card in parts.cards for _ in range(2 * card.copies)]
        entries = (*uses, *parts.bandits, *parts.ambushes)
        steps = sum(clause.steps for entry in entries for clause in entry.effects)
        if made.script:
            # Each step may follow each play, loss, death and turn, and may allow another shift.
            rounds = LAST_SETBACK + sum(made.spaces) + sum(made.hourglasses)
            happenings = 2 * (len(uses) + rounds) + len(parts.bandits) if made.script.hearing else 1
            return 3 * steps * happenings + 2 * len(uses) * (made.fields + 1) + 3 * rounds + 110
        codes = [made.effects[card] for deck in made.decks for card in 2 * deck]
        effects = [e for each in (*codes, *made.death_effects, *made.ambush_effects) for e in each]
        setbacks = sum(max(0, -amount_of(e)) for e in effects if word_of(e) == MARKER)
        rounds = sum(made.spaces) + setbacks
        shifts = made.fields * sum("moveable" in card.marks for card in uses)
        steps = sum(len(entry.effects) for entry in entries)
        # A play or a shift takes two moves at most, counting a pass at the prison; a round three.
        return 2 * (len(uses) + shifts) + steps + 3 * rounds + 2 * len(parts.bandits) + 40

    def create(self) -> Chase:
        gang, cards = self.pieces.first_law_card, len(self.pieces.kind)
        return Chase(self, self.pieces, Side(0, [0] * gang), Side(gang, [0] * (cards - gang)))

    def notation(self, action: int) -> str:
        verb, index = self.pieces.verb[action], self.pieces.index[action]
        word = actions.VERBS[verb]
        if verb in (actions.PLAY, actions.LAY, actions.PICK):
            return f"{word} {self.parts.cards[index].id}"
        if verb in (actions.BANDIT, actions.SAVE):
            return f"{word} {self.parts.bandits[index].id}"
        if verb == actions.AMBUSH:
            return f"{word} {self.parts.ambushes[index].id}"
        return word if verb <= actions.DERAIL else f"{word} {index + 1}"

    def seat_name(self, state: Chase, seat: int) -> str:
        return SEAT_NAMES[seat]

    def view(self, state: Chase, seat: int) -> schema.SeatView:
        return view.view(state, seat)

    def public_view(self, state: Chase) -> schema.Scene:
        return view.scene(state)

    def own_view(self, state: Chase, seat: int) -> schema.Private:
        return view.private(state, seat)

    def legend(self) -> schema.Legend:
        return view.legend(self.parts)

    def scene(self, state: Chase) -> schema.Scene:
        return view.scene(state)

    def unseen(self, state: Chase, seat: int) -> object:
        return view.unseen(state, seat)

    def prompt(self, state: Chase, seat: int) -> str:
        return prompts.prompt(state)

    def describe(self, state: Chase, seat: int, action: int) -> str:
        return prompts.describe(state, action)

    def details(self, state: Chase, seat: int, action: int) -> schema.Details:
        return prompts.details(state, action)

    def default_action(self, state: Chase, seat: int) -> int:
        return prompts.default_action(state)

    def sketch(self, view: schema.View) -> list[str]:
        return sketch(view)

    def situation(self, view: schema.View, seat: int) -> str:
        return situation(view, seat)

    def result(self, state: Chase) -> Result:
        return result.result(state)

    def write_position(self, state: Chase) -> Json:
        return position.write(state)

    def read_position(self, state: Chase, data: Field) -> None:
        position.read(state, data)

    def feature_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.pieces)

    def write_features(self, state: Chase, seat: int, out: Writer) -> None:
        features.write(state, seat, self._sizes, out)

    def tactics(self, seed: int) -> Tactics[Chase]:
        return Gunhand(seed, self.pieces, *self._fitted)

    def insight(self, tactics: Gunhand) -> Veteran:
        return Veteran(tactics)

    @cached_property
    def _fitted(self) -> tuple[list[Weights], list[float], Net]:
        weights = stored(self.info.folder / "bots", "weights.json")
        net = stored(self.info.folder / "bots", "forecast.json")
        sides = [Weights(weights["gang"]), Weights(weights["law"])]
        for side in sides:
            trials.learn(self, side)
        return sides, weights["gate"], Net(**net)

    def stakes(self, view: schema.View, seat: int) -> list[Stake]:
        return stakes(view, seat)

    def tally(self, state: Chase, seat: int) -> dict[str, list[str]]:
        return result.tally(state, seat)
