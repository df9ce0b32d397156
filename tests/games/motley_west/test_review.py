"""The review blames what a seat could have known, and never a slow hand."""

import pytest

import sundown
from sundown.bots.advice import Review
from sundown.games.motley_west.rules.actions import HIT, WAIT, name_action
from tests.games.motley_west.moves import (
    ARMED,
    BLUE_RED,
    BLUE_SCARF,
    GUN,
    RED_BLUE,
    RED_HAT,
    YELLOW,
    attempt,
    last_card,
    table,
    window,
)


def review(state, seat=0):
    return Review(seat).work(state).report


def kinds(state, seat=0):
    return [mistake.prompt.split(": ")[1] for mistake in review(state, seat).mistakes]


def hit(state, tick, action):
    window(state, {0: tick}).apply(0, action)
    return state


def test_a_false_hit_says_why_the_cards_did_not_match():
    [mistake] = review(attempt(table(RED_HAT, BLUE_RED, YELLOW), 0, 0, 1)).mistakes
    assert (mistake.move, mistake.prompt) == (0, "Card 3: a false hit")
    assert [step.id for step in mistake.better.steps] == [WAIT]
    assert mistake.better.reason.startswith("No two top cards matched. The cards named in the game")
    assert mistake.better.reason.endswith("It cost a Fame token.")
    assert mistake.loss > 0


def test_a_false_hit_without_fame_costs_a_lock():
    state = attempt(table(RED_HAT, BLUE_RED, YELLOW, fame=[0, 3, 3], pot=3), 0, 0, 1)
    [mistake] = review(state).mistakes
    assert mistake.better.reason.endswith("sitting out 6 cards.")
    assert mistake.loss > 0


@pytest.mark.parametrize(
    ("named", "kind"), [(name_action(0, 2), "a wrong pile"), (WAIT, "no piles named")]
)
def test_a_true_hit_that_is_badly_named_shows_the_right_piles(named, kind):
    state = hit(table(RED_HAT, RED_BLUE, YELLOW), 7, named)
    [mistake] = review(state).mistakes
    assert (mistake.move, mistake.prompt) == (3, f"Card 3: {kind}")
    assert [step.id for step in mistake.better.steps] == [name_action(0, 1)]


def test_a_match_that_everyone_let_go_is_a_mistake_of_each():
    state = window(last_card(RED_HAT, RED_BLUE, YELLOW))
    assert state.is_over
    for seat in range(3):
        [mistake] = review(state, seat).mistakes
        assert (mistake.move, mistake.prompt.split(": ")[1]) == (seat, "a match let go")
        assert [step.id for step in mistake.better.steps] == [HIT, name_action(0, 1)]
        assert (mistake.chance, mistake.better.chance > 0.6) == (0.333, True)


def test_a_match_that_stands_for_several_windows_is_one_mistake():
    state = table(YELLOW, RED_HAT, RED_BLUE, YELLOW, YELLOW, revealer=2)
    assert kinds(window(window(state))) == ["a match let go"]


def test_an_arrest_is_no_mistake():
    report = review(attempt(table(RED_HAT, RED_BLUE, YELLOW), 0, 0, 1))
    assert (report.decisions, report.mistakes) == (2, [])


def test_the_poorer_of_two_matches_is_a_mistake_where_it_decides_the_game():
    state = last_card(GUN, ARMED, BLUE_SCARF, RED_BLUE, fame=[1, 4, 4, 3])
    assert kinds(attempt(state.clone(), 0, 2, 3)) == ["the poorer match"]
    assert kinds(attempt(state, 0, 0, 1)) == []


def test_losing_a_race_is_no_mistake():
    report = review(attempt(table(RED_HAT, RED_BLUE, YELLOW), 1, 0, 1))
    assert (report.decisions, report.mistakes) == (0, [])


def test_a_hit_that_comes_just_after_its_window_is_only_slow():
    def covered():
        state = table(RED_HAT, RED_BLUE, YELLOW)
        stacks = state.position()["stacks"]
        stacks.insert(0, stacks.pop(stacks.index(YELLOW)))
        return window(table(RED_HAT, RED_BLUE, YELLOW, stacks=stacks))

    assert kinds(hit(covered(), 1, WAIT)) == []
    assert sorted(kinds(hit(covered(), 9, WAIT))) == ["a false hit", "a match let go"]


def test_a_seat_that_is_locked_out_lets_nothing_go():
    state = window(table(RED_HAT, RED_BLUE, YELLOW, locks=[3, 0, 0], fame=[0, 3, 3], pot=3))
    assert (kinds(state, 0), kinds(state, 1)) == ([], ["a match let go"])


def test_a_card_that_was_never_shown_is_not_held_against_the_seat():
    reports = [
        review(window(table(RED_HAT, hidden, YELLOW, seen=[[1], [0], [1]])))
        for hidden in (RED_BLUE, BLUE_RED)
    ]
    assert reports[0] == reports[1]
    assert reports[0].mistakes == []


def test_the_cards_to_come_change_no_judgement():
    stacks = table(RED_HAT, BLUE_RED, YELLOW).position()["stacks"]
    first, second = (
        review(attempt(table(RED_HAT, BLUE_RED, YELLOW, stacks=order), 0, 0, 1))
        for order in (stacks, stacks[::-1])
    )
    assert first == second


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_chances_start_even_and_go_to_the_best_player(players):
    state = sundown.load("motley-west", players=players).new(seed=players)
    bots = [sundown.bot("easy" if seat else "hard", seed=seat) for seat in range(players)]
    while actors := state.actors:
        state.apply(actors[0], bots[actors[0]].choose(state.observe(actors[0])))
    reports = [review(state, seat) for seat in range(players)]
    for points in zip(*(report.chart for report in reports), strict=True):
        assert sum(point.chance for point in points) == pytest.approx(1, abs=0.01)
    chart = [point.chance for point in reports[0].chart]
    assert chart[0] == pytest.approx(1 / players, abs=0.001)
    assert chart[-10] > 0.9
    for seat, report in enumerate(reports):
        losses = [mistake.loss for mistake in report.mistakes]
        assert losses == sorted(losses, reverse=True)
        assert all(loss >= 0 for loss in losses)
        for mistake in report.mistakes:
            legal = state.rewound(mistake.move).legal_actions(seat)
            assert mistake.better.steps[0].id in legal


def given_away(state, seat=0):
    verdict = review(state, seat).verdict
    return verdict and verdict.given_away


def test_the_verdict_sets_the_points_lost_against_those_that_were_there():
    def gun_match(**more):
        return last_card(GUN, ARMED, YELLOW, **more)

    assert given_away(attempt(gun_match(), 0, 0, 1)) == 0
    assert given_away(window(gun_match())) == 1
    # A token of 2 points is lost, and then the match of 6 is taken after all.
    assert given_away(attempt(attempt(gun_match(), 0, 0, 2), 0, 0, 1)) == 0.25


def test_a_match_let_go_counts_as_much_for_a_seat_that_can_no_longer_win():
    state = window(last_card(GUN, ARMED, YELLOW, fame=[0, 9, 0]))
    assert review(state).verdict.cost < 0.02
    assert given_away(state) == 1


def test_lost_races_or_a_single_slip_make_no_verdict():
    assert given_away(attempt(table(GUN, ARMED, YELLOW), 1, 0, 1)) is None
    assert given_away(attempt(table(RED_HAT, BLUE_RED, YELLOW), 0, 0, 1)) is None


def test_a_puzzle_takes_either_of_two_equal_matches():
    state = hit(table(RED_HAT, RED_BLUE, RED_BLUE, YELLOW), 7, name_action(0, 3))
    [mistake] = review(state).mistakes
    assert mistake.solutions == [name_action(0, 1), name_action(0, 2)]


def test_a_false_hit_offers_the_board_both_moves():
    [mistake] = review(attempt(table(RED_HAT, BLUE_RED, YELLOW), 0, 0, 1)).mistakes
    assert {action["id"] for action in mistake.actions} == {WAIT, HIT, mistake.action}
    assert mistake.solutions == [WAIT]
