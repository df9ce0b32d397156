# Compiled by mypyc.
"""Loot: where it lies, how it moves, and who has seen which purse.

`Heist.tokens` is public: a count of each kind at each place. `Heist.stocked` says which are not 0.
`Heist.purse_places` says where each purse truly is. `Heist.purse_trail` lists every move of a
purse, with its grade and the seats that saw it: all that anyone can know or deduce (CE-100).
Copies of a state share these, as `Heist.shares_loot` says, until one of them moves some loot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import bit, copied, push
from sundown.games.colt_express.rules.pieces import (
    BANK,
    CARRIED,
    JEWEL,
    NOBODY,
    OVER,
    PLACES,
    PURSE,
    STRONGBOX,
    SUPPLY,
)

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

_NO_TOKENS: Final = bytearray(3 * PLACES)
_GRADE_SHIFT: Final = 10
_CHEAPEST: Final = 1 << 14


def count(s: Heist, place: i64, kind: i64) -> i64:
    return s.tokens[(place * 3 + kind) & 127]


def kinds_at(s: Heist, place: i64) -> i64:
    """A bit for each kind of loot there."""
    return (s.stocked >> (place * 3 & 63)) & 7


def add(s: Heist, place: i64, kind: i64, number: i64) -> None:
    if s.shares_loot:
        _stop_sharing(s)
    at = (place * 3 + kind) & 127
    total = i64(s.tokens[at]) + number
    s.tokens[at] = total
    if place < SUPPLY:
        s.stocked = s.stocked & ~bit(at) | i64(total > 0) * bit(at)


def _stop_sharing(s: Heist) -> None:
    s.tokens = copied(s.tokens)
    s.purse_places = copied(s.purse_places)
    s.purse_trail = s.purse_trail.copy()
    s.shares_loot = False


def purse_values(s: Heist, place: i64) -> list[int]:
    """The values of the purses there, ascending."""
    setup = s.setup
    places = s.purse_places
    return [setup.values[setup.grades[p]] for p in range(len(places)) if places[p] == place]


def worth(s: Heist, place: i64) -> i64:
    """The true value of the loot there."""
    setup = s.setup
    total = count(s, place, JEWEL) * setup.jewel + count(s, place, STRONGBOX) * setup.strongbox
    purse: i64 = NOBODY
    for _ in range(count(s, place, PURSE)):
        purse = _next_purse(s, place, purse)
        value: i64 = setup.values[setup.grades[purse]]
        total += value
    return total


def witness(s: Heist, place: i64) -> i64:
    """The bit of the seat that sees the purses there (CE-75). Nobody sees Belle's (BE-50)."""
    if not CARRIED <= place < SUPPLY:
        return 0
    player = s.bandits[place - CARRIED].player
    return bit(player) if player < s.setup.players else 0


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
    purse: i64 = NOBODY
    for _ in range(count(s, source, PURSE)):
        purse = _next_purse(s, source, purse)
        if s.setup.grades[purse] == grade:
            _carry(s, purse, target, seen, False)
            return True
    return False


def deal(s: Heist, rank: i64, target: i64, seen: i64) -> None:
    """Set-up's way to move a purse, by its rank in the full supply. It leaves the counts alone."""
    purse: i64 = s.setup.supplied[rank & 63]
    s.purse_places[purse] = target
    push(s.purse_trail, leg(SUPPLY, target, s.setup.grades[purse], seen, False))


def clear(s: Heist) -> None:
    """Put every purse back where it came from, and take all other loot away."""
    s.tokens = copied(_NO_TOKENS)
    s.stocked = 0
    s.purse_places = copied(s.setup.homes)
    s.purse_trail = []
    s.shares_loot = False
    add(s, SUPPLY, PURSE, len(s.setup.supplied))
    add(s, BANK, PURSE, len(s.setup.homes) - len(s.setup.supplied))


def trail(s: Heist) -> list[int]:
    """`Heist.purse_trail`. A finished game's is made on demand, as search never wants it."""
    if s.phase == OVER and not s.purse_trail:
        show_carried(s)
    return s.purse_trail


def show_carried(s: Heist) -> None:
    """Scoring shows every carried purse (CE-75), and how they came there no longer matters.

    The new trail has the carried purses first, so that the ransoms can be counted among them.
    """
    ransoms = len(s.setup.homes) - len(s.setup.supplied) - count(s, BANK, PURSE)
    s.purse_trail = []
    place: i64 = SUPPLY
    while place:
        place -= 1
        purse: i64 = NOBODY
        for _ in range(count(s, place, PURSE)):
            purse = _next_purse(s, place, purse)
            grade: i64 = s.setup.grades[purse]
            source = BANK if ransoms and grade == s.setup.ransom_grade else SUPPLY
            ransoms -= 1 if source == BANK else 0
            seen = PUBLIC if place >= CARRIED or source == BANK else 0
            s.purse_trail.append(leg(source, place, grade, seen, False))


def _next_purse(s: Heist, place: i64, purse: i64) -> i64:
    """The first purse there after this one. There must be one."""
    places = s.purse_places
    purse += 1
    while i64(places[purse & 127]) != place:
        purse += 1
    return purse


def _nth_purse(s: Heist, place: i64, skip: i64) -> i64:
    places = s.purse_places
    purse: i64 = NOBODY
    while skip >= 0:
        purse += 1
        skip -= i64(i64(places[purse & 127]) == place)
    return purse


def _carry(s: Heist, purse: i64, target: i64, seen: i64, cheapest: bool) -> i64:
    source: i64 = s.purse_places[purse]
    grade: i64 = s.setup.grades[purse]
    add(s, source, PURSE, -1)
    add(s, target, PURSE, 1)
    s.purse_places[purse] = target
    push(s.purse_trail, leg(source, target, grade, seen, cheapest))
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
