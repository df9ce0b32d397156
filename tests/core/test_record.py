import json

import pytest

import sundown
from sundown import Record, RecordError


@pytest.fixture(scope="module")
def state():
    state = sundown.load("colt-express", players=3, belle=True).new(seed=2**127 + 1)
    state.playout(seed=1)
    return state


@pytest.fixture
def data(state):
    return json.loads(state.record().dumps())


def test_a_record_names_its_format_and_revision_and_carries_its_components(data):
    assert (data["format"], data["revision"], data["seed"]) == (1, 1, str(2**127 + 1))
    assert data["components"]["loot"]["jewel"] == 500
    assert all(isinstance(move, str) for move in data["moves"])


def test_a_record_plays_by_its_own_components(data):
    data["components"]["loot"]["jewel"] = 777
    state = Record.loads(json.dumps({**data, "result": None})).replay()
    assert state.view()["rules"]["jewel"] == 777


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_opens_as_editors_save_it(state, encoding):
    saved = state.record().dumps().replace("\n", "\r\n").replace("play fire", " Play  FIRE ")
    assert Record.loads(saved.encode(encoding)).replay().result() == state.result()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": 1, "game": "colt-express", "mov', "not valid JSON"),
        ("[1, 2]", "not a Sundown record"),
        ('{"name": "left-pad", "version": "1.0"}', "not a Sundown record"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 5_000_000, "limit is 4 MB"),
        (None, "must be text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_record_is_named(text, cause):
    with pytest.raises(RecordError, match=cause):
        Record.loads(text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format 2.*upgrade"),
        ({"revision": 99}, "newer Sundown"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"players": 9}, "9 players"),
        ({"seed": "lucky"}, "seed: must be a whole number"),
        ({"seed": None}, "either a seed or a position"),
        ({"seed": "1"}, r"damaged at move \d+"),
        ({"moves": ["0 dance"]}, "move 1, '0 dance'"),
        ({"moves": []}, "lead to an unfinished game"),
        ({"components": {}}, "rounds: must be a whole number"),
        (
            {"result": {"scores": [1, 2, 3], "winners": [2], "reason": "richest"}},
            "stores the result",
        ),
    ],
)
def test_damage_is_named_in_one_line(data, change, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        Record.loads(json.dumps({**data, **change})).replay()
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("upto", [-1, 10_000, "end"])
def test_upto_must_be_within_the_record(state, upto):
    with pytest.raises(sundown.OptionError, match="upto must be from 0 to"):
        state.record().replay(upto)
