"""Cards that combine the language's parts (RV-70 to RV-74), each played on a table."""

import pytest

import sundown
from sundown.core.packs import parse_pack
from sundown.core.registry import build
from tests.games.revolver.table import (
    BANK,
    CANYON,
    CREEK,
    EXAMPLES,
    EXPRESS,
    GANG,
    LAW,
    Table,
    load,
    prison_table,
    side,
)
from tests.games.revolver.test_secrets import assert_twins

TYPES = {
    "G1": {"types": "rifle"},
    "G3": {"types": ["Rifle", "long"]},
    "L1": {"types": "deputy"},
    "L2": {"types": "deputy"},
    "L4": {"types": "heavy"},
}


def having(entry, effects, **more):
    return load({**TYPES, entry: {**TYPES.get(entry, {}), "effects": effects, **more}})


def firepower(table, seat):
    view = table.state.view()
    field = view["fields"][view["marker"]["field"]]
    return [placed["firepower"] for placed in field["columns"][seat]]


def offers(table):
    return [table.state.describe(table.actor, a) for a in table.state.legal_actions(table.actor)]


def test_rv_71_firepower_that_depends_on_the_battlefield():
    game = having("G2", "if at Whiskey Canyon: firepower 4")
    assert firepower(Table(gang="G2", game=game).do("play G2"), GANG) == [2]
    table = Table(CANYON, gang="G2", game=game).do("play G2")
    assert firepower(table, GANG) == [4]
    assert table.totals()[GANG] == 4 + game.parts.battlefields[1].defence


def test_firepower_for_each_other_card_of_a_type():
    game = having("G2", "firepower 1 for each of your other rifle cards", types="rifle")
    table = Table(gang="G2 G2 G1", game=game)
    assert firepower(table.do("play G2"), GANG) == [0]
    assert firepower(table.do("play G1", "play G2"), GANG) == [2, 1, 2]


def test_a_card_strengthens_the_others_where_it_lies():
    game = having("G2", "while in play: your other cards have +1 firepower")
    table = Table(gang="G2", gang_column=["G1"], law_column=["L1", "L1"], game=game).do("play G2")
    assert (firepower(table, GANG), firepower(table, LAW)) == ([2, 2], [1, 1])
    behind = side(columns={BANK: ["G2"], CANYON: ["G1"]})
    assert firepower(Table(CANYON, gang=behind, game=game), GANG) == [1]


@pytest.mark.parametrize(
    ("column", "left", "drawn"),
    [(["L1", "L4"], ["L1"], 1), (["L1"], ["L1"], 0), ([{"card": "L4", "grit": True}], ["L4"], 1)],
)
def test_rv_70_destroy_by_type_and_if_you_did(column, left, drawn):
    game = having("G12", "destroy an opposing heavy card; if you did, draw 1")
    table = Table(gang="G12", law_column=column, game=game).do("play G12")
    assert (table.column(LAW), table.hand_sizes[GANG]) == (left, drawn)


def test_if_you_did_is_not_misled_by_what_the_deed_sets_off():
    change = {"G12": {"effects": ["DESTROY 9", "if you did: border -2"]}}
    game = load({**change, "L4": {"effects": "when this leaves play: power 1"}})
    assert Table(gang="G12", law_column=["L4"], game=game).do("play G12").now["border"] == 10
    assert Table(gang="G12", game=game).do("play G12").now["border"] == 12


def test_rv_73_move_an_opposing_card_back():
    game = having("G12", "move an opposing card back")
    table = Table(CANYON, gang="G12", law_column=["L1", {"card": "L4", "power": 2}], game=game)
    assert offers(table.do("play G12")) == ["Move Townsman", "Move Marshal (+2)"]
    table.do("option 2")
    assert (table.column(LAW), table.column(LAW, BANK)) == (["L1"], [{"card": "L4", "power": 2}])
    assert Table(gang="G12", law_column=["L1"], game=game).do("play G12").column(LAW) == ["L1"]


def test_a_moved_card_passes_the_prison_and_needs_a_slot():
    change = {"L13": {"effects": "move a Gang gun back"}}
    given = {"phase": "law", "law": "L13", "gang_column": ["G1"], "change": change}
    assert prison_table(CREEK, 2, **given).do("play L13").column(GANG, "Buzzard Point") == ["G1"]
    full = side(columns={"Buzzard Point": ["G2"] * 3})
    assert prison_table(CREEK, 2, gang=full, **given).do("play L13").column(GANG) == ["G1"]


def test_rv_72_when_this_leaves_play():
    game = having("G2", "when this leaves play: draw 2")
    assert Table(gang="G2", game=game).do("play G2").hand_sizes[GANG] == 0
    shot = Table(phase="law", law="L12 L1", gang_column=["G2"], game=game).pay("play L12", "L1")
    assert (shot.hand_sizes, shot.actor) == ([2, 0], LAW)
    wreck = Table(EXPRESS, gang="G1", gang_column=["G2"], game=game).pay("derail", "G1")
    assert wreck.hand_sizes[GANG] == 2


@pytest.mark.parametrize(("at", "over"), [(CREEK, True), (EXPRESS, False)])
def test_a_bandit_whose_early_death_wins_for_the_law(at, over):
    game = having("B2", "if before the train: the Law wins")
    table = Table(at, phase="law", law_column=["L4"], alive="B2 B16", game=game).do("end")
    assert table.state.is_over == over
    if over:
        assert (table.state.result().winners, table.state.result().reason) == ([LAW], "law-card")
        assert game.from_position(table.now).result().winners == [LAW]


def test_a_card_that_keeps_the_train_on_its_rails():
    game = having("L2", "while in play: the train cannot be derailed")
    assert "derail" in Table(EXPRESS, gang="G1", law="L2", game=game).moves
    assert "derail" not in Table(EXPRESS, gang="G1", law_column=["L2"], game=game).moves


def test_a_cost_that_depends_on_the_battlefield():
    game = having("G5", "if on the train: costs 0", cost=3)
    short = Table(gang="G5 G1", game=game)
    assert "play G5" not in short.moves
    assert Table(gang="G5 G1 G1 G1", game=game).pay("play G5", "G1", "G1", "G1").column(GANG)
    table = Table(EXPRESS, gang="G5 G1", game=game)
    assert table.state.view(GANG)["costs"]["G5"] == 0
    assert (table.do("play G5").column(GANG), table.hand_sizes[GANG]) == (["G5"], 1)


@pytest.mark.parametrize(("option", "after"), [(1, (2, 12)), (2, (0, 11))])
def test_either_or(option, after):
    table = Table(gang="G12", game=having("G12", "either draw two cards, or border -1"))
    assert offers(table.do("play G12")) == ["Draw 2 cards", "The border loses 1 token"]
    table.do(f"option {option}")
    assert (table.hand_sizes[GANG], table.now["border"]) == after


def searching(hand, deck):
    game = having("L13", "search your deck for a deputy card")
    return Table(phase="law", law=side(f"L13 {hand}", deck), game=game).do("play L13")


def test_a_search_shows_its_find_and_shuffles():
    table = searching("", "L3 L2 L4 L1 L5 L7 L8 L10")
    assert offers(table) == ["Take Townsman", "Take Deputy", "Take nothing"]
    table.do("option 2")
    assert (table.pile(LAW, "hand"), table.last("search")["card"]) == (["L2"], "L2")
    deck = table.pile(LAW, "deck")
    assert deck not in (["L3", "L4", "L1", "L5", "L7", "L8", "L10"], sorted(deck))
    assert all(
        table.state.sample(GANG, seed).position()["law"]["hand"] == ["L2"] for seed in range(5)
    )


def test_a_search_tells_the_other_side_nothing_of_the_deck():
    one, other = searching("L2", "L3 L4"), searching("L3", "L4 L2")
    assert offers(one) == ["Take nothing"]
    assert_twins(one, other, GANG)
    assert_twins(one.do("option 1"), other.do("option 2"), GANG)


def test_cards_looked_at_stay_secret():
    game = having("G12", "draw 3 and keep 1")
    decks = (("G5", "G1 G2 G3 G4"), ("G1", "G5 G2 G4 G3"))
    one, other = (
        Table(gang=side(f"G12 {held}", deck), game=game).do("play G12") for held, deck in decks
    )
    assert offers(one) == ["Keep Pocket Pistol", "Keep Six-Gun", "Keep Carbine"]
    assert_twins(one, other, LAW)
    assert one.do("option 2").pile(GANG, "hand") == ["G2", "G5"]
    assert one.pile(GANG, "discard")[-3:] == ["G1", "G3", "G12"]


def test_a_total_that_is_higher_until_the_end_of_the_turn():
    table = Table(phase="law", law="L13", game=having("L13", "this turn: the Law's total +3"))
    assert table.do("play L13").totals()[LAW] == 3
    assert table.do("end").last("attack")["hit"]
    assert table.do("bandit B2").totals()[LAW] == 0


@pytest.mark.parametrize(
    ("effects", "moves", "after"),
    [
        ("draw 1 for each opposing deputy card", [], (2, 12)),
        ("border -1 for each of your rifle guns anywhere", [], (0, 11)),
        ("3 times: draw 1 and border -1", [], (3, 9)),
        ("up to 3 times: border -1; if you did: draw 1", ["option 2", "option 1"], (1, 11)),
        ("up to 2 times: border -1", ["option 2", "option 2"], (0, 10)),
        ("may destroy your gun; if you did: draw 3", ["option 1"], (0, 12)),
        ("may destroy your gun; if you did: draw 3", ["option 2"], (3, 12)),
        ("if at least 2 Law cards and Cortez is alive: draw 1 otherwise border -1", [], (1, 12)),
        ("if no cards in your hand and not at the Bank: draw 1; else border -1", [], (0, 11)),
        ("destroy a card named Deputy; draw 1 for each Law card of 1 or less", [], (1, 12)),
    ],
)
def test_relatives_need_no_new_code(effects, moves, after):
    table = Table(
        gang="G12", gang_column=["G1"], law_column=["L1", "L2"], game=having("G12", effects)
    )
    table.do("play G12", *moves)
    assert (table.hand_sizes[GANG], table.now["border"], table.now["pending"]) == (*after, [])


def test_events_are_filtered_and_heard_only_at_the_marker():
    game = having("G2", "whenever another rifle card is played: draw 1")
    table = Table(gang="G1 G6", gang_column=["G2"], game=game)
    assert table.do("play G6").hand_sizes[GANG] == 1
    assert table.do("play G1").hand_sizes[GANG] == 1
    behind = Table(CANYON, gang=side("G1", columns={BANK: ["G2"]}), game=game)
    assert behind.do("play G1").hand_sizes[GANG] == 0


def test_a_living_bandit_has_lasting_effects_and_hears_events():
    game = having("B15", "Gang guns cost 1 less; whenever a bandit dies: Gang: draw 2")
    assert Table(gang="G3", game=game).do("play G3").column(GANG) == ["G3"]
    assert "play G3" not in Table(gang="G3", alive="B16", game=game).moves
    table = Table(phase="law", law="L11 L1", alive="B2 B15 B16", game=game).pay("play L11", "L1")
    assert table.hand_sizes[GANG] == 2


def test_a_card_can_shelter_others():
    game = having("G2", "your other cards cannot be destroyed")
    table = Table(phase="law", law="L12 L1", gang_column=["G1", "G2"], game=game)
    assert table.pay("play L12", "L1").column(GANG) == ["G1"]


def test_rv_74_a_pack_that_would_hold_the_marker_for_ever_ends():
    game = having("B16", "whenever the Law's turn begins: marker -9 and border +9 and grit")
    state = game.new(seed=1)
    while not state.is_over:
        state.apply(state.actors[0], state.default_action(state.actors[0]))
    assert 99 < state.position()["round"] < 130
    assert state.move_count < game.max_moves


def test_bots_try_what_they_have_no_figure_for():
    game = having("G12", "either border +1 or border -2 or Law: draw 2")
    table = Table(gang="G12", border=2, game=game)
    for expected in ("play G12", "option 2"):
        for name in ("medium", "hard:8"):
            assert (
                game.notation(sundown.bot(name, seed=1).choose(table.state.observe(GANG)))
                == expected
            )
        table.do(expected)
    harmful = Table(gang="G12", game=having("G12", "if at the Bank: the Law wins"))
    assert sundown.bot("medium").choose(harmful.state.observe(GANG)) == game.action("end")


def test_a_card_shows_its_own_text_types_and_picture():
    face = {"text": "<b>Bang</b>, twice!", "types": "Rifle, long", "picture": "Shotgun"}
    game = load({"G12": face, "B2": {"picture": "dog"}, "A1": {"text": "Duck."}}, ambush=True)
    box = game.new(seed=0).view()["box"]
    shown = {key: box["cards"]["G12"][key] for key in face}
    assert shown == {"text": face["text"], "types": ["Rifle", "long"], "picture": "shotgun"}
    assert (box["bandits"][1]["picture"], box["ambushes"]["A1"]["text"]) == ("dog", "Duck.")
    with pytest.raises(sundown.PackError, match="did you mean 'shotgun'"):
        load({"G2": {"picture": "shotgnu"}})


@pytest.mark.parametrize("table", ["gang_cards", "law_cards", "bandits", "ambushes"])
@pytest.mark.parametrize("place", [0, 3, 99])
def test_an_entry_without_an_id_can_stand_anywhere(table, place):
    pack = parse_pack(EXAMPLES)
    before = {(entry["id"], entry["name"]) for entry in pack[table]}
    new = {"gang_cards": {"firepower": 1}, "law_cards": {"firepower": 1}, "bandits": {"rating": 1}}
    for name in ("New", "Newer"):
        pack[table].insert(place, {"name": name, **new.get(table, {})})
    entries = build("revolver", 2, {"prison": True}, pack).parts.entries
    assert before < {(entry.id, entry.name) for entry in entries}
    assert len({entry.id for entry in entries}) == len(entries)


@pytest.mark.parametrize("name", ["", "  "])
def test_an_empty_name_is_called_that(name):
    pack = parse_pack(EXAMPLES)
    pack["prison"]["name"] = pack["gang_cards"][0]["name"] = name
    with pytest.raises(sundown.PackError) as caught:
        build("revolver", 2, {}, pack)
    assert caught.value.problems == [
        f"{path}.name: must not be empty" for path in ("gang_cards[1]", "prison")
    ]


def test_a_bandits_text_tells_his_death_from_what_lasts():
    game = having("B2", "Gang total +1; Gang: search for a rifle card; Gang: if you did: grit")
    assert game.new(seed=0).view()["box"]["bandits"][1]["text"] == (
        "The Gang's total here is 1 higher. If shot, the Gang searches the Gang deck for a rifle"
        " card, shows it, keeps it and shuffles. If shot, if that happened, a bandit gains"
        " True Grit."
    )
