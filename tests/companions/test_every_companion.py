"""What holds for each companion: whole games, undo, saves and bad input."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

import sundown
from sundown import Companion, CompanionError, SundownError
from sundown.companions.runtime import MOST_ANSWERS, respond
from tests.companions.owner import GAMES, play_at_random

SAVES = Path(__file__).parent / "saves"
every_game = pytest.mark.parametrize("game", GAMES)
JUNK = [None, True, -1, 10**30, 1.5, "", "x" * 500, "\ud800", [], [[]], ["x"], {}, {"a": 1}]


def finished(game, seed):
    companion = Companion(game, seed=seed, revision="latest" if seed % 2 else 1)
    return companion, list(play_at_random(companion, seed))


def test_every_game_has_one():
    assert len(GAMES) == len(sundown.games.FOLDERS)


@every_game
def test_games_end_and_each_instruction_says_why_and_cites_a_rule(game):
    rules = sundown.rules(game)
    for seed in range(25):
        for screen in finished(game, seed)[1]:
            assert all(step.why and step.rule in rules for step in screen.instructions), screen
            ids = [question.id for question in screen.questions] + ["step", "press"]
            assert len(set(ids)) == len(ids)
            assert len({offer.id for offer in screen.presses}) == len(screen.presses)


@every_game
def test_undo_and_redo_bring_back_every_screen_also_through_a_save(game):
    companion, screens = finished(game, 3)

    def shown(screen):
        return screen.title, screen.instructions, screen.pictures, screen.facts, screen.placings

    for screen in screens[-2::-1]:
        assert shown(companion.undo()) == shown(screen)
    assert not companion.can_undo
    companion = Companion.loads(companion.dumps())
    for screen in screens[1:]:
        assert shown(companion.redo()) == shown(screen)
    assert companion.is_over
    assert not companion.can_redo


@every_game
def test_a_save_of_this_release_still_opens_at_its_last_screen(game):
    stored = json.loads((SAVES / f"{game}.json").read_text("utf-8"))
    for entry in stored:
        companion = Companion.loads(json.dumps(entry["save"]))
        assert companion.is_over
        assert [[p.name, p.total] for p in companion.screen.placings] == entry["placings"]
    assert stored


@every_game
def test_a_save_of_the_first_release_goes_on_from_an_undo(game):
    entry = json.loads((SAVES / f"{game}.json").read_text("utf-8"))[0]
    companion = Companion.loads(json.dumps(entry["save"] | {"undone": 3}))
    placings = Companion.loads(companion.dumps()).redo_all().placings
    assert [[p.name, p.total] for p in placings] == entry["placings"]


def test_only_a_caller_that_asks_gets_newer_steps_and_only_for_a_game_not_begun():
    def revision(answer):
        return json.loads(answer["save"])["revision"]

    fresh = respond("colt-express")
    begun = respond("colt-express", fresh["save"], "answer", "next", {"bandits": ["Doc"]})
    assert Companion("colt-express").revision == revision(fresh) == 1
    assert revision(respond("colt-express", begun["save"], "restart")) == 1
    assert revision(respond("colt-express", begun["save"], revision="latest")) == 1
    assert revision(respond("colt-express", begun["save"], "restart", revision="latest")) == 2
    assert revision(respond("colt-express", fresh["save"], revision="latest")) == 2


def test_answers_are_read_as_people_type_them():
    neat, rough = Companion("colt-express", seed=1), Companion(" Colt_Express", seed="1")
    neat.answer("next", bandits=["Doc"], intro=True)
    rough.answer(" NEXT", Bandits=("doc ",), intro="yes")
    assert rough.dumps() == neat.dumps()
    for encoding in ("utf-16", "utf-8-sig"):
        assert Companion.loads(neat.dumps().encode(encoding)).screen == neat.screen


@pytest.mark.parametrize(
    ("press", "values", "message"),
    [
        ("nxt", {}, "did you mean 'next'"),
        ("next", {"name": ["A", "B"]}, "did you mean 'names'"),
        ("next", {"names": ["Ann"]}, "takes 2 to 8, not 1"),
        ("next", {"names": ["Ann", " ann"]}, "has 'Ann' twice"),
        ("next", {"names": ["Ann", "B" * 31]}, "up to 30 letters"),
        ("next", {"shootout": "perhaps"}, "true or false"),
    ],
)
def test_a_bad_answer_names_its_cause_and_changes_nothing(press, values, message):
    companion = Companion("most-wanted")
    before = companion.dumps()
    with pytest.raises(SundownError, match=message):
        companion.answer(press, **values)
    assert companion.dumps() == before


def test_a_bad_kept_value_met_later_leaves_the_companion_usable():
    companion = Companion("most-wanted", kept={"bail_2": "far"})
    with pytest.raises(CompanionError, match="Bail is 2"):
        companion.answer("next")
    assert companion.answer("judge").step == "judge"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "newer Sundown"),
        ({"format": None}, "has no 'format'"),
        ({"format": "one"}, "format must be a whole number from 1, not 'one'"),
        ({"revision": 0}, "revision must be a whole number from 1"),
        ({"places": [["a"]]}, "'places' must have an entry for each"),
        ({"revision": 99}, "newer Sundown"),
        ({"answers": [{"step": "pile", "press": "next"}]}, "answer 1 is not for the step"),
        ({"answers": [{}] * (MOST_ANSWERS + 1)}, "at most 3,000"),
        ({"seed": None}, "has no 'seed'"),
    ],
)
def test_a_damaged_save_is_refused(change, message):
    save = json.loads(Companion("colt-express").dumps())
    with pytest.raises(CompanionError, match=message):
        Companion.loads(json.dumps(save | change))


@every_game
def test_a_mangled_save_opens_or_raises_a_sundown_error(game):
    dice = random.Random(1)
    companion, _ = finished(game, 5)
    companion.undo()
    text = json.dumps(json.loads(companion.dumps()) | {"kept": companion.kept})
    for _ in range(120):
        save = json.loads(text)
        part = dice.choice([save, save["kept"] or save, *dice.choices(save["answers"], k=3)])
        part[dice.choice(list(part))] = dice.choice(JUNK)
        with suppress(SundownError):
            assert Companion.loads(json.dumps(save)).redo_all().title


def test_a_restart_keeps_the_names_and_takes_a_new_seed():
    begun = respond("most-wanted", None, "answer", "next", {"names": ["Ann", "Bo"]})
    again = respond("most-wanted", begun["save"], "restart")
    assert again["screen"]["questions"][0]["value"] == ["Ann", "Bo"]
    assert json.loads(again["save"])["seed"] != json.loads(begun["save"])["seed"]
    with pytest.raises(CompanionError, match="saved by the Most Wanted companion"):
        respond("revolver", begun["save"])
