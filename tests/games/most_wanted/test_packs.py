from pathlib import Path

import pytest

import sundown
from tests.games.most_wanted.table import do

SHORT = Path(__file__).with_name("short.toml")


def test_the_pack_sets_the_track_the_tiles_and_the_hands():
    state = sundown.load("most-wanted", players=3, pack=SHORT).from_position(
        {"actor": 0, "spaces": [6, 0, 0]}
    )
    assert (len(state.view(0)["hand"]), state.view()["deck"]) == (3, 6)
    do(state, 0, "rob piggy bank")
    do(state, 1, "out")
    do(state, 2, "out")
    do(state, 0, "suggested")
    assert state.result().scores == [7, 0, 0]


@pytest.mark.parametrize(
    ("old", "new", "players", "cause"),
    [
        ("", "", 4, "deck: has 15 cards, but 4 players need 16"),
        ('"Mule", cards = 2', '"Mule", cards = 4', 2, r"robberies\[2\].cards .Mule.: .* 1 to 3"),
        ('"Mule"', '"ferry"', 2, r"robberies\[3\].name .*: must be a name that no other"),
        ("price = 0, hand = 5", "price = 0, hand = 2", 2, "saloon.hand: .* 3 to 10"),
    ],
)
def test_a_pack_that_cannot_make_a_game_is_refused(tmp_path, old, new, players, cause):
    pack = tmp_path / "pack.toml"
    pack.write_text(SHORT.read_text().replace(old, new))
    with pytest.raises(sundown.PackError, match=cause):
        sundown.load("most-wanted", players=players, pack=pack)
