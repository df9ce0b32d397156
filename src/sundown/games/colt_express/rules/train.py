# Compiled by mypyc.
"""Who can reach whom on the train, bullets, and meeting the Marshal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has
from sundown.games.colt_express.rules import cards, packed, spots
from sundown.games.colt_express.rules.pieces import BELLE, TUCO, Bandit
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

ROOF_REACH: Final = 3


def cars_near(s: Heist, car: i64, reach: i64) -> i64:
    """The other cars within reach. Nobody leaves the train (CE-32)."""
    first = max(car - reach, 0)
    last = min(car + reach, s.setup.caboose)
    return packed.without(packed.span(first, last + 1 - first), bit(car))


def destinations(s: Heist, spot: i64) -> i64:
    return cars_near(
        s, spots.car_of(spot), ROOF_REACH if spots.on_roof(spot) else 1
    )  # CE-33, CE-34


def bandits_at(s: Heist, spot: i64) -> i64:
    found: i64 = 0
    for bandit in s.bandits:
        found |= packed.only_if(bandit.spot == spot, bit(bandit.number))
    return found


def company(s: Heist, bandit: Bandit, spot: i64) -> i64:
    return packed.without(bandits_at(s, spot), bit(bandit.number))


def fire_targets(s: Heist, shooter: Bandit, spot: i64) -> i64:
    if shooter.bullets == 0:  # CE-42
        return 0
    found = packed.in_sight(s.bandits, shooter, spot)
    if shooter.power == TUCO:  # CE-55
        found |= company(s, shooter, spots.other_floor(spot))
    return _sparing_belle(s, found)


def punch_targets(s: Heist, puncher: Bandit, spot: i64) -> i64:
    return _sparing_belle(s, company(s, puncher, spot))  # CE-43


def _sparing_belle(s: Heist, targets: i64) -> i64:
    if packed.has_several(targets):  # CE-58
        for bandit in s.bandits:
            if bandit.power == BELLE:
                return packed.without(targets, bit(bandit.number))
    return targets


def wound(s: Heist, bandit: Bandit) -> None:
    bandit.hits += 1
    if s.is_automa(bandit):
        s.belle_bullets += 1  # BE-35
    elif s.setup.expert:
        s.seats[bandit.player].bullets_on_top += 1  # CE-95
    else:
        s.seats[bandit.player].deck += cards.bullets(1)  # CE-40, CE-84


def hit_with_neutral_bullets(s: Heist, group: i64) -> bool:
    """One each, or none at all if the pile cannot serve the whole group (CE-51)."""
    needed = count_bits(group)
    if needed > s.neutral_bullets:
        return False
    s.neutral_bullets -= needed
    for bandit in s.bandits:
        if has(group, bandit.number):
            wound(s, bandit)
    return True


def arrive(s: Heist, bandit: Bandit) -> None:
    """A bandit has come to a new spot, where the Marshal may be."""
    if bandit.spot == spots.inside(s.marshal):
        meet_marshal(s)


def meet_marshal(s: Heist) -> None:
    """Whoever is inside his car flees to its roof and is hit (CE-49, CE-50), but Belle (BE-41)."""
    group: i64 = 0
    for bandit in s.bandits:
        if bandit.spot == spots.inside(s.marshal) and not s.is_automa(bandit):
            bandit.spot = spots.roof(s.marshal)
            group |= bit(bandit.number)
    if group:
        served = hit_with_neutral_bullets(s, group)
        if s.watched:
            events.fled(s, group, served)
