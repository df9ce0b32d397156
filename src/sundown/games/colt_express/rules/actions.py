# Compiled by mypyc.
"""Action numbers and their frozen notation. A set of actions is a bit mask."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.games.colt_express.rules.cards import BULLET, CARD_WORDS, PARTNER, PLAYABLE
from sundown.games.colt_express.rules.pieces import LOOT_WORDS, MOST_BANDITS, MOST_CARS, PAIRS

PLAY: Final = 0  # + card
HIDE: Final = 11  # + card: Ghost plays it face down
DRAW: Final = 22
PASS: Final = 23  # no cover, no more discards, or leave the purse
PICK: Final = 24  # + card, for a team's hand
PICK_BULLET: Final = 35
DISCARD: Final = 36  # + card
CAR: Final = 42  # + car: where a bandit, the Marshal or a punched victim goes
BANDIT: Final = 49  # + bandit: a target, or which of a team starts in the caboose
LOOT: Final = 55  # + kind of loot
KEEP: Final = 58  # Cheyenne keeps the purse
PAIR: Final = 59  # + pair
NUM_ACTIONS: Final = 62

NOTATION: Final = [
    *[f"play {word}" for word in CARD_WORDS[:PLAYABLE]],
    *[f"hide {word}" for word in CARD_WORDS[:PLAYABLE]],
    "draw",
    "pass",
    *[f"pick {word}" for word in CARD_WORDS[:PLAYABLE]],
    "pick bullet",
    *[f"discard {word}" for word in CARD_WORDS[:PARTNER]],
    *[f"car {car}" for car in range(MOST_CARS)],
    *[f"bandit {bandit}" for bandit in range(MOST_BANDITS)],
    *[f"loot {word}" for word in LOOT_WORDS],
    "keep purse",
    *[f"pair {pair}" for pair in range(PAIRS)],
]


def played_card(action: i64) -> i64:
    return action - HIDE if action >= HIDE else action - PLAY


def picked_card(action: i64) -> i64:
    return BULLET if action == PICK_BULLET else action - PICK
