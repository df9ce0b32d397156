# Compiled by mypyc.
"""The random number generator. It and `shuffle` are rules: changing either breaks every record.

This is xoshiro128** (Blackman and Vigna). Every step is masked to 32 bits and no product reaches
2**63, so compiled and uncompiled code give the same numbers.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.data import as_whole
from sundown.core.errors import OptionError
from sundown.core.names import quoted

MASK: Final = 0xFFFFFFFF
SEED_BITS: Final = 128

# One seed gives unrelated numbers in each of these uses.
GAME: Final = 0
SAMPLE: Final = 1
PLAYOUT: Final = 2
BOT: Final = 3


def secret_seed() -> int:
    """128 bits from the operating system."""
    return int.from_bytes(os.urandom(SEED_BITS // 8), "big")


def checked_seed(seed: object) -> int:
    """A user's seed as an `int`; None draws a secret one."""
    if type(seed) is int and -MASK <= seed <= MASK:
        return seed
    if seed is None:
        return secret_seed()
    number = as_whole(seed)
    if number is None or number.bit_length() > SEED_BITS:
        raise OptionError(f"a seed is a whole number of at most 128 bits, not {quoted(seed)}")
    return number


def scramble(word: i64) -> i64:
    """A one-to-one hash of the low 32 bits."""
    word &= MASK
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & MASK
    word = ((word ^ (word >> 15)) * 0x735A2D97) & MASK
    return word ^ (word >> 15)


@final
@mypyc_attr(acyclic=True)
class Rng:
    """A generator with 128 bits of state.

    >>> Rng(7).below(6) == Rng(7).below(6)
    True
    """

    def __init__(self, seed: int | None = None, use: i64 = GAME) -> None:
        self.a: i64 = 1
        self.b: i64 = 0
        self.c: i64 = 0
        self.d: i64 = 0
        if seed is not None:
            self.reseed(seed, use)

    def reseed(self, seed: int, use: i64) -> None:
        a: i64 = seed & MASK
        b: i64 = (seed >> 32) & MASK
        c: i64 = (seed >> 64) & MASK
        d: i64 = (seed >> 96) & MASK
        salt = scramble(use + 0x1E3779B9)
        # Each step can be undone, so different seeds give different states.
        for _ in range(2):
            a = scramble(a + d + salt)
            b = scramble(b + a + salt)
            c = scramble(c + b + salt)
            d = scramble(d + c + salt)
        self.a = a if a | b | c | d else 1
        self.b = b
        self.c = c
        self.d = d

    def next(self) -> i64:
        """32 random bits."""
        a = self.a
        b = self.b
        c = self.c ^ a
        d = self.d ^ b
        self.a = a ^ d
        self.b = b ^ c
        self.c = c ^ ((b << 9) & MASK)
        self.d = ((d << 11) | (d >> 21)) & MASK
        b = (b * 5) & MASK
        return ((((b << 7) | (b >> 25)) & MASK) * 9) & MASK

    def below(self, count: i64) -> i64:
        """A number from 0 to `count - 1`, for any `count` below 2**31."""
        return (self.next() * count) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.next()) / 4294967296.0

    def pick(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def shuffle(self, items: list[int]) -> None:
        """Shuffle in place, from the end down (Fisher and Yates)."""
        boxed = cast("list[object]", items)  # Swapping objects spares making them again.
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            boxed[last], boxed[other] = boxed[other], boxed[last]
            last -= 1

    def take_state_of(self, other: Rng) -> None:
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.d = other.d

    def dumps(self) -> str:
        """The state as 32 hexadecimal digits."""
        return "".join([format(int(word), "08x") for word in (self.a, self.b, self.c, self.d)])

    def loads(self, digits: str) -> None:
        """Take the state that `dumps` gave."""
        self.a = int(digits[0:8], 16)
        self.b = int(digits[8:16], 16)
        self.c = int(digits[16:24], 16)
        self.d = int(digits[24:32], 16)

    def __reduce__(self) -> tuple[Callable[[str], Rng], tuple[str]]:
        return _loaded, (self.dumps(),)


def _loaded(digits: str) -> Rng:
    rng = Rng()
    rng.loads(digits)
    return rng
