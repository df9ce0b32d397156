"""What a pack could be taken to say, its names, and packs that hold only what differs."""

import json

import pytest

import sundown
from sundown.core.own_packs import own_pack
from sundown.core.packs import as_toml, open_pack, parse_pack
from sundown.core.registry import build, find, game_of

ROBBERY = """based_on = "default"
[[robberies]]
name = {}
cards = 2
points = 2
flipped = 3
flips_at = 1
"""
PAINTER = "Runi \U0001f469\u200d\U0001f3a8"


def refusal(content):
    with pytest.raises(sundown.PackError) as caught:
        open_pack(content)
    return str(caught.value)


def robbery_name(typed):
    game = build("most-wanted", None, {}, parse_pack(ROBBERY.format(typed).encode()))
    return game.setup.robberies[0].name


@pytest.mark.parametrize(
    "line", ["a = 1.000", 'a = "1.000"', "a = [250, 1.000]", "a = { b = 1.000 }", "a = 1.000 # $"]
)
def test_a_dot_that_may_mark_thousands_is_refused(line):
    assert "1.000 is ambiguous" in refusal(line)
    assert "write 1000 or 1" in refusal(line)


@pytest.mark.parametrize("line", ["a = 1,000", "a = [500, 1,000]", "a = { b = 2,500, c = 1 }"])
def test_a_comma_in_a_number_is_named(line):
    assert "without a comma" in refusal(line)


def test_a_comma_that_may_mark_thousands_in_a_list_gets_a_warning():
    opened = open_pack("a = 1\npurses = [500, 1,250]")
    assert opened.data["purses"] == [500, 1, 250]
    assert opened.warnings[0].startswith("line 2: 1,250 was read as two numbers, 1 and 250.")
    with pytest.warns(sundown.PackWarning, match="1,250"):
        parse_pack("purses = [1,250]")


@pytest.mark.parametrize("typed", ["Wagon #9", "Wagon#9", "Wagon # 9", "Wagon #nine"])
def test_a_name_with_a_hash_needs_quotes(typed):
    assert f'line 3, `name = {typed}`: text with a # in it needs "quotes"' in refusal(
        ROBBERY.format(typed)
    )
    assert robbery_name(f'"{typed}"') == typed


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("a = [250,250,300]", [250, 250, 300]),
        ("a = [1,2,3] # 1,250 or 1.000", [1, 2, 3]),
        ("a = 2.0", "2.0"),
        ("a = 3 #three", 3),
        ("kind = one-shot #as printed", "one-shot"),
        ("name = Train # 4 cards", "Train"),
        ('name = "1.000"', "1.000"),
        ('text = "Pay 1,250"', "Pay 1,250"),
        ("a\u200d = \u200e3\u200c", 3),
    ],
)
def test_what_has_one_meaning_is_read_without_a_word(line, value):
    opened = open_pack(line)
    assert ([*opened.data.values()], opened.warnings) == ([value], [])


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (ROBBERY.format('"Поезд"').encode("cp1251"), "Ïîåçä"),
        (ROBBERY.format('"Diligência"').encode() + b"# caf\xe9", "DiligÃªncia"),
        (ROBBERY.format('"Café"').encode("cp1252"), "Café"),
        ('[wagons]\n"Café" = { purses = 1 }'.encode("cp1252"), "Café"),
    ],
)
def test_windows_1252_is_announced_with_a_name(content, shown):
    (warning,) = open_pack(content).warnings
    assert all(part in warning for part in ("Windows-1252", shown, "Save it as UTF-8"))


@pytest.mark.parametrize("quotes", ['"{}"', "“{}”", "{}"])
@pytest.mark.parametrize("name", [PAINTER, "می\u200cروم", "Auf\u200clage", "\U0001fae9 Jo"])
def test_a_name_is_kept_as_typed(name, quotes):
    assert robbery_name(quotes.format(name)) == name


def renamed(game, name):
    pack = own_pack(find(game))
    match game:
        case "colt-express":
            pack |= {"rounds": 1, "station_cards": {name: {"few": "SS", "many": "SS"}}}
        case "most-wanted":
            pack["robberies"][0]["name"] = name
        case "motley-west":
            pack["colours"].append({"name": name, "paint": "#fff", "pattern": "stars"})
            pack["outlaws"] += [{"hat": name, "scarf": name}] if name.strip("\u3164\u200d ") else []
        case "revolver":
            pack["bandits"][0]["name"] = name
        case "whistle-mountain":
            pack["machines"]["S1"]["name"] = name
    return open_pack(as_toml(pack))


@pytest.mark.parametrize("name", ["", "  ", "\u3164\u200d"])
@pytest.mark.parametrize("game", ["colt-express", "most-wanted", "motley-west", "revolver"])
def test_an_empty_name_is_called_empty(game, name):
    with pytest.raises(sundown.PackError) as caught:
        build(game, None, {}, renamed(game, name).data)
    (problem,) = caught.value.problems
    assert problem.endswith("must not be empty")


def test_a_tile_with_an_empty_name_goes_by_its_id_with_a_warning():
    opened = renamed("whistle-mountain", "")
    assert opened.warnings == ["machines.S1.name: the name is empty"]
    assert build("whistle-mountain", None, {}, opened.data)


@pytest.mark.parametrize("game", [info.id for info in sundown.catalog()][:5])
def test_every_game_shows_a_name_with_its_joiners(game):
    name = "र्\u200dया"
    state = build(game, None, {}, renamed(game, name).data).new(seed=0)
    shown = [state.game.legend(), state.view(0), state.position()]
    assert name in json.dumps(shown, ensure_ascii=False)


def test_a_pack_holds_only_what_differs_and_its_record_holds_all():
    text = 'Name = "Rich"\nBased-On = "Default"\nROUNDS = 3\n[loot]\njewel = 750'
    assert game_of(parse_pack(text)).id == "colt-express"
    game = build("colt-express", None, {}, parse_pack(text))
    own = own_pack(game.info)
    changed = {"Name": "Rich", "rounds": 3, "loot": own["loot"] | {"jewel": 750}}
    assert (game.pack_name, game.components) == ("Rich", own | changed)


def test_a_list_of_entries_replaces_that_of_the_base():
    wagons = {name: {"purses": 1} for name in "WXYZ"}
    game = build("colt-express", 4, {}, {"based_on": "default", "wagons": wagons})
    assert game.components["wagons"] == wagons
    game = build("revolver", None, {}, {"based_on": "bad-blood", "border": 9})
    assert game.components["bandits"] == own_pack(game.info, "bad-blood")["bandits"]


@pytest.mark.parametrize(
    ("pack", "problem"),
    [
        ({"based_on": "defualt"}, "based_on: cannot be 'defualt': did you mean 'default'?"),
        ({"based_on": "default", "Draws": 1, "draws": 2}, "is given twice"),
        ({"based_on": "default", "name": "Mine", "draws": 0}, "draws: must be a whole number"),
        ({"based_on": "default", "name": "x" * 61}, "name: that name is too long"),
    ],
)
def test_mistakes_at_the_top_of_a_pack(pack, problem):
    with pytest.raises(sundown.PackError) as caught:
        build("revolver", None, {}, pack)
    assert problem in caught.value.problems[0]
