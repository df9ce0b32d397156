"""The RV rules."""

import pytest

import sundown
from tests.games.revolver.table import (
    BANK,
    BUZZARD,
    CANYON,
    CREEK,
    EXPRESS,
    GANG,
    LAW,
    Table,
    load,
    side,
)

GRITTY_COLONEL = {"card": "L6", "grit": True}


def test_rv_1_rv_2_rv_3_the_trail():
    fields = sundown.load("revolver").new(seed=1).view()["box"]["battlefields"]
    assert [field["name"] for field in fields] == [BANK, CANYON, BUZZARD, CREEK, EXPRESS]
    assert all(2 <= field["spaces"] <= 5 for field in fields)
    assert (fields[0]["spaces"], fields[4]["spaces"]) == (4, 4)
    assert (fields[3]["defence"], fields[4]["defence"]) == (1, 1)


def test_rv_4_rv_5_rv_6_rv_7_rv_8_rv_14_example_1_the_opening():
    game = sundown.load("revolver")
    state = game.new(seed=1)
    view = state.view(GANG)
    assert state.actors == [GANG]
    assert (view["round"], view["marker"], view["border"]) == (1, {"field": 0, "space": 1}, 12)
    assert (len(view["alive"]), view["grit"]) == (16, ["B1"])
    assert [(pile["hand"], pile["deck"]) for pile in view["piles"]] == [(7, 55), (5, 57)]
    assert view["hand"] != game.new(seed=2).view(GANG)["hand"]


def test_rv_10_rv_11_rv_12_rv_15_rv_18_a_round_in_which_nobody_plays():
    table = Table(phase="law").do("end")
    assert (table.actor, table.hand_sizes) == (GANG, [2, 0])
    table.do("end")
    assert (table.actor, table.hand_sizes) == (LAW, [2, 2])
    table.do("end")
    assert table.kinds[2:8] == ["advance", "draw", "draw", "attack", "border", "advance"]


def test_rv_13_rv_27_the_marker_goes_on_and_the_cards_stay():
    table = Table(space=3, phase="law", gang_column=["G2"]).do("end")
    assert table.marker == (BANK, 4)
    table.do("end", "end")
    assert table.marker == (CANYON, 1)
    assert (table.column(GANG), table.column(GANG, BANK)) == ([], ["G2"])


def test_rv_16_hands_have_no_limit():
    table = Table(phase="law", gang="G1 " * 10 + "G2 " * 8).do("end", "end")
    assert table.hand_sizes[GANG] == 20


def test_rv_17_one_reshuffle_and_no_more():
    table = Table(law=side(deck="L1")).do("end")
    assert (table.hand_sizes[LAW], len(table.pile(LAW, "deck"))) == (2, 60)
    assert (table.pile(LAW, "discard"), table.pile(LAW, "reshuffled")) == ([], True)
    table = Table(law=side(deck="L1", reshuffled=True)).do("end")
    assert (table.pile(LAW, "hand"), len(table.pile(LAW, "discard"))) == (["L1"], 61)


def test_rv_17_drawing_the_last_card_is_no_reshuffle():
    assert not Table(law=side(deck="L1 L2")).do("end").pile(LAW, "reshuffled")


def test_rv_19_a_cost_is_paid_with_other_cards():
    assert "play G4" not in Table(gang="G4 G1").moves
    table = Table(gang="G4 G1 G2").do("play G4")
    assert table.moves == ["pick G1", "pick G2"]
    table.do("pick G1", "pick G2", "confirm")
    assert (table.column(GANG), table.pile(GANG, "discard")) == (["G4"], ["G1", "G2"])


def test_a_payment_is_taken_back_step_by_step():
    table = Table(gang="G4 G1 G2")
    before = table.now
    state = table.do("play G4", "pick G1", "pick G2").state
    for _ in range(3):
        state = state.taken_back(GANG)
    assert state.position() == before


def test_rv_20_rv_22_pay_then_place_then_resolve():
    table = Table(gang="G9 G12 G18", law="L1 L2 L3").pay("play G9", "G12", "G18")
    assert table.kinds == ["pay", "play", "draw"]
    assert (table.actor, table.hand_sizes) == (GANG, [1, 3])
    table = Table(gang="G18", law="L1 L2 L3").do("play G18")
    assert (table.now["resolving"], table.pile(GANG, "discard")) == ("G18", [])
    table.do("pick L1", "pick L2", "confirm")
    assert (table.column(GANG), table.pile(GANG, "discard")) == ([], ["G18"])


def test_rv_21_rv_23_rv_24_rv_26_only_the_gang_runs_out_of_slots():
    table = Table(gang="G1 G1 G1 G1", law="L2 L2 L2 L2 L10").do(*["play G1"] * 3)
    assert table.moves == ["end"]
    table.do("end", *["play L2"] * 4)
    assert table.column(LAW) == ["L2"] * 4
    assert "play L10" not in table.moves


def test_rv_25_a_blocker_fills_a_slot_of_the_gang():
    table = Table(phase="law", law="L10").do("play L10")
    assert (table.column(GANG), table.column(LAW), table.totals()) == (["L10"], [], [0, 0])


def test_rv_26_rv_57_example_4_a_blocked_column():
    table = Table(gang=side("G3 G15 G1", deck="G12"), gang_column=["G2", "G2", "L10"])
    assert table.moves == ["end", "play G15"]
    table.do("play G15").pay("play G3", "G1")
    assert table.pile(LAW, "discard") == ["L10"]
    assert (table.totals()[GANG], table.hand_sizes[GANG]) == (7, 1)


def test_rv_28_a_moveable_card_shifts_for_a_card_each_step():
    table = Table(gang="G1 G1", gang_column=["G2", "G6"])
    assert [move for move in table.moves if "shift" in move] == ["shift 1"]
    table.pay("shift 1", "G1").pay("shift 1", "G1")
    assert (table.column(GANG), table.column(GANG, BUZZARD)) == (["G2"], ["G6"])
    assert table.moves == ["end"]
    assert "shift 1" not in Table(EXPRESS, gang="G1", gang_column=["G6"]).moves


def test_rv_29_the_gang_cannot_shift_into_a_full_column():
    gang = side("G1", columns={CANYON: ["G1", "G1", "L10"]})
    assert "shift 1" not in Table(gang=gang, gang_column=["G6"]).moves


def test_rv_30_a_shifted_card_keeps_tokens_and_repeats_nothing():
    colonel = {**GRITTY_COLONEL, "power": 2}
    game = load({"L6": {"effects": ["DRAW 2"]}})
    table = Table(phase="law", law="L1", law_column=[colonel], game=game).pay("shift 1", "L1")
    assert (table.column(LAW, CANYON), table.hand_sizes[LAW]) == ([colonel], 0)


def test_rv_31_a_gritty_card_comes_with_its_token():
    table = Table(gang="G7 G1").pay("play G7", "G1")
    assert table.column(GANG) == [{"card": "G7", "grit": True}]


def test_rv_32_rv_56_destroy_goes_by_listed_firepower():
    column = ["L4", {"card": "L3", "power": 2}]
    table = Table(gang="G10 G1", law_column=column).pay("play G10", "G1")
    assert (table.column(LAW), table.pile(LAW, "discard")) == (["L4"], ["L3"])


def test_rv_56_example_6_nitroglycerin():
    table = Table(gang="G11 G1 G1", law_column=[GRITTY_COLONEL, "L2"])
    table.pay("play G11", "G1", "G1").do("target 1")
    assert (table.column(LAW), table.totals()[LAW]) == (["L6", "L2"], 9)
    assert table.do("target 1").totals()[LAW] == 2


def test_rv_33_rv_35_rv_40_example_2_a_tie():
    table = Table(CANYON, phase="law", gang_column=["G2", "G1"], law_column=["L3"])
    assert table.totals() == [4, 4]
    table.do("end")
    assert (len(table.now["alive"]), table.now["grit"], table.now["border"]) == (16, ["B1"], 11)


@pytest.mark.parametrize(("bandit", "alive", "border"), [("B1", 16, 11), ("B2", 15, 12)])
def test_rv_37_rv_38_rv_41_example_3_true_grit(bandit, alive, border):
    table = Table(CANYON, phase="law", law="L1", gang_column=["G2", "G1"], law_column=["L3"])
    table.do("play L1", "end")
    assert (table.actor, table.moves) == (GANG, [f"bandit B{n}" for n in (1, 2, 3, 4)])
    table.do(f"bandit {bandit}")
    assert (len(table.now["alive"]), table.now["border"]) == (alive, border)
    assert ("B1" in table.now["grit"]) == (bandit != "B1")


def test_rv_35_rv_36_any_margin_is_one_hit_and_removes_no_card():
    table = Table(phase="law", gang_column=["G1"], law_column=["L4"] * 3).do("end", "bandit B2")
    assert (len(table.now["alive"]), table.now["phase"], table.totals()) == (15, "gang", [1, 18])


def test_rv_34_rv_59_power_adds_to_a_chosen_card():
    table = Table(gang="G16", gang_column=["G1", "L10", "G2"]).do("play G16")
    assert table.moves == ["target 1", "target 3"]
    assert table.do("target 3").totals()[GANG] == 5
    assert table.column(GANG)[2] == {"card": "G2", "power": 2}


def test_rv_39_a_death_effect_comes_before_the_next_hit():
    game = load({"L11": {"effects": ["KILL", "KILL"]}})
    table = Table(phase="law", law="L11 L1", game=game).pay("play L11", "L1").do("bandit B4")
    assert (table.hand_sizes[GANG], table.moves[0]) == (1, "bandit B1")


def test_rv_41_rv_58_example_5_a_kill_outside_the_attack():
    table = Table(phase="law", law="L11 L1", gang_column=["G3"], law_column=["L2"])
    table.pay("play L11", "L1").do("bandit B3", "end")
    assert (len(table.now["alive"]), table.now["border"]) == (15, 12)


def test_rv_41_a_death_in_the_gangs_turn_does_not_hold_the_border():
    table = Table(gang="G12", game=load({"G12": {"effects": ["KILL"]}}))
    table.do("play G12", "bandit B2", "end", "end")
    assert table.now["border"] == 11


def wreck(**more):
    return Table(
        EXPRESS,
        alive="B12 B14 B15 B16",
        gang="G1 G1 G3",
        law="L1",
        gang_column=["G2", "L10"],
        law_column=["L4", {"card": "L7", "grit": True}],
        **more,
    )


def test_rv_43_rv_46_rv_47_rv_48_example_7_derailing():
    table = wreck().do("derail", "save B15", "pick G1")
    assert "confirm" not in table.moves
    table.do("pick G1", "confirm")
    assert (table.now["alive"], table.hand_sizes) == (["B15", "B16"], [1, 1])
    assert (table.column(GANG), table.column(LAW), table.totals()) == ([], [], [1, 0])
    assert sorted(table.pile(LAW, "discard")) == ["L10", "L4", "L7"]
    assert (table.marker, table.now["phase"]) == ((EXPRESS, 2), "gang")


def test_rv_42_the_gang_derails_once_and_only_on_the_train():
    assert "derail" not in Table(CREEK, gang="G1").moves
    assert "derail" not in wreck(phase="law").moves
    assert "derail" not in wreck().pay("derail", "G1").moves


def test_rv_44_jack_is_saved_first_and_no_more_are_saved_than_cards_held():
    assert "derail" not in Table(EXPRESS).moves
    assert Table(EXPRESS, gang="G1").do("derail").moves == ["pick G1"]
    assert wreck().pay("derail", "G1").now["alive"] == ["B16"]


def test_rv_45_true_grit_saves_nobody_from_the_wreck():
    table = wreck(grit=["B12", "B16"]).pay("derail", "G1")
    assert (table.now["alive"], table.now["grit"]) == (["B16"], ["B16"])


def test_rv_49_the_law_wins_when_all_are_dead():
    result = Table(phase="law", alive="B16", law_column=["L1"]).do("end").state.result()
    assert (result.winners, result.reason, result.scores) == ([LAW], "shot", [0, 1])


def test_rv_50_the_law_wins_when_jack_dies_before_others():
    game = load({"B16": {"rating": 0}})
    assert Table(phase="law", law_column=["L1"], game=game).do("end").state.result().winners == [
        LAW
    ]


def test_rv_51_the_gang_wins_when_the_border_is_empty():
    result = Table(phase="law", border=1).do("end").state.result()
    assert (result.winners, result.reason) == ([GANG], "border")


def test_rv_52_rv_61_example_8_the_last_space():
    columns = {"gang_column": ["G2"], "law_column": ["L4"]}
    result = Table(EXPRESS, 4, "law", alive="B12 B15 B16", **columns).do("end").state.result()
    assert (result.winners, result.reason) == ([GANG], "train")
    table = Table(EXPRESS, 4, "law", alive="B15 B16", **columns).do("end")
    assert (table.now["alive"], table.marker) == (["B16"], (EXPRESS, 3))


def test_rv_53_a_win_is_immediate_and_the_border_comes_first():
    assert Table(EXPRESS, 4, "law", border=1).do("end").state.result().reason == "border"
    game = load({"G14": {"cost": 0, "effects": ["BORDER -3", "DRAW 2"]}})
    table = Table(gang="G14", border=2, game=game).do("play G14")
    assert (table.state.result().reason, table.hand_sizes[GANG]) == ("border", 0)


def test_rv_54_draw():
    table = Table(gang=side("G12", deck="G5 G4 G3")).do("play G12")
    assert table.pile(GANG, "hand") == ["G4", "G5"]


def test_rv_55_the_opponent_chooses_its_discards():
    table = Table(gang="G18", law="L1 L2 L3").do("play G18")
    assert table.actor == LAW
    assert table.do("pick L3", "pick L1", "confirm").pile(LAW, "hand") == ["L2"]
    assert Table(gang="G18", law="L1").do("play G18").pile(LAW, "discard") == ["L1"]


def test_rv_60_grit_goes_to_any_living_bandit_without_it():
    table = Table(gang="G17 G1", alive="B1 B9 B16").pay("play G17", "G1")
    assert table.moves == ["bandit B9", "bandit B16"]
    assert table.do("bandit B16").now["grit"] == ["B1", "B16"]


def test_rv_61_the_marker_stays_on_its_battlefield():
    game = load({"G13": {"effects": ["MARKER +3"]}})
    assert Table(gang="G13 G1", game=game).pay("play G13", "G1").marker == (BANK, 4)
    assert Table(CANYON, 1, "law", law="L14 L1").pay("play L14", "L1").marker == (CANYON, 1)


@pytest.mark.parametrize(("before", "after"), [(13, 14), (14, 14)])
def test_rv_62_the_border_holds_14_at_most(before, after):
    table = Table(phase="law", law="L15 L1", border=before).pay("play L15", "L1")
    assert table.now["border"] == after


def test_rv_64_an_effect_without_a_target_is_skipped():
    table = Table(gang="G15").do("play G15")
    assert (table.kinds, table.hand_sizes[GANG]) == (["play", "fizzle", "draw"], 1)


def test_rv_65_a_padlock_card_is_an_ordinary_gun():
    table = Table(gang="G9 G1 G1")
    assert "lay G9" not in table.moves
    table.pay("play G9", "G1", "G1")
    assert (table.column(GANG), table.hand_sizes[GANG]) == (["G9"], 1)


def test_rv_66_no_hurrying_from_the_last_space():
    assert "play G13" in Table(space=3, gang="G13 G1").moves
    assert "play G13" not in Table(space=4, gang="G13 G1").moves


def test_rv_67_an_impervious_card_cannot_be_destroyed():
    game = load({"L2": {"marks": ["impervious"]}})
    table = Table(gang="G10 G1", law_column=["L2"], game=game).pay("play G10", "G1")
    assert table.column(LAW) == ["L2"]


def test_rv_68_a_random_cost_is_paid_blindly():
    game, paid = load({"G3": {"marks": ["random"]}}), set()
    for luck in range(12):
        rng = game.new(seed=luck).position()["rng"]
        table = Table(gang="G3 G1 G2", game=game, rng=rng).do("play G3")
        assert table.moves == ["confirm"]
        paid.update(table.do("confirm").pile(GANG, "discard"))
    assert paid == {"G1", "G2"}


def test_rv_69_only_effects_reach_an_hourglass_space():
    game = load({CANYON: {"hourglasses": 1}})
    assert Table(BANK, 4, "law", game=game).do("end").marker == (CANYON, 1)
    table = Table(CANYON, 1, "law", law="L14 L14 L1 L1", game=game)
    assert table.pay("play L14", "L1").pay("play L14", "L1").marker == (CANYON, 0)
    assert table.do("end").marker == (CANYON, 1)
