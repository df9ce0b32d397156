import json
import math
import random
import re
from collections import Counter
from functools import partial
from itertools import combinations

import pytest

import sundown
from sundown.lab import ratings, simulate, tournament
from sundown.lab.draw import make_draw
from sundown.lab.plan import Outcome
from sundown.lab.tournaments import Standings
from tests.lab.bots import First, Narrow
from tests.lab.test_command import Page


@pytest.fixture(autouse=True)
def fewer_draws(monkeypatch):
    monkeypatch.setattr(ratings, "DRAWS", 200)


def draw_of(bots, players):
    game = sundown.load("colt-express", players, belle=players == 1)
    return make_draw(game, {str(bot): "random" for bot in range(bots)}, 0)


@pytest.mark.parametrize("bots", [2, 3, 4, 9])
@pytest.mark.parametrize("players", [1, 2, 4, 6])
def test_each_deal_is_played_from_every_seat_and_all_play_equally_often(bots, players):
    draw = draw_of(bots, players)
    size, sat, met, seeds = draw.games_a_deal, Counter(), Counter(), set()
    for deal in range(bots * (bots - 1)):
        numbers = range(deal * size, (deal + 1) * size)
        [seed] = {draw.seed_of(number) for number in numbers}
        seeds.add(seed)
        by_seat = list(zip(*map(draw.seating, numbers), strict=True))
        assert len({tuple(sorted(seat)) for seat in by_seat}) == 1
        assert len(set(by_seat[0])) == min(bots, size)
        sat.update(by_seat[0])
        met.update(combinations(sorted(set(by_seat[0])), 2))
    assert len(seeds) == bots * (bots - 1) and len(set(sat.values())) == 1
    assert len(met) == math.comb(bots, 2) and (players != 2 or set(met.values()) == {2})


def rated(truth, players, games, dice, luck_of_the_deal):
    """The seat with the best strength plus Gumbel noise wins, which makes the ratings `truth`."""
    draw = draw_of(len(truth), players)
    standings = Standings(draw)
    for number in range(games):
        seating = draw.seating(number)
        if number % players == 0 or not luck_of_the_deal:
            form = [truth[bot] / ratings.ELO - math.log(dice.expovariate(1)) for bot in seating]
        else:
            form = form[1:] + form[:1]
        winners = [form.index(max(form))]
        standings.add([Outcome(number, 0, seating, 1, "", [0] * players, winners, [])])
    return standings.data()


@pytest.mark.parametrize(("players", "luck_of_the_deal"), [(2, False), (4, True)])
def test_intervals_cover_the_ratings_of_bots_of_known_strength(players, luck_of_the_deal):
    truth, dice, covered, errors, widths = [-150, 0, 150], random.Random(1), [], [], []
    for _ in range(35):
        for bot in rated(truth, players, 120 * players, dice, luck_of_the_deal)["bots"]:
            (low, high), true = bot["interval"], truth[int(bot["name"])]
            covered.append(low <= true <= high)
            errors.append((bot["rating"] - true) ** 2)
            widths.append(high - low)
    assert sum(covered) / len(covered) > 0.89
    # Nor are they wider than they need be: 95% is 3.92 standard errors.
    assert sum(widths) / len(widths) < 5 * math.sqrt(sum(errors) / len(errors))


def test_a_bot_that_never_loses_has_a_finite_rating_and_a_doubt():
    found = rated([-9000, 9000], 2, 20, random.Random(1), False)
    best, pair = found["bots"][0], found["pairs"][0]
    assert best["name"] == "1" and 0 < best["interval"][0] < best["rating"] < 1000
    assert pair["share"] == 1 and 0.6 < pair["interval"][0] < 0.9


def test_alone_bots_are_compared_on_the_same_deal():
    game = sundown.load("colt-express", 1, belle=True)
    found = tournament(game, "random,medium", games=16)
    assert [(bot["name"], bot["games"]) for bot in found["bots"]] == [("medium", 8), ("random", 8)]
    assert found["pairs"][0]["games"] == 8 and found["pairs"][0]["share"] > 0.5


def test_a_class_an_instance_and_a_name_with_arguments_play_alike(noon):
    forms = [
        "tests.lab.bots:Narrow(width=2, style=bold)",
        partial(Narrow, width=2),
        Narrow(seed=5, width=2),
        sundown.bot("tests.lab.bots:Narrow(width=2)"),
    ]
    found = [tournament(noon, {"it": form, "rival": First}, games=12) for form in forms]
    assert all(each == found[0] for each in found)
    assert found[0] != tournament(noon, {"it": Narrow, "rival": First}, games=12)


def test_a_sweep_is_named_by_its_arguments(noon):
    bots = [Narrow(width=1), partial(Narrow, width=2), "Hard(Iterations=3)", "easy", "easy"]
    assert {bot["name"] for bot in tournament(noon, bots, games=15)["bots"]} == {
        "Narrow(width=1, style='plain')",
        "Narrow(width=2)",
        "hard(iterations=3)",
        "easy (1)",
        "easy (2)",
    }


def test_it_resumes_on_other_cores_to_the_same_result(noon, tmp_path):
    bots, calls = {"=1+1": Narrow(width=2), "b": First, "c": "random", "d": "easy"}, []
    tournament(noon, bots, games=13, out=tmp_path)
    found = tournament(
        noon, bots, games=30, out=tmp_path, jobs=2, progress=lambda *n: calls.append(n)
    )
    assert found == tournament(noon, bots, games=30) and calls[0] == (14, 13)
    assert ",=1+1" not in (tmp_path / "games.csv").read_text("utf-8")
    with pytest.raises(sundown.SundownError, match="differs in its schedule"):
        simulate(noon, "easy", games=1, out=tmp_path)


def test_what_cannot_be_entered_says_why(noon):
    class Local(First):
        pass

    with pytest.raises(sundown.OptionError, match="cannot be sent to the workers"):
        tournament(noon, [Local, "easy"], games=3, jobs=2)
    with pytest.raises(sundown.OptionError, match="7 is not a bot"):
        tournament(noon, [7, "easy"])


def test_the_command_prints_ratings_and_pairs_and_writes_a_report(sundown_command, noon, tmp_path):
    bots = "medium, random,tests.lab.bots:Narrow(width=2,style='<b>')"
    asked = ["tournament", "high-noon", "--players", 3, "--bots", bots, "--games", 20]
    found = json.loads(sundown_command(*asked, "--json").out)
    assert found == tournament(noon, bots, games=20)
    assert (found["games"], found["version"], found["revision"]) == (20, sundown.__version__, 1)
    assert sum(bot["rating"] for bot in found["bots"]) == pytest.approx(0, abs=0.2)
    printed = sundown_command(*asked, "--report", "run.html").out
    assert re.search(r"^Against +1\. +2\. +3\.$", printed, re.MULTILINE) and "…" not in printed
    page = Page((tmp_path / "run.html").read_text("utf-8"))
    assert page.tags.count("table") == 3 and "<b>" in page.text and "b" not in page.tags


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ("--bots easy", "two bots or more"),
        ("--bots easy,easy,easy --games 3", "it takes 4 games"),
        ("--bots easy,hard(50)", "cannot read the arguments"),
        ("--bots easy,hard(iterations=5", "cannot read the arguments"),
        ("--bots easy,hard(iteration=5)", "did you mean 'iterations'"),
        ("--bots easy,tests.lab.bots:Narrow(depth=2)", "cannot be made: .*depth"),
    ],
)
def test_a_mistake_is_one_line(sundown_command, asked, cause):
    done = sundown_command("tournament", "revolver", *asked.split())
    assert (done.status, done.out) == (2, "")
    assert re.fullmatch(f"sundown: .*{cause}.*\n", done.err)
