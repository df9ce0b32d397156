import copy
import pickle
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import sundown
from sundown.adapters.pettingzoo import env
from tests.adapters.setups import COUNTS, EXTRA, USUAL, over


def any_move(table, dice):
    return dice.choice(np.flatnonzero(table.last()[0]["action_mask"]))


def finish(table, dice):
    """Play on at random. Gives each agent's last reward, and whether it ended or was cut short."""
    last = {}
    for agent in table.agent_iter():
        _, reward, ended, cut_short, _ = table.last()
        last[agent] = reward, ended, cut_short
        assert reward == 0 or ended
        table.step(None if ended or cut_short else any_move(table, dice))
    return last


# PettingZoo excuses its own games with masks from these two by name.
@pytest.mark.filterwarnings("error", "ignore:Observation (is not a NumPy|space for each agent)")
@over(COUNTS + EXTRA)
def test_pettingzoos_own_tests(name, setup):
    table = env(name, **setup)
    for agent in table.possible_agents:
        table.action_space(agent).seed(1)
    api_test(table, num_cycles=60)
    seed_test(lambda: env(name, **setup), num_cycles=10)


@over(USUAL + EXTRA)
def test_twins_give_equal_observations_and_the_winners_share_one(name, setup):
    table, twin, dice = env(name, **setup), env(name, **setup), random.Random(1)
    table.reset(seed=1)
    twin.reset(seed=2)
    state = table.game_state
    while not state.is_over:
        assert table.agent_selection == f"player_{state.actors[0]}"
        if state.move_count % 11 == 0:
            seat = state.move_count % state.players
            agent = f"player_{seat}"
            twin.game_state, twin._mover = state.sample(seat, 5), state.actors[0]
            assert data_equivalence(table.observe(agent), twin.observe(agent), exact=True)
            assert table.observe(agent) in table.observation_space(agent)
            assert table.infos[agent] == {}
        table.step(any_move(table, dice))
    winners = state.result().winners
    assert list(finish(table, dice).values()) == [
        (1 / len(winners) if seat in winners else 0, True, False) for seat in range(state.players)
    ]


@pytest.mark.parametrize(
    ("name", "setup"),
    [("colt-express", {"players": 2}), ("most-wanted", {}), ("motley-west", {})],
)
def test_a_sealed_choice_shows_the_next_chooser_nothing(name, setup):
    table, dice, compared = env(name, **setup), random.Random(3), 0
    table.reset(seed=3)
    while (actors := table.game_state.actors) and compared < 5:
        seen = []
        for action in table.game_state.legal_actions(actors[0])[:3] if len(actors) > 1 else []:
            branch = copy.deepcopy(table)
            branch.step(action)
            if branch.game_state.actors == actors[1:]:
                seen.append(branch.last())
        assert all(data_equivalence(seen[0], other, exact=True) for other in seen)
        compared += len(seen) > 1
        table.step(any_move(table, dice))
    assert compared


def test_a_seed_fixes_the_deal_and_the_later_deals():
    def deals(table):
        table.reset(seed=np.int64(7))
        first = table.game_state.position()
        table.reset()
        return first, table.game_state.position()

    table = env("colt-express")
    first, second = deals(table)
    assert first == sundown.load("colt-express").new(seed=7).position() != second
    assert deals(pickle.loads(pickle.dumps(table))) == (first, second)
    assert str(table) == f"sundown_colt_express_v{table.game.revision}"


def test_it_truncates_at_max_moves(monkeypatch):
    table = env("colt-express", players=3)
    monkeypatch.setattr(table.game, "max_moves", 5)
    table.reset(seed=1)
    assert set(finish(table, random.Random(1)).values()) == {(0, False, True)}
    assert table.game_state.move_count == 5


def test_rendering_shows_a_spectators_table(capsys):
    render_test(lambda render_mode=None: env("most-wanted", render_mode=render_mode))
    table = env("revolver", render_mode="ansi")
    table.reset(seed=1)
    assert table.render() == str(table.game_state)
    env("revolver", render_mode="human").reset(seed=1)
    assert table.render() in capsys.readouterr().out


def test_mistakes_name_their_cause():
    table = env("revolver")
    with pytest.raises(sundown.SundownError, match=r"reset\(\) first"):
        table.step(0)
    table.reset(seed=1)
    before = table.game_state.position()
    with pytest.raises(sundown.IllegalAction):
        table.step(table.last()[0]["action_mask"].argmin())
    assert table.game_state.position() == before
    with pytest.raises(sundown.UnknownName, match="render mode"):
        env("revolver", render_mode="rgb_array")


@over(USUAL + EXTRA)
def test_the_state_is_every_seats_features_to_the_last_bit(name, setup):
    table, dice = env(name, **setup), random.Random(2)
    table.reset(seed=2)
    state = table.game_state
    while not state.is_over:
        if state.move_count % 17 == 0:
            lists = [state.features(seat) for seat in range(state.players)]
            assert np.array_equal(table.state(), np.array(lists, np.float32).ravel())
            assert table.state() in table.state_space
        table.step(dice.choice(state.legal_actions(state.actors[0])))


def test_a_game_that_only_lists_its_features_is_observed(with_high_noon):
    table = env("high-noon")
    table.reset(seed=1)
    assert table.observe("player_0")["observation"] == pytest.approx(table.game_state.features(0))
