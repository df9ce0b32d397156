"""Set-up, turns, and the two-sided tiles."""

from collections import Counter
from itertools import product

import pytest

import sundown
from tests.games.most_wanted.table import (
    answer,
    do,
    each,
    offered,
    pick,
    play,
    ranks,
    standings,
    table,
    told,
)
from tests.kit import walk

BLUFF = "7:red Q:red K:red A:blue"
TRUTH = "7:red Q:red K:red A:red"


def test_mw_1_two_to_eight_play():
    assert [sundown.load("most-wanted", players=count).players for count in (2, 8)] == [2, 8]
    for count in (1, 9):
        with pytest.raises(sundown.OptionError, match="2-8"):
            sundown.load("most-wanted", players=count)


def test_mw_2_mw_3_mw_4_mw_5_mw_6_mw_7_the_set_up():
    state = sundown.load("most-wanted", players=8).new(seed=1)
    position = state.position()
    deck = Counter(position["deck"] + [card for hand in position["hands"] for card in hand])
    kinds = product(
        ["6", "7", "8", "9", "10", "J", "Q", "K", "A"], ["blue", "red", "green", "yellow"]
    )
    assert deck == {f"{rank} {colour}": 2 for rank, colour in kinds}
    assert (standings(state), each(state, "cards")) == (" ".join(["0/0"] * 8), [5] * 8)
    assert position["hands"] != state.game.new(seed=2).position()["hands"]


def test_mw_9_anyone_may_start():
    game = sundown.load("most-wanted")
    assert {game.new(seed=seed).actors[0] for seed in range(30)} == {0, 1, 2, 3}


def test_mw_8_mw_9_the_opening_duel_only_finds_the_starter():
    state = table("A", "K", "6", opening_duel=True, spaces=[5, 5, 5])
    play(state, "A", "K", "6")
    assert (state.actors, state.view()["phase"], state.view()["turns"]) == ([2], "turn", 0)
    assert (standings(state), each(state, "cards")) == ("5/0 5/0 5/0", [5, 5, 5])
    assert ranks(state.view()["discards"]) == "A K 6"


def test_mw_10_mw_11_mw_12_mw_70_each_tile_turns_over_alone():
    sides = (("Church", "Saloon"), ("Honest Labor", "Dishonest Labor"), ("Duel", "Shootout"))
    for flips in product((False, True), repeat=3):
        options = dict(zip(("saloon", "dishonest_labor", "shootout"), flips, strict=True))
        names = [tile["name"] for tile in table("", "", **options).view()["tiles"]]
        faces = [side[flip] for side, flip in zip(sides, flips, strict=True)]
        assert names == ["Pony Express", "Stagecoach", "Train", *faces]


def test_mw_13_turns_go_clockwise_with_one_action_each():
    state, order = table("", "", "", actor=1), []
    for _ in range(4):
        order += state.actors
        do(state, order[-1], "rest", "confirm")
    assert order == [1, 2, 0, 1]


def test_mw_81_hands_hold_5_to_8_between_actions():
    game = sundown.load("most-wanted", players=8, saloon=True)
    sizes = set()
    for seed in range(3):
        for state in walk(game, seed):
            if state.view()["phase"] == "turn":
                sizes |= set(each(state, "cards"))
    assert (min(sizes), max(sizes)) == (5, 8)


@pytest.mark.parametrize(
    ("spaces", "bags", "winners"),
    [([3, 4, 2], [9, 0, 0], [1]), ([4, 4, 2], [0, 1, 9], [1]), ([4, 4, 2], [1, 1, 0], [0, 1])],
)
def test_mw_82_play_stops_after_1000_turns(spaces, bags, winners):
    state = table("", "", "", turns=998, missed=[0, 1, 0], spaces=spaces, bags=bags)
    do(state, 0, "rest", "confirm")
    assert (state.result().winners, state.result().reason) == (winners, "turn-limit")


def test_mw_26_mw_28_mw_55_mw_83_church_in_plain_sight():
    state = table("6 7", "", "", bags=[4, 0, 0])
    do(state, 0, "rest")
    play(state, "6 7")
    for seat in (1, None):
        view = state.view(seat)
        assert (view["outlaws"][0]["bags"], view["outlaws"][0]["cards"]) == (4, 7)
        assert (ranks(view["discards"]), view["deck"]) == ("6 7", 53)


def test_mw_57_discards_are_optional_and_land_before_the_draw():
    state = table("", "", "")
    do(state, 0, "rest", "confirm")
    assert each(state, "cards")[0] == 7
    state = table("6 7", "", "", deck_size=0)
    do(state, 0, "rest")
    play(state, "6 7")
    assert state.view()["discards"] == []


@pytest.mark.parametrize(("space", "bags", "after"), [(6, 0, "5/0"), (6, 2, "6/1"), (0, 0, "0/0")])
def test_example_9_mw_25_mw_56_mw_58_the_saloon_costs_a_bag_or_a_space(space, bags, after):
    state = table("6 7", "", "", saloon=True, spaces=[space, 0, 0], bags=[bags, 0, 0])
    do(state, 0, "rest")
    play(state, "6 7")
    assert standings(state) == f"{after} 0/0 0/0"
    assert (each(state, "cards")[0], told(state, "draw")[0]["count"]) == (8, 5)


def test_example_7_mw_27_mw_59_mw_71_honest_labor_takes_one_colour():
    state = table("6:blue 7:blue Q:blue K:red K:red A:green A:red", "", "", bags=[63, 0, 0])
    do(state, 0, "labor")
    assert "confirm" not in offered(state, 0)
    pick(state, 0, "7")
    assert offered(state, 0) == ["pick 6 blue", "pick Q blue", "confirm"]
    play(state, "6 Q")
    assert (each(state, "bags")[0], each(state, "cards")[0], state.view()["deck"]) == (69, 5, 54)


def test_one_move_labors_with_the_longest_colour_or_discards_the_odd_cards():
    for tile, gone in (("labor", "7 Q K"), ("rest", "7 K")):
        state = table("7:red Q:red K:red Q:blue A:blue", "", "")
        do(state, 0, tile, "suggested")
        assert ranks(state.view()["discards"]) == gone


def test_example_6_mw_60_mw_61_mw_62_mw_63_a_duel_pays_the_bail_that_is_due():
    state = table("K", "Q", "", spaces=[4, 9, 0], bags=[0, 1, 0])
    do(state, 0, "fight")
    assert offered(state, 0) == ["target 1", "target 2"]
    do(state, 0, "target 1")
    assert (state.actors, offered(state, 0)) == ([0], ["size 1", "size 2"])
    do(state, 0, "size 1")
    assert all(move.startswith(("pick", "suggested")) for move in offered(state, 1))
    play(state, "K", "Q")
    assert standings(state) == "7/0 7/0 0/0"


def test_mw_62_mw_63_the_target_can_win_and_space_0_pays_nothing():
    for hands, after in ((("K", "Q"), "5/2 0/0 0/0"), (("Q", "K"), "5/0 2/0 0/0")):
        state = table(*hands, "", spaces=[5, 0, 0], bags=[2, 0, 0])
        do(state, 0, "fight", "target 1", "size 1")
        play(state, *hands)
        assert standings(state) == after


def test_mw_64_mw_65_a_shootout_takes_on_any_number():
    state = table("7 7 7", "", "Q Q Q", "K K A", shootout=True, spaces=[1] * 4, bags=[1] * 4)
    do(state, 0, "fight", "target 3")
    assert offered(state, 0) == ["size 1", "size 2", "size 3", "target 1", "target 2"]
    do(state, 0, "target 2", "size 3")
    play(state, "7 7 7", None, "Q Q Q", "K K A")
    assert standings(state) == "1/0 1/1 3/1 1/0"


def claim(hand, *challengers, **fields):
    state = table(hand, "", "", dishonest_labor=True, **fields)
    do(state, 0, "labor")
    play(state, hand)
    assert (state.actors, state.view()["discards"], each(state, "played")[0]) == ([1, 2], [], [])
    answer(state, *challengers, yes="challenge", no="believe")
    return state


def test_mw_66_mw_67_mw_83_an_unchallenged_bluff_pays_and_then_shows():
    state = claim(BLUFF)
    assert (each(state, "bags"), ranks(state.view()["discards"])) == ([8, 0, 0], "7 Q K A")


def test_mw_68_doubting_the_truth_costs_a_turn():
    state = claim(TRUTH, 1)
    assert (each(state, "bags"), state.actors, each(state, "missed")) == ([8, 0, 0], [2], [0] * 3)


def test_example_8_mw_69_a_lie_is_shared_out():
    state = claim(BLUFF, 1, 2)
    assert (each(state, "bags"), state.actors) == ([2, 2, 2], [1])
    assert each(claim(BLUFF, 2), "bags") == [4, 0, 4]


def test_mw_71_missed_turns_add_up_and_bar_nothing_else():
    state = claim(TRUTH, 2, missed=[0, 0, 1])
    assert each(state, "missed") == [0, 0, 2]
    do(state, 1, "rob train")
    assert state.actors == [0, 2]


def silence(state, seat):
    moves = []
    while not moves or moves[-1].startswith(("pick", "rest", "labor")):
        moves.append(state.game.notation(state.default_action(seat)))
        do(state, seat, moves[-1])
    return moves


def test_mw_49_what_silence_means():
    assert silence(table("", "", ""), 0) == ["rest", "confirm"]
    state = table("6:red", "", "", saloon=True, dishonest_labor=True)
    assert silence(state, 0) == ["labor", "pick 6 red", "confirm"]
    assert silence(state, 1) == ["believe"]
    state = table("7 7", "Q:red Q:blue A", "")
    do(state, 0, "rob pony express")
    do(state, 1, "in")
    assert [silence(state, seat) for seat in (2, 1, 2, 0)] == [
        ["out"],
        ["in"],
        ["out"],
        ["suggested"],
    ]
    pick(state, 1, "Q:red")
    assert silence(state, 1) == ["pick Q blue", "confirm"]
