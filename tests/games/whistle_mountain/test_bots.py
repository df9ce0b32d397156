import pytest

import sundown
from sundown.games.whistle_mountain.bots import forecast
from tests.games.whistle_mountain.table import GAME, Table, order, slabs


def choice(table, name="medium"):
    state = table.state
    action = sundown.bot(name, seed=1).choose(state.observe(table.actor))
    return state.game.notation(action)


@pytest.mark.parametrize("name", ["medium", "hard:30"])
def test_a_machine_goes_over_its_builders_worker_and_not_the_rivals(name):
    me, rival = {"supply": ["S12"], "scaffolds": ["d1"]}, {"scaffolds": ["a1"]}
    table = Table(me=me, rival=rival, built=slabs("a1")).do("forge", "pick S12")
    assert choice(table, name) == "at c1"


def test_medium_answers_a_tie_by_the_default_without_giving_up_the_later_ones():
    table = order("move", built=slabs("a1"), ties=True)
    assert "ties default" in table.legal
    assert choice(table) == "at a2"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_winning_chances_add_up_and_follow_the_score(players):
    def chances(**me):
        state = Table(players, me=me).state
        return [state.game.tactics(0).value(state, seat) for seat in range(players)]

    assert sum(chances()) == pytest.approx(1)
    assert (
        chances(tower=[9, 9], whirlpool=0, barracks=[1, 2, 3, 4, 5, 6, 7])[0] > chances()[0] + 0.2
    )


def test_a_head_start_raises_the_winning_chance():
    games = [sundown.load(GAME, players=1, head_start=start) for start in (0, 120)]
    even, ahead = (game.tactics(0).value(game.new(seed=1), 0) for game in games)
    assert even < 0.6 < 0.9 < ahead


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_shipped_forecast_fits_the_traits(players):
    game = sundown.load(GAME, players=players)
    tactics = game.tactics(0)
    traits = forecast.all_traits(game.new(seed=0), tactics.weights)
    last = tactics.forecast.gang if players == 1 else tactics.forecast.player
    for own, rows in ((traits[0], tactics.forecast.player), (traits[-1], last)):
        assert [len(row) for row in rows] == [len(own)] * len(forecast.SPANS)
