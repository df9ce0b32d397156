"""In twin games a bot makes the same move, at every kind of decision."""

import pytest

import sundown
from tests.kit import walk

BOTS = ["random", "easy", "medium", "hard:6", "master:6", "ismcts:2"]
MOST_GAMES = 40
SETUPS = {
    "colt-express": [{"players": 2}, {"players": 3, "belle": True, "expert": True}],
    "most-wanted": [{"players": 3, "dishonest_labor": True, "shootout": True}, {"players": 2}],
    "motley-west": [{"players": 3}],
    "revolver": [{"prison": True}],
    "whistle-mountain": [{"players": 2}, {"players": 1}],
}


def verbs(game, actions):
    return {game.notation(action).split()[0] for action in actions}


def decisions(game_id):
    """The first real choice that offers each verb in each phase, until no verb is left."""
    games = [sundown.load(game_id, **setup) for setup in SETUPS[game_id]]
    missing, met = verbs(games[0], range(games[0].num_actions)), set()
    for seed in range(MOST_GAMES):
        for game in games:
            for state in walk(game, seed):
                for seat in state.actors[-1:]:
                    legal = state.legal_actions(seat)
                    offered = verbs(game, legal) if len(legal) > 1 else set()
                    phase = getattr(state, "phase", None)
                    kinds = {(game.players, phase, verb) for verb in offered}
                    if kinds - met:
                        met |= kinds
                        missing -= offered
                        yield state, seat
        if seed >= 2 and not missing:
            return
    pytest.fail(f"no decision offered {sorted(missing)}")


@pytest.mark.parametrize("game_id", SETUPS)
def test_bots_cannot_tell_twin_games_apart(game_id):
    for state, seat in decisions(game_id):
        views = state.observe(seat), state.sample(seat, 5).observe(seat)
        for name in BOTS:
            one, other = (sundown.bot(name, seed=1).choose(seen) for seen in views)
            assert one == other
            assert one in state.legal_actions(seat)
        masters = [sundown.bot("master:120", seed=1) for _ in views]
        for master, seen in zip(masters, views, strict=True):
            master.choose(seen)
        assert masters[0].last_policy == masters[1].last_policy
        # Far sharper than a move: the worlds that search gets are the same to the last card.
        one, other = (state.game.tactics(1).imagine(seen, 3).position() for seen in views)
        assert one == other
