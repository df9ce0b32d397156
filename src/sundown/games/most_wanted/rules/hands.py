# Compiled by mypyc.
"""Cards, and how hands compare (MW-29 to MW-35).

A card is `rank << 2 | colour`. Part of a list of cards is given as *slots*: a bit for each index.
A hand's *strength* is its class above four bits for each card's rank, the telling ones first, so
that the higher number is the better hand of its size.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.bits import count_bits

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
CLASS_SHIFT: Final = 16
RANK_BITS: Final = 0xFFFF

EVERY_SLOT: Final = -1
ABSENT: Final = -1  # The strength of someone who is not in a showdown.

_HIGHEST: Final[list[int]] = [ranks.bit_length() - 1 for ranks in range(1 << 9)]


def strength(cards: list[int], slots: i64, size: i64) -> i64:
    """The strength of the best ordinary hand of `size` cards among those slots."""
    singles: i64 = 0
    pairs: i64 = 0
    threes: i64 = 0
    fours: i64 = 0
    one: i64 = 1
    for slot in range(i64(len(cards))):
        if (slots >> slot) & 1:
            card: i64 = cards[slot]
            bit = one << (card >> 2)
            fours |= threes & bit
            threes |= pairs & bit
            pairs |= singles & bit
            singles |= bit
    rank: i64
    kind: i64 = HIGH_CARD
    ranks: i64 = 0
    if fours != 0 and size == 4:
        rank = _HIGHEST[fours]
        return FOUR_OF_A_KIND << CLASS_SHIFT | rank * 0x1111
    if threes != 0 and size >= 3:
        rank = _HIGHEST[threes]
        kind, ranks, size = THREE_OF_A_KIND, rank * 0x111, size - 3
        singles ^= one << rank
    elif pairs != 0 and size >= 2:
        rank = _HIGHEST[pairs]
        pairs ^= one << rank
        if pairs != 0 and size == 4:
            lower: i64 = _HIGHEST[pairs]
            return TWO_PAIR << CLASS_SHIFT | rank * 0x1100 | lower * 0x11
        kind, ranks, size = PAIR, rank * 0x11, size - 2
        singles ^= one << rank
    for _ in range(size):
        rank = _HIGHEST[singles]
        singles ^= one << rank
        ranks = ranks << 4 | rank
    return kind << CLASS_SHIFT | ranks


def best_slots(cards: list[int], slots: i64, size: i64) -> i64:
    """Which of those slots make the best ordinary hand. Among equals, the first are taken."""
    ranks = strength(cards, slots, size)
    one: i64 = 1
    chosen: i64 = 0
    for _ in range(size):
        slot: i64 = 0
        while not (slots >> slot) & 1 or i64(cards[slot]) >> 2 != ranks & 15:
            slot += 1
        slots ^= one << slot
        chosen |= one << slot
        ranks >>= 4
    return chosen


def all_aces(power: i64, size: i64) -> bool:
    aces: i64 = ACE * 0x1111
    return power != ABSENT and power & RANK_BITS == aces >> 4 * (LARGEST_HAND - size)


def all_sixes(power: i64) -> bool:
    return power & RANK_BITS == SIX


def double_crossers(powers: list[int], size: i64) -> i64:
    """A bit for each hand of nothing but 6s, if another is nothing but Aces (MW-33)."""
    sixes: i64 = 0
    aces = False
    one: i64 = 1
    for index in range(i64(len(powers))):
        power: i64 = powers[index]
        if all_sixes(power):
            sixes |= one << index
        elif all_aces(power, size):
            aces = True
    return sixes if aces else 0


def winners(powers: list[int], size: i64) -> i64:
    """A bit for each of the best hands, given their strengths."""
    best = double_crossers(powers, size)
    if best:
        return best
    top: i64 = 0
    one: i64 = 1
    for index in range(i64(len(powers))):
        power: i64 = powers[index]
        if power > top:
            top = power
            best = 0
        if power == top:
            best |= one << index
    return best


def cards_in(cards: list[int], slots: i64) -> list[int]:
    return [cards[slot] for slot in range(len(cards)) if (slots >> i64(slot)) & 1]


def colour_slots(cards: list[int], colour: i64) -> i64:
    slots: i64 = 0
    one: i64 = 1
    for slot in range(i64(len(cards))):
        if i64(cards[slot]) & 3 == colour:
            slots |= one << slot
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
    one: i64 = 1
    count: i64 = len(cards)
    for slot in range(count):
        rank = i64(cards[slot]) >> 2
        below = slot > 0 and i64(cards[slot - 1]) >> 2 == rank
        above = slot + 1 < count and i64(cards[slot + 1]) >> 2 == rank
        if not below and not above and rank != ACE:
            slots |= one << slot
    return slots


def one_colour(cards: list[int]) -> bool:
    return count_bits(longest_colour(cards)) == len(cards)
