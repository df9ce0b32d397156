import json
import re
from pathlib import Path

import pytest

import sundown

GAMES = [entry.id for entry in sundown.catalog()]
ALWAYS_THE_FIRST = "1\n" * 20_000


def test_games_lists_every_game_and_option(sundown_command):
    done = sundown_command("GAMES")
    for entry in sundown.catalog():
        assert entry.id in done.out
        assert all(f"-o {name}" in done.out for name in entry.options)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_to_the_end_and_replayed(sundown_command, game):
    players = sundown.load(game).info.players[0]
    flags = ("--players", players, "--bots", "easy", "--seed", 1, "--save", "game.json")
    done = sundown_command("play", game, *flags, typed=ALWAYS_THE_FIRST)
    result = sundown.Record.loads(Path("game.json").read_bytes()).replay().result()
    assert (done.status, done.err) == (0, "")
    assert "Final score" in done.out
    assert (
        json.loads(sundown_command("replay", "game.json", "--json").out)["result"] == result.data()
    )
    assert " ".join(sundown_command("replay", "game.json").out.split()).endswith(result.text)


def test_the_terminal_shows_belles_reasons_and_repeats_from_a_seed(sundown_command):
    arguments = ("play", "Colt-Express", "-o", "BELLE", "--bots", "Easy, random", "--seed", 3)
    done = sundown_command(*arguments, typed=ALWAYS_THE_FIRST)
    assert re.search(r"Belle moves .*\(more jewels", done.out)
    assert sundown_command(*arguments, typed=ALWAYS_THE_FIRST).out == done.out


def test_naming_every_seat_plays_without_a_person(sundown_command):
    done = sundown_command("play", "colt-express", "--players", 3, "--bots", "easy,random,medium")
    assert "Final score" in done.out
    assert "> " not in done.out


def test_a_wrong_answer_is_asked_again_and_a_stopped_game_goes_on(sundown_command):
    done = sundown_command("play", "colt-express", "--seed", 1, typed="99\nfly\nDRAW\n")
    assert "'99' is not one of the" in done.out
    assert "'fly' is not one of the" in done.out
    file = Path(done.out.split("--resume ")[-1].strip())
    kept = sundown.Record.loads(file.read_bytes()).moves
    assert [move for move in kept if move.startswith("0 ")] == ["0 draw"]
    sundown_command("play", "colt-express", "--resume", file, typed=ALWAYS_THE_FIRST)
    finished = sundown.Record.loads(file.read_bytes())
    assert finished.moves[: len(kept)] == kept
    assert finished.result


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play colt-expres", "did you mean 'colt-express'"),
        ("play colt-express -o bele=true", "did you mean 'belle'"),
        ("play colt-express -o belle=perhaps", "true or false"),
        ("play colt-express -o belle=1 -o Belle=0", "given twice"),
        ("play colt-express --players 9", "2-6"),
        ("play colt-express --players four", "'four'"),
        ("play colt-express --bots meduim", "did you mean 'medium'"),
        ("play colt-express --players 1 -o belle --bots meduim", "did you mean 'medium'"),
        ("play colt-express --bots easy,easy,easy,easy,easy", "names 5 seats"),
        ("play colt-express --bots ,", "needs a name"),
        ("play colt-express --pack missing.toml", "No such file"),
        ("play colt-express --save notes.txt", "exists already"),
        ("play colt-express --save notes.txt/game.json", "cannot save"),
        ("play colt-express --resume notes.txt", "not valid JSON"),
        ("play", "GAME"),
        ("paly", "'play'"),
        ("games --colour", "--colour"),
        ("replay missing.json", "No such file"),
        ("replay .", "directory"),
        ("replay notes.txt", "not valid JSON"),
    ],
)
def test_a_mistake_exits_2_with_one_line_and_loses_nothing(sundown_command, arguments, cause):
    Path("notes.txt").write_text("buy oats")
    done = sundown_command(*arguments.split())
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert cause in done.err
    assert Path("notes.txt").read_text() == "buy oats"
