"""Each printed rule and ruling of play, and each worked example."""

from collections import Counter

import pytest

import sundown
from sundown.games.motley_west.rules.actions import HIT, WAIT, name_action
from sundown.games.motley_west.rules.cards import Bounty, Outlaw, judge
from tests.games.motley_west.moves import (
    ARMED,
    BLUE_RED,
    BLUE_SCARF,
    GUN,
    RED_BLUE,
    RED_HAT,
    YELLOW,
    attempt,
    column,
    last_card,
    phase,
    point,
    shown,
    table,
    window,
)


def new(players=3, seed=1):
    return sundown.load("motley-west", players=players).new(seed=seed)


def deck(kind):
    box = sundown.load("motley-west").box
    return [box.faces[face] for face in box.deck if isinstance(box.faces[face], kind)]


@pytest.mark.parametrize("players", [2, 7])
def test_mo_1_three_to_six_play(players):
    with pytest.raises(sundown.OptionError, match="3-6"):
        new(players)


def test_mo_2_mo_4_mo_6_mo_7_the_outlaws():
    colours = ("red", "blue", "yellow")
    assert Counter((o.hat.name, o.scarf.name, o.armed) for o in deck(Outlaw)) == {
        (hat, scarf, armed): 1 if armed else 4
        for hat in colours
        for scarf in colours
        for armed in (False, True)
    }


def test_mo_2_mo_5_mo_7_the_bounties():
    bounties = deck(Bounty)
    assert (len(bounties), sum(bounty.reward for bounty in bounties)) == (27, 81_000)
    assert sorted(Counter(bounty.wanted for bounty in bounties).values()) == [3] + [4] * 6
    for bounty in bounties:
        fits = sum(judge(bounty, outlaw).match for outlaw in deck(Outlaw))
        assert fits == (9 if bounty.item == "gun" else 12)


@pytest.mark.parametrize("players", [3, 6])
def test_mo_3_mo_11_mo_12_three_tokens_each_and_an_empty_pot(players):
    state = new(players)
    assert (column(state, "fame"), state.view()["pot"]) == ([3] * players, 0)
    assert state.game.components["fame"]["tokens"] == 18


@pytest.mark.parametrize(("players", "each"), [(3, 24), (4, 18), (6, 12)])
def test_mo_8_the_deck_is_shuffled_and_shared_evenly(players, each):
    state = new(players)
    assert {seat["stack"] + seat["pile"] for seat in state.view()["seats"]} == {each}
    assert state.position()["stacks"] != new(players, seed=2).position()["stacks"]


def test_mo_9_mo_10_mo_14_example_8_the_first_two_of_five_hold_the_extra_cards():
    state = sundown.load("motley-west", players=5).from_position({"revealer": 3})
    assert [s["stack"] + s["pile"] for s in state.view()["seats"]] == [14, 14, 14, 15, 15]
    for _ in range(71):
        window(state)
    assert (state.view()["revealer"], column(state, "stack")) == (4, [0] * 5)


def test_mo_14_any_seat_may_start():
    assert {new(4, seed).view()["revealer"] for seed in range(30)} == {0, 1, 2, 3}


def test_mo_15_mo_16_mo_52_the_next_seat_flips_its_first_card_unasked():
    state = window(table(YELLOW, [], BLUE_RED, revealer=2, stacks=[GUN, ARMED]))
    assert state.position()["piles"] == [[YELLOW, GUN], [], [BLUE_RED]]
    assert shown(window(state)) == {1: "Armed Outlaw: red hat, blue scarf"}


def test_mo_17_mo_18_a_covered_card_is_hidden_from_its_owner_too():
    state = table(RED_HAT, stacks=[YELLOW])
    assert list(shown(state, 0)) == [0]
    assert list(shown(window(state), 0)) == [1]


def test_mo_21_a_buried_card_does_not_match():
    state = attempt(table([RED_HAT, YELLOW], RED_BLUE), 2, 0, 1)
    assert column(state, "points") == [6, 6, 4]


@pytest.mark.parametrize(
    ("first", "second", "rule", "points"),
    [
        pytest.param(RED_HAT, RED_BLUE, "MO-23", 4, id="mo_23 mo_36 example 1"),
        pytest.param(RED_BLUE, RED_HAT, "MO-23", 4, id="mo_22 either order"),
        pytest.param(BLUE_SCARF, RED_BLUE, "MO-23", 3, id="mo_23 a scarf"),
        pytest.param(RED_HAT, YELLOW, "MO-23", 0, id="mo_23 another colour"),
        pytest.param(RED_BLUE, RED_BLUE, "MO-22", 0, id="mo_22 two outlaws"),
        pytest.param(GUN, GUN, "MO-22", 0, id="mo_22 two bounties"),
        pytest.param(RED_HAT, BLUE_RED, "MO-24", 0, id="mo_24 mo_38 example 2"),
        pytest.param(RED_HAT, ARMED, "MO-25", 0, id="mo_25"),
        pytest.param(GUN, ARMED, "MO-26", 6, id="mo_26"),
        pytest.param(GUN, "armed yellow yellow", "MO-26", 6, id="mo_27"),
        pytest.param(GUN, YELLOW, "MO-28", 0, id="mo_28 example 4"),
    ],
)
def test_what_matches(first, second, rule, points):
    state = point(table(first, second), 2, 0, 1)
    assert state.view()["verdict"] == {"match": points > 0, "points": points}
    assert state.view()["glimpse"]["rule"] == rule
    at = window(state).position()
    if points:
        assert (at["piles"], at["won"][2]) == ([[], [], []], [first, second])
        assert column(state, "points") == [6, 6, 6 + points]
    else:
        assert (at["piles"], at["fame"], at["pot"]) == ([[first], [second], []], [3, 3, 2], 1)


def test_mo_29_anyone_may_hit_and_nobody_must():
    state = table(RED_HAT, RED_BLUE)
    assert [state.legal_actions(seat)[:2] for seat in range(3)] == [[WAIT, HIT]] * 3
    assert column(window(state), "points") == [6, 6, 6]


def test_mo_30_a_seat_with_an_empty_stack_may_hit():
    state = last_card(RED_HAT, RED_BLUE, YELLOW)
    assert column(state, "stack") == [0, 0, 0]
    assert column(attempt(state, 1, 0, 1), "points") == [6, 10, 6]


def test_mo_31_mo_32_mo_53_mo_60_the_earliest_hit_halts_play_with_all_covered():
    state = window(table(RED_HAT, RED_BLUE), {0: 9, 1: 5, 2: 4})
    assert (phase(state), state.actors, shown(state, 2)) == ("naming", [2], {})


def test_mo_33_mo_34_mo_65_the_named_tops_show_to_all_and_may_be_the_callers_own():
    state = point(table(RED_HAT, YELLOW, RED_BLUE), 2, 0, 2)
    for seat in (0, 1, 2, None):
        view = state.view(seat)
        assert list(shown(state, seat)) == view["named"] == [0, 2]
        assert (view["caller"], view["revealer"], view["verdict"]["match"]) == (2, 0, True)


def test_mo_35_only_pairs_of_piles_with_cards_can_be_named():
    state = window(table(RED_HAT, [], RED_BLUE, YELLOW), {1: 0})
    names = [state.game.notation(action) for action in state.legal_actions(1)]
    assert names == ["wait", "name 0 2", "name 0 3", "name 2 3"]
    assert name_action(3, 2) == name_action(2, 3)
    with pytest.raises(sundown.IllegalAction):
        state.apply(1, name_action(0, 1))
    assert column(state, "fame") == [3] * 4


def test_mo_37_mo_39_example_3_a_failure_feeds_the_pot_and_an_arrest_takes_it():
    state = attempt(table(BLUE_SCARF, ARMED, GUN), 0, 0, 1)
    assert (phase(state), shown(state), state.view()["pot"]) == ("retry", {}, 1)
    assert all(HIT in state.legal_actions(seat) for seat in range(3))
    attempt(state, 1, 1, 2)
    assert (column(state, "fame"), state.view()["pot"]) == ([2, 4, 3], 0)
    assert column(state, "points")[1] == 6 + 4 * 2


def test_mo_40_mo_41_mo_43_example_5_a_chain_reaction():
    piles = ["yellow scarf 4000", "blue hat 2000"], "outlaw blue blue", "outlaw red yellow"
    state = attempt(table(*piles, revealer=1), 2, 0, 1)
    assert (phase(state), shown(state)) == ("chain", {0: "Bounty: yellow scarf, $4,000"})
    assert column(state, "points")[2] == 6 + 3
    attempt(state, 2, 0, 2)
    assert (column(state, "points")[2], column(state, "pile")) == (6 + 8, [0, 0, 0])
    assert list(shown(window(state))) == [2]


def test_mo_43_the_caller_does_not_change_who_flips_next():
    for caller in range(3):
        assert window(attempt(table(GUN, YELLOW), caller, 0, 1)).view()["revealer"] == 1


def test_mo_42_an_old_match_can_still_be_named():
    state = window(window(table(RED_HAT, RED_BLUE, [], [], revealer=1)))
    assert column(attempt(state, 3, 0, 1), "arrests") == [0, 0, 0, 1]


def test_mo_44_mo_45_example_7_failing_without_fame_locks_for_six_cards():
    state = attempt(table(GUN, YELLOW, fame=[0, 5, 4]), 0, 0, 1)
    assert (state.view()["pot"], column(state, "fame")) == (0, [0, 5, 4])
    for lock in range(6, 0, -1):
        assert (column(state, "lock"), state.legal_actions(0)) == ([lock, 0, 0], [WAIT])
        assert state.race_actions(0) == []
        window(state)
    assert HIT in state.legal_actions(0)
    assert column(state, "pile")[0] == 3


def test_mo_46_mo_50_mo_51_example_9_nobody_ever_hits():
    state, ms = new(), 0
    while not state.is_over:
        ms += state.clock().ms
        window(state)
    assert (state.move_count, ms) == (216, 109_500)
    assert (state.result().scores, state.result().winners) == ([6, 6, 6], [0, 1, 2])


def test_mo_47_mo_56_the_last_card_has_longer_windows_until_one_passes():
    state = last_card(RED_HAT, RED_BLUE, YELLOW)
    assert (state.clock().ms, state.clock().show_ms) == (3000, 1000)
    assert state.legal_actions(0)[-1] == HIT + 29
    attempt(state, 0, 0, 1)
    assert (phase(state), state.clock().ms) == ("chain", 3000)
    assert window(state).is_over


def test_mo_48_mo_49_example_10_the_score():
    won = [["red hat 2000", GUN, "outlaw red yellow", "armed blue blue"], [], []]
    rest = table(YELLOW, won=won).position()["stacks"]
    result = window(table([*rest, YELLOW], won=won, fame=[4, 1, 2], pot=2)).result()
    assert [item.points for item in result.lines[0].items] == [7, 2, 8]
    assert (result.scores, result.winners, result.reason) == ([17, 2, 4], [0], "points")


def test_mo_54_no_hit_outside_a_window_or_before_two_piles_hold_cards():
    assert new().legal_actions(0) == [WAIT]
    state = window(table(GUN, YELLOW), {0: 0})
    assert (state.race_actions(0), state.legal_actions(1)) == ([], [])
    state.apply(0, name_action(0, 1))
    assert [state.legal_actions(seat) for seat in range(3)] == [[WAIT]] * 3


def test_mo_55_mo_62_naming_nobody_is_a_failure_without_a_verdict():
    state = window(table(RED_HAT, RED_BLUE), {1: 0})
    state.apply(1, state.default_action(1))
    assert (phase(state), column(state, "fame"), shown(state)) == ("retry", [3, 2, 3], {})


@pytest.mark.parametrize(("hitters", "caller"), [((0, 1, 3), 3), ((0, 1), 0), ((0, 1, 2, 3), 2)])
def test_mo_61_example_6_a_dead_heat_goes_clockwise_from_the_revealers_left(hitters, caller):
    state = table(GUN, YELLOW, [], [], revealer=1)
    assert state.clock().precedence == (2, 3, 0, 1)
    window(state, dict.fromkeys(hitters, 7))
    assert (state.actors, column(state, "fame")) == ([caller], [3] * 4)


def test_mo_66_a_verdict_takes_effect_when_its_showing_ends():
    state = point(table(RED_HAT, RED_BLUE), 2, 0, 1)
    assert (column(state, "pile"), column(state, "points")) == ([1, 1, 0], [6, 6, 6])


def test_mo_51_each_phase_has_its_clock():
    state = table([YELLOW, RED_HAT], RED_BLUE, GUN)

    def timing():
        clock = state.clock()
        return clock.ms, clock.show_ms, clock.race, clock.full

    assert timing() == (1500, 1000, True, False)
    window(state, {0: 1})
    assert timing() == (5000, None, False, False)
    state.apply(0, name_action(0, 1))
    assert timing() == (1500, 1500, False, True)
    window(state)
    assert timing() == (1500, 1000, True, False)
    attempt(state, 0, 0, 2)
    assert timing() == (1500, None, True, False)
    assert table(GUN, options={"window_ticks": 4}).clock().show_ms == 400


def test_mo_59_a_tick_is_100_ms():
    state = table(GUN, YELLOW)
    ticks = [state.timed_action(0, HIT, ms) - HIT for ms in (-5, 0, 99, 100, 1499, 9999)]
    assert ticks == [0, 0, 0, 1, 14, 14]
    assert [state.reaction_ms(0, action) for action in (WAIT, HIT + 7)] == [None, 750]
