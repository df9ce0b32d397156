"""Changing an earlier answer keeps the later ones that still apply."""

import pytest

from sundown import Companion
from tests.companions.owner import GAMES, fact, play_at_random, press_on


def back_to(companion, step):
    while companion.undo().step != step:
        pass


def saved(companion):
    return Companion.loads(companion.dumps())


def track(companion):
    return {placing.name: placing.total for placing in companion.screen.placings}


def two_robberies(names=("A", "Bo", "Cy")):
    companion = Companion("most-wanted", seed=1)
    companion.answer("next", names=names)
    companion.answer("next")
    for hands in (["AK", "78"], ["79", "QQ"]):
        companion.answer("Pony Express")
        companion.answer("next", who=names[:2])
        for hand in hands:
            companion.answer("next", cards=list(hand))
        companion.answer("next")
    return companion


def test_a_retyped_name_keeps_the_whole_game_and_a_card_of_that_name():
    companion = two_robberies()
    back_to(companion, "players")
    assert companion.screen.questions[0].value == ["A", "Bo", "Cy"]
    companion.answer("next", names=["Ann", "Bo", "Cy"])
    companion = saved(companion)
    companion.redo_all()
    assert track(companion) == {"Ann": "Space 1", "Bo": "Space 2", "Cy": "Space 0"}
    assert companion.later == 0


def test_a_forgotten_joiner_is_asked_for_and_the_other_hands_stay_with_their_owners():
    companion = two_robberies()
    back_to(companion, "robbery")
    back_to(companion, "robbery")
    companion.answer("next", who=["Cy", "A", "Bo"])
    assert (companion.screen.title, companion.can_redo) == ("Cy", False)
    companion = saved(companion)
    assert companion.answer("next", cards=["9", "9"]).questions[0].value == ["A", "K"]
    companion.redo_all()
    assert track(companion) == {"Cy": "Space 2", "Bo": "Space 2", "A": "Space 0"}


def test_an_answer_that_no_longer_fits_is_asked_again():
    companion = two_robberies()
    back_to(companion, "track")
    companion.answer("Train")
    screen = companion.redo_all()
    assert (screen.step, screen.questions[0].value) == ("hand", [])


def test_a_forgotten_shot_is_put_in_between():
    companion = Companion("colt-express", seed=3, revision="latest")
    companion.answer("next", bandits=["Doc", "Tuco"])
    press_on(companion, "pile")
    press_on(companion, "round")
    companion.answer("Bridge")
    reached = companion.place
    back_to(companion, "turn")
    companion.redo()
    companion.answer("shot")
    companion.redo_all()
    assert (companion.place, fact(companion, "Her bullets")) == (reached, "1")


def test_a_slip_that_is_answered_otherwise_is_gone():
    companion = two_robberies()
    companion.answer("saloon")
    companion.undo()
    companion.answer("labor")
    companion.answer("next", who=["Cy"])
    companion.answer("next")
    assert not companion.can_redo


@pytest.mark.parametrize("game", GAMES)
def test_redo_all_reaches_the_same_end(game):
    companion = Companion(game, seed=2, revision="latest")
    *_, last = play_at_random(companion, 2)
    whole = companion.dumps()
    for _ in range(30):
        if companion.can_undo:
            companion.undo()
    companion = saved(companion)
    assert (companion.redo_all(), companion.dumps()) == (last, whole)
