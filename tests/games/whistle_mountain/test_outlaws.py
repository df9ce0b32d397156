"""The Outlaws' turn, their nine actions, robbery and their score."""

import pytest

from tests.games.whistle_mountain.table import Table, effect, on, order, slabs, spot

TEE = [on("T:I.GC", "a1 b1 c1 b2")]
SMALL = {"small": ["S1", "S5", "S12"]}


def cells(table, ship):
    return " ".join(table.view["ships"][1][ship].get("cells", ()))


def rolling(roll, slots, deck=None, **position):
    """A table at which the Outlaws have just rolled this number."""
    outlaws = {"slots": slots, "default_ties": True, "deck": deck}
    for luck in range(1, 99):
        table = Table(1, outlaws=outlaws, rng=f"{luck * 7919**9:032x}", **position).do("forge")
        if table.events("roll")[0]["roll"] == roll:
            return table
    raise AssertionError(f"no {roll} was rolled")


@pytest.mark.parametrize("roll", range(1, 7))
def test_ou_15_ou_16_ou_17_the_die_picks_a_card_which_is_then_covered(roll):
    table = rolling(roll, [26, 4, 6], [1, 2, 3])
    slot = (roll - 1) // 2
    assert table.view["scaffolds"][0]["tile"][0] == "LTS"[slot]
    assert [event["kind"] for event in table.events("scaffold", "post")] == ["scaffold", "post"]
    assert table.position["outlaws"]["slots"][slot] == 3
    assert (table.step, table.view["round"]) == ("turn", 2)


def test_ou_15_an_impossible_action_is_skipped():
    table = order("promote", "upgrade")
    assert (len(table.events("skip")), len(table.rival["upgrades"])) == (1, 1)


def test_example_12_ou_18_the_last_card_ends_the_game_on_the_spot():
    table = rolling(4, [20, 4, 28], [9])
    assert table.view["scaffolds"][0]["tile"][0] == "T"
    assert (table.state.result().reason, table.view["outlaws"]["deck"]) == ("deck", 0)


def test_ou_19_the_side_that_did_not_empty_the_barracks_has_one_last_turn():
    table = order("move", me={"barracks": []}, gang={"barracks": [7]}, built=TEE)
    assert table.step == "turn"
    assert len(table.do("forge").events("roll")) == 1
    assert table.state.result().reason == "barracks"
    table = order("upgrade", me={"barracks": []}, gang={"barracks": []})
    assert (table.state.result().reason, len(table.rival["upgrades"])) == ("barracks", 1)


def test_ou_9_ou_10_ou_11_they_pay_nothing_gain_nothing_and_keep_nothing():
    gang = {"upgrades": ["U7", "U14"], "ability": "A3", "awards": ["R1"]}
    table = order("machine small", "balloon", gang=gang, built=slabs("a1"), markets=SMALL)
    rival = table.rival
    assert (rival["stock"], rival["effect_vp"], rival["supply"], rival["hand"]) == ("", 0, [], [])
    assert table.view["sides"][1]["total"] == 9 + 3 + 5 + 5 - 10
    assert cells(table, 0)


def test_ou_12_no_cap_binds_them():
    gang = {"stock": "CCCCCC", "upgrades": ["U1", "U2", "U3", "U4", "U5", "U6"]}
    rival = order("upgrade", gang=gang).rival
    assert (rival["stock"], len(rival["upgrades"])) == ("CCCCCC", 7)


def test_ou_13_a_market_is_refilled_only_when_it_is_empty():
    table = Table(1, {"stock": "III"}, markets={"medium": ["M1", "M2"]}).dock(3).do("pick M1")
    assert table.events("buy")[0]["scene"]["markets"]["medium"]["tiles"] == ["M2"]
    assert not table.events("refill")
    assert len(order("upgrade", markets={"upgrade": ["U1"]}).position["markets"]["upgrade"]) == 3


def test_ou_14_blockers_stay_through_a_forge_and_a_flood():
    table = order("machine small", built=slabs("a7"))
    assert (table.view["level"], table.position["outlaws"]["blockers"]) == (1, ["D1", "D8", "D5"])


def test_ou_20_the_player_decides_their_ties_until_they_leave_them_to_the_default():
    table = order("move", "move", built=slabs("a1"), ties=True)
    assert table.legal == ["ties default", "at a2", "at b2", "at c2", "at d2"]
    assert table.do("at c2", "ties default").rival["scaffolds"] == ["a2", "c2"]
    assert "ties default" in table.do("ties ask", "forge").legal


def test_ou_21_the_default_is_first_in_reading_order_and_the_lowest_id():
    assert order("machine small", built=slabs("a1", "a3")).view["machines"][0]["cells"][0] == "a3"
    assert order("upgrade", markets={"upgrade": ["U3", "U1", "U2"]}).rival["upgrades"] == ["U1"]
    assert order("scaffold T").view["scaffolds"][0]["cells"] == ["a1", "b1", "c1", "b2"]
    table = order("upgrade", markets={"upgrade": ["U3", "U1", "U2"]}, ties=True)
    assert table.state.game.notation(table.state.default_action(0)) == "pick U1"


def test_ou_22_ou_23_an_airship_goes_where_icons_and_plain_effects_yield_most():
    assert cells(order("dreadnought", built=TEE), 2) == "a2 a3 a4"
    built = [*slabs("a1", "i1"), on("S9", "a1 b2"), on("M3", "i1 k2")]
    table = order("balloon", built=built)
    assert cells(table, 0)[0] in "hijk"
    assert (
        "its 5 in resources" in table.events("land")[0]["why"]
    )  # The Dredge, a spring and an icon.
    assert cells(order("balloon"), 0) == ""  # Water alone will not do.


def test_ou_24_the_highest_of_equal_yields_wins():
    built = [on("T:C..I", "a1 b1 c1 b2"), on("T:C..I", "h1 h2 h3 i2")]
    gang = {"ships": [None, spot("Blimp", "a2 a3"), spot("Dreadnought", "i1 k1")]}
    assert order("balloon", built=built, gang=gang, ties=True).places() == {"b3", "i3"}


def test_ou_25_they_do_not_share_a_machine_with_their_own():
    built = [*slabs("a1"), on("S1", "a1 b2"), on("S2", "c1 d2")]
    assert cells(order("balloon", built=built), 0) == "b1"
    gang = {"ships": [None, spot("Blimp", "a1 a2"), None]}
    assert cells(order("balloon", built=built, gang=gang), 0) == "c2"


def test_ou_26_ou_67_an_airship_is_lifted_and_must_land_on_other_cells():
    built = [*slabs("a1"), on("S1", "a1 b2"), on("S2", "c1 d2")]
    gang = {"ships": [spot("Balloon", "b1"), spot("Blimp", "c1 d1"), None]}
    assert cells(order("balloon", built=built, gang=gang), 0) == "b2"
    gang = {"ships": [None, spot("Blimp", "a1 b1"), spot("Dreadnought", "j1 l1")]}
    assert cells(order("blimp", built=built, gang=gang), 1) == "b1 b2"


def test_ou_27_with_nowhere_to_go_it_stays():
    gang = {"ships": [spot("Balloon", "f3"), None, None]}
    table = order("balloon", gang=gang, built=TEE, level=2)
    assert (cells(table, 0), table.events("skip")[0]["rule"]) == ("f3", "OU-27")


def test_ou_28_a_scaffold_goes_where_it_scores_most():
    table = order("scaffold S", built=TEE)
    assert set(table.view["scaffolds"][1]["cells"]) == {"c2", "d2", "d1", "e1"}
    assert table.rival["scaffold_vp"] == 5


def test_example_9_ou_29_ou_30_the_most_valuable_machine_goes_over_their_own():
    sides = {"me": {"scaffolds": ["a2"]}, "gang": {"scaffolds": ["b1"]}}
    table = order("machine small", "rotate", built=slabs("a1"), markets=SMALL, **sides)
    assert table.view["machines"] == [{"tile": "S5", "cells": ["b1", "c1", "b2", "c2"]}]
    assert (table.rival["machine_vp"], table.rival["tower"]) == (9, [1])
    assert (len(table.rival["awards"]), len(table.position["markets"]["small"])) == (1, 2)


def test_ou_31_more_outlaws_beat_fewer_of_yours():
    sides = {"me": {"scaffolds": ["c2", "d2"]}, "gang": {"scaffolds": ["a1", "c1", "d1"]}}
    assert order("machine small", built=slabs("a1"), **sides).me["tower"] == [1, 1]


def test_ou_32_a_machine_that_fits_nowhere_is_discarded():
    table = order("machine small", built=TEE, markets=SMALL)
    assert (table.position["scrapped"], table.rival["machine_vp"]) == (["S5"], 0)


def test_ou_33_their_machines_flood_their_own_workers_and_airships():
    gang = {"ships": [spot("Balloon", "d1"), None, None], "scaffolds": ["a1"]}
    rival = order("machine small", built=[*TEE, *slabs("a7")], gang=gang).rival
    assert (rival["ships"][0], rival["whirlpool"]) == (None, 3)


def test_ou_34_they_take_the_upgrade_with_most_vp():
    assert order("upgrade", markets={"upgrade": ["U1", "U16", "U6"]}).rival["upgrades"] == ["U16"]


def test_ou_35_ou_36_a_move_takes_the_lowest_worker_to_the_highest_other_cell():
    rival = order("move", built=TEE).rival
    assert (rival["scaffolds"], rival["barracks"][0]) == (["b2"], 2)
    gang = {"barracks": [], "scaffolds": ["c1", "b2"]}
    assert order("move", built=TEE, gang=gang).rival["scaffolds"] == ["a1", "b2"]
    gang = {"barracks": [], "scaffolds": ["b2"]}
    assert order("move", built=TEE, gang=gang).rival["scaffolds"] == ["a1"]


def test_ou_37_a_rescue_goes_to_the_highest_free_cell():
    rival = order("rescue", built=TEE).rival
    assert (rival["scaffolds"], rival["whirlpool"]) == (["b2"], 1)


def test_ou_38_the_highest_worker_is_promoted():
    table = order("promote", "rotate", built=slabs("a7"), gang={"scaffolds": ["a7", "d8"]})
    assert (table.rival["scaffolds"], table.rival["tower"]) == (["a7"], [3])
    assert len(table.rival["awards"]) == 1


def test_ou_39_all_climb_but_one_on_the_top_floor():
    rival = order("climb", "rotate", gang={"tower": [1, 2, 11]}).rival
    assert (rival["tower"], len(rival["awards"])) == ([2, 3, 11], 2)


@pytest.mark.parametrize(("literal", "floors"), [(False, [4, 4]), (True, [3, 4])])
def test_example_10_card_22(literal, floors):
    awards = ["R1", "R2", None, "R4", *[None] * 7]
    gang = {"scaffolds": ["e8"], "tower": [3]}
    position = {"rival": gang, "built": slabs("e7"), "awards": awards}
    rival = rolling(1, [22, 1, 2], options={"literal_icons": literal}, **position).rival
    assert (rival["tower"], rival["awards"]) == (floors, ["R4"])


def test_example_8_ou_40_ou_44_blockers_rotate_and_rob_in_passing():
    me = {"stock": "CCC", "ships": ["D2", "D9", None]}
    steps = [{"kind": "order", "side": 1, "order": 2 * 18 + 1}]
    table = Table(1, me, steps=steps)
    assert table.position["outlaws"]["blockers"] == ["D3", "D1", "D6"]
    assert (table.me["stock"], table.rival["stock"]) == ("C", "CC")


def test_ou_45_one_robbery_however_many_are_passed_or_touched():
    steps = [{"kind": "rotate", "side": 1, "ship": 0}]
    assert Table(1, {"stock": "CCC", "ships": ["D2", "D3", "D4"]}, steps=steps).me["stock"] == "CC"
    table = Table(1, {"stock": "WWW"}, {"scaffolds": ["a1", "b2"]}, built=TEE)
    assert len(table.put("Balloon", "a2").events("rob")) == 1
    steps = [{"kind": "post", "side": 1, "worker": "barracks"}]
    me = {"stock": "W", "ships": [spot("Balloon", "b3"), None, None]}
    assert Table(1, me, built=TEE, steps=steps).me["stock"] == "W"


def test_ou_41_ou_42_ou_47_landing_by_their_pieces_is_robbed_before_the_harvest():
    gang = {"scaffolds": ["b2"], "ships": [spot("Balloon", "d1"), None, None]}
    for place, robbed in (("b3", True), ("e1", True), ("f1", False)):
        table = Table(1, {"stock": "H"}, gang, built=TEE).put("Balloon", place)
        assert [event["goods"] for event in table.events("rob")] == ["H"] * robbed
    table = Table(1, {}, gang, built=TEE).put("Balloon", "b3")
    assert (table.me["stock"], table.rival["stock"]) == ("C", "")


def test_example_7_ou_43_ou_48_a_dock_beside_a_blocker_is_robbed_and_must_still_be_paid():
    table = Table(1, {"stock": "CCCG"}, {"stock": "C"}).dock(2)
    assert (table.me["stock"], table.rival["stock"]) == ("CCC", "CG")
    assert "dock 2" not in Table(1, {"stock": "CCC"}, {"stock": "C"}).do("pick Balloon").legal
    assert Table(1, {"stock": "CCCG"}).dock(2).rival["stock"] == "G"
    assert Table(1, {"stock": "G"}).dock(7).rival["stock"] == "G"
    assert Table(1, {"stock": "G"}).dock(6).rival["stock"] == ""


def test_ou_46_ou_49_you_give_a_kind_that_they_lack_and_whistles_count():
    table = Table(1, {"stock": "WIGH"}, {"stock": "W"}).dock(7)
    assert table.legal == ["iron", "gold", "whistle"]
    assert table.state.game.notation(table.state.default_action(0)) == "iron"
    assert Table(1, {"stock": "WH"}, {"stock": "W"}).dock(7).rival["stock"] == "WH"
    assert Table(1, {"stock": "WC"}, {"stock": "WC"}).dock(7).legal == ["water", "coal"]


GANG = {
    "machine_vp": 90,
    "stock": "CCGH",
    "awards": ["R1", "R2", "R3"],
    "upgrades": ["U16", "U1"],
    "tower": [2, 5],
    "barracks": [2, 3, 4, 5, 6, 7],
}


def test_example_11_ou_50_their_score():
    line = Table(1, {}, GANG, ending="deck").state.result().lines[1]
    assert [item.points for item in line.items] == [0, 90, 14, 11, 15, 9, -5]
    assert (line.total, line.seat) == (134, None)


def test_ou_51_ou_52_you_need_strictly_more_and_a_head_start_counts():
    def winners(points, **options):
        table = Table(1, {"effect_vp": points + 10}, GANG, options, ending="deck")
        return table.state.result().winners

    assert [winners(134), winners(135)] == [[], [0]]
    assert [winners(74, head_start=60), winners(75, head_start=60)] == [[], [0]]


def test_ou_4_the_duplicator_copies_their_ability():
    assert effect("copy", 1, rival={"ability": "A2"}).legal == ["done", "pick A2"]
