"""The search of `hard`, and what Colt Express and Most Wanted lend to it."""

import json
from functools import partial
from pathlib import Path

import pytest

import sundown
from sundown.bots import rollouts
from sundown.core import forecast
from sundown.games import colt_express, most_wanted
from tests.games.most_wanted.table import do, table
from tests.kit import walk


def rollouts_spent(state, seat, budget):
    seen, tactics, counts = state.observe(seat), state.game.tactics(1), []

    def spent(done):
        counts.append(done)
        return done / budget

    state.apply(seat, rollouts.search(seen, tactics, spent, partial(tactics.imagine, seen)))
    return max(counts)


def test_the_three_steps_of_a_punch_share_one_budget():
    rich = {"spot": "i2", "jewels": 1}
    state = sundown.load("colt-express", players=3, intro=True).from_position(
        {
            "phase": "stealin",
            "bandits": [{"spot": "i2"}, rich, rich],
            "pile": [{"player": 0, "card": "punch"}],
            "loot": {},
        }
    )
    steps = [rollouts_spent(state, 0, 30) for _ in range(3)]
    assert state.view(0)["phase"] == "schemin"
    assert steps == [10, 10, 10]


def test_no_turn_of_most_wanted_gets_more_than_the_budget():
    game = sundown.load("most-wanted", players=5, shootout=True)
    tactics, totals = game.tactics(1), {}
    for state in walk(game, seed=3):
        if state.view(None)["phase"] in ("turn", "aim", "discard", "work"):
            seat = state.actors[0]
            searched = tactics.hard(state.observe(seat)) is None
            turn = tactics.period(state)
            totals[turn] = totals.get(turn, 0) + searched * tactics.share(state, seat)
    assert max(totals.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("game_id", "package"), [("colt-express", colt_express), ("most-wanted", most_wanted)]
)
def test_the_fitted_weights_belong_to_the_traits_and_give_chances(game_id, package):
    game = sundown.load(game_id)
    tactics = game.tactics(1)
    tables = json.loads(
        Path(package.__file__).with_name("bots").joinpath(forecast.FILE).read_text("utf-8")
    )
    assert [list(weights) for weights in tables.values()] == [tactics.trait_names()] * 2
    rests = [state.clone() for state in walk(game, seed=1) if tactics.at_rest(state)]
    assert len(rests) >= 5
    for state in rests:
        assert len(tactics.traits(state, 0)) == len(tactics.trait_names())
        assert sum(tactics.value(state, seat) for seat in range(4)) == pytest.approx(1)


def test_a_lead_counts_for_more_late_in_the_game():
    game = sundown.load("colt-express", players=3, intro=True)
    bandits = [{"spot": "i2", "jewels": 2}, {"spot": "i3"}, {"spot": "i3"}]
    early, late = (
        game.tactics(1).value(game.from_position({"round": n, "bandits": bandits, "loot": {}}), 0)
        for n in (2, 5)
    )
    assert 1 / 3 < early < late < 1


def worlds(state, seat, count=60):
    """Plain samples, and those that `hard` imagines."""
    seen, tactics = state.observe(seat), state.game.tactics(1)
    return [
        [deal(n) for n in range(count)] for deal in (seen.sample, partial(tactics.imagine, seen))
    ]


def test_a_card_laid_in_a_tunnel_beside_loot_is_taken_for_a_robbery():
    state = sundown.load("colt-express", players=3, intro=True).from_position(
        {
            "round_card": "Tunnel",
            "bandits": [{"spot": "i1"}, {"spot": "r3"}, {"spot": "r3"}],
            "loot": {"i1": {"strongboxes": 1}},
            "opening_seat": 0,
        }
    )
    for seat in range(3):
        state.apply(seat, state.game.action("draw"))
    state.apply(0, state.legal_actions(0)[0])
    plain, read = (
        sum(world.position()["pile"][0]["card"] == "rob" for world in each)
        for each in worlds(state, 1)
    )
    assert plain < 25 and read > 45


def test_whoever_risks_bail_on_the_train_is_taken_to_hold_a_good_hand():
    state = table("", "", "", spaces=[6, 0, 0])
    do(state, 0, "rob train")
    plain, read = (
        sum(len({card >> 2 for card in world.outlaws[0].hand}) <= 3 for world in each)
        for each in worlds(state, 1)
    )
    assert read > 2 * plain
