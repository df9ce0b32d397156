"""Packs at the stated limits play, so a real box has room."""

import random
from itertools import cycle, islice, product

import pytest

import sundown
from sundown.core.registry import build
from tests.fuzz.exercise import exercise


def more(entries, count):
    """The entries, then plain copies of them under new names."""
    copies = islice(cycle(entries), count - len(entries))
    return entries + [
        {key: value for key, value in entry.items() if key not in ("id", "marks")}
        | {"name": f"{entry['name'][:20]} {number}"}
        for number, entry in enumerate(copies)
    ]


def test_the_largest_revolver():
    pack = sundown.load("revolver").components
    for deck in ("gang_cards", "law_cards"):
        pack[deck] = [card | {"copies": 3} for card in more(pack[deck], 62)]
        pack[deck][-1]["copies"] += 14
    pack["bandits"], pack["ambushes"] = more(pack["bandits"], 32), more(pack["ambushes"], 24)
    pack["battlefields"] = [field | {"spaces": 9} for field in more(pack["battlefields"], 8)]
    pack |= {"border": 40, "border_limit": 40, "gang_slots": 8}
    state = build("revolver", 2, {"prison": True}, pack).new(seed=1)
    assert len(state.gang.deck + state.gang.hand) == 200
    exercise(state, random.Random(1), state.game.max_moves)
    assert state.is_over


@pytest.mark.parametrize("players", [1, 4])
def test_the_largest_whistle_mountain(players):
    pack = sundown.load("whistle-mountain").components
    counts = dict.fromkeys(("machines", "upgrades", "cards", "awards", "abilities"), 80)
    for table, count in (counts | {"docks": 16}).items():
        added = more(list(pack[table].values()), count)[len(pack[table]) :]
        pack[table] |= {f"{table[:2]}{number}": entry for number, entry in enumerate(added)}
    patterns = ["".join(icons) for icons in islice(product("WC.", repeat=6), 40)]
    cells = [[x, y] for x, y in product(range(3), range(2))]
    pack["scaffolds"] |= {shape: {"cells": cells, "patterns": patterns} for shape in "XYZ"}
    pack["board"] |= {"columns": 15, "rows": 20, "market": 5}
    pack["board"] |= {"floor_of_row": [*range(5, 25)], "floor_vp": [*range(24)]}
    state = build("whistle-mountain", players, {}, pack).new(seed=1)
    exercise(state, random.Random(1), state.game.max_moves)
    assert state.is_over
