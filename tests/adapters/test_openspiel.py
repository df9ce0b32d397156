import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

import sundown
from sundown.adapters.openspiel import register
from tests.adapters.setups import EXTRA, USUAL, over


def load(name, setup):
    register()
    return pyspiel.load_game(f"sundown_{name.replace('-', '_')}", setup)


def played(game, moves):
    state, dice = game.new_initial_state(), random.Random(1)
    while len(state.history()) < moves and not state.is_terminal():
        state.apply_action(dice.choice(state.legal_actions()))
    return state


@over(
    [
        ("colt-express", {"players": 2}),
        ("colt-express", {"players": 1, "belle": True}),
        ("most-wanted", {"players": 2}),
        ("motley-west", {"players": 3}),
        ("revolver", {"prison": True}),
        ("whistle-mountain", {"players": 1}),
    ]
)
def test_openspiels_own_test(name, setup):
    pyspiel.random_sim_test(load(name, setup), num_sims=1, serialize=True, verbose=False)


@over(USUAL + EXTRA)
def test_a_resampled_world_looks_the_same_and_is_another(name, setup):
    state = played(load(name, setup), 30)
    for player in range(state.num_players()):
        twin = state.resample_from_infostate(player, random.Random(player).random)
        assert twin.game_state.position() != state.game_state.position()
        for seen in ("information_state_string", "observation_string", "observation_tensor"):
            assert getattr(twin, seen)(player) == getattr(state, seen)(player)
        assert twin.legal_actions(player) == state.legal_actions(player)
        assert twin.observation_tensor(player) == pytest.approx(state.game_state.features(player))
        # What the other seats truly saw must not come along.
        others = set(range(state.num_players())) - {player}
        assert all(twin.memory(other) == ("", "") != state.memory(other) for other in others)


@over(USUAL)
def test_its_ismcts_bot_plays(name, setup):
    game, dice = load(name, setup), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, dice), 2.0, 4, random_state=dice)
    state, searched = played(game, 30), 0
    while not state.is_terminal() and searched < 3:
        searched += len(state.legal_actions()) > 1
        state.apply_action_with_legality_check(bot.step(state))
    assert searched == 3


def test_an_information_state_does_not_depend_on_when_it_was_asked_for():
    game = load("colt-express", {})
    quiet, asked = played(game, 60), game.new_initial_state()
    for action in quiet.history():
        asked.information_state_string(1)
        asked = asked.child(action)
    assert asked.information_state_string(1) == quiet.information_state_string(1)


def test_parameters_are_the_games_options():
    assert load("colt-express", {"players": 2}).game.options["teams"]
    assert load("whistle-mountain", {"players": 1, "head_start": 5}).game.options["head_start"] == 5
    step = rl_environment.Environment(load("revolver", {})).reset()
    assert step.observations["legal_actions"][step.current_player()]


def test_a_state_pickles_into_a_new_process_which_exits_cleanly():
    state = played(load("colt-express", {"players": 3, "belle": True}), 30)
    code = "import pickle, sys; s = pickle.load(sys.stdin.buffer).clone()\n"
    code += "print(s.history(), s.game_state.position())"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == f"{state.history()} {state.game_state.position()}"


def test_a_playthrough_is_generated():
    register()
    text = generate_playthrough.playthrough(
        "sundown_colt_express(players=3,intro=true)", None, seed=1
    )
    assert "PublicObservationString()" in text and "PrivateObservationString(2)" in text
    assert "IsTerminal() = True" in text


@over(USUAL)
def test_the_public_observer_shows_no_secret_and_the_private_one_only_its_own(name, setup):
    game, kinds = load(name, setup), pyspiel.PrivateInfoType
    public, private = (
        make_observation(game, pyspiel.IIGObservationType(shown, False, whose))
        for shown, whose in ((True, kinds.NONE), (False, kinds.SINGLE_PLAYER))
    )
    state = played(game, 250 if name == "whistle-mountain" else 30)  # Until seats hold cards.
    twin = state.resample_from_infostate(0, random.Random(1).random)
    assert public.string_from(twin, 1) == public.string_from(state, 0)
    assert public.string_from(played(game, 60), 0) != public.string_from(state, 0)
    assert private.string_from(twin, 0) == private.string_from(state, 0)
    if name != "motley-west":  # Whose secrets no seat knows.
        others = range(1, game.num_players())
        assert any(private.string_from(twin, s) != private.string_from(state, s) for s in others)


def test_a_state_carries_its_pack_whatever_becomes_of_the_file(tmp_path):
    own = (sundown.load("most-wanted").info.folder / "components.toml").read_text("utf-8")
    file = tmp_path / "rules=2, (new).toml"
    file.write_text(own.replace('"Train"', '"Zug, ß=(x)"'), "utf-8")
    state = played(load("most-wanted", {"pack": str(file)}), 30)
    saved, pickled = pyspiel.serialize_game_and_state(state.get_game(), state), pickle.dumps(state)
    file.unlink()
    for again in (pyspiel.deserialize_game_and_state(saved)[1], pickle.loads(pickled)):
        assert again.game_state.position() == state.game_state.position()
        assert "Zug, ß=(x)" in str(again.get_game().game.components)
    with pytest.raises(sundown.PackError, match="damaged"):
        load("most-wanted", {"pack": "sundown-pack-1:abc"})
