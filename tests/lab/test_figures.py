import gc
import random
import tracemalloc
from collections import Counter

import pytest
from scipy import stats

import sundown
from sundown.lab import Outcome, outcomes, simulate
from sundown.lab.comparison import Comparison
from sundown.lab.summary import Summary, wilson


def game_of(winners, cards=((), ()), seating=(0, 1), moves=10):
    tallies = [{"card": list(names)} for names in cards]
    return Outcome(0, 0, list(seating), moves, "end", [3, 1], winners, tallies)


def test_a_worked_summary():
    summary = Summary(("hard", "easy"))
    summary.add(game_of([0], [["Ace", "Ace"], ["Ace"]], moves=8))
    summary.add(game_of([1], [["Two"], []], seating=[1, 0], moves=12))
    summary.add(game_of([0, 1], [["Ace"], []]))
    summary.add(game_of([]))
    found = summary.data()
    assert [entry["win_share"] for entry in found["bots"]] == [2.5 / 4, 0.5 / 4]
    assert [entry["mean_score"] for entry in found["bots"]] == [2.5, 1.5]
    assert [entry["win_share"] for entry in found["seats"]] == [1.5 / 4, 1.5 / 4]
    assert found["automa"]["win_share"] == 1 / 4
    assert found["length"]["mean"] == 10
    assert found["length"]["histogram"] == {"start": 8, "width": 1, "games": [1, 0, 2, 0, 1]}
    ace, two = found["items"]["card"]
    keys = ("name", "win_share", "play_rate", "plays_a_game", "by_winners")
    assert [ace[key] for key in keys] == ["Ace", 1.5 / 3, 2 / 4, 4 / 4, 2.5 / 4]
    assert [two[key] for key in keys] == ["Two", 0, 1 / 4, 1 / 4, 0]


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (3, 10), (10, 10), (512, 2000)])
def test_intervals_are_wilsons(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson(wins, games) == pytest.approx(list(expected), abs=1e-6)


def test_each_bot_takes_each_seat_equally_with_changing_neighbours(noon):
    played = list(outcomes(noon, "random", games=60))
    assert set(Counter(pair for o in played for pair in enumerate(o.seating)).values()) == {20}
    assert len({tuple(o.seating) for o in played}) == 6
    assert len({o.seed for o in played + list(outcomes(noon, "random", games=60, seed=1))}) == 120


@pytest.mark.parametrize("info", sundown.catalog(), ids=lambda info: info.id)
def test_every_game_sums_up_and_resumes(info, tmp_path):
    game = sundown.load(info.id, **{"prison": True} if info.id == "revolver" else {})
    simulate(game, "random", games=2, out=tmp_path)
    found = simulate(game, "random", games=3, out=tmp_path)
    assert found == simulate(game, "random", games=3)
    assert sum(entry["win_share"] for entry in found["bots"]) == pytest.approx(1)
    assert found["items"]


def test_memory_does_not_grow_with_the_games(noon, tmp_path):
    sizes = {}

    def note(done, kept):
        if done in (100, 400):
            gc.collect()  # It empties Python's lists of spare tuples too.
            sizes[done] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        simulate(noon, "random", games=400, out=tmp_path, progress=note)
    finally:
        tracemalloc.stop()
    assert sizes[400] - sizes[100] < 300 * 100  # An outcome that was kept would take more.


def compared(pairs):
    comparison = Comparison(("easy", "easy"))
    for pair in pairs:
        comparison.add(*pair)
    return comparison.data()


def test_a_win_share_is_judged_as_by_mcnemar():
    pairs = [(0, 0)] * 500 + [(1, 1)] * 460 + [(0, 1)] * 5 + [(1, 0)] * 35
    found = compared((game_of([a]), game_of([b])) for a, b in pairs)
    seat = next(each for each in found["measures"] if each["name"] == "Seat 0 wins")
    margin = stats.norm.isf(0.025 / 2 / len(found["measures"])) * 40**0.5 / 1000
    assert seat["interval"] == pytest.approx([0.03 - margin, 0.03 + margin])
    assert (found["differ"], found["changed_games"]) == (True, 40)


def test_luck_alone_is_seldom_called_a_difference():
    dice = random.Random(1)

    def lucky():
        return game_of([dice.randrange(2)], [dice.sample("ABCDEFGH", 2) for _ in range(2)])

    assert sum(compared((lucky(), lucky()) for _ in range(80))["differ"] for _ in range(40)) <= 2
