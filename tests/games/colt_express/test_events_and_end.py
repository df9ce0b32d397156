from tests.games.colt_express.scenes import do, held, hits, load, lying, menu, said, scene, spots

FAR_OFF = {"Django": "i4", "Cheyenne": "i4"}


def test_ce_60_the_event_happens_once_after_the_pile_even_an_empty_one():
    state = scene({"Doc": "i3"}, [("Doc", "floor")], card="Braking")
    assert spots(state, "Doc") == ["r2"]
    assert len(said(scene({"Doc": "r3"}, card="Braking"), "event")) == 1


def test_ce_61_ce_62_example_5():
    state = scene({"Doc": "r2", "Ghost": "i3"}, card="Angry Marshal", marshal=2)
    assert (state.position()["marshal"], spots(state, "Doc", "Ghost")) == (3, ["r2", "r3"])
    assert hits(state, "Doc", "Ghost") == [1, 1]


def test_ce_62_he_stays_in_the_caboose_and_his_two_hits_are_separate():
    assert scene({"Doc": "i2"}, card="Angry Marshal", marshal=4).position()["marshal"] == 4
    state = scene({"Doc": "r2", "Ghost": "i3"}, card="Angry Marshal", marshal=2, neutral_bullets=1)
    assert hits(state, "Doc", "Ghost") == [1, 0]


def test_ce_63_the_swivel_arm_sweeps_the_roofs_to_the_caboose():
    state = scene({"Doc": "r0", "Tuco": "r3", "Ghost": "i2"}, card="Swivel Arm")
    assert spots(state, "Doc", "Tuco", "Ghost") == ["r4", "r4", "i2"]


def test_ce_64_braking_throws_the_roofs_forward():
    state = scene({"Doc": "r0", "Tuco": "r3", "Ghost": "i2"}, card="Braking")
    assert spots(state, "Doc", "Tuco", "Ghost") == ["r0", "r2", "i2"]


def test_ce_65_the_second_strongbox_appears_beside_the_marshal():
    state = scene({"Doc": "i4"}, card="Take It All", marshal=2)
    assert (lying(state, "i2"), state.position()["spare_strongboxes"]) == (([], 0, 1), 0)


def test_ce_66_the_passengers_shoot_everyone_inside_or_nobody():
    bandits = {"Doc": "i1", "Tuco": "i4", "Ghost": "r2"}
    assert hits(scene(bandits, card="Passengers' Rebellion"), *bandits) == [1, 1, 0]
    short = scene(bandits, card="Passengers' Rebellion", neutral_bullets=1)
    assert hits(short, *bandits) == [0, 0, 0]


def test_ce_67_a_lone_bandit_may_take_a_purse():
    loot = {"r2": {"purses": [300], "jewels": 1}, "i4": {"purses": [400]}, "i2": {"jewels": 1}}
    state = scene({"Doc": "r2", "Tuco": "i2", **FAR_OFF}, card="Pickpocketing", round=5, loot=loot)
    assert (state.actors, menu(state)) == ([0], ["Leave the purse", "Take a purse"])
    assert do(state.clone(), "Leave").result().scores == [1000] * 4
    assert do(state, "Take").result().scores == [1300, 1000, 1000, 1000]


def test_ce_68_the_marshals_revenge_costs_the_cheapest_purse():
    bandits = {
        "Doc": {"spot": "r2", "purses": [500, 300, 450]},
        "Tuco": {"spot": "r2", "jewels": 1},
        "Ghost": {"spot": "r1", "purses": [250]},
    }
    state = scene(bandits, card="Marshal's Revenge", round=5, marshal=2)
    assert [held(state, name) for name in bandits] == [
        ([450, 500], 0, 0),
        ([], 1, 0),
        ([250], 0, 0),
    ]
    assert lying(state, "r2") == ([300], 0, 0)


def test_ce_69_a_ransom_is_paid_even_from_an_empty_supply():
    bandits = {
        "Doc": "i0",
        "Tuco": "r0",
        "Ghost": {"spot": "i1", "purses": [250] * 8},
        "Django": "r1",
    }
    state = scene(bandits, card="Hostage-Taking", round=5, marshal=3)
    assert [held(state, name)[0] for name in ("Doc", "Tuco", "Django")] == [[250], [250], []]


def ending(*rows, **options):
    """The result of a game whose bandits end with these loot and bullets."""
    names = ("Doc", "Tuco", "Ghost", "Django")[: len(rows) - bool(options.get("belle"))]
    bandits = dict(zip([*names, "Belle"], ({"spot": "i3", **row} for row in rows), strict=False))
    options["players"] = len(names)
    return scene(bandits, card="Hostage-Taking", round=5, options=options).result()


def test_ce_70_ce_71_ce_73_example_6():
    result = ending(
        {"jewels": 3, "bullets": 2, "hits": 3},
        {"jewels": 1, "strongboxes": 1, "bullets": 2, "hits": 2},
        {"jewels": 2, "purses": [500, 500, 400], "bullets": 3, "hits": 6},
    )
    assert (result.scores, result.winners, result.reason) == ([2500, 2500, 2400], [1], "tie-break")
    items = [(item.label, item.points) for item in result.lines[1].items]
    assert items == [("1 jewel", 500), ("1 strongbox", 1000), ("Gunslinger (4 fired)", 1000)]


def test_ce_72_ce_74_a_tie_at_no_shots_pays_everyone_and_level_players_share():
    result = ending({"jewels": 1}, {"purses": [500]}, {})
    assert (result.scores, result.winners, result.reason) == ([1500, 1500, 1000], [0, 1], "shared")


def test_be_51_be_12_belle_is_never_gunslinger_and_a_duel_has_none():
    result = ending({}, {}, {"jewels": 1}, belle=True)
    assert [line.total for line in result.lines] == [1000, 1000, 500]
    assert ending({"bullets": 3}, {}, belle=True).scores == [0]


def test_be_52_be_53_when_she_is_richest_every_player_loses():
    result = ending({"purses": [450]}, {}, {"jewels": 3}, belle=True)
    assert (result.winners, result.reason, result.scores) == ([], "belle", [1450, 1000])
    assert ending({"purses": [450]}, {}, {"jewels": 2}, belle=True).winners == [0]


def test_be_54_be_39_a_tie_with_her_goes_to_all_bullets_ever_received_then_to_the_players():
    assert ending({"jewels": 1, "hits": 4}, {}, {"jewels": 3, "hits": 3}, belle=True).winners == []
    assert ending({"jewels": 1, "hits": 2}, {}, {"jewels": 3, "hits": 3}, belle=True).winners == [0]
    assert ending({"jewels": 1, "hits": 3}, {}, {"jewels": 3, "hits": 3}, belle=True).winners == [0]


def test_a_game_lasts_five_rounds():
    state = load().new(1)
    state.playout(1)
    assert [event["round"] for event in said(state, "round")] == [1, 2, 3, 4, 5]
