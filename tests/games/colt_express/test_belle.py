import pytest

from tests.games.colt_express.scenes import (
    do,
    held,
    hits,
    load,
    luck,
    lying,
    menu,
    said,
    scene,
    spots,
)


def belle(cards, bandits, players=3, **fields):
    pile = [card if isinstance(card, tuple) else ("Belle", card) for card in cards]
    options = {"players": players, "belle": True, **fields.pop("options", {})}
    return scene(bandits, pile, options=options, **fields)


def jewels(**counts):
    return {spot: {"jewels": count} for spot, count in counts.items()}


def test_be_19_she_heads_for_more_jewels_and_says_so():
    state = belle(["move"], {"Belle": "i2"}, loot=jewels(i1=3, i4=1))
    (event,) = said(state, "move")
    assert spots(state, "Belle") == ["i1"]
    assert (event["why"], event["rule"]) == ("more jewels ahead: 3 against 1", "BE-19")
    assert spots(belle(["move"], {"Belle": "i2"}, loot=jewels(i1=1, i4=2)), "Belle") == ["i3"]


def test_be_20_example_8():
    carrier = {"Doc": {"spot": "i4", "jewels": 2}, "Belle": "i2"}
    assert spots(belle(["move"], carrier, loot=jewels(i1=2, i2=3, i3=1, r4=1)), "Belle") == ["i1"]
    assert spots(belle(["move"], carrier, loot=jewels(i1=1, i3=1, r4=1)), "Belle") == ["i3"]


@pytest.mark.parametrize(("start", "end"), [("i0", "i1"), ("i4", "i3"), ("r3", "r2")])
def test_be_21_be_22_she_moves_exactly_one_car_from_an_end_or_on_a_roof(start, end):
    assert spots(belle(["move"], {"Belle": start}, loot=jewels(i0=4)), "Belle") == [end]


def test_be_22_in_play_she_is_never_on_a_roof():
    for seed in range(10):
        state = load(4, belle=True).new(seed)
        state.playout(seed)
        scenes = [event.get("scene", {}) for event in state.events()]
        assert {s["bandits"][4]["spot"][0] for s in scenes if "bandits" in s} == {"i"}


@pytest.mark.parametrize(
    ("there", "taken"),
    [
        ({"purses": [300], "jewels": 2, "strongboxes": 1}, ([], 1, 0)),
        ({"purses": [300], "strongboxes": 1}, ([], 0, 1)),
        ({"purses": [300]}, ([300], 0, 0)),
        ({}, ([], 0, 0)),
    ],
)
def test_be_23_she_robs_a_jewel_else_a_strongbox_else_a_purse(there, taken):
    assert held(belle(["rob"], {"Belle": "i2"}, loot={"i2": there}), "Belle") == taken


def test_be_24_be_25_be_26_example_9():
    bandits = {
        "Doc": {"spot": "i2", "jewels": 1, "strongboxes": 1},
        "Tuco": {"spot": "i2", "purses": [250]},
        "Belle": "i2",
    }
    state = belle(["punch"], bandits, marshal=3)
    assert (lying(state, "i2"), held(state, "Belle")) == (([250], 1, 0), ([], 0, 0))
    assert (spots(state, "Doc", "Tuco"), hits(state, "Doc", "Tuco")) == (["r3", "r3"], [1, 1])


def test_be_27_from_the_caboose_her_victims_go_forward():
    assert spots(belle(["punch"], {"Doc": "i4", "Belle": "i4"}), "Doc") == ["i3"]


def test_be_28_her_purses_are_picked_at_random():
    taken, dropped = set(), set()
    for seed in range(1, 13):
        bandits = {"Doc": {"spot": "i2", "purses": [300, 400]}, "Belle": "i2"}
        loot = {"i2": {"purses": [250, 500]}}
        state = belle(["rob", "punch"], bandits, loot=loot, rng=luck(seed))
        taken |= {*held(state, "Belle")[0]}
        dropped |= {*held(state, "Doc")[0]}
    assert (taken, dropped) == ({250, 500}, {300, 400})


def test_be_29_theft_takes_one_jewel_from_each_and_nothing_else():
    bandits = {
        "Doc": {"spot": "i2", "jewels": 2},
        "Tuco": {"spot": "i2", "strongboxes": 1},
        "Ghost": {"spot": "i2", "jewels": 1},
        "Django": {"spot": "r2", "jewels": 1},
        "Belle": "i2",
    }
    state = belle(["theft"], bandits, players=4)
    assert [held(state, name)[1:] for name in bandits] == [(1, 0), (0, 1), (0, 0), (1, 0), (2, 0)]
    assert spots(state, "Doc", "Tuco", "Ghost") == ["i2"] * 3


def test_be_30_be_31_be_32_be_33_example_10():
    bandits = {"Doc": "r2", "Tuco": "r5", "Ghost": "i0", "Django": "i3", "Belle": "i2"}
    state = belle(["charm"], bandits, players=4, marshal=1)
    assert spots(state, *bandits) == ["i2", "r4", "r1", "i2", "i2"]
    assert (hits(state, *bandits), state.position()["marshal"]) == ([0, 0, 1, 0, 0], 1)


def test_be_34_those_she_draws_to_the_marshal_are_hit_as_one_group():
    bandits = {"Doc": "r2", "Tuco": "i3", "Belle": "i2"}
    state = belle(["charm"], bandits, marshal=2)
    assert (spots(state, *bandits), hits(state, *bandits)) == (["r2", "r2", "i2"], [1, 1, 0])
    short = belle(
        ["charm"], {**bandits, "Belle": {"spot": "i2", "hits": 0}}, marshal=2, neutral_bullets=1
    )
    assert hits(short, "Doc", "Tuco") == [0, 0]


def test_be_35_be_45_she_is_shot_beside_the_marshal_and_keeps_the_bullet_out_of_her_deck():
    state = belle([("Doc", "fire")], {"Doc": "i1", "Belle": "i0"})
    played = len(state.view()["pile"])
    assert (state.view()["belle_bullets"], state.view()["players"][3]["deck"] + played) == (1, 8)


def test_be_36_be_38_example_11():
    loot = {"i2": {"purses": [250], "jewels": 1, "strongboxes": 1}}
    state = belle(["rob", "rob"], {"Belle": {"spot": "i2", "hits": 4}}, loot=loot, belle_bullets=4)
    assert [event["kind"] for event in state.events() if "why" in event][:2] == ["cancel", "rob"]
    assert (held(state, "Belle"), state.view()["round"]["number"]) == (([], 1, 0), 3)
    assert state.view()["belle_bullets"] == 1


def test_be_37_be_39_even_a_hidden_useless_card_is_shown_and_cancelled_and_nothing_reloads():
    bandits = {"Doc": {"spot": "i4", "bullets": 3}, "Belle": {"spot": "i2", "hits": 3}}
    state = belle(["hidden theft"], bandits, belle_bullets=3)
    assert [event["card"] for event in said(state, "card") + said(state, "cancel")] == ["theft"] * 2
    view = state.view()
    assert (view["belle_bullets"], view["bandits"][0]["bullets"], view["neutral_bullets"]) == (
        0,
        3,
        13,
    )
    assert (view["players"][0]["shots"], hits(state, "Belle")) == (3, [3])


def test_be_40_be_47_be_48_the_rebellion_hits_her_beside_the_marshal_whatever_her_pile():
    bandits = {"Belle": {"spot": "i0", "hits": 3}}
    state = belle([], bandits, card="Passengers' Rebellion", belle_bullets=3)
    assert state.view()["belle_bullets"] == 4


def test_be_41_be_48_the_marshal_costs_her_nothing():
    walked_in = belle(["move"], {"Belle": "i1"})
    angry = belle([], {"Belle": "i3"}, card="Angry Marshal", marshal=2, round=3)
    assert (spots(walked_in, "Belle"), hits(walked_in, "Belle")) == (["i0"], [0])
    assert (spots(angry, "Belle"), hits(angry, "Belle"), angry.position()["marshal"]) == (
        ["i3"],
        [0],
        3,
    )


def test_be_42_be_43_example_12():
    state = belle(["punch"], {"Doc": "i2", "Belle": "i1"}, marshal=1)
    assert (spots(state, "Belle", "Doc"), hits(state, "Doc")) == (["i1", "r2"], [1])
    assert (state.position()["marshal"], state.position()["loot"]) == (2, {})
    assert belle(["punch"], {"Belle": "i4"}, marshal=4).position()["marshal"] == 3


def test_be_44_she_keeps_her_power_when_powers_are_in_use():
    bandits = {"Doc": "i2", "Tuco": "i3", "Belle": "i1"}
    assert hits(belle([("Doc", "fire")], bandits), "Tuco", "Belle") == [1, 0]
    intro = belle([("Doc", "fire")], bandits, options={"intro": True})
    assert menu(intro) == ["Shoot Tuco", "Shoot Belle"]


def test_be_45_the_puncher_chooses_what_she_drops():
    state = belle(
        [("Doc", "punch")], {"Doc": "i4", "Belle": {"spot": "i4", "jewels": 1, "purses": [300]}}
    )
    assert (lying(do(state, "purse"), "i4"), spots(state, "Belle")) == (([300], 0, 0), ["i3"])


def test_be_46_powers_work_on_her():
    assert spots(belle([("Django", "fire")], {"Django": "i2", "Belle": "i1"}), "Belle") == ["i0"]
    assert hits(
        belle([("Tuco", "fire")], {"Tuco": "r2", "Doc": "i4", "Ghost": "i4", "Belle": "i2"}),
        "Belle",
    ) == [1]
    rich = {"spot": "i4", "jewels": 1, "purses": [300]}
    state = do(belle([("Cheyenne", "punch")], {"Cheyenne": "i4", "Belle": rich}), "keep")
    assert held(state, "Cheyenne") == ([300], 0, 0)


def test_be_49_she_always_picks_a_pocket_and_is_company_but_the_marshal_is_not():
    last = {"card": "Pickpocketing", "round": 5, "players": 2, "loot": {"i2": {"purses": [300]}}}
    assert held(belle([], {"Belle": "i2"}, marshal=2, **last), "Belle") == ([300], 0, 0)
    together = belle([], {"Doc": "i2", "Belle": "i2"}, **last)
    assert (together.is_over, lying(together, "i2")) == (True, ([300], 0, 0))


def test_everything_she_does_has_a_reason_and_one_of_her_rules():
    kinds = set()
    for seed in range(12):
        state = load(3, belle=True).new(seed)
        state.playout(seed)
        for event in state.events():
            hers = event.get("bandit") == 3 or event.get("player") == 3
            if hers and event["kind"] not in ("card", "drop", "ransom"):
                assert event["why"], event
                assert event["rule"].startswith("BE-"), event
                kinds.add(event["kind"])
    assert kinds == {"play", "move", "rob", "punch", "charm", "snatch", "nothing", "cancel"}
