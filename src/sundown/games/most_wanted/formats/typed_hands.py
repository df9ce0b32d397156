"""Judges a showdown between hands as people type them."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice

from sundown.core.bits import has
from sundown.core.data import as_whole
from sundown.core.errors import OptionError
from sundown.core.names import listed, quoted
from sundown.games.most_wanted.rules.hands import (
    COLOURS,
    EVERY_SLOT,
    LARGEST_HAND,
    RANKS,
    card_of,
    strength,
    winners,
)

MOST_HANDS = 60
_LONGEST_TEXT = 100
_WORDS = ("six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_SPELLINGS = {
    **{rank.lower(): number for number, rank in enumerate(RANKS)},
    **{word: number for number, word in enumerate(_WORDS)},
    **{f"{word}s": number for number, word in enumerate(_WORDS)},
    "sixes": 0,
    "t": 4,
}
_IGNORED = re.compile("|".join([*COLOURS, r"[\s,;/+♠♥♦♣♤♡♢♧\ufe0f\ufeff]", r"(?<=\w)-"]))
_RANK = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))


def best_hands(hands: Iterable[Iterable[str | int] | str]) -> list[int]:
    """The indexes of the hands that win a showdown, ascending. Several means a tie.

    A hand is one to four ranks: 6 to 10, J, Q, K or A, in any letter case, as numbers or as
    words. It may also be one string. Colours are ignored.

    >>> best_hands([["A", "A"], ["6", "6"]])
    [1]
    >>> best_hands(["Q Q 7 7", "jj1010", ["queen", "Q", 7, 7]])
    [0, 2]

    Raises:
        OptionError: For an unknown rank, or hands that are empty, too large or of different sizes.
    """
    if not _is_list(hands):
        raise OptionError(f"give a list of hands, such as ['A A', '6 6'], not {quoted(hands)}")
    read = [read_hand(hand) for hand in islice(hands, MOST_HANDS + 1)]
    if not 1 <= len(read) <= MOST_HANDS:
        raise OptionError(f"a showdown needs 1 to {MOST_HANDS} hands")
    sizes = sorted({len(hand) for hand in read})
    if len(sizes) > 1:
        raise OptionError(f"all hands must have the same number of cards, not {listed(sizes)}")
    powers = [strength(hand, EVERY_SLOT, sizes[0]) for hand in read]
    best = winners(powers, sizes[0])
    return [index for index in range(len(read)) if has(best, index)]


def read_hand(hand: Iterable[str | int] | str, most: int = LARGEST_HAND) -> list[int]:
    """The cards that a typed hand means, all in one colour."""
    if _is_list(hand):
        ranks = [_one_rank(card) for card in islice(hand, most + 1)]
    elif isinstance(hand, str):
        ranks = _ranks(hand)
    else:
        raise OptionError(f"a hand is a list of ranks, such as ['A', 'A'], not {quoted(hand)}")
    if not 1 <= len(ranks) <= most:
        raise OptionError(f"a hand has 1 to {most} cards, which {quoted(hand)} has not")
    return [card_of(rank) for rank in ranks]


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _one_rank(card: object) -> int:
    number = as_whole(card)
    ranks = _ranks(str(number) if number is not None and 0 < number < 11 else card)
    if len(ranks) != 1:
        raise _unknown(card)
    return ranks[0]


def _ranks(text: object) -> list[int]:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise _unknown(text)
    ranks = []
    for word in _IGNORED.sub(" ", text.casefold()).split():
        found = _RANK.findall(word)
        if "".join(found) != word:
            raise _unknown(word if len(text.split()) > 1 else text)
        ranks += [_SPELLINGS[spelling] for spelling in found]
    return ranks


def _unknown(card: object) -> OptionError:
    return OptionError(f"{quoted(card)} is not a rank: choose {listed(RANKS, 'or')}")
