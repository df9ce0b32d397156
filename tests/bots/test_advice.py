"""Hints and reviews."""

import pickle
import re

import pytest

import high_noon
import sundown
from sundown.bots.advice import Review, hint
from sundown.core.stakes import Stake
from tests.kit.spec import walk

GAMES = [info.id for info in sundown.catalog() if not info.live]
LAZY, CAREFUL, ALSO_CAREFUL, BOLD = range(4)
# The rolls on which each move hits. Only the first is worse than the others.
AIM = ((0, 0.1), (0, 0.7), (0.15, 0.85), (0.3, 1))
SHOTS = 4


class Range(high_noon.Street):
    """Seat 0 shoots at bottles, and needs three hits. Its best moves are known, and are equal."""

    def set_up(self):
        self.shown = []

    def actor_mask(self):
        return int(len(self.shown) < SHOTS)

    def legal(self, seat):
        return [LAZY, CAREFUL, ALSO_CAREFUL, BOLD]

    def perform(self, seat, action):
        hit = AIM[action][0] <= self.rng.fraction() < AIM[action][1]
        self.shown = [*self.shown, action]
        self.points = [self.points[0] + hit, 2.5]
        text = "North smashes a bottle." if hit else "North scares a crow."
        self.emit("hit" if hit else "miss", "HN-3", text, {"seat": 0})

    def copy(self):
        twin = Range(self.rules)
        twin.shown, twin.points = self.shown, self.points
        return twin

    def redeal(self, seat):
        pass


class Aiming(high_noon.Gunplay):
    def medium(self, seen):
        return LAZY

    def quick(self, world, seat):
        return CAREFUL


class Bottles(high_noon.HighNoon):
    def create(self):
        return Range(self)

    def tactics(self, seed):
        return Aiming(seed)

    def view(self, state, seat):
        return {"hits": state.points[0]}

    def stakes(self, view, seat):
        return [Stake.good(view["hits"], 0.1, "hits")]


@pytest.fixture
def bottles():
    return Bottles(high_noon.INFO, 2, {}, {"hand": 1, "cards": 3}, 1)


def shot(game, seed, moves):
    state = game.new(seed)
    for action in moves:
        state.apply(0, action)
    return state


def test_a_hint_finds_the_best_moves_their_chances_and_why(bottles):
    found = hint(bottles.new(0).observe(0), deals=1500)
    assert {move.steps[0].id for move in found.moves} == {CAREFUL, ALSO_CAREFUL, BOLD}
    three_of_four = 0.7**4 + 4 * 0.7**3 * 0.3
    assert all(move.chance == pytest.approx(three_of_four, abs=0.05) for move in found.moves)
    assert "too close to the next best" in found.moves[0].reason


def test_a_reason_says_what_the_move_brings(bottles, monkeypatch):
    monkeypatch.setattr(Range, "legal", lambda self, seat: [LAZY, CAREFUL])
    best, worst = hint(bottles.new(0).observe(0), deals=1500).moves
    assert best.reason == (
        "It beats the next best: expect 0.6 more hits."
        " In 7 deals of 10 it leads to “North smashes a bottle.”"
    )
    assert worst.reason.startswith("It trails the best move: expect 0.6 fewer hits.")
    assert "scares a crow" in worst.reason


def test_a_lesser_move_is_never_explained_by_its_merits_alone(bottles, monkeypatch):
    monkeypatch.setattr(Range, "legal", lambda self, seat: [LAZY, CAREFUL])
    monkeypatch.setattr(
        Bottles, "stakes", lambda self, view, seat: [Stake.good(-view["hits"], 0.1, "bottles")]
    )
    best, worst = hint(bottles.new(0).observe(0), deals=1500).moves
    told = r"It {} later on, despite 0.6 {} bottles: it did {} in (\d+) of \d+ deals, .* in (\d+)\."
    for move, words in (
        (best, ("beats the next best", "fewer", "better")),
        (worst, ("trails the best move", "more", "worse")),
    ):
        mostly, seldom = re.match(told.format(*words), move.reason).groups()
        assert int(mostly) > int(seldom)


def test_where_search_misleads_a_hint_keeps_to_the_games_own_move(bottles, monkeypatch):
    monkeypatch.setattr(Aiming, "hard", lambda self, seen: LAZY)
    assert [move.steps[0].id for move in hint(bottles.new(0).observe(0)).moves] == [LAZY]
    assert Review(0).work(shot(bottles, 0, [LAZY] * SHOTS)).report.mistakes == []


def test_a_review_finds_the_costliest_decisions(bottles):
    end = next(
        state
        for seed in range(100)
        if (state := shot(bottles, seed, [LAZY, CAREFUL, BOLD, LAZY])).points[0] == 3
        and state.rewound(1).points[0] == 1
        and state.rewound(3).points[0] == 2
    )
    # Both lazy shots happened to hit, and the game was won. They were mistakes all the same.
    report = Review(0, deals=100).work(end).report
    assert [(mistake.move, mistake.played) for mistake in report.mistakes] == [
        (3, "Pick the 0"),
        (0, "Pick the 0"),
    ]
    last = report.mistakes[0]
    assert (last.chance, last.better.chance) == pytest.approx((0.1, 0.7), abs=0.05)
    assert "your move" in last.better.reason
    assert [point.move for point in report.chart] == [0, 1, 2, 3, 4]
    assert report.chart[-1].chance == 1


def test_noise_is_not_called_a_mistake(bottles):
    suspects = 0
    for seed in range(25):
        review = Review(0, deals=8, seed=100 * seed).work(shot(bottles, seed, [BOLD] * SHOTS))
        assert review.report.mistakes == []
        suspects += len(review._suspects)
    assert suspects > 15


def test_a_review_in_pieces_shows_progress_and_ends_the_same(bottles):
    end, review, steps = shot(bottles, 1, [LAZY] * SHOTS), Review(0), [0]
    while review.report is None:
        review = pickle.loads(pickle.dumps(review.work(end, seconds=0)))
        steps.append(review.progress)
    assert steps == sorted(set(steps)) and len(steps) > SHOTS and steps[-1] == 1
    assert review.report == Review(0).work(end).report


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_in_words_and_uses_only_what_the_seat_knows(game):
    states = (state.clone() for state in walk(sundown.load(game), seed=2))
    choices = [s for s in states if s.actors and len(s.legal_actions(s.actors[0])) > 1]
    for state in (choices[len(choices) * 3 // 4], choices[-1]):
        seat = state.actors[0]
        found = hint(state.observe(seat), deals=2)
        assert found == hint(state.sample(seat, 5).observe(seat), deals=2)
        assert 1 <= len(found.moves) <= 3
        assert [m.chance for m in found.moves] == sorted(m.chance for m in found.moves)[::-1]
        for move in found.moves:
            assert 0 <= move.chance <= 1 and re.fullmatch(r"[A-Z][^{}]+[.”]", move.reason)
            world = state.clone()
            for step in move.steps:
                assert world.describe(seat, step.id) == step.text
                world.apply(seat, step.id)


@pytest.mark.parametrize("game", GAMES)
def test_every_set_up_has_the_same_stakes_from_start_to_end(game):
    info = sundown.load(game).info
    switches = [name for name, option in info.options.items() if option.maximum is None]
    for players in info.player_limits:
        for options in [{}, *({name: True} for name in switches)]:
            try:
                state = sundown.load(game, players, **options).new(0)
            except sundown.SundownError:
                continue
            first = state.game.stakes(state.view(0), 0)
            state.playout(0)
            last = state.game.stakes(state.view(0), 0)
            assert [stake[1:] for stake in first] == [stake[1:] for stake in last] != []


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda state: hint(state), "pass state.observe"),
        (lambda state: hint(state.observe(0), deals="many"), "deals must be"),
        (lambda state: hint(state.observe(0), seconds=-1), "seconds must be"),
        (lambda state: hint(state.observe(0), seed="x"), "a seed is"),
        (lambda state: Review(0, deals=0), "deals must be"),
        (lambda state: Review(2).work(state), "there is no seat 2"),
    ],
)
def test_a_wrong_request_for_advice_names_its_cause(ask, cause):
    with pytest.raises(sundown.OptionError, match=cause):
        ask(sundown.load("revolver").new(seed=1))
