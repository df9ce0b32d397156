"""Twin games for each kind of secret (WM-16, OU-66)."""

import pytest

import sundown
from tests.games.whistle_mountain.table import GAME, Table
from tests.kit.secrets import all_it_gets


def twins(players, change, **position):
    state = Table(players, **position).state
    data = state.position()
    change(data)
    twin = state.game.from_position(data)
    assert twin.position() != state.position()
    return state.game.from_position(state.position()), twin


def swap_hand(data):
    hand, deck = data["sides"][1]["hand"], data["deck"]
    other = next(at for at, card in enumerate(deck) if card != hand[0])
    hand[0], deck[other] = deck[other], hand[0]


def turn_stack(data):
    data["stacks"]["T"][:-1] = data["stacks"]["T"][-2::-1]


SECRETS = {
    "a rival's hand": (2, swap_hand),
    "the deck": (2, lambda data: data["deck"].reverse()),
    "a pile of machines": (2, lambda data: data["piles"]["medium"].reverse()),
    "the pile of upgrades": (2, lambda data: data["piles"]["upgrade"].reverse()),
    "a stack below its top": (2, turn_stack),
    "the Outlaws' deck": (1, lambda data: data["outlaws"]["deck"].reverse()),
    "the next roll": (1, lambda data: data.update(rng="7" * 32)),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_wm_16_ou_66_twins_give_the_same_bytes_and_the_same_moves(secret):
    players, change = SECRETS[secret]
    rival = {"hand": ["K1"]} if players > 1 else {}
    one, other = twins(players, change, me={"stock": "CCIII"}, rival=rival)
    for seat in (0, None):
        assert all_it_gets(one, seat) == all_it_gets(other, seat)
    for name in ("easy", "medium", "hard:4"):
        moves = {sundown.bot(name, seed=1).choose(state.observe(0)) for state in (one, other)}
        assert len(moves) == 1


def test_wm_16_a_rival_is_asked_alike_whether_or_not_their_card_could_do_anything():
    tables = [Table(me={"hand": [card]}).put("Balloon", "a1") for card in ("K1", "K10")]
    assert all_it_gets(tables[0].state, 1) == all_it_gets(tables[1].state, 1)


def test_wm_16_only_its_drawer_sees_a_card_and_everyone_sees_the_top_of_a_stack():
    table = Table().dock(6)
    draws = [[e for e in table.state.events(seat) if e["kind"] == "draw"] for seat in (0, 1)]
    assert draws[0][0]["tiles"] == table.me["hand"] == table.view["hand"]
    assert ("tiles" in draws[1][0], draws[1][0]["text"]) == (False, "Hattie draws 1 card.")
    tops = [stack["top"] for stack in table.state.view(None)["stacks"]]
    assert tops == [stack[-1] for stack in table.position["stacks"].values()]


def test_wm_16_a_sample_keeps_a_card_that_missed_the_shuffle_out_of_the_deck():
    rest = [f"K{number}" for number in range(2, 13)] * 3
    table = Table(rival={"hand": ["K1"] * 3}, discards=rest).dock(6)
    for seed in range(5):
        assert table.state.sample(0, seed).position()["sides"][1]["hand"] == ["K1"] * 3


def test_ou_66_the_slots_the_used_cards_and_the_roll_are_public():
    table = Table(1, outlaws={"slots": [20, 21, 23], "default_ties": True}).do("forge")
    outlaws = table.state.view(None)["outlaws"]
    (roll,) = table.events("roll")
    assert (outlaws["used"], outlaws["deck"]) == ([[20, 21, 23][roll["slot"]]], 32)


def test_each_step_before_a_placement_can_be_taken_back():
    state = sundown.load(GAME, players=1).from_position({"steps": []})
    start = state.position()
    for move in ("pick Blimp", "turn 1"):
        state.apply(0, state.game.action(move))
    assert state.taken_back(0).taken_back(0).position() == start
