from collections import Counter
from pathlib import Path

from sundown.games.motley_west import FAST, RELAXED
from tests.kit import GameKit

PACK = Path(__file__).with_name("five_colours.toml")


class TestMotleyWest(GameKit):
    game_id = "motley-west"
    setups = [
        {"players": 3},
        {"players": 4, **FAST.options},
        {"players": 5, **RELAXED.options},
        {"players": 6, "pack": PACK},
    ]
    endings = {"points", "tie"}
    revealing = {"freeze"}
    showing = {"reveal"}
    unenforced = {
        "MO-13": "A program cannot know who last watched a Western.",
        "MO-19": "There are no hands to restrict.",
        "MO-20": "It only says that MO-19 is not enforced.",
    }
    games = 1

    def check_pieces(self, state):
        box, at = state.game.box, state.position()
        cards = [card for place in (at["stacks"], *at["piles"], *at["won"]) for card in place]
        assert Counter(cards) == Counter(box.faces[face].name for face in box.deck)
        assert sum(at["fame"]) + at["pot"] == state.players * box.fame_each

    def hidden(self, state, seat):
        at = state.position()
        answers = [answer for other, answer in enumerate(at["answers"]) if other != seat]
        return {"stacks": at["stacks"], "answers": answers}

    def known(self, state, seat):
        at = state.position()
        return at["piles"], at["seen"], at["won"], seat is not None and at["answers"][seat]
