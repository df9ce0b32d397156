"""Packs as owners write them."""

import pytest

import sundown
from sundown.core.registry import build
from tests.games.whistle_mountain.table import GAME


def changed(*changes):
    parts = sundown.load(GAME).components
    for path, value in changes:
        *tables, key = path.split(".")
        table = parts
        for name in tables:
            table = table[name]
        table[key] = value
    return build(GAME, 2, {}, parts)


@pytest.mark.parametrize(
    ("path", "value", "advice"),
    [
        ("machines.S1.effect", "gian CC", "did you mean 'gain'"),
        ("machines.S1.effect", "gain CX", "letters W"),
        ("machines.S1.effect", "vp many", "needs a number"),
        ("machines.S1.effect", "pay G", "a price and a term"),
        ("machines.S1.effect", "move move", "join terms"),
        ("machines.S1.size", "smal", "did you mean 'small'"),
        ("upgrades.U14.effect", "draw 1", "at the end"),
        ("cards.K1.effect", "", "is missing"),
        ("cards.S1", {"effect": "vp 1"}, "another tile"),
        ("board.columns", 16, "6 to 15"),
        ("board.floor_of_row", [1], "needs 16 entries"),
        ("scaffolds.L.cells", [[0, 0], [2, 0], [3, 0], [3, 1]], "side to side"),
        ("outlaws.blockers", ["D1", "D1", "D2"], "different docks"),
        ("abilities", {"A1": {"power": "admiral"}}, "at least 3"),
    ],
)
def test_a_mistake_is_refused_with_its_entry_and_advice(path, value, advice):
    with pytest.raises(sundown.PackError) as refusal:
        changed((path, value))
    assert path in str(refusal.value)
    assert advice in str(refusal.value)


def test_all_mistakes_are_named_at_once():
    with pytest.raises(sundown.PackError, match=r"D1\.price.*S2\.vp.*K3\.effect"):
        changed(("docks.D1.price", "Q"), ("machines.S2.vp", "x"), ("cards.K3.effect", "fly"))


def test_letter_case_spaces_and_quoted_numbers_change_nothing():
    typed = changed(("machines.M7.effect", " PAY i i :VP  7 ;"), ("machines.S12.vp", "7"))
    clean = changed(("machines.M7.effect", "pay II: vp 7"), ("machines.S12.vp", 7))
    assert typed.new(seed=1).view(0) == clean.new(seed=1).view(0)
