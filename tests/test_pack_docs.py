"""docs/effects.md shows every word of both games, its examples play, and its recipes work."""

import re
from importlib import import_module
from pathlib import Path

import pytest

import sundown
from sundown.core.registry import build
from sundown.effects.form import dialect, suggest
from sundown.games.revolver.formats.components import MARKS
from sundown.games.whistle_mountain.show.effects import OCCASIONS
from tests.kit.spec import play

PAGE = (Path(__file__).parents[1] / "docs" / "effects.md").read_text("utf-8")
GAMES = [info for info in sundown.catalog() if info.effects]


def section(heading):
    return PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def first_column(text):
    cells = re.findall(r"(?m)^\| (`.*?`) \|", text)
    return [word for cell in cells for word in re.findall("`(.*?)`", cell)]


def words_of(info):
    return import_module(f"sundown.games.{info.folder.name}.rules.words")


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.id)
def test_the_examples_are_sound_and_show_every_word(info):
    pack = sundown.load(info.id, pack=info.packs[0].id).components
    words, shown = dialect(info.id), set()
    examples = first_column(section("Parts that both games have") + section(info.title))
    for example in set(examples) - set(MARKS):
        drafts = ((kind, suggest(info.id, kind, example, pack=pack)) for kind in words.pictures)
        kind = next((kind for kind, draft in drafts if draft["sentence"]), None)
        assert kind, example
        clauses = words.reader(kind, {}, pack).read(example)
        shown |= {node.phrase for clause in clauses for node in clause.walk()}
    phrases = [each for kind in words_of(info).LANGUAGE.phrases.values() for each in kind]
    # Conditions and counts on rules are shown for Revolver.
    needed = [each for each in phrases if not each.passes_on and each.kind != "lasting"]
    assert [each.pattern for each in needed if each not in shown] == []
    faces = set(re.findall(r"[\w-]+", section("A card's face")))
    assert {name for names in words.pictures.values() for name in names} <= faces


def test_marks_and_triggers_are_listed():
    assert first_column(section("Revolver"))[-len(MARKS) :] == list(MARKS)
    assert re.findall(r"(?m)^\| `when.*?` \| `(\w+)` \|", PAGE) == list(OCCASIONS)


def rattled(pack):
    for card in pack["law_cards"]:
        card["effects"] = "RATTLE; if you did: DRAW 1"


def awarded(pack):
    pack["board"]["rounds"] = 3
    for card in pack["cards"].values():
        card["effect"] = "vp 2 for each award; vp 1"


@pytest.fixture
def with_new_word(request, monkeypatch):
    """The game, with the manual's recipe for it run at the end of its `words.py`."""
    info = next(info for info in GAMES if info.id == request.param)
    words = words_of(info)
    phrases = {kind: [*each] for kind, each in words.LANGUAGE.phrases.items()}
    monkeypatch.setattr(words.LANGUAGE, "phrases", phrases)
    recipe = re.search(rf"{info.folder.name}/rules/words.py`.*?```py\n(.*?)```", PAGE, re.DOTALL)
    exec(recipe[1], dict(vars(words)))
    pack = sundown.load(info.id).components
    {"revolver": rattled, "whistle-mountain": awarded}[info.id](pack)
    return build(info.id, 2, {}, pack)


@pytest.mark.parametrize("with_new_word", ["revolver"], indirect=True)
def test_the_recipe_for_a_deed(with_new_word):
    game = with_new_word
    state = game.from_position({"phase": "law", "law": {"hand": ["L1"]}})
    state.apply(1, game.action("play L1"))
    assert (state.view()["grit"], len(state.view(1)["hand"])) == ([], 1)
    assert "The bandits lose their True Grit." in state.view()["box"]["cards"]["L1"]["text"]
    assert play(game, 1, ["easy", "hard:2"]).is_over


@pytest.mark.parametrize("with_new_word", ["whistle-mountain"], indirect=True)
def test_the_recipe_for_a_count(with_new_word):
    game = with_new_word
    sides = [{"hand": ["K1"], "awards": ["R1", "R2"]}, {}]
    state = game.from_position({"steps": [], "sides": sides})
    assert game.notation(sundown.bot("medium").choose(state.observe(0))).startswith("pick")
    state.apply(0, game.action("pick K1"))
    assert state.position()["sides"][0]["effect_vp"] == 5
    assert play(game, 1, ["easy", "hard:2"]).is_over
