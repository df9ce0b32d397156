"""Reads a position's loot, and checks it against the supply and the purses' trail."""

from collections import Counter

from sundown.core.bits import mask_of
from sundown.core.fields import Field
from sundown.games.colt_express.rules import loot, packed, pieces
from sundown.games.colt_express.rules.pieces import BANK, CARRIED, JEWEL, STRONGBOX, SUPPLY
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names

MOST_LEGS = 400
PLACE_WORDS = (
    *map(names.spot_word, range(CARRIED)),
    *(f"bandit {number}" for number in range(pieces.MOST_BANDITS)),
    "supply",
    "bank",
)


def read_loot(s: Heist, position: Field, bandits: list[Field]) -> None:
    setup = s.setup
    tables = {spot: position["loot"][names.spot_word(spot)] for spot in range(setup.spots)}
    tables |= {CARRIED + number: bandit for number, bandit in enumerate(bandits)}
    old, trail = s.copy(), s.purse_trail
    purses: dict[int, list[int]] = {}
    loot.clear(s)
    for place, table in tables.items():
        # A table of loose loot lists all of it.
        base = s if place < CARRIED and position["loot"].given else old
        given = table["purses"].items(0, len(setup.grades), loot.purse_values(base, place))
        purses[place] = sorted(_grade(s, purse) for purse in given)
        for kind, key in ((JEWEL, "jewels"), (STRONGBOX, "strongboxes")):
            loot.add(s, place, kind, table[key].whole(0, 200, loot.count(base, place, kind)))
    _check_supply(s, position)
    if position["purse_trail"].given:
        trail = [_leg(s, leg, tables) for leg in position["purse_trail"].items(most=MOST_LEGS)]
    elif purses != _purses(old, tables):
        trail = _plain_trail(s, purses)
    position.check()
    where = position["purse_trail"] if position["purse_trail"].given else position
    if not all(_walk(s, leg) for leg in trail):
        where.fail("it takes a purse from where none of that value is, or more than the game has")
    elif purses != _purses(s, tables):
        where.fail("does not lead to the purses that the bandits and the train hold")
    s.purse_trail = trail


def _grade(s: Heist, value: Field) -> int:
    return value.choice([str(value) for value in s.setup.values])


def _purses(s: Heist, places: dict[int, Field]) -> dict[int, list[int]]:
    return {place: [*map(s.setup.values.index, loot.purse_values(s, place))] for place in places}


def _check_supply(s: Heist, position: Field) -> None:
    setup = s.setup
    jewels = sum(wagon.jewels for wagon in setup.wagons)
    if setup.belle:
        jewels += setup.belle_jewels + setup.belle_jewels_per_wagon * setup.caboose
    jewels = min(jewels, 255)  # A count is one byte.
    for kind, most in ((JEWEL, jewels), (STRONGBOX, setup.strongboxes - s.spare_strongboxes)):
        if sum(loot.count(s, place, kind) for place in range(SUPPLY)) > most:
            position.fail(f"more than {most} of the {pieces.LOOT_WORDS[kind]} tokens are in play")


def _plain_trail(s: Heist, purses: dict[int, list[int]]) -> list[int]:
    """Without a trail, each seat knows just the purses that it now sees."""
    left, trail = Counter(s.setup.grades[purse] for purse in s.setup.supplied), []
    for place, grades in purses.items():
        for grade in grades:
            left[grade] -= 1
            source = SUPPLY if left[grade] >= 0 else BANK
            seen = packed.PUBLIC if source == BANK else loot.witness(s, place)
            trail.append(packed.leg(source, place, grade, seen, False))
    return trail


def _leg(s: Heist, leg: Field, places: dict[int, Field]) -> int:
    source, target = leg["from"].choice(PLACE_WORDS), leg["to"].choice(PLACE_WORDS)
    seats = {seat.whole(0, s.players - 1) for seat in leg["seen_by"].items(default=[])}
    seen = packed.PUBLIC if leg["public"].flag(False) else mask_of(seats)
    cheapest = leg["cheapest"].flag(False)
    if target not in places or (source not in places and source < SUPPLY):
        leg.fail("no purse can go that way in this game")
    elif seen != packed.PUBLIC and packed.without(loot.witnesses(s, source, target), seen):
        leg["seen_by"].fail("must list the seats whose bandits held the purse")
    return packed.leg(source, target, _grade(s, leg["value"]), seen, cheapest)


def _walk(s: Heist, leg: int) -> bool:
    source, grade = packed.source_of(leg), packed.grade_of(leg)
    if packed.is_cheapest(leg) and loot.purse_values(s, source)[:1] != [s.setup.values[grade]]:
        return False
    return loot.hand_out(s, grade, source, packed.target_of(leg), 0)
