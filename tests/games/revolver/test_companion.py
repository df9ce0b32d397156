"""The set-up and the Prison Phase, by their rules and against the engine."""

import pytest

from sundown import Companion
from tests.companions.owner import cited, fact, offered, press_on, said
from tests.games.revolver.table import face_down, gate, side


def in_step_5(**firepower):
    companion = Companion("revolver")
    companion.answer("gate")
    companion.answer("enter")
    companion.answer("next")
    companion.answer("next", **firepower)
    return companion


def play(companion, press, firepower):
    companion.answer(press)
    companion.answer("next", firepower=firepower)


@pytest.mark.parametrize(
    ("way", "rules", "text"),
    [
        ("Prison", "PR-2 PR-5 PR-3 PR-4", "the 7 ambush cards"),
        ("Ambushes", "RV-1 AM-3 AM-4", "the 6 ambush cards"),
        ("Base game", "RV-1", "Buzzard Point, Rattlesnake Creek"),
    ],
)
def test_rv_1_am_3_pr_3_the_set_up_fits_the_way_of_playing(way, rules, text):
    companion = Companion("revolver")
    screen = companion.answer(way)
    assert set(cited(screen)) == {*rules.split(), "RV-4", "RV-5", "RV-6", "RV-7", "RV-8"}
    assert text in said(screen)
    assert companion.is_over == (way != "Prison")


def test_pr_19_pr_20_pr_21_riding_past():
    companion = Companion("revolver")
    press_on(companion, "gate")
    assert sorted(cited(companion.answer("skip"))) == ["PR-19", "PR-20", "PR-21"]
    assert companion.is_over


def test_pr_26_pr_27_pr_28_pr_29_the_first_steps():
    screen = press_on(Companion("revolver"), "draws")
    assert [step.text for step in screen.instructions] == [
        "Give Jack a Wound token.",
        "The Gang draws 6 cards.",
        "The Law draws 3 cards.",
    ]


def test_pr_34_pr_35_pr_40_pr_42_example_10_gives_the_engines_totals():
    gang = side("G10 G11", deck="G1 " * 8, **face_down("G9"))
    table = gate(gang=gang, law=side("L3 L1 L1 L1", **face_down("L8")))
    table.do("enter", "play G10", "play L3", "play G11", "end", "end")
    companion = in_step_5(ambush=1)
    assert "Nitroglycerin" not in offered(companion.answer("Stick of Dynamite"))
    play(companion, "card", 4)
    for press in ("Nitroglycerin", "pass", "pass"):
        companion.answer(press)
    screen = companion.answer("next", gang=3, law=3)
    totals = "the Gang has {}, the Law {}".format(*(placing.total for placing in screen.placings))
    assert totals in table.last("showdown")["text"]
    assert cited(screen)[0] == "PR-42"


def test_pr_32_pr_39_pr_43_example_11_a_side_that_passed_may_act_again():
    companion = in_step_5()
    companion.answer("pass")
    play(companion, "activate", 7)
    play(companion, "card", 6)
    assert companion.answer("pass").step == "bid"
    companion.answer("pass")
    assert "2 bandits are killed. The Gang has 6, the Law 7." in said(companion.answer("next"))


def test_pr_37_pr_44_a_hidden_card_and_a_tie():
    companion = in_step_5(law=2)
    companion.answer("padlock")
    assert fact(companion, "The Gang") == "0 + 1 hidden"
    press_on(companion, "reveal")
    assert "1 bandit is killed" in said(companion.answer("next", gang=2))
