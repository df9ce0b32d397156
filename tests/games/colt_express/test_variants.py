from collections import Counter

import pytest

import sundown
from tests.games.colt_express.scenes import (
    bandit,
    do,
    draw_until,
    held,
    hits,
    load,
    menu,
    planning,
    said,
    scene,
    spots,
)

TEAMS = {"options": {"players": 2}, "partners": ["Tuco", "Django", "Cheyenne"]}
EXPERT = {"options": {"expert": True}}


def own(state, seat, key):
    return [card["card"] for card in state.view(seat)["you"][key]]


def team_planning(card="Braking", **fields):
    names = zip(("Ghost", "Tuco", "Doc", "Django"), ("i3", "i2", "i3", "i2"), strict=True)
    hand = ["fire", "move", "marshal", "fire-2", "rob-2"]
    bandits = [{"name": name, "spot": spot} for name, spot in names]
    return planning(card, hands=[hand, hand], phase="schemin", bandits=bandits, **TEAMS, **fields)


def test_ce_77_ce_98_teams_are_required_for_two_optional_for_three_and_never_expert():
    assert (load(2).options["teams"], load(3).options["teams"]) == (True, False)
    assert load(3, teams=True).options["teams"]
    for players, options, rule in [
        (2, {"teams": False}, "CE-77"),
        (4, {"teams": True}, "CE-77"),
        (2, {"expert": True}, "CE-98"),
    ]:
        with pytest.raises(sundown.OptionError, match=rule):
            load(players, **options)


def test_ce_78_ce_79_the_train_and_the_round_cards():
    for players, wagons in ((2, 3), (3, 4)):
        game = load(players, teams=True)
        assert len(game.new(1).view()["train"]) == wagons + 1
        assert [len(card.turns) for card in game.setup.round_cards[:7]] == [4, 4, 4, 4, 5, 5, 3]


def test_ce_80_ce_81_random_pairs_are_picked_clockwise_from_the_first_player():
    game = load(3, teams=True)
    pairs = {tuple(pair) for seed in range(20) for pair in game.new(seed).view()["pairs"]}
    assert pairs == {
        (a, b) for a in ("Ghost", "Doc", "Belle") for b in ("Tuco", "Django", "Cheyenne")
    }
    state = game.from_position({"opening_seat": 2, "partners": TEAMS["partners"]})
    assert state.actors == [2]
    assert menu(do(state, "Doc")) == ["Take Ghost & Tuco", "Take Belle & Cheyenne"]
    assert draw_until(state, lambda view: view["phase"] == "boarding") == [0, 1]
    assert state.seat_name(2) == "Doc & Django"


def boarding():
    return do(
        load(2).from_position({"opening_seat": 0, "partners": TEAMS["partners"]}), "Ghost", "Doc"
    )


def test_ce_82_bandits_board_in_secret_one_in_each_of_the_last_two_cars():
    state = boarding()
    assert state.actors == [0, 1]
    do(state, "Django", seat=1)
    assert spots(state, "Doc", "Django") == [None, None]
    do(state, "Ghost", seat=0)
    assert spots(state, "Ghost", "Tuco", "Doc", "Django") == ["i3", "i2", "i2", "i3"]


def test_ce_83_ce_84_one_deck_of_eleven_and_two_guns_and_purses():
    state = do(boarding(), "Ghost", "Doc")
    deck = Counter((card["card"], card["bandit"]) for card in state.view(1)["you"]["deck"])
    actions = ("move", "floor", "fire", "rob", "punch")
    assert deck == Counter([("marshal", 2), *((card, who) for card in actions for who in (2, 3))])
    assert {(*row["purses"], row["bullets"]) for row in state.position()["bandits"]} == {(250, 6)}
    bandits = {"Ghost": "r0", "Tuco": "i2", "Doc": "r3", "Django": "i3"}
    state = scene(bandits, [("Tuco", "fire"), ("Tuco", "rob")], loot={"i2": {"jewels": 1}}, **TEAMS)
    assert [bandit(state, name)["bullets"] for name in ("Ghost", "Tuco")] == [6, 5]
    assert (held(state, "Ghost"), held(state, "Tuco")) == (([], 0, 0), ([], 1, 0))
    assert own(state, 1, "deck").count("bullet") == 1


def test_ce_85_each_picks_one_card_in_secret_and_draws_six_more_or_seven_with_doc():
    for seed in range(1, 6):
        state = do(boarding(), "Ghost", "Doc").sample(None, seed)
        assert (state.actors, len(menu(state))) == ([0, 1], 11)
        do(state, "Marshal", "Django's Punch")
        assert [len(own(state, seat, "hand")) for seat in (0, 1)] == [7, 8]
        assert "marshal" in own(state, 0, "hand")
        assert {"card": "punch", "bandit": 3} in state.view(1)["you"]["hand"]


def test_ce_86_ce_87_a_fire_earns_one_cover_by_the_other_bandit():
    state = do(team_planning(), "Play Ghost's Fire")
    assert menu(state) == ["Cover with Tuco's Fire", "Cover with Tuco's Robbery", "No cover"]
    do(state, "Tuco's Fire")
    assert (state.actors, [card["bandit"] for card in state.view(1)["pile"]]) == ([1], [0, 1])
    do(state, "Play Django's Fire")
    assert menu(state) == ["Cover with Doc's Move", "Cover with Doc's Fire", "No cover"]


@pytest.mark.parametrize(("card", "turn"), [("Tunnel", 2), ("Bridge", 2), ("Angry Marshal", 4)])
def test_ce_86_only_a_standard_turn_has_cover(card, turn):
    assert do(team_planning(card, turn=turn), "Play Ghost's Fire").view()["phase"] == "schemin"


def test_ce_88_ghosts_owner_may_hide_either_bandits_card_which_earns_no_cover():
    state = do(team_planning(), "Play Tuco's Fire face down")
    assert (state.actors, state.view(1)["pile"]) == (
        [1],
        [{"player": 0, "turn": 0, "card": None, "bandit": None}],
    )


def test_ce_89_a_teammate_can_be_the_forced_target():
    bandits = {"Ghost": "i1", "Tuco": "i2", "Doc": "r0", "Django": "r0"}
    assert hits(scene(bandits, [("Ghost", "fire")], **TEAMS), "Tuco") == [1]
    assert spots(
        scene({**bandits, "Ghost": "i3", "Tuco": "i3"}, [("Ghost", "punch")], **TEAMS), "Tuco"
    ) == ["i2"]


def test_ce_90_ce_91_teams_add_up_and_shots_at_a_teammate_do_not_count():
    def result(pile, **rows):
        start = {"Ghost": "i1", "Tuco": "i2", "Doc": "r3", "Django": "r3"}
        bandits = {name: {"spot": spot, **rows.get(name, {})} for name, spot in start.items()}
        return scene(bandits, pile, card="Hostage-Taking", round=5, **TEAMS).result()

    level = result(
        [("Ghost", "fire")], Ghost={"jewels": 1}, Tuco={"jewels": 1}, Doc={"strongboxes": 1}
    )
    assert (level.scores, level.winners) == ([2000, 2000], [1])
    shots = result([], Ghost={"bullets": 4}, Tuco={"bullets": 4}, Doc={"bullets": 3})
    assert shots.scores == [1000, 0]


def discarding(**fields):
    bandits = [
        {"name": "Tuco", "hits": 1},
        {"name": "Doc"},
        {"name": "Django"},
        {"name": "Cheyenne"},
    ]
    hands = [["move", "fire", "rob", "bullet"]] + [["move"]] * 3
    return planning(
        "Bridge",
        hands=hands,
        phase="discarding",
        bandits=bandits,
        neutral_bullets=12,
        **EXPERT,
        **fields,
    )


def test_ce_92_ce_93_ce_101_bullets_and_chosen_cards_are_discarded_together_and_face_up():
    state = discarding()
    assert state.actors == [0, 1, 2, 3]
    do(state, "Discard Fire", "Done", seat=0)
    assert state.view(1)["players"][0]["discards"] == []
    do(state, "Done", "Done", "Done")
    assert [card["card"] for card in state.view(1)["players"][0]["discards"]] == ["fire", "bullet"]
    assert {"move", "rob"} <= set(own(state, 0, "hand"))
    assert "bullet" not in own(state, 0, "hand") + own(state, 0, "deck")


def test_ce_94_ce_95_resolved_cards_are_discarded_and_a_bullet_is_the_next_card_drawn():
    full = {"hand": ["move", "move", "floor", "floor", "rob"]}
    state = scene(
        {"Doc": "i2", "Tuco": "i3"},
        [("Doc", "fire")],
        players=[{"hand": []}, full, {"hand": []}, {"hand": []}],
        round=1,
        **EXPERT,
    )
    assert state.position()["players"][0]["discards"] == ["fire"]
    assert own(state, 1, "hand") == [*full["hand"], "bullet"]


def test_ce_96_the_deal_fills_a_hand_to_six_and_docs_to_seven():
    eight = ["move", "move", "floor", "floor", "fire", "fire", "rob", "rob"]
    names = ("Tuco", "Doc", "Django", "Cheyenne")
    state = planning(
        "Bridge", names, [["move"], ["move"], eight, eight[:6]], phase="stealin", **EXPERT
    )
    assert [len(own(state, seat, "hand")) for seat in range(4)] == [6, 7, 8, 6]


def test_ce_97_an_empty_deck_is_made_anew_from_the_discards_in_the_middle_of_a_draw():
    discards = ["move", "move", "floor", "floor", "fire", "fire", "rob", "rob"]
    state = planning(hands=[{"hand": ["punch"], "discards": discards}, [], [], []], **EXPERT)
    do(state, "Draw 3")
    assert len(said(state, "reshuffle")) == 1
    assert (len(own(state, 0, "hand")), "marshal" in own(state, 0, "hand")) == (4, True)
    assert (state.view()["players"][0]["discards"], state.view()["players"][0]["deck"]) == ([], 6)
