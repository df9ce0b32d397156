from collections import Counter
from pathlib import Path

from sundown.games.whistle_mountain import INFO
from sundown.games.whistle_mountain.rules import pieces
from tests.kit import GameKit

GULCH = Path(__file__).with_name("gulch.toml")


class TestWhistleMountain(GameKit):
    game_id = "whistle-mountain"
    setups = [
        {"players": 1},
        {"players": 1, "head_start": 60, "literal_icons": True, "pack": GULCH},
        {"players": 4, "pack": GULCH},
        {"players": 2},
        {"players": 3, "pack": GULCH},
        {"players": 2, "pack": INFO.folder / "packs" / "second-shift.toml"},
    ]
    endings = {"barracks", "deck", "rounds"}
    revealing = {"draw", "card", "refill", "roll", "cover", "take", "scaffold", "discard"}
    showing = {"take", "scaffold"}
    games = 1
    stops = 6
    fuzz_rounds = 100

    def check_pieces(self, state):
        box = state.box
        tiles = [piece.tile for piece in state.grid.built]
        for pile in (*state.markets, *state.piles, *state.stacks):
            tiles += pile
        tiles += state.deck + state.discards + state.scrapped
        for side in state.sides:
            tiles += side.supply + side.upgrades + side.hand
            crew = side.barracks.bit_count() + len(side.posts + side.tower) + side.whirlpool
            assert crew == box.barracks + box.whirlpool
            assert min(side.stock) >= 0
        kinds = (pieces.SCAFFOLD, pieces.MACHINE, pieces.UPGRADE, pieces.CARD)
        whole = {n: t.copies for n, t in enumerate(box.tiles) if t.kind in kinds and t.copies}
        assert Counter(tiles) == whole
        manned = sum(row.bit_count() for row in state.grid.manned)
        assert manned == sum(len(side.posts) for side in state.sides)
        aloft = [
            cell
            for side in state.sides
            for ship, spot in enumerate(side.ships)
            if spot > 0
            for cell in box.cells(ship, spot)
        ]
        assert sum(row.bit_count() for row in state.grid.aloft) == len(aloft)

    def hidden(self, state, seat):
        position = state.position()
        hands = [side["hand"] for number, side in enumerate(position["sides"]) if number != seat]
        return {
            "hands": hands,
            "deck": position["deck"],
            "piles": position["piles"],
            "stacks": [stack[:-1] for stack in position["stacks"].values()],
            "outlaw deck": position.get("outlaws", {}).get("deck"),
        }

    def known(self, state, seat):
        position = state.position()
        return position["shuffled"], None if seat is None else position["sides"][seat]["drawn"]
