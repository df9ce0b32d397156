"""What a form is told as a line is typed, and what the reader says of mistakes."""

import random

import pytest

import sundown
from sundown.effects.form import dialect, suggest

BAD_BLOOD = sundown.load("revolver", pack="bad-blood").components


def revolver(typed, kind="gang_cards", **entry):
    return suggest("revolver", kind, typed, entry, BAD_BLOOD)


def offered(draft):
    return {offer["text"]: offer["typed"] for offer in draft["next"]}


def test_what_may_come_next_includes_the_packs_own_names():
    draft = revolver("destroy an opposing ")
    assert (draft["sentence"], draft["mistake"]) == (None, None)
    assert {"heavy", "other", "card"} <= set(offered(draft))
    assert offered(revolver("if at Whiskey Can")) == {"Canyon": "if at Whiskey Canyon "}
    assert offered(revolver("if at Whiskey Canyon "))[":"] == "if at Whiskey Canyon: "


def test_a_whole_line_has_its_sentence_and_can_go_on():
    draft = revolver("destroy an opposing heavy card; if you did, draw one card")
    assert draft["sentence"] == "Destroy a Law heavy card here. If you did, draw 1 card."
    assert {";", "and", "for each"} <= set(offered(draft))


def test_what_is_offered_depends_on_the_kind_of_card():
    assert "FIRE" in offered(revolver("", "ambushes"))
    assert "FIRE" not in offered(revolver(""))
    assert "this leaves play" in offered(revolver("when "))
    assert "this leaves play" not in offered(
        suggest("revolver", "gang_cards", "when ", {"kind": "one-shot"})
    )


def test_a_mistake_has_its_place_and_a_mended_line():
    assert revolver("DESTROY an opposing haevy card")["mistake"] == {
        "message": "unknown effect word 'haevy' at character 21: did you mean 'heavy'?",
        "start": 20,
        "end": 25,
        "suggestion": "heavy",
        "typed": "DESTROY an opposing heavy card",
    }


@pytest.mark.parametrize(
    ("game", "kind", "typed", "words"),
    [
        ("revolver", "gang_cards", "draw 1 or draw 2", "begins with 'either'"),
        ("revolver", "gang_cards", "draw 21 ", "draw needs a number from 1 to 20"),
        ("revolver", "gang_cards", "destroy a heavy card", "no entry of the pack has such a type"),
        ("revolver", "gang_cards", "when this leaves play: kill; if you did: kill", "with 'and'"),
        ("revolver", "gang_cards", "kill; may if you did: kill", "a deed right before it"),
        ("revolver", "gang_cards", "10 times: 10 times: kill", "the limit is 100"),
        ("revolver", "gang_cards", "kill;" * 7, "the limit is 6"),
        ("revolver", "gang_cards", "kill " * 99, "the limit is 300"),
        ("revolver", "gang_cards", "this turn: firepower 3", "one turn only"),
        ("revolver", "bandits", "your cards have +1 firepower", "write 'Gang' or 'Law'"),
        ("revolver", "ambushes", "law total +1", "begin with 'this turn:'"),
        ("revolver", "ambushes", "if at the Bank: fire 1", "cannot depend on anything"),
        ("whistle-mountain", "upgrades", "gain C", "begin with 'when'"),
        ("whistle-mountain", "cards", "when you forge: gain C", "only for upgrades and abilities"),
        ("whistle-mountain", "bonus", "gain X ", "W (water)"),
    ],
)
def test_a_mistake_names_its_cause(game, kind, typed, words):
    assert words in suggest(game, kind, typed)["mistake"]["message"]


@pytest.mark.parametrize("start", ["may ", "law:", "if not ", "2 times:", "either ", "pay*:"])
def test_the_deepest_nesting_gets_an_answer(start):
    typed = start * (290 // len(start)) + "draw 1"
    for game, kind in (("revolver", "gang_cards"), ("whistle-mountain", "cards")):
        assert any(suggest(game, kind, typed).values())


@pytest.mark.parametrize("game", ["revolver", "whistle-mountain"])
def test_taking_what_is_offered_never_leads_to_a_line_that_cannot_be_read(game):
    dice = random.Random(1)
    for kind in dialect(game).pictures:
        typed = ""
        for _ in range(12):
            draft = suggest(game, kind, typed)
            assert draft["next"], typed
            typed = dice.choice(draft["next"])["typed"]


def test_a_broken_pack_does_not_stop_the_form():
    pack = {"gang_cards": [None, {"types": 7}, {"Types": "rifle"}], "battlefields": "none"}
    assert "rifle" in offered(suggest("revolver", "law_cards", "destroy ", {"kind": 3}, pack))
    with pytest.raises(sundown.OptionError, match="has no effects"):
        suggest("colt-express", "cards", "")
