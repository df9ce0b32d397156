"""The effect words, the triggers and the abilities."""

import pytest

from tests.games.whistle_mountain.table import Table, effect, on, slabs

TEE = [on("T:I.GC", "a1 b1 c1 b2")]
ELL = "L:C.H."


def test_wm_77_terms_run_left_to_right_may_be_declined_and_are_skipped_if_impossible():
    table = effect("climb; gain G; pay G: vp 4; vp 1")
    assert table.legal == ["done", "accept"]
    assert (table.do("done").me["stock"], table.me["effect_vp"]) == ("G", 1)
    assert effect("pay G: vp 4; gain G").me["effect_vp"] == 0


def test_wm_78_gain_pay_and_score():
    table = effect("gain C**")
    assert table.legal == ["water", "coal", "iron", "gold"]
    assert table.do("gold", "gold").me["stock"] == "CGG"
    table = effect("pay C*: vp 5", me={"stock": "CCIH"}).do("accept", "whistle")
    assert (table.me["stock"], table.me["effect_vp"], table.step) == ("CI", 5, "turn")
    me = {"tower": [1, 2, 3], "upgrades": ["U1"]}
    assert [effect(f"per {w}", me=me).me["effect_vp"] for w in ("tower", "upgrade")] == [3, 1]


def test_wm_78_workers_move_for_free():
    assert effect("move", built=TEE).do("barracks", "at b2").me["scaffolds"] == ["b2"]
    assert effect("rescue", built=TEE).do("at b2").me["whirlpool"] == 1
    table = effect("climb", me={"tower": [3, 11]})
    assert table.legal == ["done", "floor 3"]
    assert (table.do("floor 3").me["tower"], len(table.me["awards"])) == ([4, 11], 1)


def test_wm_78_a_free_build_is_not_one_of_the_forges():
    table = effect("build", me={"supply": [ELL, ELL]}).put(ELL, "a3 a2 a1 b1").do("forge")
    assert table.put(ELL, "c3 c2 c1 d1").me["supply"] == []


def test_wm_78_buying_leaves_resources_of_your_choice_unpaid():
    markets = {"upgrade": ["U1", "U2", "U16"]}
    table = effect("buy upgrade 1", me={"stock": "IG"}, markets=markets)
    assert table.legal == ["done", "pick U1", "pick U2"]
    assert table.do("pick U1").legal == ["iron", "gold"]
    assert (table.do("iron").me["stock"], table.me["upgrades"]) == ("I", ["U1"])
    table = effect("buy machine 1", me={"stock": "C"}, markets={"small": ["S1", "S2", "S3"]})
    assert table.legal == ["done", "pick S1", "pick S2", "pick S3"]
    assert (table.do("pick S1").me["stock"], table.me["supply"]) == ("", ["S1"])


def test_wm_78_dunk_and_toll_hurt_rivals():
    table = effect("dunk", me={"scaffolds": ["a1"]}, rival={"scaffolds": ["b2"]}, built=TEE)
    assert table.legal == ["done", "at b2"]
    assert table.do("at b2").rival["whirlpool"] == 3
    table = effect("toll", rival={"stock": "CGH"})
    assert table.legal == ["done", "coal", "gold"]
    assert (table.do("gold").me["stock"], table.rival["stock"]) == ("G", "CH")


def test_wm_78_a_copied_ability_lasts_until_the_token_is_taken():
    built = [*slabs("a1"), on("M10", "a1 c2")]
    table = Table(me={"ability": "A2"}, rival={"ability": "A8"}, built=built)
    table.put("Balloon", "a2").do("pick A8").idle()
    stock = table.me["stock"]
    assert len(table.do("pick Blimp", "dock 6").me["stock"]) > len(stock)
    table.do("done").put("Balloon", "b2").do("pick A2")
    assert [side["copied"] for side in table.view["sides"]] == [None, "A2"]


DEEDS = {
    "forge": lambda table: table.do("forge"),
    "dock": lambda table: table.do("pick Dreadnought", "dock 6"),
    "field": lambda table: table.put("Dreadnought", "j1 l1"),
    "scaffolded": lambda table: table.do("pick K9").put(ELL, "h3 h2 h1 i1"),
    "machined": lambda table: table.do("pick K9").put("S1", "c1 d2"),
    "promoted": lambda table: table.do("pick K9").put("S1", "a1 b2"),
    "flood": lambda table: table.do("pick K9").put("S1", "a6 b7"),
}


def listening(trigger, ships=("D7", "D8", None), **position):
    def change(parts):
        parts["upgrades"]["U1"] |= {"trigger": trigger, "effect": "vp 9"}

    me = {"upgrades": ["U1"], "supply": [ELL, "S1"], "hand": ["K9"], "scaffolds": ["a2", "b2"]}
    me["ships"] = list(ships)
    return Table(me=me, built=slabs("a1", "a6"), change=change, **position)


@pytest.mark.parametrize("trigger", DEEDS)
def test_wm_79_each_trigger_fires_on_its_own_event(trigger):
    fired = {name: deed(listening(trigger)).me["effect_vp"] // 9 for name, deed in DEEDS.items()}
    expected = dict.fromkeys(DEEDS, 0) | {trigger: 2 if trigger == "promoted" else 1}
    if trigger == "machined":
        expected |= {"promoted": 1, "flood": 1}
    assert fired == expected


def test_wm_79_a_forge_must_bring_two_home_and_a_new_upgrade_misses_its_own_dock():
    assert listening("forge", ("D7", None, None)).do("forge").me["effect_vp"] == 0
    table = Table(me={"stock": "HHHH"}, markets={"upgrade": ["U10", "U1", "U2"]})
    assert table.dock(9).do("pick U10").me["effect_vp"] == 0
    assert table.idle().do("pick Blimp", "dock 6").idle().me["effect_vp"] > 0


def test_wm_89_a_rival_decides_its_own_triggers_on_your_turn():
    def change(parts):
        parts["upgrades"]["U12"]["effect"] = "gain *"

    table = Table(2, {"supply": ["S1"]}, {"upgrades": ["U12"]}, change=change, built=slabs("a6"))
    table.do("forge").put("S1", "a6 b7")
    assert (table.actor, table.view["turn"], table.step) == (1, 0, "gain")


def test_wm_84_wm_86_the_aeronauts_balloon_reaches_diagonally_but_lands_as_any_other():
    table = Table(me={"ability": "A1"}, built=TEE).do("pick Balloon")
    assert "d2" not in table.places()
    assert table.put("Balloon", "c2").me["stock"] == "CG"
    assert Table(me={"ability": "A1"}, built=TEE).put("Balloon", "b3").me["stock"] == "C"
    built = [on("T:I.GC", "c1 b1 a1 b2"), on("T:C..I", "d1 e1 f1 e2")]
    assert Table(me={"ability": "A1"}, built=built).put("Balloon", "c2").me["stock"] == "CCI"
    assert Table(me={"ability": "A1"}, built=built).put("Blimp", "c2 c3").me["stock"] == "CI"
    table = Table(1, {"ability": "A1", "stock": "W"}, {"scaffolds": ["d1"]}, built=built)
    assert not table.put("Balloon", "c2").events("rob")


def test_wm_84_wm_86_the_architect_adds_two_to_a_scaffold_of_two_or_more():
    me = {"ability": "A2", "supply": [ELL]}
    assert Table(me=me, built=TEE).do("forge").put(ELL, "d3 d2 d1 e1").me["scaffold_vp"] == 5
    me["upgrades"] = ["U6"]
    assert Table(me=me, built=TEE).do("forge").put(ELL, "b3 b4 b5 c5").me["scaffold_vp"] == 1


def test_wm_84_the_admiral_activates_a_machine_on_building_it():
    table = Table(me={"ability": "A3", "supply": ["S1"]}, built=slabs("a1"))
    assert table.do("forge").put("S1", "a1 b2").me["stock"] == "CC"
