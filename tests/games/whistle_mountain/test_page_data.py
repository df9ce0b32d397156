"""What a board and a terminal are told beyond the rules: previews, refusals and the sketch."""

import random
import re
from pathlib import Path

import pytest

import sundown
from tests.games.whistle_mountain.table import GAME, Table, slabs

GULCH = Path(__file__).parent / "gulch.toml"


def refused(table):
    return table.view["step"]["refused"]


def test_a_closed_dock_says_why():
    def change(parts):
        parts["docks"]["D2"]["price"] = "W"

    me = {"stock": "W", "ships": [None, "D6", None]}
    why = refused(Table(1, me, change=change).do("pick Balloon"))
    assert why["dock 1"] == "A blocker is in it."
    assert "robbed" in why["dock 2"]
    assert why["dock 3"].startswith("You cannot pay")
    assert why["dock 6"] == "An airship is in it."


def test_a_forge_says_why_a_tile_or_a_worker_must_wait():
    scaffold = slabs("a1")[0]["tile"]
    why = refused(Table(2, {"supply": ["S1", scaffold]}).do("forge"))
    assert "fits nowhere" in why["pick S1"]
    assert why["barracks"].startswith("You cannot pay")
    assert f"pick {scaffold}" not in why


@pytest.mark.parametrize(("players", "pack"), [(1, None), (3, GULCH)])
def test_each_dock_is_offered_or_refused_and_a_landing_gains_what_its_preview_says(players, pack):
    state, dice = sundown.load(GAME, players=players, pack=pack).new(seed=5), random.Random(5)
    docks = {f"dock {n}" for n, _ in enumerate(state.view(0)["board"]["docks"], 1)}
    landings = 0
    while not state.is_over and state.round < 14:
        (seat,) = state.actors
        legal = state.legal_actions(seat)
        offered = set(map(state.game.notation, legal))
        if offered & docks:
            assert docks - offered == set(state.view(seat)["step"]["refused"])
        rich = [action for action in legal if ": gain" in state.describe(seat, action)]
        action, heard = dice.choice(rich or legal), state.event_count(seat)
        details = state.details(seat, action)
        state.apply(seat, action)
        (spot, *_) = details["spots"] if details["kind"] == "spot" else [{}]
        if "gain" in spot and not spot.get("robbed"):
            gain = next(e for e in state.events(seat, heard) if e["kind"] == "gain")
            assert gain["goods"] == spot["gain"]
            assert len(spot["icons"]) == len(spot["gain"])
            landings += 1
    assert landings


def test_the_outlaws_turn_lies_after_the_players_last_own_event():
    table = Table(1, outlaws={"default_ties": True}).do("forge")
    own = [event["kind"] for event in table.state.events(0) if event.get("seat") == 0]
    assert own == ["forge"]


def test_the_sketch_ends_with_the_grid_and_names_its_letters():
    table = Table(2, built=slabs("a1"))
    lines = table.state.game.sketch(table.view)
    assert "C coal" in lines[0]
    assert lines[-1].split()[:3] == ["a", "b", "c"]
    assert lines[-3].count("#") >= 8


def test_no_move_or_event_is_told_in_the_notation_of_packs():
    state, dice, said = sundown.load(GAME, players=1).new(seed=3), random.Random(3), set()
    while not state.is_over and state.round < 12:
        legal = state.legal_actions(0)
        said |= {state.describe(0, action) for action in legal}
        state.apply(0, dice.choice(legal))
    said |= {event["text"] for event in state.events(0)}
    for words in ("Mirror it and turn it to the left, to fit", "scaffold with ", "Dock at Cards"):
        assert any(words in text for text in said)
    codes = re.compile(r"[°_#]|\([A-Z]+\d+\)|\([WCIGH.]{4}\)|Outlaws's")
    assert not [text for text in said if codes.search(text)]
