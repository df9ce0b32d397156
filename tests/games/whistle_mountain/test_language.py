"""Tiles that combine the language's parts (WM-90 to WM-93), each played on a table."""

from collections import Counter

import pytest

import sundown
from sundown.core.registry import build
from tests.games.whistle_mountain.table import GAME, Table, effect, on, slabs
from tests.kit.secrets import all_it_gets

TEE = [on("T:I.GC", "a1 b1 c1 b2")]
# A Coal Chute of seat 0's, and an Ore Sifter of its rival's.
WORKS = [*slabs("a1"), {**on("S1", "a1 b2"), "side": 0}, {**on("S2", "c1 d2"), "side": 1}]
SMALL = {"small": ["S3", "S4", "S5"]}


def rewritten(table, label, text):
    def change(parts):
        entry = parts[table][label]
        entry.pop("trigger", None)
        entry.pop("power", None)
        entry["effect"] = text
        parts["machines"]["S1"]["types"] = "mine"

    return change


def owning(text, stock="", me=None, **position):
    """Seat 0 has an upgrade with this effect."""
    me = {"upgrades": ["U1"], "stock": stock, **(me or {})}
    return Table(me=me, change=rewritten("upgrades", "U1", text), **position)


def deck_with(*top):
    """All cards but the one that is played."""
    rest = Counter({f"K{number}": 3 for number in range(1, 13)}) - Counter(["K1", *top])
    return [*rest.elements(), *top]


def offers(table):
    return [table.state.describe(table.actor, a) for a in table.state.legal_actions(table.actor)]


@pytest.mark.parametrize(("option", "stock"), [(1, "CC"), (2, "II")])
def test_wm_90_either_or(option, stock):
    table = effect("either gain two coal, or gain II; vp 1")
    assert offers(table) == ["Gain 2 coal", "Gain 2 iron"]
    assert (table.do(f"option {option}").me["stock"], table.me["effect_vp"]) == (stock, 1)


@pytest.mark.parametrize(("tower", "points"), [([1, 2], 0), ([1, 2, 2], 4)])
def test_a_score_that_needs_workers_in_the_tower(tower, points):
    table = effect("if you have at least three workers in the tower, vp 4", me={"tower": tower})
    assert table.me["effect_vp"] == points


def test_a_score_for_each_machine_that_you_have_built():
    assert effect("vp 3 for each machine that you have built", built=WORKS).me["effect_vp"] == 3
    assert effect("vp 3 for each large machine you built", built=WORKS).me["effect_vp"] == 0


@pytest.mark.parametrize(
    ("stock", "moves", "after"),
    [
        ("CCCC", "accept accept accept", ("C", 7)),
        ("CCCC", "accept done", ("CCC", 3)),
        ("C", "accept", ("", 3)),
        ("", "", ("", 1)),
    ],
)
def test_up_to_three_times(stock, moves, after):
    table = effect("up to 3 times: pay C: vp 2; vp 1", me={"stock": stock}).do(*moves.split())
    assert (table.me["stock"], table.me["effect_vp"], table.step) == (*after, "turn")


def test_wm_93_draw_three_and_keep_one():
    table = effect("draw 3 and keep 1; vp 1", deck=deck_with("K3", "K4", "K5"))
    assert [offer.partition(".")[0] for offer in offers(table)] == [
        "Keep Gold Strike",
        "Keep Rain Barrel",
        "Keep Tin Whistle",
    ]
    resumed = table.state.game.from_position(table.position)
    assert resumed.position() == table.position
    before = table.position["discards"]
    assert (table.do("option 2").me["hand"], table.me["effect_vp"]) == (["K4"], 1)
    assert sorted(table.position["discards"]) == sorted([*before, "K3", "K5"])


def test_the_cards_looked_at_stay_secret_even_if_they_are_alike():
    decks = (deck_with("K2", "K2", "K2"), deck_with("K2", "K3", "K4"))
    one, other = (effect("draw 3 and keep 1", deck=deck).state for deck in decks)
    assert (len(one.legal_actions(0)), len(other.legal_actions(0))) == (1, 3)
    for viewer in (1, None):
        assert all_it_gets(one, viewer) == all_it_gets(other, viewer)
        assert one.events(viewer) == other.events(viewer)


def test_wm_91_machines_that_cost_less():
    markets = {"medium": ["M1", "M2", "M3"]}
    assert "dock 3" not in Table(me={"stock": "II"}, markets=markets).do("pick Balloon").legal
    table = owning("your machines cost one iron less", "II", markets=markets).dock(3).do("pick M1")
    assert (table.me["stock"], table.me["supply"]) == ("", ["M1"])
    other = owning("your machines cost I less", "CC", markets=SMALL).dock(1).do("pick S3")
    assert other.me["stock"] == ""


def test_one_resource_may_be_paid_for_another():
    table = owning("you may pay water in place of coal", "WWC", markets=SMALL).dock(1).do("pick S3")
    assert offers(table) == ["Pay 1 water and 1 coal", "Pay 2 water"]
    assert (table.do("option 2").me["stock"], table.me["supply"]) == ("C", ["S3"])
    only = owning("you may pay W in place of C", "WW", markets=SMALL).dock(1).do("pick S3")
    assert (only.me["stock"], only.me["supply"]) == ("", ["S3"])


@pytest.mark.parametrize(
    ("ship", "cells", "stock"),
    [("Blimp", "d1 e1", "WGH"), ("Balloon", "d1", "G"), ("Blimp", "a2 a3", "I")],
)
def test_wm_92_an_event_with_a_filter(ship, cells, stock):
    table = owning("whenever your Blimp gains gold: gain H", built=TEE).put(ship, cells)
    assert table.me["stock"].replace("C", "") == stock


def test_send_an_airship_on_a_dock_home():
    rival = {"ships": ["D3", {"at": "h1"}, None]}
    table = effect("send an airship on a dock home", rival=rival)
    assert offers(table) == ["No, thanks", "Send Boone's Balloon from Medium machines home"]
    assert table.do("option 2").rival["ships"] == [None, {"at": "h1", "turn": 0}, None]
    assert effect("send your airship home", rival=rival).step == "turn"


def test_activate_any_one_machine_once_a_turn():
    table = effect("3 times: activate any one machine", built=WORKS)
    assert len(table.legal) == 3
    assert table.do("option 3", "option 2").me["stock"] == "CCII"
    assert table.step == "turn"


def test_a_machine_that_floods_pays_its_builder():
    change = rewritten("machines", "S2", "gain II; when this floods: gain GG")
    built = [*WORKS, *slabs("a1", "h1", "h3", "h5", "h7")[2:]]
    table = Table(me={"supply": ["S3"]}, change=change, built=built).do("forge").put("S3", "h7 i8")
    assert (table.position["level"], table.me["stock"], table.rival["stock"]) == (1, "", "GG")


def test_an_ability_that_collects_diagonally():
    change = rewritten("abilities", "A4", "your Balloon also collects diagonally")
    corner = [
        Table(me=me, change=change, built=[on("T:.WC.", "a1 b1 c1 b2")]).put("Balloon", "a2")
        for me in ({}, {"ability": "A4"})
    ]
    assert [table.me["stock"] for table in corner] == ["", "W"]


@pytest.mark.parametrize(
    ("text", "moves", "after"),
    [
        ("pay C: gain G and vp 2", ["accept"], ("CG", 2)),
        ("pay C: vp 1; if you did: vp 5; gain G", ["accept"], ("CG", 6)),
        ("pay C: vp 1; if you did: vp 5; gain G", ["done"], ("CCG", 0)),
        ("climb; if you did: vp 5", [], ("CC", 0)),
        ("may lose CCC; if you did: gain HH", ["option 2"], ("HH", 0)),
        ("gain G for each coal in stock", [], ("CCGG", 0)),
        ("vp 2 for each worker in the whirlpool", [], ("CC", 4)),
        ("if no upgrades and at most 2 workers in the whirlpool: vp 3 else vp 1", [], ("CC", 3)),
        ("up to 3 times: gain G; vp 1", ["option 2", "option 1"], ("CCG", 1)),
    ],
)
def test_relatives_need_no_new_code(text, moves, after):
    table = effect(text, me={"stock": "CC"}).do(*moves)
    assert (table.me["stock"], table.me["effect_vp"], table.step) == (*after, "turn")


def test_each_rival_acts_for_itself():
    table = effect("each rival: either lose C or lose G", rival={"stock": "CG"})
    assert table.actor == 1
    assert (table.do("option 2").rival["stock"], table.actor) == ("C", 0)


def test_the_end_scores_conditions_and_counts():
    text = "when the game ends: if no workers on scaffolds: vp 5 for each mine machine you built"
    plain = owning("when you forge: gain C", built=WORKS).view["sides"][0]["total"]
    assert owning(text, built=WORKS).view["sides"][0]["total"] == plain + 5
    with pytest.raises(sundown.PackError, match="at the end, only"):
        owning("when the game ends: either vp 1 or vp 2")


def test_events_can_stand_in_the_line():
    table = owning("when you use a dock: vp 2; when you buy a small machine: vp 1", "CC")
    table.dock(1).do(table.legal[0])
    assert table.me["effect_vp"] == 3


@pytest.mark.parametrize(
    ("text", "best"),
    [("either vp 1 or vp 9 or gain C", "option 2"), ("may each rival: vp 9", "option 1")],
)
def test_bots_try_what_they_have_no_figure_for(text, best):
    state = effect(text).state
    assert state.game.notation(sundown.bot("medium").choose(state.observe(0))) == best


def test_tiles_in_a_list_need_no_id_and_show_their_own_face():
    pack = sundown.load(GAME).components
    face = {"text": "Dig, <i>dig</i>!", "types": ["mine"], "picture": "coal"}
    listed = [{"id": label, **entry} for label, entry in pack["cards"].items()]
    pack["cards"] = [{"name": "Pick", "effect": "gain C", **face}, *listed]
    tiles = build(GAME, 2, {}, pack).new(seed=0).view()["tiles"]
    assert {key: tiles["K13"][key] for key in face} == face
    assert (tiles["K13"]["name"], tiles["K1"]["name"]) == ("Pick", "Coal Seam")
