from pathlib import Path

from tests.kit import GameKit

SHORT = Path(__file__).with_name("short.toml")


class TestMostWanted(GameKit):
    game_id = "most-wanted"
    setups = [
        {"players": 2, "shootout": True},
        {"players": 3, "saloon": True, "dishonest_labor": True, "shootout": True},
        {"players": 4},
        {"players": 5, "opening_duel": True},
        {"players": 6, "dishonest_labor": True},
        {"players": 7, "shootout": True},
        {"players": 8, "saloon": True, "opening_duel": True},
        {"players": 2, "pack": SHORT, "opening_duel": True},
        {"players": 3, "pack": SHORT, "saloon": True, "dishonest_labor": True},
    ]
    endings = {"most-wanted", "turn-limit"}
    revealing = {"answers", "reveal", "discard", "draw", "refill", "work", "claim", "expose"}
    games = 1

    def check_pieces(self, state):
        held = [card for outlaw in state.outlaws for card in outlaw.hand + outlaw.played]
        assert sorted(held + state.spare + state.deck + state.discards) == state.setup.cards
        for outlaw in state.outlaws:
            assert outlaw.hand == sorted(outlaw.hand)
            assert 0 <= outlaw.space <= state.setup.goal
            assert outlaw.bags >= 0

    def hidden(self, state, seat):
        others = [other for other in range(state.players) if other != seat]
        return {
            "deck": state.deck,
            "hands": [state.outlaws[other].hand for other in others],
            "picks": [state.outlaws[other].picked for other in others],
            "answers": [state.ayes >> other & 1 for other in others],
            "sheriff": [outlaw.hand for outlaw in state.outlaws[state.players :]],
        }

    def known(self, state, seat):
        spotted = state.position()["spotted"]
        return spotted and spotted[0 if seat is None else seat + 1]
