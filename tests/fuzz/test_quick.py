import pytest

import sundown
from tests.fuzz.fuzzers import CASES, run


@pytest.mark.parametrize(("name", "game"), CASES)
def test_a_damaged_input_is_refused_or_plays(name, game):
    loaded = [run(name, game, seed, most_moves=400) for seed in range(2)]
    assert any(loaded)


def test_a_station_card_shown_early_leaves_positions_that_load():
    game = sundown.load("colt-express")
    state = game.from_position({"round_card": "Pickpocketing"})
    state.playout(seed=1)
    last = state.position() | {"round_card": "Pickpocketing"}
    assert "Pickpocketing" in game.from_position(last).position()["past_round_cards"]
