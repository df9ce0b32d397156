# Compiled by mypyc.
"""What tells how a player stands as a turn begins. `forecast.json` weighs it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.games.most_wanted.bots.odds import Odds
from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.rules.state import Town

TRAITS: Final = [
    *("spaces", "off the track", "robberies that would win", "one robbery short"),
    *("two robberies short", "two small robberies short", "bail in hand", "bail twice", "bags"),
    *("short of bail", "turns to miss", "on turn", "turns to wait", "extra cards", "matched cards"),
    *("best card", "hands", "strong hands", "best hand's points", "winning hand"),
    *("winning hand on turn", "hand on turn"),
]


def traits(town: Town, seat: i64, odds: Odds) -> list[float]:
    setup = town.setup
    own = town.outlaws[seat]
    short = setup.goal - own.space
    bail = town.bail(seat)
    winning: i64 = 0
    least = setup.goal
    most: i64 = 0
    fair = strong = points = finish = 0.0
    for robbery in setup.robberies:
        value = robbery.value(town.reshuffles)
        least = min(least, value)
        most = max(most, value)
        power = hands.strength(own.hand, hands.EVERY_SLOT, robbery.cards)
        beats_one = odds.beats(power, robbery.cards, setup.hand)
        beats_all = beats_one * beats_one * beats_one
        fair += beats_one
        strong += beats_all * beats_all
        points = max(points, beats_all * float(value))
        if value >= short:
            winning += 1
            finish = max(finish, beats_all)
    on_turn = 1.0 if seat == town.actor else 0.0
    held: i64 = len(own.hand)
    return [
        float(own.space),
        1.0 if own.space == 0 else 0.0,
        float(winning),
        1.0 if winning else 0.0,
        1.0 if short <= 2 * most else 0.0,
        1.0 if short <= most + least else 0.0,
        float(min(own.bags, bail + 1)),
        float(min(own.bags, 2 * bail + 2)),
        float(min(own.bags, 12)),
        float(max(bail - own.bags, 0)),
        float(own.missed),
        on_turn,
        float((seat - town.actor) % town.players) / float(town.players),
        float(held - setup.hand),
        float(held - count_bits(hands.odd_slots(own.hand))),
        odds.beats(hands.strength(own.hand, hands.EVERY_SLOT, 1), 1, setup.hand),
        fair,
        strong,
        points,
        finish,
        finish * on_turn,
        points * on_turn,
    ]
