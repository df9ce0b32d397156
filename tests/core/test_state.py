import pickle

import numpy
import pytest

import sundown


@pytest.fixture
def state():
    return sundown.load("colt-express").new(seed=7)


@pytest.fixture
def street(with_high_noon):
    return sundown.load("high-noon", players=3).new(seed=1)


def move(state, seat, text=""):
    state.apply(seat, next(a for a in state.legal_actions(seat) if text in state.describe(seat, a)))


def test_numpy_integers_are_seats_actions_and_seeds(state):
    seat = numpy.int64(state.actors[0])
    state.apply(seat, numpy.array(state.legal_actions(seat))[0])
    assert state.view(seat) == state.view(int(seat))
    assert state.sample(seat, numpy.uint32(5)).position() == state.sample(seat, 5).position()
    assert sundown.Record.loads(state.record().dumps()).replay(numpy.int8(1)).move_count == 1


def test_every_number_may_be_numpys_and_a_wrong_one_is_named():
    state = sundown.load("motley-west").new(seed=1)
    while not (state.clock().race and state.race_actions(state.actors[0])):
        state.apply(state.actors[0], state.default_action(state.actors[0]))
    seat = state.actors[0]
    hit = state.race_actions(seat)[0]
    calls = {
        "upto": lambda number: state.rewound(number).position(),
        "since": state.history,
        "probes": lambda number: state.can_take_back(seat, number),
        "recall": lambda number: state.sample(seat, 1, number).position(),
        "elapsed_ms": lambda number: state.timed_action(seat, hit, number),
        "action": lambda number: state.reaction_ms(seat, number),
    }
    for name, call in calls.items():
        assert call(numpy.int64(0)) == call(0)
        for wrong in ([], "x", True, float("nan")):
            with pytest.raises(sundown.OptionError, match=f"{name} must be"):
                call(wrong)


def test_an_illegal_move_names_what_would_work(state):
    seat = state.actors[0]
    with pytest.raises(
        sundown.IllegalAction, match=r"action 61 now: choose .* 22 \(Draw 3 cards\)"
    ):
        state.apply(seat, 61)
    with pytest.raises(sundown.IllegalAction, match=f"seat 9 may not act now: seat {seat} may"):
        state.apply(9, 22)
    state.playout(1)
    with pytest.raises(sundown.IllegalAction, match="the game is over"):
        state.apply(seat, 22)


@pytest.mark.parametrize("method", ["view", "events", "observe", "sample", "can_take_back"])
@pytest.mark.parametrize("seat", [-1, 4, "0", 2**70, True])
def test_a_seat_that_is_not_there_is_refused(state, method, seat):
    with pytest.raises(sundown.OptionError, match="seats run from 0 to 3"):
        getattr(state, method)(seat)


def test_events_are_copies_and_since_indexes_the_seats_own_list(state):
    state.playout(1)
    events = state.events(2)
    assert state.events(2, since=5) == events[5:]
    assert state.events(2, since=len(events) + 9) == state.events(2, since=2**70) == []
    events[0].clear()
    assert state.events(2)[0]["rule"] == "CE-15"


def test_a_clone_has_the_same_events_and_then_its_own(state):
    move(state, state.actors[0])
    before, twin = state.events(0), state.clone()
    twin.playout(1)
    assert twin.events(0)[: len(before)] == before == state.events(0)


def test_scenes_lead_the_page_from_the_opening_to_the_final_view(state):
    state.events(0)
    state.playout(1)
    shown = {}
    for event in state.events(0):
        shown |= event.get("scene", {})
    assert shown == state.game.scene(state)


def test_an_observation_holds_nothing_of_the_true_state(state):
    twin = state.sample(0, 3)
    assert twin.position() != state.position()
    assert pickle.dumps(twin.observe(0)) == pickle.dumps(state.observe(0))
    offered = {name for name in dir(state.observe(0)) if not name.startswith("_")}
    assert offered == {"game", "seat", "legal_actions", "view", "features", "sample"}


def test_an_observation_stays_as_it_was_when_the_game_goes_on(state):
    seen = state.observe(0)
    view = state.view(0)
    state.playout(1)
    assert seen.view == view


def test_a_played_card_comes_back_until_the_next_seat_acts(state):
    seat, before = state.actors[0], state.position()
    assert not state.can_take_back(seat)
    move(state, seat, "Play")
    assert state.can_take_back(seat)
    undone = state.taken_back(seat)
    assert (undone.position(), undone.record().moves) == (before, [])
    move(state, state.actors[0], "Play")
    assert not state.can_take_back(seat)
    with pytest.raises(sundown.IllegalAction, match="taken back"):
        state.taken_back(seat)


def test_a_draw_cannot_be_taken_back(state):
    seat = state.actors[0]
    move(state, seat, "Draw")
    assert not state.can_take_back(seat)


def test_a_sealed_choice_comes_back_whatever_others_have_sealed(street):
    move(street, 0)
    move(street, 2)
    assert [street.can_take_back(seat) for seat in range(3)] == [True, False, True]
    assert street.taken_back(0).history() == street.history()[1:]


def test_the_engine_finds_a_reveal_that_the_game_never_declared(street):
    for seat in range(3):
        move(street, seat)
    assert [street.can_take_back(seat) for seat in range(3)] == [False] * 3


@pytest.mark.parametrize("name", ["apply", "sample", "events", "can_take_back", "result"])
def test_help_works_compiled_too(name):
    assert len(getattr(sundown.State, name).__doc__) > 20
    assert ">>>" in sundown.State.__doc__
