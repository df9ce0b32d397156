# Compiled by mypyc.
"""Action cards, and heaps of them.

A heap (a hand, a deck, a discard pile) is one number: four bits count each kind of card, and the
bits above them count bullets. Adding and subtracting heaps is then plain arithmetic. A deck has
no order: each draw picks at random, which plays the same as a shuffle and leaves nothing to leak.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from sundown.core.rng import Rng

MOVE: Final = 0
FLOOR: Final = 1
FIRE: Final = 2
ROB: Final = 3
PUNCH: Final = 4
MARSHAL: Final = 5
PARTNER: Final = 6  # Added to the first five, for the second bandit of a team.
PLAYABLE: Final = 11
CHARM: Final = 11
THEFT: Final = 12
BULLET: Final = 13

CARD_WORDS: Final = (
    *("move", "floor", "fire", "rob", "punch", "marshal"),
    *("move-2", "floor-2", "fire-2", "rob-2", "punch-2"),
    *("charm", "theft", "bullet"),
)

_BULLET_SHIFT: Final = 52
_ONE_BULLET: Final = 1 << _BULLET_SHIFT
_ACTION_CARDS: Final = _ONE_BULLET - 1
_EVERY_OTHER: Final = 0x0F0F0F0F0F0F0F
_ONE_OF_EACH: Final = 0x1111111111111
_LONGEST_ROW: Final = 15
_ROW_OF_ONES: Final = 0x111111111111111


def kind_of(card: i64) -> i64:
    """What a card does, whichever bandit of a team it is for."""
    return card - PARTNER if PARTNER <= card < PLAYABLE else card


def slot_of(card: i64) -> i64:
    """Which of its player's bandits a card is for."""
    return 1 if PARTNER <= card < PLAYABLE else 0


def one(card: i64) -> i64:
    """The heap of just this card."""
    return 1 << (card << 2 & 63)


def bullets(count: i64) -> i64:
    """The heap of so many bullet cards."""
    return count * _ONE_BULLET


def action_cards(heap: i64) -> i64:
    """The heap without its bullets."""
    return heap & _ACTION_CARDS


def for_partner(heap: i64) -> i64:
    """The same cards for a team's second bandit, who has no Marshal card."""
    return heap % one(MARSHAL) * one(PARTNER)


def copies(heap: i64, card: i64) -> i64:
    return heap >> _BULLET_SHIFT if card == BULLET else (heap >> (card << 2 & 63)) & 15


def size(heap: i64) -> i64:
    actions = heap & _ACTION_CARDS
    total = (actions & _EVERY_OTHER) + ((actions >> 4) & _EVERY_OTHER)
    return ((total * 0x01010101010101 >> 48) & 255) + (heap >> _BULLET_SHIFT)


def kinds(heap: i64) -> i64:
    """A bit for each kind of action card in the heap."""
    heap &= _ACTION_CARDS
    heap |= heap >> 2
    heap = (heap | heap >> 1) & _ONE_OF_EACH
    heap = (heap | heap >> 3) & 0x03030303030303
    heap = (heap | heap >> 6) & 0x0F000F000F000F
    heap = (heap | heap >> 12) & 0xFF000000FF
    return (heap | heap >> 24) & 0xFFFF


def any_card(heap: i64, rng: Rng) -> i64:
    """A random card of a heap that is not empty."""
    place = rng.below(size(heap))
    if place < heap >> _BULLET_SHIFT:
        return BULLET
    place -= heap >> _BULLET_SHIFT
    card: i64 = 0
    while place >= heap & 15:
        place -= heap & 15
        heap >>= 4
        card += 1
    return card


def some_cards(heap: i64, count: i64, rng: Rng) -> i64:
    """A heap of `count` random cards of the heap, or all of it if it holds no more."""
    left = size(heap)
    if count >= left:
        return heap
    drawn: i64 = 0
    while count > 0 and left > _LONGEST_ROW:
        drawn += one(any_card(heap - drawn, rng))
        count -= 1
        left -= 1
    if count <= 0:
        return drawn
    # The same draws as by `any_card`, without its search.
    row = _row(heap - drawn)
    for taken in range(count):
        shift = rng.below(left - taken) << 2 & 63
        drawn += one((row >> shift) & 15)
        below: i64 = (1 << shift) - 1
        row = row & below | (row >> 4) & ~below
    return drawn


def _row(heap: i64) -> i64:
    """The cards of a small heap side by side, four bits each: bullets lowest, and then by kind."""
    width = (heap >> _BULLET_SHIFT) << 2 & 63
    row: i64 = ((1 << width) - 1) & BULLET * _ROW_OF_ONES
    heap &= _ACTION_CARDS
    same: i64 = 0
    while heap:
        more = (heap & 15) << 2
        row |= (same & ((1 << more) - 1)) << (width & 63)
        width += more
        same += _ROW_OF_ONES
        heap >>= 4
    return row


def cards_in(heap: i64) -> list[int]:
    return [card for card in range(BULLET + 1) for _ in range(copies(heap, card))]


def heap_of(cards: list[int]) -> i64:
    heap: i64 = 0
    for card in cards:
        heap += one(card)
    return heap


def holds(heap: i64, part: i64) -> bool:
    """Whether every card of `part` is in the heap."""
    return all(copies(heap, card) >= copies(part, card) for card in range(BULLET + 1))


# A card in the common pile is one number too.
_FACE_DOWN: Final = 1 << 7


def laid(card: i64, player: i64, face_down: bool, turn: i64, barred: i64) -> i64:
    """`barred` has a bit for each kind that, as everyone can work out, a hidden card is not."""
    return card | player << 4 | (_FACE_DOWN if face_down else 0) | turn << 8 | barred << 11


def card_of(entry: i64) -> i64:
    return entry & 15


def player_of(entry: i64) -> i64:
    return (entry >> 4) & 7


def is_face_down(entry: i64) -> bool:
    return entry & _FACE_DOWN != 0


def is_hidden_by(entry: i64, player: i64) -> bool:
    return entry & (_FACE_DOWN | 7 << 4) == _FACE_DOWN | player << 4


def turn_of(entry: i64) -> i64:
    return (entry >> 8) & 7


def barred_of(entry: i64) -> i64:
    return entry >> 11


def with_card(entry: i64, card: i64) -> i64:
    return entry - card_of(entry) + card


def turned_up(entry: i64) -> i64:
    return laid(card_of(entry), player_of(entry), False, turn_of(entry), 0)


# So is a queue of cards: four bits each, the first lowest and each plus one. An empty one is 0.


def queued(queue: i64, place: i64, card: i64) -> i64:
    return queue | (card + 1) << 4 * place


def first_queued(queue: i64) -> i64:
    return (queue & 15) - 1


def rest_of_queue(queue: i64) -> i64:
    return queue >> 4
