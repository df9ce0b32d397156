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
from sundown.games.colt_express.rules import packed, pieces
from sundown.games.colt_express.rules.pieces import NOBODY

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

_NO_TOKENS: Final = bytearray(pieces.LOOT_KINDS * pieces.PLACES)


def count(s: Heist, place: i64, kind: i64) -> i64:
    return s.tokens[place * pieces.LOOT_KINDS + kind]


def kinds_at(s: Heist, place: i64) -> i64:
    """The set of the kinds of loot there."""
    return packed.stock_at(s.stocked, place)


def add(s: Heist, place: i64, kind: i64, number: i64) -> None:
    if s.shares_loot:
        _stop_sharing(s)
    at = place * pieces.LOOT_KINDS + kind
    total: i64 = s.tokens[at]
    total += number
    s.tokens[at] = total
    if place < pieces.SUPPLY:
        s.stocked = packed.restocked(s.stocked, place, kind, total > 0)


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
    total = (
        count(s, place, pieces.JEWEL) * setup.jewel
        + count(s, place, pieces.STRONGBOX) * setup.strongbox
    )
    purse: i64 = NOBODY
    for _ in range(count(s, place, pieces.PURSE)):
        purse = _next_purse(s, place, purse)
        value: i64 = setup.values[setup.grades[purse]]
        total += value
    return total


def witness(s: Heist, place: i64) -> i64:
    """The set of the seat that sees the purses there (CE-75). Nobody sees Belle's (BE-50)."""
    if not pieces.CARRIED <= place < pieces.SUPPLY:
        return 0
    player = s.bandits[place - pieces.CARRIED].player
    return bit(player) if player < s.setup.players else 0


def witnesses(s: Heist, source: i64, target: i64) -> i64:
    return witness(s, source) | witness(s, target)


def move(s: Heist, kind: i64, source: i64, target: i64) -> i64:
    """Move one token; a purse is picked at random (CE-47). Returns a purse's value, else 0."""
    if kind != pieces.PURSE:
        add(s, source, kind, -1)
        add(s, target, kind, 1)
        return 0
    purse = _nth_purse(s, source, s.rng.below(count(s, source, pieces.PURSE)))
    return _carry(s, purse, target, witnesses(s, source, target), False)


def drop_cheapest(s: Heist, source: i64, target: i64) -> i64:
    return _carry(s, _nth_purse(s, source, 0), target, witness(s, source), True)


def hand_out(s: Heist, grade: i64, source: i64, target: i64, seen: i64) -> bool:
    """Move a purse of a given grade, if there is one."""
    purse: i64 = NOBODY
    for _ in range(count(s, source, pieces.PURSE)):
        purse = _next_purse(s, source, purse)
        if s.setup.grades[purse] == grade:
            _carry(s, purse, target, seen, False)
            return True
    return False


def deal(s: Heist, rank: i64, target: i64, seen: i64) -> None:
    """Set-up's way to move a purse, by its rank in the full supply. It leaves the counts alone."""
    purse: i64 = s.setup.supplied[rank]
    s.purse_places[purse] = target
    push(s.purse_trail, packed.leg(pieces.SUPPLY, target, s.setup.grades[purse], seen, False))


def clear(s: Heist) -> None:
    """Put every purse back where it came from, and take all other loot away."""
    s.tokens = copied(_NO_TOKENS)
    s.stocked = 0
    s.purse_places = copied(s.setup.homes)
    s.purse_trail = []
    s.shares_loot = False
    add(s, pieces.SUPPLY, pieces.PURSE, len(s.setup.supplied))
    add(s, pieces.BANK, pieces.PURSE, len(s.setup.homes) - len(s.setup.supplied))


def trail(s: Heist) -> list[int]:
    """`Heist.purse_trail`. A finished game's is made on demand, as search never wants it."""
    if s.phase == pieces.OVER and not s.purse_trail:
        show_carried(s)
    return s.purse_trail


def show_carried(s: Heist) -> None:
    """Scoring shows every carried purse (CE-75), and how they came there no longer matters.

    The new trail has the carried purses first, so that the ransoms can be counted among them.
    """
    ransoms = len(s.setup.homes) - len(s.setup.supplied) - count(s, pieces.BANK, pieces.PURSE)
    s.purse_trail = []
    place: i64 = pieces.SUPPLY
    while place:
        place -= 1
        purse: i64 = NOBODY
        for _ in range(count(s, place, pieces.PURSE)):
            purse = _next_purse(s, place, purse)
            grade: i64 = s.setup.grades[purse]
            source = pieces.BANK if ransoms and grade == s.setup.ransom_grade else pieces.SUPPLY
            ransoms -= 1 if source == pieces.BANK else 0
            seen = packed.PUBLIC if place >= pieces.CARRIED or source == pieces.BANK else 0
            s.purse_trail.append(packed.leg(source, place, grade, seen, False))


def _next_purse(s: Heist, place: i64, purse: i64) -> i64:
    """The first purse there after this one. There must be one."""
    places = s.purse_places
    while True:
        purse += 1
        there: i64 = places[purse]
        if there == place:
            return purse


def _nth_purse(s: Heist, place: i64, skip: i64) -> i64:
    purse: i64 = NOBODY
    for _ in range(skip + 1):
        purse = _next_purse(s, place, purse)
    return purse


def _carry(s: Heist, purse: i64, target: i64, seen: i64, cheapest: bool) -> i64:
    source: i64 = s.purse_places[purse]
    grade: i64 = s.setup.grades[purse]
    add(s, source, pieces.PURSE, -1)
    add(s, target, pieces.PURSE, 1)
    s.purse_places[purse] = target
    push(s.purse_trail, packed.leg(source, target, grade, seen, cheapest))
    return s.setup.values[grade]
