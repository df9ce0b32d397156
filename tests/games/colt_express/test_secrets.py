"""Twin games for each kind of secret, and what samples remember."""

import json

import pytest

from tests.games.colt_express.scenes import do, held, load, luck, lying, planning, said, scene
from tests.games.colt_express.test_variants import EXPERT, boarding, discarding, team_planning
from tests.kit import walk
from tests.kit.secrets import all_it_gets


def tell_apart(state, twin):
    """The seats, and None for spectators, that get different bytes from the two."""

    def got(game, seat):
        return all_it_gets(game, seat), json.dumps(game.events(seat))

    return [s for s in (*range(state.players), None) if got(state, s) != got(twin, s)]


def samples(state, seat, count=60):
    return [state.sample(seat, seed) for seed in range(count)]


def test_ce_76_hands_and_draws_are_secret():
    hands = [["move"], ["fire"], ["rob"], ["punch"]]
    assert tell_apart(planning(hands=hands), planning(hands=[["rob"], *hands[1:]])) == [0]
    twins = [do(planning(hands=hands, rng=luck(seed)), "Draw") for seed in (1, 2)]
    assert tell_apart(*twins) == [0]


def test_ce_76_a_face_down_card_is_secret_until_it_resolves():
    twins = [do(planning("Tunnel", turn=2), card) for card in ("Play Move", "Play Fire")]
    assert tell_apart(*twins) == [0]
    ghosts = [do(team_planning(), f"{c} face down") for c in ("Ghost's Move", "Tuco's Fire")]
    assert tell_apart(*ghosts) == [0]


def test_ce_76_future_round_cards_are_secret():
    worlds = samples(planning("Bridge"), 0)
    for world in worlds:
        while world.round == 0:
            world.apply(world.actors[0], world.default_action(world.actors[0]))
    assert len({world.position()["round_card"] for world in worlds}) == 6


def test_be_15_nobody_sees_belles_card_in_a_tunnel():
    names, options = ("Doc", "Tuco", "Belle"), {"players": 2, "belle": True}
    start = {"names": names, "options": options, "turn": 2, "acted": 1}
    twins = [do(planning("Tunnel", rng=luck(seed), **start), "Play Move") for seed in (1, 2)]
    assert twins[0].position()["pile"] != twins[1].position()["pile"]
    assert tell_apart(*twins) == []


@pytest.mark.parametrize(
    ("start", "ours", "theirs"),
    [
        (boarding, ["Ghost"], ["Tuco"]),
        (lambda: do(boarding(), "Ghost", "Doc"), ["Marshal"], ["Tuco's Fire"]),
        (discarding, ["Discard Fire", "Discard Move"], []),
        (discarding, ["Discard Fire", "Done"], ["Done"]),
    ],
)
def test_ce_82_ce_85_ce_101_sealed_choices_are_secret(start, ours, theirs):
    assert tell_apart(do(start(), *ours, seat=0), do(start(), *theirs, seat=0)) == [0]


def test_ce_86_cover_is_offered_whatever_the_hand_holds():
    state = team_planning()
    position = state.position()
    position["players"][0]["hand"] = ["fire", "move", "marshal", "rob", "punch"]
    twins = [do(s, "Play Ghost's Fire") for s in (state, state.game.from_position(position))]
    assert tell_apart(*twins) == [0]


def test_ce_75_ce_100_a_purse_shows_its_value_to_its_holders_only():
    def twins(bandits, pile, **options):
        return [scene(bandits, pile, loot={"i4": {"purses": [v]}}, **options) for v in (300, 450)]

    assert tell_apart(*twins({"Doc": "i4"}, [])) == []
    assert tell_apart(*twins({"Doc": "i4"}, [("Doc", "rob")])) == [0]
    pile = [("Doc", "rob"), ("Tuco", "punch")]
    assert tell_apart(*twins({"Doc": "i4", "Tuco": "i4"}, pile)) == [0]
    grabbed = twins({"Doc": "i4", "Cheyenne": "i4"}, [("Doc", "rob"), ("Cheyenne", "punch")])
    assert tell_apart(*(do(state, "keep") for state in grabbed)) == [0, 1]


def test_be_50_nobody_sees_belles_purses_before_scoring():
    def twins(**fields):
        loots = [{"i3": {"purses": [value]}} for value in (300, 450)]
        options = {"players": 2, "belle": True}
        return [
            scene({"Belle": "i3"}, [("Belle", "rob")], loot=x, options=options, **fields)
            for x in loots
        ]

    assert tell_apart(*twins()) == []
    assert tell_apart(*twins(round=5, card="Hostage-Taking")) == [0, 1, None]


def test_ce_100_everyone_knows_the_starting_purses_and_a_loser_remembers_what_fell():
    assert {held(world, "Tuco")[0][0] for world in samples(planning(), 0)} == {250}
    state = scene({"Doc": {"spot": "i4", "purses": [450]}, "Tuco": "i4"}, [("Tuco", "punch")])
    assert {lying(world, "i4")[0][0] for world in samples(state, 0)} == {450}
    assert len({lying(world, "i4")[0][0] for world in samples(state, 1)}) > 3


def test_ce_100_a_purse_that_joins_others_is_followed_only_by_deduction():
    bandits = {"Doc": {"spot": "i4", "purses": [450]}, "Tuco": "i4"}
    state = scene(bandits, [("Tuco", "punch"), ("Tuco", "rob")], loot={"i4": {"purses": [300]}})
    places = [(held(world, "Tuco")[0], lying(world, "i4")[0]) for world in samples(state, 0)]
    assert all(450 in carried + loose for carried, loose in places)
    assert {carried == [450] for carried, _ in places} == {True, False}


def test_what_a_seat_has_seen_is_gone_from_the_supply():
    state = scene({"Doc": {"spot": "i4", "purses": [500, 500]}}, loot={"i1": {"purses": [250] * 6}})
    assert all(500 not in lying(world, "i1")[0] for world in samples(state, 0))
    assert any(500 in lying(world, "i1")[0] for world in samples(state, 1))


def test_expert_samples_remember_what_a_reshuffle_and_the_discards_gave_away():
    discards = ["move", "move", "floor", "floor", "fire", "fire", "rob", "rob"]
    state = do(
        planning(hands=[{"hand": ["punch"], "discards": discards}, [], [], []], **EXPERT), "Draw"
    )
    hands = [world.position()["players"][0]["hand"] for world in samples(state, 1)]
    assert all({"punch", "marshal"} <= set(hand) for hand in hands)
    assert len({tuple(hand) for hand in hands}) > 3


def test_expert_samples_put_no_bullet_in_a_hand_that_has_just_discarded():
    looked = 0
    for seed in range(6):
        for state in walk(load(3, expert=True), seed):
            if state.view()["phase"] == "stealin" and any(b.hits for b in state.bandits):
                looked += 1
                for player in state.sample(None, looked).position()["players"]:
                    assert "bullet" not in player["hand"]
    assert looked > 20


def test_a_face_down_card_is_named_when_it_comes_up():
    state = scene({"Doc": "i4"}, [("Doc", "hidden floor")])
    assert [(event["card"], event["was_hidden"]) for event in said(state, "card")] == [
        ("floor", True)
    ]
