# Compiled by mypyc.
"""What tells how a player stands as a round begins. `forecast.json` weighs it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.games.colt_express.bots import judgement
from sundown.games.colt_express.rules import loot, train
from sundown.games.colt_express.rules import scoring as standing
from sundown.games.colt_express.rules.pieces import CARRIED, NAMES, PURSE, STRONGBOX
from sundown.games.colt_express.rules.state import Heist

TRAITS: Final = [
    *("loot", "strongboxes", "best loot at hand", "more loot at hand", "loot in reach"),
    *("on a roof", "beside the Marshal", "has a target", "open to a Punch", "hits"),
    *("shots", "most shots", "shots ahead", "shots behind", "empty guns"),
    *("first to play", "turn order", "automa", "automa's loot", "automa's bullets"),
    *NAMES,
]


def traits(s: Heist, player: i64) -> list[float]:
    """Money is counted in jewels."""
    setup = s.setup
    found = [0.0] * len(TRAITS)
    jewel = float(setup.jewel)
    for bandit in s.bandits:
        if bandit.player != player:
            continue
        spot = bandit.spot
        pocket = CARRIED + bandit.number
        best = judgement.best_price(s, spot)
        lying: i64 = 0
        for kind in range(PURSE, STRONGBOX + 1):
            lying += loot.count(s, spot, kind) * judgement.price(s, kind)
        company = count_bits(train.company(s, bandit, spot))
        found[0] += float(loot.worth(s, pocket)) / jewel
        found[1] += float(loot.count(s, pocket, STRONGBOX))
        found[2] += float(best) / jewel / float(company + 1)
        found[3] += min(float(lying - best) / jewel, 2.0)
        found[4] += float(judgement.prospect(s, spot)) / jewel
        found[5] += float(spot & 1)
        found[6] += 1.0 if spot in (s.marshal * 2 - 2, s.marshal * 2 + 2) else 0.0
        found[7] += 1.0 if train.fire_targets(s, bandit, spot) else 0.0
        found[8] += float(judgement.best_price(s, pocket)) / jewel if company else 0.0
        found[9] += float(bandit.hits)
        if bandit.power >= 0:
            found[20 + bandit.power] = 1.0
    if player == s.players:
        found[17] = 1.0
        found[18] = found[0]
        found[19] = float(s.belle_bullets)
        return found
    if s.players > 1:
        _gunslinging(s, player, found)
    for place in range(setup.ring):
        if s.player_at(place) == player:
            found[15] = 1.0 if place == 0 else 0.0
            found[16] = float(place) / float(setup.ring)
    return found


def _gunslinging(s: Heist, player: i64, found: list[float]) -> None:
    fired = standing.shots(s, player)
    most: i64 = 0
    for other in range(s.players):
        if other != player:
            most = max(most, standing.shots(s, other))
    prize = float(s.setup.gunslinger) / float(s.setup.jewel)
    found[10] = prize * float(fired)
    found[11] = prize if fired >= most else 0.0
    found[12] = prize * float(max(min(fired - most, 2), 0))
    found[13] = prize * float(max(min(most - fired, 3), 0))
    found[14] = prize if fired == s.setup.bullets * s.setup.team_size else 0.0
