"""Turns, docks and collecting on the grid."""

from tests.games.whistle_mountain.table import Table, effect, on, slabs, spot

TEE = [on("T:I.GC", "a1 b1 c1 b2")]
WORKS = [
    on("L:C..I", "f1 e1 d1 d2"),
    on("L:C..I", "c1 b1 a1 a2"),
    on("S:C..I", "b2 c2 c3 d3"),
    on("S1", "a1 b2"),
    on("M3", "c1 d3"),
]


def docks(table):
    return [int(move[5:]) for move in table.do("pick Balloon").legal if move.startswith("dock")]


def test_wm_28_a_turn_has_one_main_action_and_seats_follow_in_order():
    table = Table(3)
    assert table.legal == ["forge", "pick Balloon", "pick Blimp", "pick Dreadnought"]
    assert [table.put("Balloon", f"{column}1").actor for column in "abc"] == [1, 2, 0]
    assert table.view["round"] == 2


def test_wm_29_one_card_and_one_award_before_or_after_the_main_action():
    table = Table(me={"hand": ["K1", "K2"], "awards": ["R2", "R3"]}).do("pick K1")
    assert "pick K2" not in table.legal
    assert table.put("Balloon", "a1").legal == ["done", "pick R2", "pick R3"]
    assert table.do("pick R3").actor == 1


def test_wm_30_a_card_may_be_played_as_it_arrives_and_is_then_discarded():
    table = Table(me={"awards": ["R2"]}).dock(6)
    (card,) = table.me["hand"]
    table.do("pick R2", f"pick {card}")
    assert (table.position["discards"], table.me["awards"]) == ([card], [])
    assert "R2" not in table.view["awards"]


def spent(*kept):
    """Every card but these."""
    cards = [f"K{number}" for number in range(1, 13)] * 3
    for card in kept:
        cards.remove(card)
    return cards


def test_wm_31_an_empty_deck_is_made_again_from_the_discards():
    table = Table(me={"stock": "C"}, discards=spent("K5")).dock(6).do("count 2")
    assert "K5" in table.me["hand"]
    assert (len(table.me["hand"]), table.view["cards"]) == (2, {"deck": 34, "discards": []})


def test_wm_32_wm_38_a_bought_machine_waits_in_the_supply_and_is_replaced():
    table = Table(me={"stock": "CC"}, markets={"small": ["S1", "S2", "S3"]}).dock(1).do("pick S2")
    assert (table.me["supply"], table.me["stock"], table.view["machines"]) == (["S2"], "", [])
    assert len(table.position["markets"]["small"]) == 3


def test_wm_33_wm_34_airships_stay_out_until_you_forge():
    ships = ["D6", spot("Blimp", "a1 b1"), None]
    table = Table(me={"ships": ships})
    assert table.legal == ["forge", "pick Dreadnought"]
    assert table.put("Dreadnought", "j1 l1").idle().legal == ["forge"]


def test_wm_35_wm_36_a_dock_holds_one_airship_of_any_size():
    assert docks(Table(rival={"ships": [None, None, "D7"]})) == [6, 8]
    assert Table().do("pick Dreadnought", "dock 6").me["ships"][2] == "D6"


def test_wm_37_a_dock_must_be_paid_for_and_used():
    assert docks(Table(me={"stock": "C"})) == [6, 7, 8]
    assert docks(Table(me={"stock": "C"}, built=TEE)) == [5, 6, 7, 8]
    assert "done" not in Table(me={"stock": "CC"}).dock(1).legal
    assert "done" not in Table(built=TEE).dock(5).legal


def test_wm_87_only_a_number_that_can_be_supplied_may_be_ordered():
    table = Table(me={"stock": "CCII"}, rival={"hand": spent("K1", "K2")})
    assert table.dock(6).legal == ["count 1", "count 2"]
    assert effect("draw 5", rival={"hand": spent("K1", "K2")}).me["hand"] == ["K1", "K2"]


def test_wm_39_the_docks_sell_what_they_say():
    for dock, size in ((1, "small"), (2, "small"), (3, "medium"), (4, "large")):
        table = Table(me={"stock": "CCCCIIII"})
        price = table.view["board"]["docks"][dock - 1]["prices"][0]
        machine = table.position["markets"][size][0]
        table.dock(dock).do(f"pick {machine}")
        assert sorted(table.me["stock"] + price) == sorted("CCCCIIII")
    table = Table(me={"stock": "CIG"}).dock(7).do("count 3", "coal", "gold")
    table.do("stack 1", "stack 1", "stack 3")
    assert ([tile[0] for tile in table.me["supply"]], table.me["stock"]) == (["L", "L", "T"], "I")
    assert Table(built=TEE).dock(5).do("at b2").me["whirlpool"] == 1


def test_wm_11_a_whistle_pays_for_what_is_lacking():
    table = Table(me={"stock": "CHH"}).dock(1)
    assert table.do(table.legal[0]).me["stock"] == "H"


def test_wm_12_wm_13_everyone_keeps_four_of_a_kind_at_the_end_of_a_turn():
    table = Table(me={"stock": "CCCC", "hand": ["K1"]}, rival={"stock": "HHHHH"}).do("pick K1")
    assert table.me["stock"] == "CCCCCC"
    table.put("Balloon", "a1")
    assert (table.me["stock"], table.rival["stock"]) == ("CCCC", "HHHH")


def test_wm_14_six_upgrades_are_the_most():
    upgrades = ["U1", "U2", "U3", "U4", "U5", "U6"]
    assert 9 in docks(Table(me={"stock": "HHHH", "upgrades": upgrades[:5]}))
    assert 9 not in docks(Table(me={"stock": "HHHH", "upgrades": upgrades}))


def test_wm_15_hands_and_supplies_have_no_limit():
    table = effect("draw 9; draw 9; scaffold 9").do(*["stack 1"] * 9).idle(2)
    assert (len(table.me["hand"]), len(table.me["supply"])) == (18, 9)


def test_example_2_wm_44_an_airship_gains_the_icons_that_it_touches():
    assert Table(built=TEE).put("Blimp", "c2 d2").me["stock"] == "CG"
    assert Table(built=TEE).put("Dreadnought", "d1 f1").me["stock"] == "WG"
    assert "d2" not in Table(built=TEE).do("pick Balloon").places()


def test_wm_40_wm_41_an_airship_needs_open_cells_beside_scaffold_or_water():
    table = Table(built=TEE, rival={"ships": [spot("Balloon", "a2"), None, None]})
    places = table.do("pick Balloon").places()
    assert places == {"b3", "c2", *(f"{column}1" for column in "defghijkl")}


def test_example_3_wm_46_it_activates_the_machine_below_and_those_beside():
    table = Table(me={"stock": "CCC"}, built=WORKS).put("Balloon", "b2")
    assert (table.me["stock"], table.me["effect_vp"]) == ("CCCCGG", 1)


def test_wm_42_wm_43_an_airship_lies_on_one_machine_which_it_may_share():
    table = Table(built=WORKS, rival={"ships": [spot("Balloon", "a1"), None, None]})
    places = table.do("pick Blimp").places()
    assert {"a2 b2", "b1 b2", "c1 c2"} <= places
    assert not {"b2 c2", "a1 b1", "b2 b3", "d1 e1"} & places


def test_wm_45_icons_under_machines_and_water_give_nothing_but_under_workers_they_pay():
    assert Table(built=TEE, rival={"scaffolds": ["b2"]}).put("Balloon", "b3").me["stock"] == "C"
    assert Table(built=TEE, level=1).put("Balloon", "c2").me["stock"] == "C"
    assert Table(built=WORKS).put("Balloon", "a3").me["stock"] == "CC"  # The Coal Chute's alone.


def test_wm_47_icons_come_first_and_then_machines_in_any_order():
    built = [*slabs("a1"), on("S9", "a1 b2"), on("S10", "c1 d2"), on("T:G.IC", "a3 b3 c3 b4")]
    table = Table(built=built).put("Blimp", "a2 b2")
    assert (table.me["stock"], table.legal) == ("G", ["pick S9", "pick S10"])
    assert table.do("pick S10", "accept").me["effect_vp"] == 3


def test_wm_47_no_machine_activates_twice_in_a_turn():
    me = {"ability": "A3", "hand": ["K9"], "supply": ["S12"]}
    table = Table(me=me, built=slabs("a1")).do("pick K9").put("S12", "a1 b2")
    assert table.put("Balloon", "a1").me["effect_vp"] == 2


def test_wm_47_a_machine_that_has_died_by_its_moment_is_skipped():
    built = [*slabs("a1", "a3", "a7"), on("S7", "a1 b2"), on("M5", "a3 c4")]
    table = Table(me={"supply": ["S1"]}, built=built).put("Balloon", "a2")
    table.do("pick M5").put("S1", "a7 b8")
    assert (table.actor, table.me["supply"]) == (1, [])
