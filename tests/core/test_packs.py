"""Packs as people save them, their mistakes, and their limits."""

import json
import re
import tomllib

import pytest

import sundown
from sundown.core.data import decode
from sundown.core.packs import parse_pack
from sundown.core.registry import build, find

GAMES = ["colt-express", "most-wanted", "motley-west", "revolver", "whistle-mountain"]


def own(game):
    return (find(game).folder / "components.toml").read_text("utf-8")


def load(content, game="revolver"):
    return build(game, None, {}, parse_pack(content))


def problems(content, game="revolver"):
    with pytest.raises(sundown.PackError) as caught:
        load(content, game)
    assert str(caught.value).isprintable()
    return caught.value.problems


def curled(text):
    text = re.sub(r'(?<![^\s\[{\'])"', "“", text).replace('"', "”")
    return re.sub(r"(?<![^\s\[{])'", "‘", text).replace("'", "’").replace("...", "…")


def shouted_keys(text):
    return re.sub(r"(?m)\b[a-z_]+(?= = )|^\[+[a-z_]+", lambda key: key[0].upper(), text)


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "old line ends": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" = ", "\t=\t").replace("\n", " \t\n\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").replace(",", ",\u200b"),
    "stray spaces": lambda text: re.sub(r'"([^"\n]*)"(?=[,\] \n])(?!.*\')', r'" \1  "', text),
    "capital keys": shouted_keys,
    "quoted numbers": lambda text: re.sub(r"(?<== )(\d+)", r'"\1"', text),
    "curly quotes": lambda text: curled(text).replace(" -", " –").encode("cp1252"),
    "no quotes": lambda text: re.sub(r'= "([\w :;*-]+)"', r"= \1", text).replace("true", "True"),
    "trailing commas": lambda text: text.replace(" }", ", }"),
    "from a chat": lambda text: f"```toml\n{text}```\n",
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("game", GAMES)
def test_a_pack_plays_the_same_however_it_was_saved(game, way):
    clean, typed = sundown.load(game).new(seed=1), load(SAVED[way](own(game)), game).new(seed=1)
    assert typed.view(0) == clean.view(0)
    assert typed.playout(seed=2) == clean.playout(seed=2)
    assert typed.position() == clean.position()


@pytest.mark.parametrize("game", GAMES)
def test_mending_leaves_valid_toml_as_it_is(game):
    assert parse_pack(own(game)) == tomllib.loads(own(game))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('a = "“Kit” #1, = x"', "“Kit” #1, = x"),
        ("a = ‘Jack “The Crow” Colty’", 'Jack "The Crow" Colty'),
        ("a = “Jack “The Crow” Colty”", 'Jack "The Crow" Colty'),
        ('a = { b = "half”, c = 07 }', {"b": "half", "c": 7}),
        ("a = [−1, 2]", [-1, 2]),
        ("a = Jack's Gun # not this", "Jack's Gun"),
        ("a = 2024-01-02", "2024-01-02"),
        ("[[A]]\nb = 1\n[[a]]\nb = 2", [{"b": 1}, {"b": 2}]),
    ],
)
def test_what_has_one_meaning_is_read(typed, meant):
    assert parse_pack(typed) == {"a": meant}


def test_every_broken_line_is_listed():
    text = (
        'a b = 1\nc = [\n  { d = "x" e = "y" },\n  { d = "x },\n  { d = 1 }\n  { d = 2 },\n]\nf ='
    )
    hints = ["with _ for any space", "comma between", "with a quote", "comma after", "is missing"]
    found = problems(text)
    assert [int(re.match(r"line (\d+)", line)[1]) for line in found] == [1, 3, 4, 5, 8]
    assert all(hint in line for hint, line in zip(hints, found, strict=True))


def test_every_mistake_is_listed_with_its_entry_field_and_a_suggestion():
    pack = sundown.load("revolver").components
    pack["gang_cards"][1] = {"name": "Colt", "firepwer": 2, "effects": ["DRWA 1"], "zzz": 1}
    pack["border"] = "a dozen"
    with pytest.raises(sundown.PackError) as caught:
        build("revolver", 2, {}, pack)
    assert [
        line.partition(" Choose")[0].partition(": choose")[0] for line in caught.value.problems
    ] == [
        "gang_cards[2].effects[1] (Colt): unknown effect word 'drwa': did you mean 'DRAW'?",
        "gang_cards[2].firepower (Colt): must be a whole number from 0 to 20, but is missing",
        "border: must be a whole number from 1 to 40, not 'a dozen'",
        "gang_cards[2] (Colt): unknown key 'firepwer': did you mean 'firepower'?",
        "gang_cards[2] (Colt): unknown key 'zzz'",
    ]


def test_a_misspelt_table_is_not_a_mistake_for_each_of_its_keys():
    found = problems(own("whistle-mountain").replace("[board]", "[bord]"), "whistle-mountain")
    assert len(found) == 2
    assert "did you mean 'board'" in found[1]


@pytest.mark.parametrize("game", GAMES)
def test_no_misspelt_key_is_ignored(game):
    keys = set(re.findall(r"(?m)(?:^|[{,] )([a-z_]+) = ", own(game)))
    assert len(keys) > 10
    for key in keys:
        typed = re.sub(rf"(?m)(^|[{{,] ){key} = ", rf"\g<1>{key}x = ", own(game), count=1)
        assert f"'{key}x'" in " ".join(problems(typed, game))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("#" * 200_001, "limit is 200,000 characters"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a = " + "[" * 30 + "]" * 30, "nested too deeply"),
        ("a." * 90_000 + "b = 1", "nested too deeply"),
        ("'a" * 90_000, "line 1"),
        ("bandits = [" + "{}," * 50_000 + "]", "1 to 32 entries"),
        (b"PK\x03\x04\x14\x00", "save it as plain text"),
        ('{"format": 1}', "as a record is"),
        ("# Nothing\n", "empty"),
        ('game = "most-wanted"', "game: cannot be 'most-wanted'"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_what_is_past_a_limit_or_no_pack_is_refused(content, cause):
    assert cause in " ".join(problems(content))


def test_control_characters_reach_no_message():
    text = own("whistle-mountain").replace("\nS2 =", '\n"\\u001b[2J" =')
    text = text.replace("[cards]", '[cards]\nX = { name = "a\\u202eb", effect = "vp 1" }')
    assert [line.partition(":")[0] for line in problems(text, "whistle-mountain")] == [
        r"machines.\x1b[2J",
        r"cards.X.name (a\u202eb)",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Zoë", "½ × €", "Ж", "李", "👩\u200d🚀", "ب\u200cپ", "Ã"])
def test_even_a_short_text_is_read_as_it_was_typed(name, encoding):
    text = f'# coding: cp1252\nname = "{name}"\n'
    assert decode(text.encode(encoding), "the pack", sundown.PackError) == text


def test_a_record_opens_without_its_pack_and_after_a_word_processor(tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_text(own("revolver").replace("The Bank", "Café d'Or"), "cp1252")
    state = sundown.load("revolver", pack=pack).new(seed=1)
    state.playout(seed=1)
    pack.unlink()
    text = state.record().dumps()
    pasted = text.replace('"', "”").replace(" ", "\u00a0").replace("”\n]", "”,\n]")
    pasted = pasted.replace("false", "FALSE")
    for saved in (text, pasted):
        assert "Café d'Or" in json.dumps(
            sundown.Record.loads(saved).replay().events(0), ensure_ascii=False
        )
    with pytest.raises(sundown.RecordError, match="'seed' is given twice"):
        sundown.Record.loads(text.replace('"seed"', '"seed": "2", "seed"'))
