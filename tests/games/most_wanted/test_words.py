"""What the log and the buttons say."""

import pytest

from tests.games.most_wanted.table import answer, do, play, ranks, robbed, table, told


@pytest.mark.parametrize(
    ("hands", "ending", "kicker"),
    [
        (("A K 7", "A Q J", "A 9 8"), "Ace high, as the King beats Pearl's Queen.", "King"),
        (("A K 9", "A Q J", "A K 7"), "Ace high, as the 9 beats Slim's 7.", "9"),
        (("7 7 A", "7 7 K", None), "a pair of 7s, as the Ace beats Pearl's King.", "Ace"),
        (("A K 7", "K Q J", None), "Ace high.", None),
    ],
)
def test_mw_31_mw_32_a_verdict_names_the_card_that_decided(hands, ending, kicker):
    (verdict,) = told(robbed("stagecoach", *hands), "verdict")
    assert verdict["text"] == f"Dusty wins with {ending}"
    assert verdict.get("kicker") == kicker


def test_a_tie_says_why_a_hand_of_the_same_name_drops_out():
    (tie,) = told(robbed("pony express", "A K", "A K", "A Q"), "tie")
    assert "tie with Ace high, as the King beats Slim's Queen:" in tie["text"]


@pytest.mark.parametrize(
    ("hand", "robbery", "worst"),
    [
        ("7 9 Q A A", "pony express", "7 9"),
        ("7 7 9 Q A", "pony express", "9 Q"),
        ("7 7 9 Q A", "train", "7 7 9 Q"),
        ("6 6 7 8 Q Q K K", "stagecoach", "6 6 7"),
    ],
)
def test_mw_45_a_lone_robber_is_shown_the_worst_cards(hand, robbery, worst):
    state = table(hand, "", "", saloon=True)
    do(state, 0, f"rob {robbery}")
    answer(state)
    best = state.game.action("suggested")
    assert ranks(state.details(0, best)["worst"]) == worst


def test_mw_83_the_log_has_the_sheriffs_unused_cards():
    state = robbed("pony express", "A A", None, sheriff="K K 7 6")
    assert told(state, "shown")[0]["text"].endswith("The Sheriff's unused cards: 6, 7.")


@pytest.mark.parametrize(("dishonest", "kind"), [(False, "work"), (True, "expose")])
def test_mw_83_the_log_has_the_cards_of_labor(dishonest, kind):
    state = table("7:red K:red", "", "", dishonest_labor=dishonest)
    do(state, 0, "labor")
    play(state, "7:red K:red")
    if dishonest:
        answer(state, no="believe")
    assert "7, K" in told(state, kind)[0]["text"]


def test_mw_48_a_confirmed_pick_can_be_taken_back_until_the_last_is_in():
    state = table("A A", "K K", "")
    do(state, 0, "rob pony express")
    answer(state, 1)
    answer(state, 1)
    play(state, "A A")
    assert state.can_take_back(0)
    play(state, None, "K K")
    assert not state.can_take_back(0)
    assert not state.can_take_back(1)
