"""One rule for names, at tables and in companions."""

import json

import pytest

from sundown import Companion, SundownError
from sundown.tables.seating import Place, Seating

REAL = [
    "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",  # Persian, with a non-joiner.
    "Ann \U0001fae9",  # An emoji of Unicode 16.
    "\U0001f469\u200d\U0001f680",
    "\u2764\ufe0f",
]
BLANK = ["\u3164", "\u2800", "\u200b", "\u200d\ufe0f", "\uffa0 \u115f", "\U000e0041"]
TWINS = ["A\u200bnn", "Ann\u200c", "ANN\u3164", "Ann\ufe0f", "\uff21nn"]


def at_a_table(*names):
    seating = Seating([Place() for _ in names], {})
    for key, name in enumerate(names, 1):
        seating.join(str(key), name, None, False)
    return [person.name for person in seating.people.values()]


def in_a_companion(*names):
    companion = Companion("most-wanted")
    companion.answer("next", names=names)
    return Companion.loads(companion.dumps()).kept["names"]


everywhere = pytest.mark.parametrize("taken", [at_a_table, in_a_companion])


@everywhere
def test_real_names_stay_as_typed(taken):
    assert taken(*REAL) == REAL


@everywhere
def test_flags_that_differ_only_by_their_tags_are_two_names(taken):
    tags = ["".join(chr(0xE0000 + ord(sign)) for sign in land) for land in ("gbsct", "gbwls")]
    flags = [f"\U0001f3f4{land}\U000e007f" for land in tags]
    assert taken(*flags) == flags


@everywhere
def test_what_cannot_be_seen_is_tidied_away(taken):
    assert taken("\ufeff Jose\u0301\u200b ", "B\x1b\u202eo\u2800") == ["Jos\u00e9", "Bo"]


@everywhere
@pytest.mark.parametrize("name", BLANK)
def test_a_name_must_show(taken, name):
    with pytest.raises(SundownError, match="can be seen"):
        taken("Ann", name)


@pytest.mark.parametrize("twin", TWINS)
def test_names_that_look_alike_are_the_same(twin):
    assert at_a_table("Ann", twin)[1].endswith(" 2")
    with pytest.raises(SundownError, match="twice"):
        in_a_companion("Ann", twin)


def test_a_save_with_names_that_are_now_refused_opens_and_goes_on():
    names = ["\u3164", "Ann", "Ann\ufe0f"]
    players = {"step": "players", "press": "next", "names": names, "shootout": False}
    save = json.loads(Companion("most-wanted").dumps()) | {"answers": [players]}
    companion = Companion.loads(json.dumps(save))
    assert [placing.name for placing in companion.answer("next").placings] == names
    assert Companion("most-wanted", kept=companion.kept).screen.questions[0].value == names
