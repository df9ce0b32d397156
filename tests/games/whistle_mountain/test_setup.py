"""The board, the components and the set-up."""

import re
from collections import Counter

import pytest

import sundown
from tests.games.whistle_mountain.table import GAME, Table, on, slabs


def fresh(players, seed=1, **options):
    table = Table(players)
    table.state = sundown.load(GAME, players=players, **options).new(seed=seed)
    return table


def rule_rows(rule):
    """The rows of a rule's table, by their first cell."""
    lines = sundown.rules(GAME)[rule].text.replace("`", "").splitlines()
    rows = [[part.strip() for part in line.split("|")[1:-1]] for line in lines if "|" in line]
    return {row[0]: row[1:] for row in rows[2:]}


PARTS = sundown.load(GAME).components


def test_wm_1_two_to_four_play_and_one_meets_the_outlaws():
    assert [sundown.load(GAME, players=n).options["outlaws"] for n in (1, 2, 4)] == [1, 0, 0]
    for wrong in ({"players": 5}, {"outlaws": True}, {"players": 1, "outlaws": False}):
        with pytest.raises(sundown.OptionError):
            sundown.load(GAME, **wrong)
    with pytest.raises(sundown.OptionError, match="head_start"):
        sundown.load(GAME, players=2, head_start=60)


def test_wm_2_the_grid_ends_at_column_l_and_row_16():
    table = Table(built=slabs("i15")).do("pick Balloon")
    high = {place for place in table.places() if int(place[1:]) > 1}
    assert high == {"h15", "h16", "i14", "j14", "k14", "l14"}


def test_wm_4_the_surface_shows_water_in_four_columns():
    gains = {c: Table(level=2).put("Balloon", f"{c}3").me["stock"] for c in "abcdefghijkl"}
    assert {column for column in gains if gains[column] == "W"} == set("behk")


def test_wm_10_the_airships_are_one_two_and_three_cells_long():
    for ship, place in (("Balloon", "a1"), ("Blimp", "a1 b1"), ("Dreadnought", "a1 a2 a3")):
        places = Table().do(f"pick {ship}").places()
        assert place in places
        assert {len(each.split()) for each in places} == {len(place.split())}


def test_wm_17_wm_18_wm_80_there_are_48_scaffolds_of_four_cells_in_three_shapes():
    stacks = fresh(2).position["stacks"]
    patterns = rule_rows("WM-80")["Patterns"][0].split()
    assert {shape: Counter(stack) for shape, stack in stacks.items()} == {
        shape: {f"{shape}:{pattern}": 2 for pattern in patterns} for shape in "LST"
    }
    assert sum(map(len, stacks.values())) == 48
    for shape in "LST":
        cells = re.findall(r"\((\d),(\d)\)", rule_rows("WM-80")[shape][0])
        assert PARTS["scaffolds"][shape]["cells"] == [[int(x), int(y)] for x, y in cells]


def test_wm_19_machines_come_in_three_sizes():
    for machine, spans in (("S1", {4: 9}), ("M1", {6: 12}), ("L4", {9: 4})):
        table = Table(me={"supply": [machine]}, built=slabs("a1", "a3"))
        places = table.do("forge", f"pick {machine}").places()
        assert Counter(len(place.split()) for place in places) == spans


def test_wm_39_wm_81_wm_82_wm_83_wm_85_the_rules_list_the_components_as_they_are():
    machines = PARTS["machines"].items()
    assert rule_rows("WM-81") == {
        key: [m["name"], str(m["vp"]), m.get("bonus", ""), m["effect"]] for key, m in machines
    }
    assert rule_rows("WM-82") == {
        key: [u["name"], u["price"], str(u["vp"]), u.get("trigger", ""), u.get("effect", "")]
        for key, u in PARTS["upgrades"].items()
    }
    assert rule_rows("WM-83") == {
        key: [tile["name"], tile["effect"]]
        for key, tile in (PARTS["cards"] | PARTS["awards"]).items()
    }
    assert rule_rows("WM-85") == {
        key: [a["name"], a["trigger"], a["effect"]]
        for key, a in PARTS["abilities"].items()
        if "trigger" in a
    }
    prices = [row[0] for row in rule_rows("WM-39").values()]
    assert prices[:4] == [dock["price"] for dock in PARTS["docks"].values()][:4]


def test_wm_20_wm_21_markets_show_three_and_every_pile_is_shuffled():
    one, other = fresh(2, 1).position, fresh(2, 2).position
    assert [len(market) for market in one["markets"].values()] == [3, 3, 3, 3]
    for key in ("piles", "stacks"):
        assert all(one[key][name] != other[key][name] for name in one[key])
    assert one["deck"] != other["deck"]
    assert len(one["deck"]) == 36


def test_wm_22_each_floor_has_an_award():
    awards = fresh(2).view["awards"]
    assert len(set(awards) - {None}) == 11
    assert awards != fresh(2, 2).view["awards"]


def test_wm_23_ou_1_each_colour_has_seven_in_the_barracks_and_two_in_the_whirlpool():
    crew = {"barracks": [1, 2, 3, 4, 5, 6, 7], "scaffolds": [], "tower": [], "whirlpool": 2}
    assert fresh(3).view["crews"] == [crew] * 3
    assert fresh(1).view["crews"] == [crew] * 2
    assert fresh(1).rival["ships"] == [None] * 3


def test_wm_24_later_seats_start_with_more():
    stocks = [side["stock"] for side in fresh(4).position["sides"]]
    stated = re.findall("`(.*?)`", sundown.rules(GAME)["WM-24"].text)
    assert list(map(sorted, stocks)) == list(map(sorted, stated))


def test_wm_25_abilities_are_picked_from_the_last_seat():
    table = fresh(3)
    for seat, offered in ((2, 4), (1, 3), (0, 2)):
        assert (table.actor, len(table.legal)) == (seat, offered)
        table.do(table.legal[0])
    assert len({side["ability"] for side in table.position["sides"]}) == 3


def test_wm_26_wm_27_each_takes_two_scaffolds_and_lays_one_on_the_water_for_nothing():
    table = fresh(2)
    table.do(table.legal[0]).do(table.legal[0])
    for seat in (0, 1):
        assert table.actor == seat
        table.do("stack 1", "stack 3")
        table.do(table.legal[0])
        assert all(place[1:3] == "1 " for place in table.places())
        table.do(table.legal[0]).do(table.legal[0])
    assert [(len(s["supply"]), s["vp"]) for s in table.view["sides"]] == [(1, 0), (1, 0)]
    assert (len(table.view["scaffolds"]), table.step) == (2, "turn")


def test_wm_27_a_starting_scaffold_that_cannot_touch_the_water_goes_on_another():
    steps = [{"kind": "opening"}]
    table = Table(me={"supply": ["T:C..I"]}, built=slabs("a1", "e1", "i1"), steps=steps)
    assert "a3 b3 c3 b4" in table.places()


def test_ou_2_the_blockers_start_in_their_docks():
    assert fresh(1).position["outlaws"]["blockers"] == ["D1", "D8", "D5"]
    table = Table(1, {"stock": "CCGG"}, built=slabs("a1")).do("pick Balloon")
    assert not {"dock 1", "dock 5", "dock 8"} & set(table.legal)


def test_ou_3_three_machines_are_left_out():
    def large(players):
        position = fresh(players).position
        return {*position["markets"]["large"], *position["piles"]["large"]}

    assert large(2) - large(1) == {"L1", "L2", "L3"}


def test_ou_4_ou_5_you_pick_one_of_three_abilities_and_then_one_for_the_outlaws():
    table = fresh(1)
    mine, theirs, _ = table.legal
    table.do(mine, theirs)
    assert [f"pick {side['ability']}" for side in table.view["sides"]] == [mine, theirs]
    assert table.me["stock"] == fresh(2).me["stock"]


def test_ou_6_ou_65_their_scaffold_follows_yours_and_by_default_is_an_l_on_the_left():
    table = fresh(1)
    table.do(table.legal[0]).do(table.legal[0]).do("stack 2", "stack 3")
    table.do(table.legal[0], "turn 0")
    table.do(table.legal[-1])
    assert table.legal == ["ties default", "stack 1", "stack 2", "stack 3"]
    top = table.position["stacks"]["L"][-1]
    table.do("ties default")
    assert table.view["scaffolds"][1] == {"tile": top, "cells": ["a1", "a2", "a3", "b3"]}
    assert table.view["sides"][1]["vp"] == 0


def test_ou_7_the_overlay_leaves_eleven_rows_and_the_whole_tower():
    table = Table(1, built=slabs("a10")).do("pick Balloon")
    assert {"e11", "a9"} <= table.places()
    assert "a12" not in table.places()
    assert len(table.view["awards"]) == 11
    with pytest.raises(sundown.PositionError, match="a1 to l11"):
        Table(1, built=[on("T:C..I", "a12 b12 c12 b13")])


def test_ou_8_three_of_the_36_cards_lie_in_the_slots():
    outlaws = fresh(1).position["outlaws"]
    assert len(outlaws["slots"]) == 3
    assert sorted(outlaws["slots"] + outlaws["deck"]) == list(range(1, 37))
    assert outlaws["slots"] != fresh(1, 2).position["outlaws"]["slots"]


def deck(**options):
    cards = {}
    for first in range(1, 37, 3):
        table = Table(1, options=options, outlaws={"slots": [first, first + 1, first + 2]})
        cards |= {card["number"]: card["orders"] for card in table.view["outlaws"]["slots"]}
    return cards


def test_ou_53_ou_54_ou_56_ou_57_the_deck_is_as_the_rules_list_it():
    listed = {}
    for number, row in rule_rows("OU-53").items():
        listed |= {int(number): row[:2], int(row[2]): row[3:]}
    assert deck() == listed
    orders = Counter(order for card in listed.values() for order in card)
    assert [orders[f"Machine ({size})"] for size in ("small", "medium", "large")] == [4, 4, 2]
    assert [n for n in sorted(listed) if "Scaffold (T)" in listed[n]] == [4, 13]


def test_ou_55_literal_icons_change_eight_cards():
    usual, literal = deck(), deck(literal_icons=True)
    assert [n for n in usual if usual[n] != literal[n]] == [1, 3, 5, 11, 17, 18, 22, 24]
    assert literal[22] == ["Climb", "Promote"]
