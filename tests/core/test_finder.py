"""The rules finder, and the rulebooks that it reads."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import sundown
from sundown.rulebook.book import Rulebook
from sundown.rulebook.modes import Mode

GAMES = ["colt-express", "most-wanted", "motley-west", "revolver", "whistle-mountain"]
TUNING = Path(__file__).parents[2] / "benchmarks" / "questions" / "tuning.tsv"


def found(words, game="colt-express", **options):
    return [rule.id for rule in sundown.rules(game).search(words, options=options)]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("marshall", "marshal"),
        ("MARHSAL?!", "marshal"),
        ("marsh", "marshal"),
        ("chéyene", "cheyenne"),
        ("strong box", "strongbox"),
        ("robbing purses", "robbery purse"),
        ("punched", "punches"),
        ("Django’s", "django"),
    ],
)
def test_typos_and_word_forms_find_the_same_rules(typed, clean):
    assert found(typed) == found(clean) != []


def test_other_names_find_the_rules_word():
    assert found("buzzer", "motley-west")[0] in found("badge", "motley-west")[:3]
    assert found("can belle be shot")[0] == "BE-45"


@pytest.mark.parametrize("typed", ["CE-49", "ce49", " ce 049 ", "what does CE-49 say about loot"])
def test_a_rule_named_by_id_comes_first(typed):
    assert found(typed)[0] == "CE-49"


@pytest.mark.parametrize("typed", ["", "  ", "what if", "xyzzy", "?!", "\0\ud800", "CE-999", "((["])
def test_a_question_about_nothing_finds_nothing(typed):
    assert found(typed) == []


@pytest.mark.parametrize("typed", [None, 3, b"marshal", "a" * 301])
def test_what_is_not_a_question_is_refused(typed):
    with pytest.raises(sundown.OptionError, match="300 characters"):
        found(typed)


def test_the_limit_is_kept():
    assert len(sundown.rules("revolver").search("cards", limit=2)) == 2
    with pytest.raises(sundown.OptionError, match="limit must be"):
        sundown.rules("revolver").search("cards", limit=0)


def test_the_tuning_questions_stay_answered():
    rows = [line.split("\t") for line in TUNING.read_text("utf-8").splitlines()]
    right = [
        bool({*ids.split()} & {*found(question, game, **dict.fromkeys(options, True))[:3]})
        for game, ids, question, *options in rows
    ]
    assert sum(right) >= 0.9 * len(rows)


def test_a_rule_is_read_in_its_parts():
    book = Rulebook(
        "## Duels\n\n- **HN-1** [ruling] _Ties._ Both (all) fall. (Why: it is fair (HN-2).)\n"
        "- **HN-2** [sourced] Draw. (Source: S1.)\n\n  | a |\n  |---|\n\nNot a rule.\n"
    )
    assert [(r.title, r.text, r.why, r.standing, r.section) for r in book] == [
        ("Ties", "Both (all) fall.", "it is fair (HN-2).", "ruling", "Duels"),
        ("", "Draw.\n\n| a |\n|---|", "", "sourced", "Duels"),
    ]
    assert [rule.id for rule in book.search("tie")] == ["HN-1"]


@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_is_whole(game):
    book, folder = sundown.rules(game), sundown.load(game).info.folder
    markdown = (folder / "RULES.md").read_text("utf-8")
    wording = tomllib.loads((folder / "wording.toml").read_text("utf-8"))
    cited = re.findall(r"\b[A-Z]{2}-\d+\b", markdown)
    assert {*cited, *wording["questions"], *wording["cases"]} == {rule.id for rule in book}
    assert markdown.count("\n- **") == len(book) == len({rule.title for rule in book} - {""})
    assert [rule.id for rule in book if rule not in book.search(rule.title)] == []


def test_importing_sundown_does_not_load_the_finder():
    code = "import sundown, sys; sys.exit('sundown.rulebook.finder' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("whistle-mountain", "when do we put new machines in the market in solo", "OU-13"),
        ("whistle-mountain", "who wins a tie agianst the outlaws", "OU-51"),
        ("colt-express", "belle got hit 3 times does she lose a turn", "BE-36"),
    ],
)
def test_the_mode_that_a_question_names_leads_at_any_table(game, question, rule):
    assert found(question, game)[0] == rule
    assert sundown.rules(game).search(question, players=3)[0].id == rule


@pytest.mark.parametrize(
    ("game", "question", "base", "table", "rule"),
    [
        ("whistle-mountain", "who wins a tie", "WM-76", {"players": 1}, "OU-51"),
        ("whistle-mountain", "refilling a market", "WM-32", {"options": {"outlaws": 1}}, "OU-13"),
        ("colt-express", "how long is the train", "CE-8", {"options": {"belle": True}}, "BE-4"),
        ("colt-express", "how long is the train", "CE-8", {"players": 2}, "CE-78"),
        ("most-wanted", "nobody joins, uncontested", "MW-45", {"players": 2}, "MW-72"),
    ],
)
def test_a_tables_options_steer_the_answer(game, question, base, table, rule):
    book = sundown.rules(game)
    assert book.search(question, players=4)[0].id == base
    assert book.search(question, **table)[0].id == rule


def test_an_option_that_the_game_lacks_is_refused():
    with pytest.raises(sundown.UnknownName, match="did you mean 'belle'"):
        found("marshal", bele=True)


@pytest.mark.parametrize("game", GAMES)
def test_each_mode_names_real_rules_and_options(game):
    book, info = sundown.rules(game), sundown.load(game).info
    wording = tomllib.loads((info.folder / "wording.toml").read_text("utf-8"))
    for mode in (Mode(**entry) for entry in wording.get("modes", {}).values()):
        own = {rule.id for rule in book if mode.has(rule.id, rule.section)}
        assert own
        assert {*mode.when} <= {*info.options, "players"}
        for rule_id, bases in (*mode.overrules.items(), *mode.own.items()):
            assert rule_id in own
            assert all(base in book and base not in own for base in bases)
