import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sundown
from sundown.adapters.gymnasium import env
from tests.adapters.setups import EXTRA, USUAL, over


@pytest.mark.filterwarnings("error")
@over(USUAL + EXTRA)
def test_gymnasiums_own_check(name, setup):
    check_env(env(name, opponents="random", **setup))


@pytest.mark.parametrize("setup", [{"players": 3}, {"players": 1, "belle": True}])
def test_an_episode_is_one_seats_game(setup):
    table, seats, won = env("colt-express", opponents="easy", **setup), set(), 0
    for seed in range(8):
        seen, info = table.reset(seed=seed)
        state, seat, player = table.game_state, info["seat"], sundown.bot("medium", seed)
        ended = False
        while not ended:
            assert seen["observation"] == pytest.approx(state.sample(seat, 1).features(seat))
            for mask in (seen["action_mask"], info["action_mask"], table.action_masks()):
                assert np.flatnonzero(mask).tolist() == state.legal_actions(seat)
            seen, reward, ended, cut_short, info = table.step(player.choose(state.observe(seat)))
            assert not (cut_short or info["illegal"]) and (ended or reward == 0)
        winners = state.result().winners
        assert reward == (1 / len(winners) if seat in winners else 0)
        seats.add(seat)
        won += reward
    assert len(seats) == setup["players"] and (won or setup.get("belle"))
    with pytest.raises(sundown.IllegalAction, match="reset"):
        table.step(0)


def test_a_masked_action_plays_the_default_move():
    table = env("revolver", seat=0)
    seen, _ = table.reset(seed=1)
    default = table.game_state.default_action(0)
    assert table.step(seen["action_mask"].argmin())[4]["illegal"]
    assert table.game_state.history()[0] == (0, default)
    with pytest.raises(sundown.IllegalAction, match="from 0 to"):
        table.step(-1)


def test_it_runs_in_a_vector_of_environments():
    tables = gymnasium.make_vec(env("most-wanted", opponents=["easy", "random"]).spec, 2)
    seen, _ = tables.reset(seed=1)
    assert not tables.step(seen["action_mask"].argmax(axis=1))[4]["illegal"].any()


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"opponents": "meduim"}, "did you mean 'medium'"),
        ({"opponents": "easy,easy"}, "2 opponents are named, for 1 other seat"),
        ({"seat": 2}, "no seat 2"),
    ],
)
def test_mistakes_name_their_cause(asked, cause):
    with pytest.raises(sundown.SundownError, match=cause):
        env("revolver", **asked)
