import pytest

import sundown
from sundown.bots.advice import analyse

GAMES = [info.id for info in sundown.catalog()]


def midgame(name, **setup):
    state = sundown.load(name, **setup).new(seed=3)
    state.playout(seed=1)
    for moves in range(20, state.move_count):
        early = state.rewound(moves)
        if len(early.legal_actions(early.actors[0])) > 1:
            return early
    raise AssertionError("no choice")


@pytest.mark.parametrize("name", GAMES)
def test_every_seat_gets_chances_and_an_actor_a_weight_for_each_action(name):
    state = midgame(name)
    for seat in range(state.players):
        seen = state.observe(seat)
        found = analyse(seen, iterations=3, seed=1)
        assert seen.features == state.features(seat)
        assert list(found.policy) == state.legal_actions(seat)
        assert sum(found.policy.values()) == pytest.approx(int(seat in state.actors))
        assert len(found.chances) == state.players and sum(found.chances) == pytest.approx(1)
        assert found == analyse(state.sample(seat, 9).observe(seat), iterations=3, seed=1)


def test_a_finished_game_is_certain():
    state = sundown.load("revolver").new(seed=1)
    state.playout(seed=1)
    found = analyse(state.observe(0), iterations=2)
    assert (found.policy, found.chances[state.result().winners[0]]) == ({}, 1)


def test_an_automa_has_the_rest_of_the_chances():
    found = analyse(midgame("colt-express", players=1, belle=True).observe(0), iterations=8)
    assert 0 <= found.chances[0] < 1


@pytest.mark.parametrize("seed", [52, 64, 86, 242])  # Games that their last choice decides.
def test_the_weight_goes_to_the_one_move_that_wins(seed):
    state = sundown.load("colt-express", players=3, intro=True).new(seed)
    state.playout(seed)
    while state.is_over or len(state.legal_actions(state.actors[0])) < 2:
        state = state.rewound(state.move_count - 1)
    seat = state.actors[0]

    def wins(action):
        end = state.clone()
        end.apply(seat, action)
        end.playout(seed=1)
        return end.result().winners == [seat]

    [winning] = filter(wins, state.legal_actions(seat))
    found = analyse(state.observe(seat), iterations=100)
    assert found.policy[winning] > 0.95 and found.chances[seat] > 0.9


def test_mistakes_name_their_cause():
    state = sundown.load("revolver").new(seed=1)
    with pytest.raises(sundown.OptionError, match=r"state\.observe"):
        analyse(state)
    with pytest.raises(sundown.OptionError, match="from 1 to"):
        analyse(state.observe(0), iterations=0)
