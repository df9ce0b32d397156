# Compiled by mypyc.
"""Cards, and how hands compare (MW-29 to MW-35).

A card is one number, and cards sort by rank. Part of a list of cards is given as *slots*: a
bit for each index.

A hand's *strength* is its class above four bits for each card's rank, the telling ones first, so
that the higher number is the better hand of its size.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import bit, count_bits, has

RANKS: Final = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
COLOURS: Final = ("blue", "red", "green", "yellow")
KINDS: Final = 36
SIX: Final = 0
ACE: Final = 8
LARGEST_HAND: Final = 4

HIGH_CARD: Final = 0
PAIR: Final = 1
TWO_PAIR: Final = 2
THREE_OF_A_KIND: Final = 3
FOUR_OF_A_KIND: Final = 4

_RANK_WIDTH: Final = 4
_LAST_RANK: Final = 0xF
_CLASS_SHIFT: Final = 16
_ALL_RANKS: Final = 0xFFFF

EVERY_SLOT: Final = -1
ABSENT: Final = -1  # The strength of someone who is not in a showdown.

_HIGHEST: Final[list[int]] = [ranks.bit_length() - 1 for ranks in range(2 ** len(RANKS))]
_RANK_BITS: Final[list[int]] = [1 << rank for rank in range(len(RANKS)) for _ in COLOURS]


def card_of(rank: i64, colour: i64 = 0) -> i64:
    return rank << 2 | colour


def rank_of(card: i64) -> i64:
    return card >> 2


def colour_of(card: i64) -> i64:
    return card & 3


def first(count: i64) -> i64:
    """The set of the first so many slots, or seats."""
    return bit(count) - 1


def class_of(power: i64) -> i64:
    """From `HIGH_CARD` to `FOUR_OF_A_KIND`."""
    return power >> _CLASS_SHIFT


def _power(kind: i64, ranks: i64) -> i64:
    return kind << _CLASS_SHIFT | ranks


def _followed_by(ranks: i64, rank: i64, times: i64) -> i64:
    """The ranks of a strength, with so many more cards of a less telling one."""
    for _ in range(times):
        ranks = ranks << _RANK_WIDTH | rank
    return ranks


def strength(cards: list[int], slots: i64, size: i64) -> i64:
    """The strength of the best ordinary hand of `size` cards among those slots."""
    # The sets of ranks that are there at least once, twice, three times and four times.
    singles: i64 = 0
    pairs: i64 = 0
    threes: i64 = 0
    fours: i64 = 0
    for card in cards:
        if slots & 1:
            found: i64 = _RANK_BITS[card]
            fours |= threes & found
            threes |= pairs & found
            pairs |= singles & found
            singles |= found
        slots >>= 1
    rank: i64
    kind: i64 = HIGH_CARD
    ranks: i64 = 0
    if fours != 0 and size == 4:
        return _power(FOUR_OF_A_KIND, _followed_by(0, _HIGHEST[fours], 4))
    if threes != 0 and size >= 3:
        rank = _HIGHEST[threes]
        kind, ranks, size = THREE_OF_A_KIND, _followed_by(0, rank, 3), size - 3
        singles ^= bit(rank)
    elif pairs != 0 and size >= 2:
        rank = _HIGHEST[pairs]
        kind, ranks, size = PAIR, _followed_by(0, rank, 2), size - 2
        singles ^= bit(rank)
        pairs ^= bit(rank)
        if pairs != 0 and size == 2:
            return _power(TWO_PAIR, _followed_by(ranks, _HIGHEST[pairs], 2))
    for _ in range(size):
        rank = _HIGHEST[singles]
        singles ^= bit(rank)
        ranks = ranks << _RANK_WIDTH | rank
    return _power(kind, ranks)


def best_slots(cards: list[int], slots: i64, size: i64) -> i64:
    """Which of those slots make the best ordinary hand. Among equals, the first are taken."""
    ranks = strength(cards, slots, size)
    chosen: i64 = 0
    for _ in range(size):
        slot: i64 = 0
        while not has(slots, slot) or rank_of(cards[slot]) != ranks & _LAST_RANK:
            slot += 1
        slots ^= bit(slot)
        chosen |= bit(slot)
        ranks >>= _RANK_WIDTH
    return chosen


def all_aces(power: i64, size: i64) -> bool:
    return power != ABSENT and power & _ALL_RANKS == _followed_by(0, ACE, size)


def all_sixes(power: i64) -> bool:
    return power & _ALL_RANKS == SIX


def double_crossers(powers: list[int], size: i64) -> i64:
    """A bit for each hand of nothing but 6s, if another is nothing but Aces (MW-33)."""
    sixes: i64 = 0
    aces = False
    for index in range(i64(len(powers))):
        power: i64 = powers[index]
        if all_sixes(power):
            sixes |= bit(index)
        elif all_aces(power, size):
            aces = True
    return sixes if aces else 0


def winners(powers: list[int], size: i64) -> i64:
    """A bit for each of the best hands, given their strengths."""
    best = double_crossers(powers, size)
    if best:
        return best
    top: i64 = 0
    for index in range(i64(len(powers))):
        power: i64 = powers[index]
        if power > top:
            top = power
            best = 0
        if power == top:
            best |= bit(index)
    return best


def cards_in(cards: list[int], slots: i64) -> list[int]:
    return [cards[slot] for slot in range(len(cards)) if has(slots, slot)]


def colour_slots(cards: list[int], colour: i64) -> i64:
    slots: i64 = 0
    for slot in range(i64(len(cards))):
        if colour_of(cards[slot]) == colour:
            slots |= bit(slot)
    return slots


def longest_colour(cards: list[int]) -> i64:
    """The slots of the commonest colour in a sorted hand; of equals, the one that ends lowest."""
    best: i64 = 0
    for colour in range(i64(len(COLOURS))):
        slots = colour_slots(cards, colour)
        lead = count_bits(slots) - count_bits(best)
        if lead > 0 or (lead == 0 and slots < best):
            best = slots
    return best


def odd_slots(cards: list[int]) -> i64:
    """The cards of a sorted hand that match no other in rank, Aces apart."""
    slots: i64 = 0
    count: i64 = len(cards)
    for slot in range(count):
        rank = rank_of(cards[slot])
        below = slot > 0 and rank_of(cards[slot - 1]) == rank
        above = slot + 1 < count and rank_of(cards[slot + 1]) == rank
        if not below and not above and rank != ACE:
            slots |= bit(slot)
    return slots


def one_colour(cards: list[int]) -> bool:
    return count_bits(longest_colour(cards)) == len(cards)
