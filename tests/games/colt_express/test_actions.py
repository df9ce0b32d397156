import pytest

from tests.games.colt_express.scenes import (
    bandit,
    do,
    held,
    hits,
    luck,
    lying,
    menu,
    said,
    scene,
    spots,
)


def targets(state):
    """Whom the resolving Fire or Punch may hit, whether or not that left a choice."""
    if state.view()["phase"] == "stealin":
        return {text.split()[-1] for text in menu(state)}
    names = [row["name"] for row in state.view()["bandits"]]
    if state.view()["victim"] is not None:
        return {names[state.view()["victim"]]}
    hit = [e["target"] for e in said(state, "shot")] + [
        e["targets"][0] for e in said(state, "punch")
    ]
    return {names[number] for number in hit}


def fire(bandits, **fields):
    return scene(bandits, [(next(iter(bandits)), "fire")], **fields)


def punch(bandits, **fields):
    return scene(bandits, [(next(iter(bandits)), "punch")], **fields)


def test_ce_29_ce_33_inside_a_move_is_one_car_either_way_chosen_when_it_resolves():
    state = scene({"Doc": "i2"}, [("Doc", "move")])
    assert menu(state) == ["Move forward to car 1", "Move rearward to car 3"]
    assert spots(do(state, "car 3"), "Doc") == ["i3"]


def test_ce_30_a_card_must_act_if_it_can_and_else_does_nothing():
    state = scene({"Doc": "i4"}, [("Doc", "move"), ("Doc", "rob"), ("Doc", "punch")])
    assert spots(state, "Doc") == ["i3"]
    assert [event["card"] for event in said(state, "nothing")] == ["rob", "punch"]


def test_ce_32_ce_34_a_roof_move_is_up_to_three_cars_past_anyone_and_stays_on_the_train():
    state = scene({"Doc": "r4", "Tuco": "r3"}, [("Doc", "move")])
    assert [state.details(0, a)["spot"] for a in state.legal_actions(0)] == ["r1", "r2", "r3"]
    state = scene({"Doc": "r1"}, [("Doc", "move")])
    assert [state.details(0, a)["spot"] for a in state.legal_actions(0)] == ["r0", "r2", "r3", "r4"]


def test_ce_35_a_floor_change_swaps_inside_and_roof():
    state = scene({"Doc": "i2", "Tuco": "r3"}, [("Doc", "floor"), ("Tuco", "floor")])
    assert spots(state, "Doc", "Tuco") == ["r2", "i3"]


def test_ce_36_a_robbery_takes_one_token_of_choice_from_the_own_floor():
    loot = {"r2": {"purses": [300], "jewels": 2}, "i2": {"strongboxes": 1}}
    state = scene({"Doc": "r2"}, [("Doc", "rob")], loot=loot)
    assert menu(state) == ["Take a purse", "Take a jewel"]
    do(state, "jewel")
    assert (held(state, "Doc"), lying(state, "r2")) == (([], 1, 0), ([300], 1, 0))


def test_ce_47_among_purses_one_is_drawn_at_random():
    loot = {"i2": {"purses": [250, 500]}}
    states = [scene({"Doc": "i2"}, [("Doc", "rob")], loot=loot, rng=luck(n)) for n in range(1, 13)]
    assert {held(state, "Doc")[0][0] for state in states} == {250, 500}


def test_ce_37_inside_the_targets_are_inside_the_two_next_cars():
    assert targets(fire({"Doc": "i2", "Tuco": "i1", "Ghost": "i3", "Django": "r3"})) == {
        "Tuco",
        "Ghost",
    }
    assert targets(fire({"Doc": "i2", "Tuco": "i4"})) == set()


def test_ce_38_example_1():
    state = fire({"Doc": "r1", "Ghost": "r3", "Tuco": "r3", "Django": "r4"})
    assert targets(state) == {"Ghost", "Tuco"}
    assert targets(fire({"Doc": "r2", "Ghost": "r0", "Tuco": "r4", "Django": "i1"})) == {
        "Ghost",
        "Tuco",
    }


def test_ce_39_company_is_no_target_and_blocks_nothing():
    assert targets(fire({"Doc": "r1", "Ghost": "r1", "Tuco": "r4", "Django": "i4"})) == {"Tuco"}


def test_ce_40_the_target_gets_one_of_the_shooters_bullets():
    state = do(fire({"Doc": "i2", "Tuco": "i1", "Ghost": "i3"}), "Ghost")
    assert (bandit(state, "Doc")["bullets"], hits(state, "Tuco", "Ghost")) == (5, [0, 1])
    own = state.view(2)["you"]
    assert [card["card"] for card in own["hand"] + own["deck"]].count("bullet") == 1


def test_ce_41_ce_42_no_target_spends_nothing_and_an_empty_gun_does_nothing():
    assert bandit(fire({"Doc": "i2"}), "Doc")["bullets"] == 6
    state = fire({"Django": {"spot": "i2", "bullets": 0}, "Doc": "i3"})
    assert (spots(state, "Doc"), hits(state, "Doc")) == (["i3"], [0])
    assert said(state, "nothing")[0]["rule"] == "CE-42"


def test_ce_43_ce_44_ce_45_the_puncher_picks_the_victim_the_token_and_the_way():
    tuco = {"spot": "r2", "purses": [400], "jewels": 1}
    state = punch({"Doc": "r2", "Tuco": tuco, "Ghost": "r2", "Django": "i2"})
    assert targets(state) == {"Tuco", "Ghost"}
    assert menu(do(state, "Tuco")) == ["Knock a purse loose", "Knock a jewel loose"]
    assert len(menu(do(state, "purse"))) == 2
    do(state, "rearward")
    assert (spots(state, "Tuco"), held(state, "Tuco")) == (["r3"], ([], 1, 0))
    assert (lying(state, "r2"), held(state, "Doc")) == (([400], 0, 0), ([], 0, 0))


def test_ce_46_a_victim_without_loot_is_moved_all_the_same():
    assert spots(punch({"Doc": "i4", "Tuco": "i4"}), "Tuco") == ["i3"]


def test_ce_48_the_marshal_moves_one_car_either_way():
    state = scene({"Doc": "i4"}, [("Doc", "marshal")], marshal=2)
    assert [state.details(0, a)["spot"] for a in state.legal_actions(0)] == ["i1", "i3"]
    assert do(state, "rearward").position()["marshal"] == 3


@pytest.mark.parametrize(
    ("bandits", "card"),
    [
        ({"Doc": "i1"}, "marshal"),
        ({"Doc": "r0"}, "floor"),
    ],
)
def test_ce_49_ce_50_meeting_the_marshal_means_the_roof_and_a_neutral_bullet(bandits, card):
    state = scene(bandits, [("Doc", card)])
    assert spots(state, "Doc") == [f"r{state.position()['marshal']}"]
    assert (hits(state, "Doc"), state.position()["neutral_bullets"]) == ([1], 12)


def test_ce_49_also_by_walking_or_being_punched_into_his_car():
    walked = scene({"Doc": "i4"}, [("Doc", "move")], marshal=3)
    punched = punch({"Tuco": "i4", "Doc": "i4"}, marshal=3)
    assert spots(walked, "Doc") == spots(punched, "Doc") == ["r3"]


def test_ce_51_too_few_neutral_bullets_for_all_means_none_for_any():
    state = scene({"Doc": "i1", "Tuco": "i1"}, [("Doc", "marshal")], neutral_bullets=1)
    assert (spots(state, "Doc", "Tuco"), hits(state, "Doc", "Tuco")) == (["r1", "r1"], [0, 0])
    assert state.position()["neutral_bullets"] == 1


def test_ce_52_the_marshal_is_no_target_and_blocks_no_shot():
    assert targets(fire({"Doc": "i1"})) == set()
    assert targets(punch({"Doc": "r2"}, marshal=2)) == set()
    assert targets(fire({"Doc": "r3", "Tuco": "r1"}, marshal=2)) == {"Tuco"}


def test_ce_55_tuco_shoots_through_the_roof_both_ways():
    assert targets(fire({"Tuco": "i2", "Doc": "r2", "Ghost": "i3"})) == {"Doc", "Ghost"}
    assert targets(fire({"Tuco": "r2", "Doc": "i2", "Ghost": "i4", "Django": "i4"})) == {"Doc"}
    assert targets(fire({"Ghost": "i2", "Doc": "r2"})) == set()


def test_ce_56_example_2():
    state = fire({"Django": "i3", "Doc": "i2"}, marshal=1)
    assert (spots(state, "Doc"), hits(state, "Doc")) == (["r1"], [2])
    assert (bandit(state, "Django")["bullets"], state.position()["neutral_bullets"]) == (5, 12)
    assert spots(fire({"Django": "i3", "Doc": "i4"}), "Doc") == ["i4"]
    assert spots(fire({"Django": "i2", "Doc": "i3"}), "Doc") == ["i4"]


def test_ce_57_example_3():
    state = punch({"Cheyenne": "i4", "Tuco": {"spot": "i4", "purses": [350], "jewels": 1}})
    assert menu(state) == ["Knock a purse loose", "Knock a jewel loose", "Grab a purse and keep it"]
    kept, fell = do(state.clone(), "keep"), do(state, "jewel")
    assert (held(kept, "Cheyenne"), spots(kept, "Tuco")) == (([350], 0, 0), ["i3"])
    assert (held(fell, "Cheyenne"), lying(fell, "i4")) == (([], 0, 0), ([], 1, 0))


def test_ce_58_belle_is_a_target_only_when_nobody_else_is():
    assert targets(fire({"Doc": "i2", "Belle": "i1", "Tuco": "i3"})) == {"Tuco"}
    assert targets(punch({"Doc": "i2", "Belle": "i2", "Tuco": "i2"})) == {"Tuco"}
    assert targets(fire({"Doc": "i2", "Belle": "i1"})) == {"Belle"}
    intro = fire({"Doc": "i2", "Belle": "i1", "Tuco": "i3"}, options={"intro": True})
    assert targets(intro) == {"Belle", "Tuco"}


def test_ce_59_a_protected_belle_still_hides_the_roofs_behind_her():
    assert targets(fire({"Doc": "r2", "Belle": "r3", "Tuco": "r4", "Ghost": "r1"})) == {"Ghost"}
