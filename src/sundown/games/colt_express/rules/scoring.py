# Compiled by mypyc.
"""Scores and winners. `player` is a seat, or Belle after the last seat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import bit
from sundown.games.colt_express.rules import loot

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

_MORE_THAN_ALL_BULLETS: Final = 256


def shots(s: Heist, player: i64) -> i64:
    total: i64 = 0
    for bandit in s.bandits:
        if bandit.player == player:
            total += bandit.shots  # CE-91
    return total


def most_shots(s: Heist) -> i64:
    most: i64 = 0
    for player in range(s.players):
        most = max(most, shots(s, player))
    return most


def hits(s: Heist, player: i64) -> i64:
    total: i64 = 0
    for bandit in s.bandits:
        if bandit.player == player:
            total += bandit.hits  # CE-90
    return total


def is_gunslinger(s: Heist, player: i64) -> bool:
    if player == s.players or s.players == 1:  # BE-51, BE-12
        return False
    return shots(s, player) == most_shots(s)  # CE-71, CE-72


def score(s: Heist, player: i64) -> i64:
    total = s.setup.gunslinger if is_gunslinger(s, player) else 0
    for bandit in s.bandits:
        if bandit.player == player:
            total += loot.worth(s, bandit.pocket)  # CE-70
    return total


def winners(s: Heist) -> i64:
    """The set of winning seats (CE-73, CE-74); none if Belle is first outright (BE-52 to 54)."""
    best: i64 = -_MORE_THAN_ALL_BULLETS
    found: i64 = 0
    for player in range(s.setup.ring):
        rank = score(s, player) * _MORE_THAN_ALL_BULLETS - hits(s, player)
        if rank > best:
            best = rank
            found = 0
        if rank == best and player < s.players:
            found |= bit(player)
    return found
