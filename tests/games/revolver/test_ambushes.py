"""The AM rules."""

import sundown
from tests.games.revolver.table import BANK, BUZZARD, CANYON, EXPRESS, GANG, LAW, Table, load

PLAN = ["A4", "A5", "A1", "A3", "A2"]


def ambush_table(*where, ambushes=PLAN, **more):
    return Table(*where, game=load(ambush=True), ambushes=ambushes, **more)


def test_am_1_am_3_one_of_six_is_removed_at_random():
    game = sundown.load("revolver", ambush=True)
    six = set(game.new(seed=0).view()["box"]["ambushes"])
    removed = [six - set(game.new(seed=seed).view(LAW)["plan"]["left"]) for seed in range(40)]
    assert len(six) == 6
    assert all(len(cards) == 1 for cards in removed)
    assert set().union(*removed) == six


def test_am_2_am_4_am_5_am_7_the_law_lays_them_with_its_hand_drawn():
    table = ambush_table(BANK, 1, "ambushes")
    assert [pile["hand"] for pile in load(ambush=True).new(seed=1).view()["piles"]] == [5, 5]
    assert table.actor == LAW
    table.do("ambush A5", "ambush A1", "ambush A4", "ambush A2", "ambush A3", "confirm")
    assert table.now["ambushes"] == ["A5", "A1", "A4", "A2", "A3"]
    assert table.kinds == ["ambushes", "draw", "ambush", "draw"]
    assert (table.actor, table.hand_sizes[GANG]) == (GANG, 4)


def test_am_6_the_gang_sees_only_what_is_turned_up():
    state = ambush_table(CANYON).state
    assert state.view(LAW)["plan"]["laid"] == PLAN
    assert state.view(GANG)["plan"] is None
    assert [field["ambush"] for field in state.view(GANG)["fields"]] == ["A4", "A5", "?", "?", "?"]


def test_am_7_am_9_rv_63_example_9_fire_stays():
    table = ambush_table(CANYON, 4, "law").do("end")
    assert (table.marker, table.kinds[-2:]) == ((BUZZARD, 1), ["draw", "ambush"])
    table.do("end", "end", "bandit B2")
    assert (table.marker, table.totals(), len(table.now["alive"])) == ((BUZZARD, 2), [1, 2], 15)


def test_am_8_am_9_an_ambush_resolves_once():
    table = ambush_table(BANK, 4, "law", law="L14 L1").do("end", "end", "end", "end")
    assert table.pay("play L14", "L1").marker == (CANYON, 1)
    table.do("end")
    assert (table.kinds.count("ambush"), table.hand_sizes[GANG], table.totals()) == (1, 8, [1, 0])


def test_am_10_an_ambush_is_in_no_column():
    table = ambush_table(BUZZARD, gang="G10 G1 G1 G1 G1", law="L16").pay("play G10", "G1")
    table.do("play G1", "play G1", "play G1", "end", "play L16")
    assert (table.totals(), table.kinds.count("fizzle")) == ([4, 2], 2)


def test_am_11_the_wreck_takes_the_fire():
    table = ambush_table(EXPRESS, gang="G1")
    assert table.totals()[LAW] == 1
    assert table.pay("derail", "G1").totals()[LAW] == 0


def test_am_12_the_bandits_and_decks_are_those_of_the_base_game():
    base, ambush = (
        sundown.load("revolver", ambush=on).new(1).view()["box"] for on in (False, True)
    )
    assert (base["bandits"], base["cards"]) == (ambush["bandits"], ambush["cards"])
    assert (len(base["ambushes"]), len(ambush["ambushes"])) == (0, 6)
