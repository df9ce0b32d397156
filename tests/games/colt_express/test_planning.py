from collections import Counter

from tests.games.colt_express.scenes import do, draw_until, load, menu, planning, said, scene

WITH_BELLE = {"names": ("Doc", "Tuco", "Django", "Belle"), "options": {"players": 3, "belle": True}}


def hand(state, seat):
    return [card["card"] for card in state.view(seat)["you"]["hand"]]


def test_ce_18_ce_54_six_cards_are_dealt_from_actions_and_bullets_and_doc_gets_seven():
    state = scene({"Tuco": {"spot": "i1", "hits": 12}, "Doc": "i4"})
    assert [len(hand(state, seat)) for seat in range(4)] == [6, 7, 6, 6]
    assert "bullet" in hand(state, 0)
    assert state.view()["players"][0]["deck"] == 10 + 12 - 6


def test_ce_19_each_turn_goes_clockwise_from_the_first_player():
    state = planning("Braking", opening_seat=2)
    assert draw_until(state, lambda view: view["round"]["number"] == 2) == [2, 3, 0, 1] * 4


def test_ce_20_ce_21_play_an_action_card_or_draw_three():
    state = planning(
        hands=[["fire", "bullet"]] + [["move"]] * 3,
        bandits=[
            {"name": "Doc", "hits": 1},
            {"name": "Tuco"},
            {"name": "Django"},
            {"name": "Belle"},
        ],
        neutral_bullets=12,
    )
    assert menu(state) == ["Play Fire", "Draw 3 cards"]
    do(state, "Play Fire", "Draw")
    assert (hand(state, 0), len(hand(state, 1))) == (["bullet"], 4)
    assert [card["card"] for card in state.view()["pile"]] == ["fire"]


def test_ce_22_drawing_yields_what_is_left_even_nothing():
    state = planning()
    draw_until(state, lambda view: view["turn"] == 3)
    assert [event["count"] for event in said(state, "draw") if event["seat"] == 0] == [3, 1, 0]
    assert len(hand(state, 0)) == 10
    assert menu(state)[-1] == "Pass: your deck is empty"


def test_ce_23_ce_24_cards_are_face_up_but_in_a_tunnel():
    state = do(planning("Tunnel"), *["Play Move"] * 4, "Play Fire")
    assert [card["card"] for card in state.view(1)["pile"]] == ["move"] * 4 + [None]
    assert state.view(0)["you"]["face_down"] == [{"index": 4, "card": "fire", "bandit": 0}]


def test_ce_25_ce_26_example_4():
    speeding = planning("Bridge", opening_seat=1, turn=2)
    assert draw_until(speeding, lambda view: view["turn"] == 2) == [1, 1, 2, 2, 3, 3, 0, 0]
    switching = planning("Angry Marshal", opening_seat=1, turn=4)
    assert draw_until(switching, lambda view: view["round"]["number"] == 2) == [1, 0, 3, 2]
    mixed = do(planning("Bridge", turn=2), "Draw", "Play Fire")
    assert mixed.view(1)["pile"] == [{"player": 0, "turn": 1, "card": "fire", "bandit": 0}]


def test_ce_27_ce_28_hands_and_resolved_cards_rejoin_the_deck_and_the_earliest_goes_first():
    state = planning("Bridge", turn=3, loot={})
    do(state, "Play Robbery", "Play Move", "Draw", "Draw")
    assert [event["card"] for event in said(state, "card")] == ["rob", "move"]
    state = scene({"Doc": "i2"}, [("Doc", "floor"), ("Doc", "move")])
    assert (state.view()["players"][0]["hand"], state.view()["players"][0]["deck"]) == (0, 9)


def test_ce_31_the_next_seat_opens_the_next_round_and_nothing_else_moves():
    state = planning("Bridge", opening_seat=3)
    before = state.position()
    draw_until(state, lambda view: view["round"]["number"] == 2)
    assert state.actors == [0]
    assert [state.position()[key] for key in ("bandits", "loot")] == [
        before["bandits"],
        before["loot"],
    ]


def test_ce_53_ghost_may_hide_his_first_card_only():
    state = planning(names=("Ghost", "Doc", "Tuco", "Django"))
    hidden = do(state.clone(), "Play Fire face down")
    assert hidden.view(1)["pile"][0]["card"] is None
    assert not any("face down" in text for text in menu(hidden))
    do(state, *["Draw"] * 4)
    assert not any("face down" in text for text in menu(state))


def test_be_13_be_14_be_15_belle_always_plays_and_only_a_tunnel_hides_her_card():
    state = planning("Tunnel", **WITH_BELLE)
    draw_until(state, lambda view: view["turn"] == 4)
    assert [card["player"] for card in state.view(0)["pile"]] == [3] * 4
    for seat in (0, 1, 2, None):
        assert [card["card"] is None for card in state.view(seat)["pile"]] == [False, True] * 2
    assert (state.view()["players"][3]["hand"], state.view()["players"][3]["deck"]) == (0, 4)


def turn_order(state, stop):
    draw_until(state, stop)
    return [e.get("seat", "Belle") for e in state.events() if e["kind"] in ("draw", "play")]


def test_be_16_be_17_she_keeps_her_seat_in_every_kind_of_turn_and_opens_in_her_turn():
    speeding = planning("Bridge", turn=2, **WITH_BELLE)
    assert turn_order(speeding, lambda view: view["turn"] == 2) == [
        0,
        0,
        1,
        1,
        2,
        2,
        "Belle",
        "Belle",
    ]
    switching = planning("Angry Marshal", turn=4, **WITH_BELLE)
    assert turn_order(switching, lambda view: view["round"]["number"] == 2)[:4] == [
        0,
        "Belle",
        2,
        1,
    ]
    fourth = planning(round=4, **WITH_BELLE)
    assert fourth.view()["round"]["order"] == [3, 0, 1, 2]
    assert [card["player"] for card in fourth.view()["pile"]] == [3]


def test_be_18_her_whole_deck_is_back_each_round_in_the_expert_variant_too():
    state = load(2, belle=True, expert=True).new(3)
    state.playout(1)
    sizes = [e["scene"]["players"][2] for e in said(state, "round")]
    assert [(player["deck"], player["discards"]) for player in sizes] == [(8, [])] * 5
    played = Counter(e["card"] for e in said(state, "card") if "seat" not in e)
    assert played.total() > 8
