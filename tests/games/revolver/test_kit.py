from collections import Counter
from pathlib import Path

from sundown.games.revolver import INFO
from sundown.games.revolver.rules import piles
from sundown.games.revolver.rules.packed import card_of
from sundown.games.revolver.rules.pieces import GANG, LAW, NONE
from tests.kit import GameKit

OTHER_PACK = Path(__file__).parent / "river_run.toml"


class TestRevolver(GameKit):
    game_id = "revolver"
    setups = [{}, {"ambush": True}, {"prison": True}, {"prison": True, "pack": OTHER_PACK}]
    setups += [{"prison": True, "pack": INFO.folder / "packs" / "bad-blood.toml"}]
    endings = {"shot", "train", "border"}
    revealing = {"draw", "pay", "discard", "ambush", "reveal", "skip", "search"}
    stops = 6

    def check_pieces(self, state):
        made, sides = state.pieces, (state.gang, state.law)
        cards = [card for side in sides for card in side.hand + side.deck + side.discard]
        cards += [card_of(placed) for side in sides for column in side.columns for placed in column]
        cards += [] if state.resolving == NONE else [state.resolving]
        assert sorted(cards) == made.decks[GANG] + made.decks[LAW]
        assert sorted(state.ambushes) == list(range(len(made.fire)))
        assert not state.grit & ~state.alive
        for field, column in enumerate(state.gang.columns):
            assert field == made.prison or len(column) <= made.slots
        for seat, side in enumerate(sides):
            assert {made.owner(card) for card in side.hand + side.deck + side.discard} <= {seat}
            assert not Counter(side.deduced) - Counter(side.hand + piles.face_down(state, seat))

    def hidden(self, state, seat):
        others = [other for other in (GANG, LAW) if other != seat]
        secrets = {
            "decks": [state.gang.deck, state.law.deck],
            "hands": [state.side(other).hand for other in others],
            "face-down cards": [piles.face_down(state, other) for other in others],
        }
        if seat != LAW:
            secrets["ambushes"] = state.ambushes
        return secrets

    def known(self, state, seat):
        return state.gang.deduced, state.law.deduced
