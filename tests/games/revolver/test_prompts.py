"""What a player is told about the cards in their hand."""

import pytest

from tests.games.revolver.table import GANG, LAW, Table, gate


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
