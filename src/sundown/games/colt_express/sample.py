# Compiled by mypyc.
"""Deals a world that fits what one seat knows: other hands, face-down cards and purses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.errors import PositionError
from sundown.games.colt_express import decks, loot
from sundown.games.colt_express.cards import (
    ACTION_CARDS,
    any_card,
    barred_of,
    card_of,
    is_face_down,
    one,
    player_of,
    size,
    some_cards,
)
from sundown.games.colt_express.pieces import BANK, BOARDING, PICKING, SUPPLY, is_sealed

if TYPE_CHECKING:
    from sundown.games.colt_express.state import Heist

# Play needs a few tries at most. Only a made-up position can need more than this.
MOST_TRIES: Final = 50_000
UNKNOWN: Final = -1


def redeal(s: Heist, seat: i64) -> None:
    for player in range(s.setup.ring):
        if player != seat:
            _redeal_cards(s, player)
            _redeal_choice(s, player)
    eyes = loot.PUBLIC if seat < 0 else loot.PUBLIC | 1 << seat
    for _ in range(MOST_TRIES):
        if _redeal_purses(s, eyes):
            return
    raise PositionError("the position's purse_trail is too unlikely to deal another world from")


def _redeal_cards(s: Heist, seat: i64) -> None:
    player = s.seats[seat]
    hidden = decks.face_down(s, seat)
    unseen = player.hand + hidden
    if not unseen:
        return
    pool = unseen + player.deck
    clean = max(player.clean, size(hidden)) - size(player.sure & ACTION_CARDS)
    for _ in range(MOST_TRIES):
        dealt = player.sure + some_cards((pool - player.sure) & ACTION_CARDS, clean, s.rng)
        dealt += some_cards(pool - dealt, size(unseen) - size(dealt), s.rng)
        hand = _lay_face_down(s, seat, dealt) if hidden else dealt
        if hand != UNKNOWN:
            player.hand = hand
            player.deck = pool - dealt
            return
    raise PositionError("the position's hidden cards are too unlikely to deal another world from")


def _lay_face_down(s: Heist, seat: i64, hand: i64) -> i64:
    """Fill the player's face-down cards from a hand. Returns the rest, or UNKNOWN on a misfit."""
    for at in range(len(s.pile)):
        entry: i64 = s.pile[at]
        if is_face_down(entry) and player_of(entry) == seat:
            card = any_card(hand & ACTION_CARDS, s.rng)
            if (barred_of(entry) >> card) & 1:
                return UNKNOWN
            hand -= one(card)
            s.pile[at] = entry - card_of(entry) + card
    return hand


def _redeal_choice(s: Heist, seat: i64) -> None:
    player = s.seats[seat]
    player.choice = 0
    if not is_sealed(s.phase) or seat == s.players or (s.waiting >> seat) & 1:
        return
    if s.phase == BOARDING:
        player.choice = s.rng.below(2)
    elif s.phase == PICKING:
        player.choice = one(any_card(player.deck, s.rng))
    else:
        held = player.hand & ACTION_CARDS
        player.choice = some_cards(held, s.rng.below(size(held) + 1), s.rng)


def _redeal_purses(s: Heist, eyes: i64) -> bool:
    """Walk the trail with purses whose grade stays open until it is seen. False at a dead end."""
    trail = s.purse_trail
    left = s.setup.supply.copy()
    places: list[int] = []
    grades: list[int] = []
    moved: list[int] = []
    for item in trail:
        entry: i64 = item
        source = loot.source_of(entry)
        seen = loot.grade_of(entry) if loot.seen_of(entry) & eyes else UNKNOWN
        purse: i64 = len(places)
        if source >= SUPPLY:
            places.append(source)
            grades.append(s.setup.ransom_grade if source == BANK else UNKNOWN)
        elif loot.is_cheapest(entry):
            purse = _cheapest(s, source, places, grades, left)
        else:
            purse = _likely_purse(s, source, seen, places, grades, left)
        if purse == UNKNOWN:
            return False
        if seen != UNKNOWN and grades[purse] != seen:
            if grades[purse] != UNKNOWN or left[seen] == 0:
                return False
            left[seen] -= 1
            grades[purse] = seen
        places[purse] = loot.target_of(entry)
        moved.append(purse)
    for purse in range(len(grades)):
        if grades[purse] == UNKNOWN:
            grades[purse] = _any_grade(s, left)
    _place_purses(s, places, grades, moved)
    return True


def _total(left: list[int]) -> i64:
    total: i64 = 0
    for item in left:
        count: i64 = item
        total += count
    return total


def _any_grade(s: Heist, left: list[int]) -> i64:
    """Take a random grade from those that are left."""
    place = s.rng.below(_total(left))
    grade: i64 = 0
    count: i64 = left[0]
    while place >= count:
        place -= count
        grade += 1
        count = left[grade]
    left[grade] = count - 1
    return grade


def _likely_purse(
    s: Heist, source: i64, seen: i64, places: list[int], grades: list[int], left: list[int]
) -> i64:
    """One of the purses at the source, each as likely as it is to have the grade that was seen."""
    certain = 1 if seen == UNKNOWN else max(_total(left), 1)
    possible: i64 = 1 if seen == UNKNOWN else left[seen]
    total: i64 = 0
    chosen: i64 = UNKNOWN
    for purse in range(len(places)):
        if places[purse] == source:
            grade: i64 = grades[purse]
            weight = possible if UNKNOWN in (seen, grade) else 0
            if grade == seen:
                weight = certain
            total += weight
            if weight and s.rng.below(total) < weight:
                chosen = purse
    return chosen


def _cheapest(s: Heist, source: i64, places: list[int], grades: list[int], left: list[int]) -> i64:
    chosen: i64 = UNKNOWN
    for purse in range(len(places)):
        if places[purse] == source:
            if grades[purse] == UNKNOWN:
                grades[purse] = _any_grade(s, left)
            if chosen == UNKNOWN or grades[purse] < grades[chosen]:
                chosen = purse
    return chosen


def _place_purses(s: Heist, places: list[int], grades: list[int], moved: list[int]) -> None:
    setup = s.setup
    trail = s.purse_trail
    s.purse_places = setup.homes.copy()
    for at in range(len(trail)):
        entry: i64 = trail[at]
        purse: i64 = moved[at]
        grade: i64 = grades[purse]
        trail[at] = loot.with_grade(entry, grade)
        source = loot.source_of(entry)
        if source >= SUPPLY:
            token: i64 = setup.first_of_grade[grade]
            while s.purse_places[token] != source:
                token += 1
            s.purse_places[token] = places[purse]
