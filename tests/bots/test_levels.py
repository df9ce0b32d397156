import pickle

import numpy
import pytest

import sundown
from sundown.bots import BOTS
from tests.kit import play


@pytest.mark.parametrize(
    ("name", "budget", "message"),
    [
        ("meduim", {}, "unknown bot 'meduim': did you mean 'medium'"),
        (None, {}, "unknown bot None: choose random, easy, medium, hard, master or ismcts"),
        ("hard:lots", {}, "as in hard:500, not 'lots'"),
        ("hard:", {}, "as in hard:500"),
        ("hard", {"iterations": 0}, "iterations must be"),
        ("hard", {"seconds": float("nan")}, "seconds must be above 0"),
        ("hard", {"seconds": True}, "seconds must be above 0"),
        ("hard", {"seconds": 10**400}, "seconds must be above 0"),
        ("easy", {"seed": "x"}, "seed is a whole number"),
    ],
)
def test_a_bad_bot_is_refused_with_its_cause(name, budget, message):
    with pytest.raises(sundown.SundownError, match=message):
        sundown.bot(name, **budget)


def test_a_budget_may_be_in_numpys_numbers():
    bot = sundown.bot("hard", iterations=numpy.int32(5), seconds=numpy.float32(0.5))
    assert (bot.iterations, bot.seconds) == (5, 0.5)


class Popper:
    def choose(self, observation):
        return observation.legal_actions.pop()


def test_a_users_bot_may_change_its_list_of_actions():
    state = sundown.load("revolver").new(seed=1)
    seat = state.actors[0]
    action = sundown.bot(f"{__name__}:Popper").choose(state.observe(seat))
    assert action == state.legal_actions(seat)[-1]


def test_a_bot_takes_only_the_observation_of_a_seat_that_may_act():
    state = sundown.load("colt-express").new(seed=1)
    with pytest.raises(sundown.OptionError, match="observe"):
        sundown.bot("easy").choose(state)
    with pytest.raises(sundown.IllegalAction, match="may not act"):
        sundown.bot("easy").choose(state.observe((state.actors[0] + 1) % 4))


def test_seeded_bots_repeat_their_game():
    game, bots = sundown.load("colt-express"), ["random", "easy", "medium", "ismcts:2"]
    assert play(game, 1, bots).record() == play(game, 1, bots).record()


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_that_has_played_can_be_sent_to_another_process(name):
    state = sundown.load("colt-express").new(seed=1)
    seen, bot = state.observe(state.actors[0]), sundown.bot(name, seed=1, iterations=4)
    bot.choose(seen)
    twin = pickle.loads(pickle.dumps(bot))
    assert [twin.choose(seen) for _ in range(5)] == [bot.choose(seen) for _ in range(5)]


@pytest.mark.parametrize("name", ["easy", "medium", "hard:60", "master:60", "ismcts:300"])
def test_bots_take_the_strongbox_that_wins_the_game(name):
    state = sundown.load("colt-express", players=3).from_position(
        {
            "phase": "stealin",
            "round": 5,
            "round_card": "Hostage-Taking",
            "bandits": [{"spot": "i2"}, {"spot": "i3", "jewels": 1}, {"spot": "i3"}],
            "loot": {"i2": {"purses": [300], "strongboxes": 1}},
            "pile": [{"player": 0, "card": "rob"}],
        }
    )
    state.apply(0, sundown.bot(name, seed=1).choose(state.observe(0)))
    assert state.result().winners == [0]
