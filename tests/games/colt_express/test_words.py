"""What hints may promise."""

import pytest

import sundown


@pytest.mark.parametrize(("players", "counted"), [(1, 0), (2, 3)])
def test_be_12_shots_count_only_where_the_gunslinger_prize_is_paid(players, counted):
    game = sundown.load("colt-express", players=players, belle=True)
    view = game.new(seed=1).view(0)
    view["players"][0]["shots"] = 3
    (prize,) = [stake for stake in game.stakes(view, 0) if "Gunslinger" in stake.gain]
    assert prize.amount == counted
