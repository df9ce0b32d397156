# Compiled by mypyc.
"""Who can reach whom on the train, bullets, and meeting the Marshal. Sets are bit masks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has
from sundown.games.colt_express.rules.cards import ONE_BULLET
from sundown.games.colt_express.rules.pieces import BELLE, TUCO, Bandit
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

ROOF_REACH: Final = 3


def cars_near(s: Heist, car: i64, reach: i64) -> i64:
    """The other cars within reach. Nobody leaves the train (CE-32)."""
    first = max(car - reach, 0)
    last = min(car + reach, s.setup.caboose)
    return bit(last + 1) - bit(first) - bit(car)


def destinations(s: Heist, spot: i64) -> i64:
    return cars_near(s, spot >> 1, ROOF_REACH if spot & 1 else 1)  # CE-33, CE-34


def bandits_at(s: Heist, spot: i64) -> i64:
    found: i64 = 0
    for bandit in s.bandits:
        found |= i64(bandit.spot == spot) * bit(bandit.number)
    return found


def company(s: Heist, bandit: Bandit, spot: i64) -> i64:
    return bandits_at(s, spot) & ~bit(bandit.number)


def fire_targets(s: Heist, shooter: Bandit, spot: i64) -> i64:
    if shooter.bullets == 0:  # CE-42
        return 0
    found = _in_sight(s, shooter, spot)
    if shooter.power == TUCO:  # CE-55
        found |= company(s, shooter, spot ^ 1)
    return _sparing_belle(s, found)


def _in_sight(s: Heist, shooter: Bandit, spot: i64) -> i64:
    """Inside, the next cars (CE-37); on the roofs, the nearest occupied ones (CE-38, CE-59)."""
    crowds: i64 = 0  # Eight bits for each car, on this floor.
    for bandit in s.bandits:
        level = ~(bandit.spot ^ spot) & i64(bandit is not shooter)
        crowds |= level * bit((bandit.spot >> 1) * 8 + bandit.number)
    here = (spot >> 1) * 8 & 63
    behind = crowds >> here >> 8
    ahead = (crowds & (bit(here) - 1)) << 8
    if spot & 1:
        while behind and not behind & 255:
            behind >>= 8
        while here and not ahead >> here:
            here -= 8
    return (behind | ahead >> here) & 255


def punch_targets(s: Heist, puncher: Bandit, spot: i64) -> i64:
    return _sparing_belle(s, company(s, puncher, spot))  # CE-43


def _sparing_belle(s: Heist, targets: i64) -> i64:
    if targets & (targets - 1):  # CE-58
        for bandit in s.bandits:
            if bandit.power == BELLE:
                return targets & ~bit(bandit.number)
    return targets


def wound(s: Heist, bandit: Bandit) -> None:
    bandit.hits += 1
    if s.is_automa(bandit):
        s.belle_bullets += 1  # BE-35
    elif s.setup.expert:
        s.seats[bandit.player].bullets_on_top += 1  # CE-95
    else:
        s.seats[bandit.player].deck += ONE_BULLET  # CE-40, CE-84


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
    if bandit.spot == s.marshal * 2:
        meet_marshal(s)


def meet_marshal(s: Heist) -> None:
    """Whoever is inside his car flees to its roof and is hit (CE-49, CE-50), but Belle (BE-41)."""
    group: i64 = 0
    for bandit in s.bandits:
        if bandit.spot == s.marshal * 2 and not s.is_automa(bandit):
            bandit.spot += 1
            group |= bit(bandit.number)
    if group:
        served = hit_with_neutral_bullets(s, group)
        if s.watched:
            events.fled(s, group, served)
