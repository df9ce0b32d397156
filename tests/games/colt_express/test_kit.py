from collections import Counter
from pathlib import Path

from sundown.games.colt_express.rules import cards, loot, pieces, piles, scoring
from tests.kit import GameKit

PACK = Path(__file__).with_name("long_haul.toml")


class TestColtExpress(GameKit):
    game_id = "colt-express"
    setups = [
        {"players": 1, "belle": True},
        {"players": 2},
        {"players": 2, "belle": True, "expert": True},
        {"players": 3, "teams": True, "intro": True},
        {"players": 4},
        {"players": 4, "expert": True},
        {"players": 5, "belle": True},
        {"players": 6, "intro": True},
        {"players": 3, "belle": True, "expert": True, "pack": PACK},
        {"players": 2, "pack": PACK},
    ]
    endings = {"richest", "tie-break", "shared", "belle"}
    revealing = {
        "round",
        "draw",
        "play",
        "card",
        "rob",
        "drop",
        "snatch",
        "board",
        "discard",
        "end",
    }
    unenforced = {"BE-2": "no other expansion exists here, so there is nothing to refuse"}
    fuzz_rounds = 400

    def check_pieces(self, state):
        setup = state.setup
        for number, player in enumerate(state.seats):
            waiting = [e for e in state.pile[state.cursor :] if cards.player_of(e) == number]
            held = player.hand + player.deck + player.discards
            held += cards.heap_of([cards.card_of(entry) for entry in waiting])
            held += cards.bullets(player.bullets_on_top)
            own = setup.deck + cards.bullets(scoring.hits(state, number))
            assert held == (own if number < state.players else setup.belle_deck)
        bullets = state.neutral_bullets + sum(b.bullets + b.hits for b in state.bandits)
        assert bullets == setup.neutral_bullets + setup.bullets * state.players * setup.team_size
        places = range(pieces.PLACES)
        counts = [[loot.count(state, place, kind) for place in places] for kind in range(3)]
        purses = Counter(state.purse_places)
        assert counts[pieces.PURSE] == [purses[place] for place in places]
        assert sum(counts[pieces.STRONGBOX]) + state.spare_strongboxes == setup.strongboxes
        jewels = sum(setup.wagons[wagon].jewels for wagon in state.wagons)
        jewels += setup.belle * (setup.belle_jewels + setup.belle_jewels_per_wagon * setup.caboose)
        assert sum(counts[pieces.JEWEL]) == jewels

    def hidden(self, state, seat):
        others = [other for other in range(state.players) if other != seat]
        carried = [b.number for b in state.bandits if b.player != seat]
        return {
            "hands": [state.seats[other].hand for other in others],
            "face-down cards": [piles.face_down(state, other) for other in others],
            "Belle's face-down cards": piles.face_down(state, state.players),
            "sealed choices": [state.seats[other].choice for other in others],
            "carried purses": [loot.purse_values(state, pieces.CARRIED + b) for b in carried],
            "loose purses": [loot.purse_values(state, spot) for spot in range(pieces.CARRIED)],
            "the supply": loot.purse_values(state, pieces.SUPPLY),
        }

    def known(self, state, seat):
        trail = state.position()["purse_trail"]
        return [leg for leg in trail if leg.get("public") or seat in leg["seen_by"]]
