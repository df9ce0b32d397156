"""Building, workers, the water, and the end of the game."""

from tests.games.whistle_mountain.table import Table, effect, on, slabs, spot

TEE = [on("T:I.GC", "a1 b1 c1 b2")]
ELL = "L:C.H."
HIGH = slabs("a1", "a6")


def forging(*supply, stock="", me=None, **position):
    return Table(me={"supply": list(supply), "stock": stock, **(me or {})}, **position).do("forge")


def test_example_4_wm_48_three_builds_and_a_worker_step():
    table = forging(ELL, ELL, "T:C..I", "T:C..I", stock="WHG", me={"ships": ["D6", None, None]})
    assert table.me["ships"] == [None] * 3
    assert table.put(ELL, "a3 a2 a1 b1").me["stock"] == "WGH"
    assert table.put(ELL, "c3 c2 c1 d1").me["stock"] == "GH"
    assert table.put("T:C..I", "e1 f1 g1 f2").me["stock"] == "G"
    assert table.do("barracks", "at a3").me["stock"] == ""
    assert table.actor == 1


def test_wm_48_there_is_no_fourth_build_and_no_second_worker_step():
    table = forging(ELL, ELL, "T:C..I", "T:C..I", stock="WWWWGG")
    table.put(ELL, "a3 a2 a1 b1").put(ELL, "c3 c2 c1 d1").put("T:C..I", "e1 f1 g1 f2")
    assert table.do("barracks", "at a3").actor == 1


def test_wm_49_the_worker_step_may_come_between_builds_with_no_airship_out():
    table = forging(ELL, ELL, stock="WG").put(ELL, "a3 a2 a1 b1").do("barracks", "at a3")
    assert f"pick {ELL}" in table.legal


def test_wm_50_a_scaffold_touches_scaffold_or_water_and_needs_no_support():
    table = forging(ELL, built=TEE, rival={"ships": [spot("Balloon", "h1"), None, None]})
    places = table.do(f"pick {ELL}").places()
    assert {"b3 c3 d3 d4", "k1 l1 k2 k3"} <= places
    assert not {"c3 d3 e3 e4", "c1 d1 e1 e2", "g1 h1 g2 g3"} & places


def test_wm_51_a_scaffold_is_turned_and_mirrored_with_its_icons():
    assert len(forging(ELL).do(f"pick {ELL}").legal) == 8
    table = forging(ELL).put(ELL, "b3 b2 b1 a1")
    assert table.put("Balloon", "b4").rival["stock"] == "C"


def test_example_1_wm_52_wm_53_a_scaffold_scores_its_shared_sides_and_the_water():
    assert forging(ELL, built=TEE).put(ELL, "d3 d2 d1 e1").me["scaffold_vp"] == 3
    assert forging(ELL).put(ELL, "a3 a2 a1 b1").me["scaffold_vp"] == 2
    covered = [*slabs("a1"), on("S1", "a1 b2")]
    assert forging(ELL, built=covered).put(ELL, "a5 a4 a3 b3").me["scaffold_vp"] == 2


def test_wm_88_a_flooded_scaffold_counts_once():
    assert forging(ELL, built=slabs("a1"), level=2).put(ELL, "a5 a4 a3 b3").me["scaffold_vp"] == 2


def test_wm_54_a_machine_needs_bare_dry_scaffold_and_scores_its_vp():
    table = forging("S12", built=[*slabs("a1", "a3"), on("S1", "a3 b4")], level=1)
    assert table.do("pick S12").places() == {"c2 d2 c3 d3", "c3 d3 c4 d4"}
    assert table.put("S12", "c3 d4").me["machine_vp"] == 7


def test_example_5_wm_55_wm_56_wm_63_wm_65_wm_66_promotion_and_flood():
    me = {"scaffolds": ["c7", "a1"], "barracks": [1, 4, 5, 6, 7]}
    rival = {"scaffolds": ["d6"], "barracks": [1, 3, 4, 5, 6, 7]}
    table = forging("S12", me=me, rival=rival, built=HIGH)
    awards = table.view["awards"]
    table.put("S12", "c6 d7")
    assert (table.me["machine_vp"], table.view["level"]) == (7, 1)
    assert (table.me["tower"], table.me["awards"], table.me["whirlpool"]) == ([2], [awards[1]], 4)
    assert (table.rival["tower"], table.rival["awards"]) == ([1], [awards[0]])
    assert (table.rival["whirlpool"], table.rival["barracks"][0]) == (3, 3)


def test_wm_5_wm_63_only_a_machine_above_row_6_raises_the_water():
    built = slabs("a5", "a7")
    assert forging("S1", built=built).put("S1", "a5 b6").view["level"] == 0
    assert forging("S1", built=built).put("S1", "a6 b7").view["level"] == 1
    assert forging(ELL, built=built).put(ELL, "a11 a10 a9 b9").view["level"] == 0


def test_wm_6_wm_66_each_row_floods_its_own_barracks_floor_and_never_the_tower():
    table = forging("S1", me={"tower": [1, 3]}, built=HIGH, level=2).put("S1", "a6 b7")
    assert (table.me["barracks"], table.me["tower"]) == ([4, 5, 6, 7], [1, 3])


def test_wm_7_wm_8_rows_lead_to_floors_which_are_worth_twice_their_number():
    for row, floor in ((1, 1), (6, 1), (7, 2), (15, 10)):
        table = effect("promote", me={"scaffolds": [f"a{row}"]}, built=slabs(f"a{row}"))
        table.do(f"at a{row}")
        assert table.me["tower"] == [floor]
        assert table.view["sides"][0]["total"] == 2 * floor + 1 - 10


def test_wm_9_wm_57_a_floor_holds_everyone_and_the_builder_is_first_to_its_award():
    sides = [{"scaffolds": ["a1"]}, {"supply": ["S1"]}, {"scaffolds": ["b1", "b2"]}]
    table = Table(3, sides=sides, built=slabs("a1"), turn=1).do("forge").put("S1", "a1 b2")
    assert [len(side["awards"]) for side in table.position["sides"]] == [0, 0, 1]
    assert [side["tower"] for side in table.position["sides"]] == [[1], [], [1, 1]]
    table = forging("S1", me={"scaffolds": ["b2"]}, rival={"scaffolds": ["a1"]}, built=HIGH)
    assert len(table.put("S1", "a1 b2").me["awards"]) == 1


def test_wm_58_wm_89_a_machine_resolves_in_order_and_is_not_activated():
    me = {"scaffolds": ["a7"], "upgrades": ["U9"]}
    table = forging("S8", me=me, rival={"upgrades": ["U12"]}, built=HIGH).put("S8", "a6 b7")
    happened = table.events("machine", "promote", "flood", "gain", "score", "fire")
    assert [(event["kind"], event.get("side")) for event in happened] == [
        ("machine", 0), ("promote", 0), ("flood", None), ("gain", 0), ("score", 0), ("score", 1),
    ]  # fmt: skip


def test_wm_59_wm_61_wm_62_the_lowest_worker_moves_to_any_free_cell_for_gold():
    built = [*slabs("a1", "i9"), on("S1", "i9 j10")]
    table = forging(stock="G", built=built, level=1, rival={"scaffolds": ["a2"]}).do("barracks")
    assert table.legal == [f"at {c}" for c in ("b2", "c2", "d2", "k9", "l9", "k10", "l10")]
    assert (table.do("at l10").me["barracks"], table.me["stock"]) == ([3, 4, 5, 6, 7], "")
    table = forging(stock="G", built=TEE, me={"scaffolds": ["a1"]}).do("at a1", "at b2")
    assert table.me["scaffolds"] == ["b2"]


def test_wm_60_a_rescue_costs_two_gold_and_replaces_the_move():
    assert "whirlpool" not in forging(stock="G", built=TEE).legal
    table = forging(stock="GGG", built=TEE).do("whirlpool", "at b2")
    assert (table.me["whirlpool"], table.me["stock"], table.actor) == (1, "G", 1)


def test_wm_3_wm_64_the_water_stops_at_level_7():
    table = forging("S1", me={"upgrades": ["U12"]}, built=slabs("a8"), level=7).put("S1", "a8 b9")
    assert (table.view["level"], table.me["effect_vp"]) == (7, 0)
    assert forging("S1", built=slabs("a8"), level=6).put("S1", "a8 b9").view["level"] == 7


def test_wm_67_a_machine_with_a_flooded_cell_is_dead_and_still_covers():
    table = Table(built=[*slabs("a1"), on("S1", "a1 b2")], level=1, me={"stock": "G"})
    assert "a2" not in table.do("pick Balloon").places()
    assert table.put("Balloon", "a3").me["stock"] == "G"
    assert table.idle().do("forge", "barracks").legal == ["at c2", "at d2"]


def test_wm_68_airships_go_home_from_the_water_and_from_dead_machines():
    ships = [spot("Balloon", "a2"), spot("Blimp", "h1 h2"), spot("Dreadnought", "a3 c3")]
    table = forging("S2", rival={"ships": ships}, built=[*HIGH, on("S1", "a1 b2")])
    assert table.put("S2", "a6 b7").rival["ships"] == [None, None, ships[2]]


def test_wm_69_wm_70_empty_barracks_give_each_other_player_one_last_turn():
    sides = [{"barracks": []}, {"barracks": [7], "stock": "G"}, {"barracks": []}]
    table = Table(3, sides=sides, built=TEE).idle().do("forge", "barracks", "at b2")
    assert [table.actor, table.idle().actor] == [2, 0]
    assert table.idle().state.result().reason == "barracks"


def test_wm_71_play_stops_after_sixty_rounds():
    table = Table(round=59).idle(3)
    assert not table.state.is_over
    assert table.idle().state.result().reason == "rounds"


def final(me, rival=None, **position):
    return Table(me=me, rival=rival, ending="barracks", **position).state.result()


def test_example_6_wm_72_wm_73_wm_75_the_final_score():
    me = {
        "effect_vp": 60,
        "tower": [1, 4, 6],
        "whirlpool": 2,
        "upgrades": ["U1", "U14"],
        "supply": ["S1", ELL, ELL],
        "hand": ["K1"],
        "stock": "HCCCIIGW",
    }
    line = final(me).lines[0]
    points = {item.label: item.points for item in line.items if item.points}
    assert points == {"Effects": 60, "Tower": 22, "Whirlpool": -10, "Upgrades": 10, "Leftovers": 4}
    assert line.total == 86
    assert final({"awards": ["R1", "R2"]}).scores[0] == 2 - 10


def test_wm_74_workers_on_scaffolds_and_in_the_barracks_score_nothing():
    me = {"scaffolds": ["a1", "b1"], "barracks": [1, 2, 3, 4, 5, 6, 7]}
    assert final(me, built=TEE).scores[0] == 0


def test_wm_76_ties_go_to_the_fuller_tower_and_are_then_shared():
    assert final({"tower": [2]}, {"tower": [1, 1]}).winners == [1]
    assert final({"tower": [3]}, {"tower": [1, 1]}).winners == [0]
    assert (final({}).winners, final({}).scores) == ([0, 1], [-10, -10])
