import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import sundown
from sundown.adapters.gymnasium import env, register, vector_env
from tests.adapters.setups import EXTRA, USUAL, over
from tests.lab.bots import First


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


def test_an_id_needs_no_import():
    code = "import gymnasium as g; name = 'sundown.adapters.gymnasium:sundown/ColtExpress-v1'\n"
    code += "print(g.make(name, players=3).unwrapped.game.players)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout.strip() == b"3"


@pytest.mark.filterwarnings("error", "ignore:.*is out of date")
@pytest.mark.parametrize("name", register())
def test_an_id_names_the_rules_revision(name):
    table = gymnasium.make(name, opponents=First, render_mode="ansi")
    seen, _ = table.reset(seed=1)
    assert not table.step(seen["action_mask"].argmax())[4]["illegal"] and table.render()
    assert name.endswith(f"-v{table.unwrapped.game.revision}")


def test_random_opponents_choose_as_the_random_bot_does():
    histories = []
    for rival in ("random", sundown.bots.BOTS["random"]):  # A class gets real observations.
        table = env("colt-express", opponents=rival)
        seen, _ = table.reset(seed=1)
        while seen["action_mask"].any():
            seen = table.step(seen["action_mask"].argmax())[0]
        histories.append(table.game_state.history())
    assert histories[0] == histories[1]


@pytest.mark.parametrize(
    ("name", "setup", "most_moves"),
    [
        ("ColtExpress", {"opponents": "random,easy"}, None),
        ("ColtExpress", {"players": 1, "belle": True}, None),
        ("Revolver", {"opponents": "random", "seat": 1}, 20),
    ],
)
def test_the_native_vector_gives_what_gymnasiums_own_does(name, setup, most_moves, monkeypatch):
    name = max(each for each in register() if name in each)
    ours, theirs = (gymnasium.make_vec(name, 3, mode, **setup) for mode in (None, "sync"))
    assert type(ours).__name__ == "SeatVectorEnv"
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    if most_moves:
        monkeypatch.setattr(ours.game, "max_moves", most_moves)
    step, dice, ends = ours.reset(seed=5), np.random.default_rng(1), 0
    assert data_equivalence(step, theirs.reset(seed=5), exact=True)
    for _ in range(120):
        actions = (step[0]["action_mask"] * dice.random(step[0]["action_mask"].shape)).argmax(1)
        actions[0] = dice.integers(ours.single_action_space.n)
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        ends += step[3 if most_moves else 2].sum()
    assert ends >= 3


def test_a_vector_refuses_what_it_cannot_use():
    tables = vector_env("revolver", 2)
    with pytest.raises(sundown.SundownError, match=r"reset\(\) first"):
        tables.step([0, 0])
    tables.reset(seed=[1, 2])
    before = [table.game_state.position() for table in tables.envs]
    for actions in ([0], [0, -1], [0, 9999], [0.5, 1], None):
        with pytest.raises(sundown.IllegalAction, match="give 2 actions"):
            tables.step(actions)
    tables.reset(options={"reset_mask": np.array([False, True])})
    after = [table.game_state.position() for table in tables.envs]
    assert after[0] == before[0] and after[1] != before[1]
    with pytest.raises(sundown.OptionError, match="num_envs"):
        vector_env("revolver", 0)


def test_a_copy_plays_on_alike_and_apart():
    table = env("colt-express", opponents="random,easy")
    action = table.reset(seed=1)[0]["action_mask"].argmax()
    twins = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    step = table.step(action)
    assert all(data_equivalence(twin.step(action), step, exact=True) for twin in twins)
