# Compiled by mypyc.
"""Loot: where it lies, how it moves, and who has seen which purse.

`Heist.loot` counts the three kinds at each place, eight bits a kind, and is public.
`Heist.purse_places` says where each purse truly is. `Heist.purse_trail` lists every move of a
purse, with its grade and the seats that saw it: all that anyone can know or deduce (CE-100).
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.games.colt_express.pieces import (
    BANK,
    CARRIED,
    JEWEL,
    NOBODY,
    PLACES,
    PURSE,
    STRONGBOX,
    SUPPLY,
)

if TYPE_CHECKING:
    from sundown.games.colt_express.state import Heist

_GRADE_SHIFT: Final = 10
_CHEAPEST: Final = 1 << 14


def count(s: Heist, place: i64, kind: i64) -> i64:
    tokens: i64 = s.loot[place]
    return (tokens >> (kind << 3)) & 255


def kinds_at(s: Heist, place: i64) -> i64:
    """A bit for each kind of loot there."""
    tokens: i64 = s.loot[place]
    found: i64 = 1 << PURSE if tokens & 255 else 0
    if (tokens >> 8) & 255:
        found |= 1 << JEWEL
    if tokens >> 16:
        found |= 1 << STRONGBOX
    return found


def add(s: Heist, place: i64, kind: i64, number: i64) -> None:
    tokens: i64 = s.loot[place]
    s.loot[place] = tokens + number * (1 << (kind << 3))


def purse_values(s: Heist, place: i64) -> list[int]:
    """The values of the purses there, ascending."""
    setup = s.setup
    places = s.purse_places
    return [setup.values[setup.grades[p]] for p in range(len(places)) if places[p] == place]


def worth(s: Heist, place: i64) -> i64:
    """The true value of the loot there."""
    setup = s.setup
    total = count(s, place, JEWEL) * setup.jewel + count(s, place, STRONGBOX) * setup.strongbox
    for purse, where in enumerate(s.purse_places):
        if where == place:
            value: i64 = setup.values[setup.grades[purse]]
            total += value
    return total


def witness(s: Heist, place: i64) -> i64:
    """The bit of the seat that sees the purses there (CE-75). Nobody sees Belle's (BE-50)."""
    if not CARRIED <= place < SUPPLY:
        return 0
    player = s.bandits[place - CARRIED].player
    return 1 << player if player < s.players else 0


def move(s: Heist, kind: i64, source: i64, target: i64) -> i64:
    """Move one token; a purse is picked at random (CE-47). Returns a purse's value, else 0."""
    if kind != PURSE:
        add(s, source, kind, -1)
        add(s, target, kind, 1)
        return 0
    purse = _nth_purse(s, source, s.rng.below(count(s, source, PURSE)))
    return _carry(s, purse, target, witness(s, source) | witness(s, target), False)


def drop_cheapest(s: Heist, source: i64, target: i64) -> i64:
    return _carry(s, _nth_purse(s, source, 0), target, witness(s, source), True)


def hand_out(s: Heist, grade: i64, source: i64, target: i64, seen: i64) -> bool:
    """Move a purse of a given grade, if there is one."""
    for purse, where in enumerate(s.purse_places):
        if where == source and s.setup.grades[purse] == grade:
            _carry(s, purse, target, seen, False)
            return True
    return False


def clear(s: Heist) -> None:
    """Put every purse back where it came from, and take all other loot away."""
    s.loot = [0] * PLACES
    s.purse_places = s.setup.homes.copy()
    s.purse_trail = []
    add(s, SUPPLY, PURSE, s.setup.homes.count(SUPPLY))
    add(s, BANK, PURSE, len(s.setup.homes) - count(s, SUPPLY, PURSE))


def show_carried(s: Heist) -> None:
    """Scoring shows every carried purse (CE-75), and how they came there no longer matters.

    The new trail has the carried purses first, so that the ransoms can be counted among them.
    """
    ransoms = len(s.setup.homes) - s.setup.homes.count(SUPPLY) - count(s, BANK, PURSE)
    s.purse_trail = []
    place: i64 = SUPPLY
    while place:
        place -= 1
        for nth in range(count(s, place, PURSE)):
            grade: i64 = s.setup.grades[_nth_purse(s, place, nth)]
            source = BANK if ransoms and grade == s.setup.ransom_grade else SUPPLY
            ransoms -= 1 if source == BANK else 0
            seen = PUBLIC if place >= CARRIED or source == BANK else 0
            s.purse_trail.append(leg(source, place, grade, seen, False))


def _nth_purse(s: Heist, place: i64, skip: i64) -> i64:
    for purse, where in enumerate(s.purse_places):
        if where == place:
            if skip == 0:
                return purse
            skip -= 1
    return NOBODY


def _carry(s: Heist, purse: i64, target: i64, seen: i64, cheapest: bool) -> i64:
    source: i64 = s.purse_places[purse]
    grade: i64 = s.setup.grades[purse]
    s.purse_places[purse] = target
    add(s, source, PURSE, -1)
    add(s, target, PURSE, 1)
    s.purse_trail.append(leg(source, target, grade, seen, cheapest))
    return s.setup.values[grade]


# One leg of the trail is one number. `seen` has a bit for each seat, or is PUBLIC.
PUBLIC: Final = 1 << 6


def leg(source: i64, target: i64, grade: i64, seen: i64, cheapest: bool) -> i64:
    return (
        source | target << 5 | grade << _GRADE_SHIFT | (_CHEAPEST if cheapest else 0) | seen << 15
    )


def source_of(entry: i64) -> i64:
    return entry & 31


def target_of(entry: i64) -> i64:
    return (entry >> 5) & 31


def grade_of(entry: i64) -> i64:
    return (entry >> _GRADE_SHIFT) & 15


def with_grade(entry: i64, grade: i64) -> i64:
    return entry + (grade - grade_of(entry)) * (1 << _GRADE_SHIFT)


def is_cheapest(entry: i64) -> bool:
    return entry & _CHEAPEST != 0


def seen_of(entry: i64) -> i64:
    return entry >> 15
