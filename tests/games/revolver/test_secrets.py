"""Twin games for each kind of secret (RV-9, AM-3, AM-6, PR-15)."""

import json

import pytest

import sundown
from tests.games.revolver.table import (
    BANK,
    CANYON,
    EXPRESS,
    GANG,
    LAW,
    PLAN,
    Table,
    face_down,
    gate,
    load,
    prison_table,
    side,
)
from tests.kit.secrets import all_it_gets


def assert_twins(one, other, seat):
    """The seat, a spectator and the seat's bots cannot tell them apart; the other seat can."""
    for viewer in (seat, None):
        assert all_it_gets(one.state, viewer) == all_it_gets(other.state, viewer)
        assert one.state.events(viewer) == other.state.events(viewer)
    assert one.state.view(1 - seat) != other.state.view(1 - seat)
    if seat in one.state.actors:
        for name in ("easy", "medium", "hard:6"):
            moves = {sundown.bot(name, seed=3).choose(t.state.observe(seat)) for t in (one, other)}
            assert len(moves) == 1


def test_rv_9_hands_are_secret():
    assert_twins(Table(gang="G1 G3", law="L1 L2"), Table(gang="G1 G3", law="L4 L11"), GANG)
    assert_twins(*(Table(phase="law", gang=hand, law="L2 L3") for hand in ("G1", "G5")), LAW)


def test_rv_9_the_other_sides_draws_are_secret():
    tables = [Table(phase="law", gang=side(deck=deck)) for deck in ("G1 G2", "G2 G1")]
    assert all_it_gets(tables[0].state, GANG) == all_it_gets(tables[1].state, GANG)
    assert_twins(*(Table(law=side(hand)).do("end") for hand in ("L1", "L4")), GANG)


@pytest.mark.parametrize(
    "steps", [["play G3"], ["play G4", "pick G1"], ["derail", "save B2", "pick G3"]]
)
def test_unconfirmed_steps_are_secret(steps):
    one, other = (Table(EXPRESS, gang="G1 G3 G4") for _ in range(2))
    assert_twins(one, other.do(*steps), LAW)


def test_pr_15_which_padlock_card_was_laid_is_secret():
    one, other = (prison_table(BANK, 2, "gang", gang="G8 G9", law="L2 L3") for _ in range(2))
    assert_twins(one.do("lay G8", "end"), other.do("lay G9", "end"), LAW)
    assert_twins(*(gate(law=side(**face_down(card))) for card in ("L8", "L9")), GANG)
    one, other = (prison_table(gang="G2 G3", law="L8 L9").do("end") for _ in range(2))
    assert_twins(one.do("lay L8"), other.do("lay L9"), GANG)


def test_am_6_where_the_law_laid_the_ambushes_is_secret():
    one, other = (prison_table(BANK, 1, "ambushes") for _ in range(2))
    assert_twins(one, other.do("ambush A5", "ambush A3"), GANG)
    one.do(*(f"ambush {card}" for card in ("A5", "A2", "A3", "A4", "A6", "A7")), "confirm")
    other.do(*(f"ambush {card}" for card in ("A7", "A6", "A4", "A2")), "confirm")
    assert_twins(one, other, GANG)


def test_am_3_the_removed_ambush_is_seen_by_nobody():
    one, other = (prison_table(CANYON, 2, "gang", ambushes=[*PLAN[:5], a]) for a in ("A3", "A1"))
    assert_twins(one, other, GANG)
    view = one.state.view(LAW)
    del view["box"]
    assert '"A1"' not in json.dumps(view)


def test_pr_21_a_skipped_prisons_ambush_stays_secret():
    plans = (PLAN, [*PLAN[:3], "A1", *PLAN[4:]])
    assert_twins(*(gate(ambushes=plan).do("skip") for plan in plans), GANG)


def test_samples_keep_the_hand_that_an_empty_deck_gave_away():
    law = side("L6 L4", deck="", **face_down("L9"))
    table = Table(game=load(prison=True), law=law).do("end")
    drawn = set()
    for seed in range(20):
        world = table.state.sample(GANG, seed).position()["law"]
        assert {"L6", "L4"} <= set(world["hand"])
        drawn.update(world["hand"])
    assert len(drawn) > 5
