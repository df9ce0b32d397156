"""What a player is told about the cards in their hand, and about the totals."""

import random

import pytest

import sundown
from tests.games.revolver.table import EXPRESS, GANG, LAW, Table, gate, prison_table


@pytest.mark.parametrize(
    ("position", "card", "words"),
    [
        ({"gang": "G1 G5"}, "G5", "costs 3 other cards, and you have 1"),
        ({"gang": "G1 G13", "space": 4}, "G13", "last space"),
        ({"gang": "G1 G12", "gang_column": ["G1", "G2", "L10"]}, "G1", "no empty slot"),
    ],
)
def test_only_a_card_that_cannot_be_played_says_why(position, card, words):
    state = Table(**position).state
    assert list(state.view(GANG)["why_not"]) == [card]
    assert words in state.view(GANG)["why_not"][card]
    assert state.view(LAW)["why_not"] == state.view()["why_not"] == {}


def test_the_prison_takes_only_guns_and_explosives():
    state = gate(gang="G10 G14").do("enter").state
    assert "guns and explosives" in state.view(GANG)["why_not"]["G14"]
    assert "G10" not in state.view(GANG)["why_not"]


@pytest.mark.parametrize(("column", "futile"), [([], True), (["L4"], True), (["L2"], False)])
def test_a_card_that_would_find_no_target_is_flagged(column, futile):
    table = Table(gang="G1 G10", law_column=column)
    details = table.game.details(table.state, GANG, table.game.action("play G10"))
    assert details.get("futile", False) == futile


def test_a_wounded_gang_is_told_all_the_firepower_that_it_needs():
    def on_the_train(*guns):
        place = {"gang": "G1", "gang_column": guns, "law_column": ["L2"], "wounded": True}
        table = prison_table(EXPRESS, 2, "gang", breakout="tied", **place)
        return table, table.state.view()["fields"][-1]

    table, field = on_the_train()
    needed = 2 + field["wound"] - table.state.view()["box"]["battlefields"][-1]["defence"]
    assert field["totals"] == [0, 2]
    assert needed > 2
    assert f"need {needed} more firepower" in table.state.prompt(GANG)
    table, field = on_the_train("G1")
    assert f"need {needed - 1} more firepower" in table.state.prompt(GANG)


@pytest.mark.parametrize("law_column", [[], ["L4", "L4"]])
def test_a_gang_with_a_full_column_is_told_so_and_not_to_play_cards(law_column):
    table = Table(gang="G1", gang_column=["G1", "G2", "L10"], law_column=law_column)
    assert "your column is full" in table.state.prompt(GANG)
    assert "Play" not in table.state.prompt(GANG)


def test_the_parts_of_every_total_add_up_to_it():
    game, names = sundown.load("revolver", prison=True), set()
    for seed in range(12):
        state, dice = game.new(seed=seed), random.Random(seed)
        while not state.is_over:
            (seat,) = state.actors
            state.apply(seat, dice.choice(state.legal_actions(seat)))
            for field in state.view()["fields"]:
                sums = [sum(part["amount"] for part in parts) for parts in field["parts"]]
                assert [max(0, each) for each in sums] == field["totals"]
                names |= {part["name"] for parts in field["parts"] for part in parts}
    assert names >= {"guns", "defence", "ambush", "Wound"}
