"""docs/packs.md lists the words that the readers know, and its examples load."""

import re
from pathlib import Path

import pytest

import sundown
from sundown.core.registry import build
from sundown.games.revolver.formats.components import MARKS
from sundown.games.revolver.rules.parts import WORDS
from sundown.games.whistle_mountain.formats import effects as whistle

PAGE = (Path(__file__).parents[1] / "docs" / "packs.md").read_text("utf-8")


def listed(heading):
    """What stands in the first column of the table under a heading."""
    table = PAGE.partition(f"# {heading}\n")[2].partition("\n#")[0]
    cells = re.findall(r"(?m)^\| (`.*?`) \|", table)
    return [word for cell in cells for word in re.findall("`(.*?)`", cell)]


def test_revolvers_words_are_listed_and_load():
    examples = listed("Revolver's effect words")
    assert {example.split()[0] for example in examples} == {word.name for word in WORDS}
    pack = sundown.load("revolver").components
    for example in examples:
        pack["ambushes"][0]["effects"] = f"Law: {example}"
        assert build("revolver", 2, {"ambush": True}, pack).parts.ambushes[0].effects


def test_whistle_mountains_words_are_listed_and_load():
    pack, read = sundown.load("whistle-mountain").components, []
    for example in listed("Whistle Mountain's effect words"):
        pack["cards"]["New"] = {"effect": example}
        box = build("whistle-mountain", 2, {}, pack).box
        tile = next(tile for tile in box.tiles if tile.label == "New")
        read.append(whistle.WORDS[box.terms[tile.effect].word])
    assert read == whistle.WORDS


@pytest.mark.parametrize(
    ("heading", "words"),
    [("Revolver's marks", MARKS), ("Whistle Mountain's triggers", whistle.OCCASIONS)],
)
def test_marks_and_triggers_are_listed(heading, words):
    assert listed(heading) == list(words)
