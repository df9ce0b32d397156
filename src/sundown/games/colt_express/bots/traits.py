# Compiled by mypyc.
"""What tells how a player stands as a round begins. `forecast.json` weighs it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.games.colt_express.bots import judgement
from sundown.games.colt_express.rules import loot, scoring, spots, train
from sundown.games.colt_express.rules.pieces import LOOT_KINDS, NOBODY, STRONGBOX
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names

TRAITS: Final = [
    *("loot", "strongboxes", "best loot at hand", "more loot at hand", "loot in reach"),
    *("on a roof", "beside the Marshal", "has a target", "open to a Punch", "hits"),
    *("shots", "most shots", "shots ahead", "shots behind", "empty guns"),
    *("first to play", "turn order", "automa", "automa's loot", "automa's bullets"),
    *names.NAMES,
]
_NONE: Final = dict.fromkeys(TRAITS, 0.0)


def traits(s: Heist, player: i64) -> list[float]:
    """Money is counted in jewels."""
    setup = s.setup
    found = _NONE.copy()
    jewel = float(setup.jewel)
    for bandit in s.bandits:
        if bandit.player != player:
            continue
        spot = bandit.spot
        pocket = bandit.pocket
        best = judgement.best_price(s, spot)
        lying: i64 = 0
        for kind in range(LOOT_KINDS):
            lying += loot.count(s, spot, kind) * judgement.price(s, kind)
        company = count_bits(train.company(s, bandit, spot))
        found["loot"] += float(loot.worth(s, pocket)) / jewel
        found["strongboxes"] += float(loot.count(s, pocket, STRONGBOX))
        found["best loot at hand"] += float(best) / jewel / float(company + 1)
        found["more loot at hand"] += min(float(lying - best) / jewel, 2.0)
        found["loot in reach"] += float(judgement.prospect(s, spot)) / jewel
        found["on a roof"] += 1.0 if spots.on_roof(spot) else 0.0
        found["beside the Marshal"] += (
            1.0 if spot in (spots.inside(s.marshal - 1), spots.inside(s.marshal + 1)) else 0.0
        )
        found["has a target"] += 1.0 if train.fire_targets(s, bandit, spot) else 0.0
        found["open to a Punch"] += (
            float(judgement.best_price(s, pocket)) / jewel if company else 0.0
        )
        found["hits"] += float(bandit.hits)
        if bandit.power != NOBODY:
            found[names.NAMES[bandit.power]] += 1.0
    if player == s.players:
        found["automa"] += 1.0
        found["automa's loot"] += found["loot"]
        found["automa's bullets"] += float(s.belle_bullets)
        return list(found.values())
    if s.players > 1:
        _gunslinging(s, player, found)
    for place in range(setup.ring):
        if s.player_at(place) == player:
            found["first to play"] += 1.0 if place == 0 else 0.0
            found["turn order"] += float(place) / float(setup.ring)
    return list(found.values())


def _gunslinging(s: Heist, player: i64, found: dict[str, float]) -> None:
    fired = scoring.shots(s, player)
    most: i64 = 0
    for other in range(s.players):
        if other != player:
            most = max(most, scoring.shots(s, other))
    prize = float(s.setup.gunslinger) / float(s.setup.jewel)
    found["shots"] += prize * float(fired)
    found["most shots"] += prize if fired >= most else 0.0
    found["shots ahead"] += prize * float(max(min(fired - most, 2), 0))
    found["shots behind"] += prize * float(max(min(most - fired, 3), 0))
    found["empty guns"] += prize if fired == s.setup.bullets * s.setup.team_size else 0.0
