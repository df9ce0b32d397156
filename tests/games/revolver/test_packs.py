"""Packs as owners write them, and packs that cannot make a game."""

import pytest

import sundown
from sundown.core.packs import parse_pack
from sundown.core.registry import build
from tests.games.revolver.table import EXAMPLES, GANG, Table, load


def card(game, key):
    return game.new(seed=0).view()["box"]["cards"][key]


def test_effects_and_marks_are_read_as_people_type_them():
    game = load({"G2": {"effects": " draw  2,law:Marker − 1 , destroy ANY", "marks": "Grit"}})
    assert card(game, "G2")["marks"] == ["grit"]
    assert card(game, "G2")["text"] == (
        "Draw 2 cards. The marker goes back 1 space. Destroy any Law gun."
    )


def test_a_cards_play_follows_its_data():
    game = load({"G1": {"firepower": "9", "effects": ["BORDER -2"]}})
    table = Table(gang="G1", game=game).do("play G1")
    assert (table.totals()[GANG], table.now["border"]) == (9, 10)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"G2": {"effects": ["DRWA 2"]}}, r"gang_cards\[2\].effects\[1\].*did you mean 'DRAW'"),
        ({"G2": {"effects": ["DRAW"]}}, "DRAW needs a number"),
        ({"G2": {"effects": ["KILL 2"]}}, "KILL takes no number"),
        ({"G2": {"effects": ["FIRE 2"]}}, "only for ambush cards"),
        ({"G2": {"marks": ["padlok"]}}, "did you mean 'padlock'"),
        ({"G2": {"fire_power": 2}}, "did you mean 'firepower'"),
        ({"G2": {"id": "g1"}}, "taken already"),
        ({"G2": {"name": "Carbine"}}, "taken already"),
        ({"G2": {"copies": 200}}, "the limit is 200"),
        ({"G12": {"marks": ["padlock"]}}, "a one-shot cannot be marked"),
        ({"G12": {"kind": "blocker"}}, "only the Law has blockers"),
        ({"B2": {"effects": ["DRAW 1"]}}, "needs its acting side"),
        ({"B2": {"marks": ["leader"]}}, "exactly one bandit"),
        ({"B17": {"marks": []}}, "'prisoner'"),
        ({"Buzzard Point": {"name": "Vulture Point"}}, "prison.after"),
    ],
)
def test_a_mistake_is_named_with_its_entry_and_field(change, words):
    with pytest.raises(sundown.PackError, match=words):
        load(change, prison=True)


def test_all_mistakes_are_named_at_once():
    with pytest.raises(sundown.PackError, match=r"gang_cards\[1\].cost.*law_cards\[2\].kind"):
        load({"G1": {"cost": -1}, "L2": {"kind": "gun"}})


def test_a_pack_of_the_base_game_alone_plays_only_that():
    pack = parse_pack(EXAMPLES)
    del pack["prison"], pack["ambushes"]
    assert build("revolver", 2, {}, pack).new(seed=1).playout(seed=1) > 0
    with pytest.raises(sundown.PackError, match="as many ambush cards"):
        build("revolver", 2, {"ambush": True}, pack)
    with pytest.raises(sundown.PackError, match="cannot be played with the prison"):
        build("revolver", 2, {"prison": True}, pack)
