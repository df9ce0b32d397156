from collections import Counter

import pytest

import sundown
from sundown.games.colt_express.rules import cards, loot, pieces
from sundown.games.colt_express.show import names
from tests.games.colt_express.scenes import load, said

LOADS = {"A": (1, 0), "B": (3, 0), "C": (1, 1), "D": (3, 1), "E": (4, 1), "F": (0, 3)}
ORDINARY = {
    "Angry Marshal": ("SSTW", "SSW"),
    "Swivel Arm": ("STSS", "STS"),
    "Braking": ("SSSS", "STSS"),
    "Take It All": ("STDS", "SDW"),
    "Passengers' Rebellion": ("SSTSS", "STSW"),
    "Tunnel": ("STSTS", "STST"),
    "Bridge": ("SDS", "SD"),
}
STATIONS = {"Pickpocketing", "Marshal's Revenge", "Hostage-Taking"}
LETTERS = {"standard": "S", "tunnel": "T", "speeding-up": "D", "switching": "W"}


def openings(count=40, **options):
    game = load(**options)
    return [game.new(seed).position() for seed in range(count)]


def round_cards(state):
    """The name, turns and event of each round of a random game."""
    state.playout(1)
    shown = [event["scene"]["round"]["card"] for event in said(state, "round")]
    return [(c["name"], "".join(LETTERS[turn] for turn in c["turns"]), c["event"]) for c in shown]


def test_ce_1_ce_8_three_to_six_players_have_a_bandit_and_a_wagon_each():
    for players in range(3, 7):
        view = load(players).new(1).view()
        assert (len(view["bandits"]), len(view["train"])) == (players, players + 1)
    assert len(load(2).new(1).view()["bandits"]) == 4
    for players in (1, 7):
        with pytest.raises(sundown.OptionError, match="2-6"):
            load(players)


def test_ce_2_the_loot_supply():
    state = load(6).new(1)
    purses = Counter(v for place in range(pieces.BANK) for v in loot.purse_values(state, place))
    assert purses == {250: 8, 300: 2, 350: 2, 400: 2, 450: 2, 500: 2}
    assert sum(spot["jewels"] for spot in state.position()["loot"].values()) == 6
    assert (state.view()["rules"]["jewel"], state.view()["rules"]["strongbox"]) == (500, 1000)


def test_ce_3_ce_9_ce_11_wagons_come_in_any_order_with_their_loot_and_random_purses():
    seen = openings()
    for position in seen:
        for car, wagon in enumerate(position["wagons"], 1):
            inside = position["loot"][f"i{car}"]
            assert (len(inside["purses"]), inside["jewels"]) == LOADS[wagon]
    assert {position["wagons"][0] for position in seen} == set(LOADS)
    assert len({value for p in seen for value in p["loot"]["i1"]["purses"]}) == 6


def test_ce_4_ce_5_ce_6_decks_and_bullets():
    view = load().new(1).view(0)
    deck = Counter(card["card"] for card in view["you"]["hand"] + view["you"]["deck"])
    assert deck == {"move": 2, "floor": 2, "fire": 2, "rob": 2, "punch": 1, "marshal": 1}
    assert [bandit["bullets"] for bandit in view["bandits"]] == [6] * 4
    assert view["neutral_bullets"] == 13


@pytest.mark.parametrize(("players", "column"), [(4, 0), (5, 1)])
def test_ce_7_ce_13_ce_17_four_different_round_cards_then_a_station(players, column):
    met = set()
    for seed in range(12):
        *first, last = round_cards(load(players).new(seed))
        assert len({name for name, _, _ in first}) == 4
        for name, turns, event in first:
            assert turns == ORDINARY[name][column]
            assert (event == "none") == (name in ("Tunnel", "Bridge"))
        assert last[0] in STATIONS
        assert last[1] == "SSTS"
        met |= {name for name, _, _ in (*first, last)}
    assert met == {*ORDINARY, *STATIONS}


def test_ce_10_ce_12_starting_purses_the_marshal_and_the_strongboxes():
    for position in openings(10, players=6):
        assert [bandit["purses"] for bandit in position["bandits"]] == [[250]] * 6
        assert position["marshal"] == 0
        assert position["loot"]["i0"] == {"purses": [], "jewels": 0, "strongboxes": 1}
        assert position["spare_strongboxes"] == 1


def test_ce_14_ce_15_a_random_first_player_and_every_other_seat_start_in_the_caboose():
    seen = openings(players=5)
    assert {position["opening_seat"] for position in seen} == set(range(5))
    for position in seen:
        clockwise = [(position["opening_seat"] + place) % 5 for place in range(5)]
        assert [position["bandits"][s]["spot"] for s in clockwise] == ["i5", "i4", "i5", "i4", "i5"]


def test_ce_99_bandits_differ_and_are_random_unless_chosen():
    teams = [[bandit["name"] for bandit in position["bandits"]] for position in openings()]
    assert all(len(set(names)) == 4 for names in teams)
    assert {names[0] for names in teams} == set(names.NAMES)
    chosen = ["Belle", "Tuco", "Ghost", "Django"]
    state = load().from_position({"bandits": [{"name": name} for name in chosen]})
    assert [state.seat_name(seat) for seat in range(4)] == chosen


def test_ce_16_the_introductory_game_has_no_station_events_or_powers():
    for seed in range(5):
        state = load(6, intro=True).new(seed)
        assert [player["hand"] for player in state.view()["players"]] == [6] * 6
        assert {bandit.power for bandit in state.bandits} == {pieces.NOBODY}
        rounds = round_cards(state)
        assert len({name for name, _, _ in rounds} & set(ORDINARY)) == 5
        assert {event for _, _, event in rounds} == {"none"}
        assert said(state, "event") == []


def test_be_1_be_3_be_5_belle_is_nobodys_bandit_and_nobody_runs_two():
    for players in range(2, 6):
        for position in openings(8, players=players, belle=True):
            names = [bandit["name"] for bandit in position["bandits"]]
            assert (len(names), names.index("Belle")) == (players + 1, players)
    with pytest.raises(sundown.OptionError, match="1-5 players"):
        load(6, belle=True)
    with pytest.raises(sundown.OptionError, match="BE-5"):
        load(2, belle=True, teams=True)


@pytest.mark.parametrize(("players", "wagons", "column"), [(1, 3, 0), (3, 4, 0), (4, 5, 1)])
def test_be_4_be_12_she_counts_for_the_train_and_the_round_cards(players, wagons, column):
    state = load(players, belle=True).new(1)
    assert len(state.view()["train"]) == wagons + 1
    assert all(turns == ORDINARY[name][column] for name, turns, _ in round_cards(state)[:4])


def test_be_6_be_7_be_8_be_9_be_10_be_11_example_7():
    game = load(3, belle=True)
    states = (game.new(seed) for seed in range(1000))
    state = next(s for s in states if sorted(s.position()["wagons"]) == ["A", "B", "C", "F"])
    position = state.position()
    jewels = {
        w: position["loot"][f"i{car}"]["jewels"] for car, w in enumerate(position["wagons"], 1)
    }
    assert jewels == {"A": 1, "B": 1, "C": 2, "F": 4}
    assert position["loot"]["i0"]["jewels"] == 0
    order = state.view()["round"]["order"]
    assert order == [*((position["opening_seat"] + place) % 3 for place in range(3)), 3]
    assert [position["bandits"][player]["spot"] for player in order] == ["i4", "i3", "i4", "i3"]
    belle = position["bandits"][3]
    assert (belle["purses"], belle["jewels"]) == ([], 1)
    assert loot.worth(state, pieces.CARRIED + 3) == 500
    deck = Counter(cards.CARD_WORDS[card] for card in cards.cards_in(state.seats[3].deck))
    assert deck == {"move": 2, "rob": 2, "charm": 2, "punch": 1, "theft": 1}
