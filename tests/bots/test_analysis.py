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


def test_the_weight_goes_to_the_move_that_wins_most(with_high_noon):
    def wins(seen, action):
        worlds = [seen.sample(seed) for seed in range(100)]
        for seed, world in enumerate(worlds):
            world.apply(seen.seat, action)
            world.playout(seed)
        return sum(seen.seat in world.result().winners for world in worlds)

    clear = 0
    for seed in range(12):
        state = sundown.load("high-noon", players=2).new(seed)
        state.playout(seed)
        state = state.rewound(state.move_count - 4)
        seen = state.observe(state.actors[0])
        policy = analyse(seen, iterations=200).policy
        counts = {action: wins(seen, action) for action in policy}
        hopeless = [action for action in policy if counts[action] < max(counts.values()) - 30]
        assert sum(policy[action] for action in hopeless) < 0.05
        clear += bool(hopeless)
    assert clear


def test_mistakes_name_their_cause():
    state = sundown.load("revolver").new(seed=1)
    with pytest.raises(sundown.OptionError, match=r"state\.observe"):
        analyse(state)
    with pytest.raises(sundown.OptionError, match="from 1 to"):
        analyse(state.observe(0), iterations=0)
