"""The example game of docs/adding-a-game.md passes the same kit as the real ones."""

import pytest

import high_noon
import sundown
from tests.kit import GameKit

pytestmark = pytest.mark.usefixtures("with_high_noon")


class TestHighNoon(GameKit):
    game_id = "high-noon"
    setups = [{"players": 2}, {"players": 3}, {"players": 4}]
    endings = {"points"}
    revealing = {"showdown"}

    def check_pieces(self, state):
        cards = state.shown + [card for hand in state.hands for card in hand]
        assert len(set(cards)) == len(cards) == 3 * state.players

    def hidden(self, state, seat):
        others = [other for other in range(state.players) if other != seat]
        return {
            "hands": [state.hands[other] for other in others],
            "picks": [state.picks[other] for other in others],
        }


def test_hn_1_hn_2_hn_3_hn_4_the_highest_sealed_card_scores():
    game = sundown.load(high_noon.INFO.id, players=2)
    assert len(game.new(seed=1).view(0)["hand"]) == 3
    state = game.from_position({"hands": [[4], [9]]})
    state.apply(1, 9)
    assert state.view(0)["shown"] == []
    state.apply(0, 4)
    assert state.result().winners == [1]
