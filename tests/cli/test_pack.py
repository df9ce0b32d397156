import re
from pathlib import Path

import pytest

import sundown


@pytest.fixture
def edited(sundown_command):
    """Exports a game's pack, and replaces what each pattern first finds."""

    def edit(game, *changes):
        text = sundown_command("pack", "export", game).out
        for pattern, new in changes:
            text, count = re.subn(pattern, new, text, count=1, flags=re.MULTILINE)
            assert count == 1, pattern
        Path("mine.toml").write_text(text, "utf-16")
        return "mine.toml"

    return edit


@pytest.mark.parametrize("game", [entry.id for entry in sundown.catalog()])
def test_an_exported_pack_is_the_games_own_and_sound(sundown_command, edited, game):
    file = edited(game)
    assert sundown.load(game, pack=file).components == sundown.load(game).components
    run = sundown_command("pack", "check", file, "--games", 1)
    assert run.status == 0
    assert f"{sundown.load(game).info.title} pack is sound.\n" in run.out


def test_export_does_not_write_over_a_file(sundown_command):
    assert sundown_command("pack", "export", "revolver", "--out", "a.toml").status == 0
    assert sundown_command("pack", "export", "most-wanted", "--out", "a.toml").status == 2
    assert "gang_cards" in Path("a.toml").read_text("utf-8")


def test_check_lists_every_mistake_also_without_the_games_name(sundown_command, edited):
    file = edited(
        "revolver", ("^game = .*", ""), ("^draws", "drawz"), ('"Law: KILL"', '"Law: KIL"')
    )
    run = sundown_command("pack", "check", file)
    assert (run.status, run.err) == (2, "sundown: the pack has 3 mistakes, listed above\n")
    assert re.findall(r"did you mean '(\w+)'", run.out) == ["KILL", "draws"]


def test_check_says_which_set_ups_a_pack_does_not_suit(sundown_command, edited):
    run = sundown_command("pack", "check", edited("revolver", (r"^\[prison\][\s\S]*", "")))
    assert run.status == 0
    assert run.out.startswith("Not for 2 players with prison: prison: is missing")
    assert "All 20 random games ended" in run.out


def test_check_finds_a_pack_that_jams(sundown_command, edited):
    file = edited("most-wanted", ("^turn_limit = .*", "turn_limit = 2"))
    run = sundown_command("pack", "check", file, "--games", 1)
    assert run.status == 2
    assert "every game ran into the limit" in run.out


def test_a_packs_text_is_not_markup_in_the_terminal(sundown_command, edited):
    name = "[/red]{0}:smile:%s"
    file = edited("revolver", ("The Bank", name))
    arguments = ("--pack", file, "--bots", "random,random", "--seed", 1, "--save", "game.json")
    assert name in sundown_command("play", "revolver", *arguments).out
    Path(file).unlink()
    assert name in sundown_command("replay", "game.json").out
