import subprocess
import sys

import numpy
import pytest

import sundown


def test_names_match_in_any_case_and_values_as_people_type_them():
    game = sundown.load(" Colt Express ", players=numpy.int64(3), BELLE="Yes", Expert=numpy.False_)
    assert (game.id, game.players) == ("colt-express", 3)
    assert game.options == {"belle": True, "expert": False, "teams": False, "intro": False}


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("colt-expres", {}, "unknown game 'colt-expres': did you mean 'colt-express'"),
        ("colt", {}, "did you mean 'colt-express'"),
        ("chess", {}, "unknown game 'chess': choose colt-express"),
        (None, {}, "unknown game None"),
        ("colt-express", {"bell": True}, "option 'bell': did you mean 'belle'"),
        ("colt-express", {"belle": "maybe"}, "belle must be true or false, not 'maybe'"),
        ("colt-express", {"belle": True, "Belle": False}, "belle is given twice"),
        ("colt-express", {"players": 9}, "with 9 players: it takes 2-6; 1-5 with Belle"),
        ("colt-express", {"players": "many"}, "with 'many' players"),
        ("colt-express", {"players": 1}, "1 player needs Belle"),
        ("colt-express", {"pack": "no/such.toml"}, "cannot read the pack 'no/such.toml': No such"),
        ("x\n" * 5000, {}, "unknown game"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_one_short_line_with_its_cause(game, arguments, message):
    with pytest.raises(sundown.SundownError) as caught:
        sundown.load(game, **arguments)
    assert message in str(caught.value)
    assert "\n" not in str(caught.value)
    assert len(str(caught.value)) < 250


def test_the_game_may_be_named_by_keyword_and_only_an_entry_is_registered():
    assert sundown.load(game="revolver").id == "revolver"
    with pytest.raises(sundown.OptionError, match="by its GameInfo, not 'chess'"):
        sundown.register("chess")


def test_a_loaded_game_cannot_be_changed_through_what_it_hands_out():
    game = sundown.load("colt-express")
    game.options["belle"] = True
    game.components["loot"].clear()
    again = sundown.load("colt-express")
    assert (again.options["belle"], again.components["loot"]["jewel"]) == (False, 500)


def test_playing_loads_no_server_or_research_library():
    script = """
import sys, sundown
for entry in sundown.catalog():
    sundown.load(entry.id).new(seed=1).playout(seed=1)
print(*{name.partition(".")[0] for name in sys.modules})
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "sundown" in loaded
    assert not loaded & {"fastapi", "pydantic", "sqlalchemy", "typer", "rich", "numpy", "pyspiel"}


def test_subpackages_load_on_first_access():
    script = "import sundown as s; s.games.revolver.INFO; s.tables; s.bots.advice.hint; s.nothing"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.splitlines()[-1].endswith("has no attribute 'nothing'")
