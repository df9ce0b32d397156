"""A pack decides the deck, the Fame and the points, and a faulty one is refused by name."""

from pathlib import Path

import pytest

import sundown
from tests.games.motley_west.moves import attempt, column, table

PACK = Path(__file__).with_name("five_colours.toml")


def test_a_pack_sets_the_cards_the_points_and_the_lock():
    state = table("green scarf 7500", "outlaw white green", "gun 2000", options={"pack": PACK})
    attempt(attempt(state, 1, 1, 2), 1, 1, 2)
    assert column(state, "lock") == [0, 2, 0]
    assert column(attempt(state, 0, 0, 1), "points") == [7 + 3 + 2 * 5, 0, 5]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('hat = "white"', 'hat = "whit"', r"outlaws\[2\].hat.*did you mean 'white'"),
        ('"#73a"', '"url(x)"', r"colours\[2\].paint"),
        ('"stars"', '"checks"', r"colours\[2\].pattern.*earlier colour"),
        ('item = "gun"', 'item = "gun", colour = "green"', r"bounties\[5\].colour.*no colour"),
        ("tokens = 6", "tokens = 3", r"fame.tokens: 4 players need 4"),
        ("copies = 5", "copies = 199", "need 8 to 200"),
    ],
)
def test_a_faulty_pack_is_refused(tmp_path, old, new, complaint):
    file = tmp_path / "pack.toml"
    file.write_text(PACK.read_text().replace(old, new))
    with pytest.raises(sundown.PackError, match=complaint):
        sundown.load("motley-west", pack=file)
