"""What a review adds to its mistakes: the verdict, their situations and puzzles."""

from statistics import fmean

import pytest

import sundown
from sundown.bots.advice import Review, Verdict
from sundown.bots.advice.puzzles import solutions
from sundown.bots.advice.trials import Budget, Estimate
from tests.bots import test_advice
from tests.bots.test_advice import ALSO_CAREFUL, BOLD, CAREFUL, LAZY, SHOTS, shot

bottles = test_advice.bottles


def test_the_verdict_is_what_the_choices_cost(bottles):
    # With three careful shots to come, the first wins if all three hit, or if it and two do.
    end = shot(bottles, 0, [LAZY])
    verdict = Review(0, deals=400).work(end).report.verdict
    assert verdict.cost == pytest.approx(0.6 * 3 * 0.7**2 * 0.3, abs=0.07)
    assert (verdict.given_away, verdict.grade) == (1, "costly")


def test_neither_bad_luck_nor_noise_adds_up_to_blame(bottles):
    ends = [shot(bottles, seed, [CAREFUL] * SHOTS) for seed in range(40)]
    lost = [end for end in ends if end.points[0] < 3]
    assert len(lost) > 5
    reports = [Review(0, deals=30, seed=at).work(end).report for at, end in enumerate(lost)]
    assert fmean(report.verdict.cost for report in reports) < 0.06


def test_the_same_cost_is_worse_where_less_hung_on_the_choices():
    costs = [Estimate(0.1, 0.03), Estimate(0.1, 0.04)]
    assert Verdict.of(costs, kept=0.3) == Verdict(0.4, 0.1, "sound", 0.2)
    assert [Verdict.of(costs, kept).grade for kept in (2, 0.1, -1)] == ["sharp", "loose", "costly"]
    assert Verdict.of([Estimate(-0.1, 0.1)], 0.6) == Verdict(0.0, 0.2, "sharp", 0.0)


def test_without_a_decision_there_is_no_verdict(bottles):
    assert Review(0).work(bottles.new(0)).report.verdict is None


def test_a_puzzle_accepts_every_move_that_is_as_good(bottles, monkeypatch):
    monkeypatch.setattr(test_advice, "AIM", ((0, 0.1), (0, 0.7), (0, 0.7), (0, 0.3)))
    (mistake,) = Review(0).work(shot(bottles, 0, [LAZY])).report.mistakes
    assert mistake.solutions == [CAREFUL, ALSO_CAREFUL]
    assert (mistake.action, mistake.situation) == (LAZY, "Move 1")
    assert [action["id"] for action in mistake.actions] == [LAZY, CAREFUL, ALSO_CAREFUL, BOLD]


def test_there_is_no_puzzle_where_nearly_any_move_would_do(bottles):
    (mistake,) = Review(0).work(shot(bottles, 0, [LAZY])).report.mistakes
    assert mistake.solutions == []


def test_there_is_no_puzzle_whose_answer_is_beaten_or_no_better(bottles, monkeypatch):
    monkeypatch.setattr(test_advice, "AIM", ((0, 0.1), (0, 0.9), (0, 0.5), (0, 0.1)))
    seen = bottles.new(0).observe(0)
    assert solutions(seen, LAZY, CAREFUL, Budget(200), 0) == [CAREFUL]
    assert solutions(seen, LAZY, ALSO_CAREFUL, Budget(200), 0) == []
    assert solutions(seen, CAREFUL, CAREFUL, Budget(200), 0) == []


@pytest.mark.parametrize("game", [info.id for info in sundown.catalog()])
def test_a_situation_is_a_short_line_that_follows_the_game(game):
    end = sundown.load(game).new(seed=3)
    end.playout(seed=1)
    states = [end.rewound(end.move_count * part // 5) for part in range(5)]
    lines = [end.game.situation(state.view(state.actors[0]), state.actors[0]) for state in states]
    assert len(set(lines)) == len(lines)
    assert all(10 < len(line) < 80 for line in lines)
