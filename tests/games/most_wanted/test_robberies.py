"""Robberies, bail, ties, the deck and the Sheriff."""

import pytest

from tests.games.most_wanted.table import (
    answer,
    do,
    each,
    offered,
    pick,
    play,
    ranks,
    rob,
    robbed,
    standings,
    table,
    told,
)


def values(state):
    return [tile["points"] for tile in state.view()["tiles"][:3]]


def test_example_1_mw_14_mw_21_the_winner_rides_and_the_loser_pays():
    state = robbed("pony express", "7 7", "A K", None, spaces=[0, 3, 4], bags=[0, 2, 2])
    assert standings(state) == "2/0 3/1 4/2"


def test_example_2_mw_24_mw_25_mw_44_a_joiner_double_crosses():
    state = robbed("stagecoach", "A A A", "6 6 6", "K K K", spaces=[5, 0, 9], bags=[0, 0, 2])
    assert standings(state) == "3/0 3/0 8/0"
    assert told(state, "double-cross")[0]["text"] == (
        "Double Crosser! Pearl beats three Aces with three 6s."
    )


def test_examples_3_and_4_pay_the_stagecoach_and_the_train():
    assert standings(robbed("stagecoach", "A A K", "6 6 6", "7 7 7")) == "0/0 0/0 3/0"
    assert standings(robbed("train", "Q Q 7 7", "J J 10 10", "Q Q 8 8")) == "0/0 0/0 4/0"


@pytest.mark.parametrize(
    ("space", "bail"), [(0, 0), (1, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3)]
)
def test_mw_22_mw_23_bail_follows_the_zones(space, bail):
    state = robbed("pony express", "A A", "7 7", None, spaces=[0, space, 0], bags=[0, 5, 0])
    assert each(state, "bags")[1] == 5 - bail


def test_mw_15_mw_16_mw_17_played_cards_are_discarded_and_hands_refilled_from_the_actor():
    state = table("K K", "6 6 6 6 7 7 7 7", "Q Q", saloon=True, actor=2, deck="A A 7 7")
    rob(state, "pony express", "K K", "6 6", "Q Q")
    assert ranks(state.view()["discards"]) == "K K 6 6 Q Q"
    assert each(state, "cards") == [5, 6, 5]
    assert ranks(state.view(2)["hand"]).endswith("A A")
    assert ranks(state.view(0)["hand"]).startswith("7 7")
    kinds = [event["kind"] for event in state.events(None)]
    assert kinds[-8:] == ["reveal", "shown", "verdict", "bail", "bail", "score", "refill", "turn"]


@pytest.mark.parametrize(
    ("robbery", "size"), [("pony express", 2), ("stagecoach", 3), ("train", 4)]
)
def test_mw_41_mw_43_everyone_in_plays_the_robberys_number_of_cards(robbery, size):
    state = table("A K Q 7", "A K Q 7", "")
    do(state, 0, f"rob {robbery}")
    assert state.actors == [1, 2]
    answer(state, 1)
    assert state.actors == [1, 2]
    answer(state, 1)
    for seat in (0, 1):
        for rank in ["A", "K", "Q", "7"][:size]:
            assert "confirm" not in offered(state, seat)
            pick(state, seat, rank)
        assert offered(state, seat) == ["confirm"]


def test_mw_42_mw_46_mw_47_answers_come_out_together_and_can_change_once():
    state = table("", "", "")
    do(state, 0, "rob train")
    do(state, 2, "in")
    assert state.view(1)["action"]["entrants"] == [0]
    do(state, 1, "out")
    assert (state.view()["phase"], state.view()["action"]["entrants"]) == ("last-call", [0, 2])
    answer(state, 1)
    assert (state.view()["phase"], state.actors) == ("commit", [0, 1])


def test_mw_47_there_is_no_last_call_without_a_joiner_or_with_two_players():
    for state, ayes in ((table("", "", ""), ()), (table("", ""), (1,))):
        do(state, 0, "rob train")
        answer(state, *ayes)
        assert state.view()["phase"] == "commit"


def test_example_12_mw_18_mw_19_mw_20_mw_45_a_lone_robber_wins_the_game():
    state = table("6 7 K", "", "", spaces=[11, 12, 0])
    do(state, 0, "rob stagecoach")
    answer(state, 1)
    answer(state)
    play(state, "6 7 K")
    result = state.result()
    assert (result.scores, result.winners, result.reason) == ([13, 12, 0], [0], "most-wanted")
    assert not robbed("pony express", "6 7", None, None, spaces=[10, 0, 0]).is_over


def test_mw_48_a_confirmed_pick_is_final_and_the_last_one_reveals():
    state = table("A A", "K K", "")
    do(state, 0, "fight", "target 1", "size 2")
    do(state, 1, "suggested")
    assert (state.actors, told(state, "reveal")) == ([0], [])
    do(state, 0, "suggested")
    names = [hand["name"] for hand in told(state, "reveal")[0]["hands"]]
    assert names == ["a pair of Aces", "a pair of Kings"]


def test_the_best_hand_is_one_named_move():
    state = table("Q Q 7 7 A", "", "")
    do(state, 0, "rob train")
    answer(state)
    best = state.game.action("suggested")
    assert state.describe(0, best) == "Play your best: two pair, Queens and 7s"
    state.apply(0, best)
    assert ranks(state.view()["discards"]) == "7 7 Q Q"


def test_example_5_mw_36_mw_38_a_tie_break_can_be_double_crossed():
    state = rob(table("K K A", "K K 6", "", spaces=[1, 0, 0]), "pony express", "K K", "K K")
    assert (state.actors, each(state, "cards")) == ([0, 1], [3, 3, 5])
    play(state, "A", "6")
    assert standings(state) == "0/0 2/0 0/0"
    assert (each(state, "cards"), state.view()["deck"]) == ([5, 5, 5], 57 - 6)


def test_mw_39_only_the_level_go_on_and_each_round_stands_alone():
    state = table("K K A 7", "K K A Q", "K K Q", "6 6", spaces=[1] * 4, bags=[1] * 4)
    rob(state, "pony express", "K K", "K K", "K K", "6 6")
    assert state.actors == [0, 1, 2]
    play(state, "A", "A", "Q")
    assert state.actors == [0, 1]
    play(state, "7", "Q")
    assert standings(state) == "1/0 3/1 1/0 1/0"


def emptied(**fields):
    """Seats 0 and 1 tie until their hands are empty."""
    state = table("K K Q Q A", "K K Q Q A", "", **fields)
    rob(state, "train", "K K Q Q", "K K Q Q")
    play(state, "A", "A")
    return state


def test_mw_37_mw_39_empty_hands_play_from_the_deck_clockwise_from_the_actor():
    assert each(emptied(deck="7 7 K 7"), "space") == [4, 0, 0]
    assert each(emptied(deck="7 7 K 7", actor=1), "space") == [0, 4, 0]


def tied_to_the_last_card(players, actor):
    """Every card but one is in a hand or on the table, and seat 0 has nothing left to play."""
    game = table(*[""] * players).game
    stock = game.new(seed=1).position()
    stock = stock["deck"] + [card for hand in stock["hands"] for card in hand]
    kings = [card for card in stock if card.startswith("K")][:2]
    for king in kings:
        stock.remove(king)
    hands = [kings[:1], kings[1:], stock[:5]] if players == 3 else [kings[:1], stock[:5]]
    position = {
        "phase": "tie-break", "tile": "Train", "size": 4, "stake": 4, "actor": actor,
        "hands": hands, "played": [stock[5:40], stock[40:], []],
        "entrants": [0, 1], "contenders": [0, 1], "waiting": [0, 1],
        "picks": [[]] * players,
    }  # fmt: skip
    if players == 2:
        position |= {"played": [stock[5:40], [], stock[40:]], "deck": kings[1:], "waiting": [0]}
        position |= {"entrants": [0, 2], "contenders": [0, 2]}
    state = game.from_position(position)
    for seat in state.actors:
        do(state, seat, "suggested")
    return state


def test_mw_40_mw_79_a_tie_that_runs_dry_goes_to_the_first_seat_or_the_sheriff():
    assert each(tied_to_the_last_card(3, actor=0), "space") == [4, 0, 0]
    assert each(tied_to_the_last_card(3, actor=1), "space") == [0, 4, 0]
    state = tied_to_the_last_card(2, actor=0)
    assert (each(state, "space"), told(state, "dry")[0]["best"]) == ([0, 0], [2])


def test_mw_50_a_reshuffle_waits_until_a_card_is_needed():
    state = robbed("pony express", "A A", None, None, deck_size=2)
    assert (state.view()["deck"], state.view()["reshuffles"]) == (0, 0)
    state = robbed("pony express", "A A", None, None, deck_size=1)
    assert (state.view()["deck"], state.view()["discards"]) == (57, [])


def test_mw_51_mw_52_mw_53_each_reshuffle_flips_the_next_robbery():
    after = [
        values(robbed("pony express", "A A", None, None, deck_size=0, reshuffles=before))
        for before in range(4)
    ]
    assert after == [[3, 3, 4], [3, 4, 4], [3, 4, 5], [3, 4, 5]]
    assert standings(robbed("train", "A A K K", None, None, reshuffles=3)) == "5/0 0/0 0/0"


def test_mw_54_the_stake_is_fixed_before_the_sheriff_draws():
    state = table("A A A A K", "A A A A K", sheriff="7 7 Q", deck_size=3)
    do(state, 0, "rob pony express")
    assert (values(state)[0], state.view()["action"]["stake"]) == (3, 2)
    answer(state)
    play(state, "A A")
    assert each(state, "space") == [2, 0]


def test_mw_54_cards_on_the_table_miss_a_reshuffle():
    state = emptied(deck_size=0)
    assert told(state, "reshuffle")[0]["scene"]["deck"] == 72 - 15


def test_example_10_mw_74_mw_76_the_sheriff_never_lays_a_trap():
    assert standings(robbed("pony express", "A A", None, sheriff="Q Q 6 6")) == "2/0 0/0"


def test_example_11_mw_72_mw_75_the_sheriffs_6s_can_double_cross():
    state = robbed("pony express", "A A", None, sheriff="6 6 9 K", spaces=[5, 0], bags=[3, 0])
    assert standings(state) == "5/1 0/0"


def test_mw_76_the_sheriffs_aces_can_be_double_crossed():
    assert standings(robbed("pony express", "6 6", None, sheriff="A A 7 K")) == "2/0 0/0"


@pytest.mark.parametrize(
    ("robbery", "count"), [("pony express", 4), ("stagecoach", 6), ("train", 8)]
)
def test_mw_73_mw_77_the_sheriff_draws_at_once_and_keeps_nothing(robbery, count):
    state = table("", "")
    do(state, 0, f"rob {robbery}")
    assert state.view(0)["sheriff"] == {"cards": count, "played": [], "spare": []}
    answer(state)
    do(state, 0, "suggested")
    assert state.view(0)["sheriff"] == {"cards": 0, "played": [], "spare": []}
    assert len(state.view()["discards"]) == count + count // 2


def test_mw_78_when_the_sheriff_wins_everyone_in_pays():
    state = robbed("pony express", "Q Q", "7 7", sheriff="K K 6 7", spaces=[5, 1], bags=[2, 2])
    assert standings(state) == "5/0 1/1"


def test_mw_79_in_a_tie_the_sheriff_plays_the_top_card():
    for top, space in (("7", 2), ("A", 0)):
        state = rob(table("K K Q", "", sheriff="K K 6 A", deck=top), "pony express", "K K")
        play(state, "Q")
        assert each(state, "space")[0] == space


@pytest.mark.parametrize("shootout", [False, True])
def test_mw_80_the_sheriff_stays_out_of_fights(shootout):
    state = table("7", "6", deck="K K K K", spaces=[0, 5], bags=[0, 2], shootout=shootout)
    do(state, 0, "fight", "size 1")
    play(state, "7", "6")
    assert standings(state) == "2/0 5/0"
