"""What a hint may say that a move gains or costs."""

from typing import NamedTuple


class Stake(NamedTuple):
    """Something that a seat has, counted so that more is better.

    Attributes:
        least: The smallest difference that is worth telling.
        gain: Words for having more, such as "{} more bags". `loss` is for having less.
    """

    amount: float
    least: float
    gain: str
    loss: str

    @classmethod
    def good(cls, amount: float, least: float, things: str) -> "Stake":
        return cls(amount, least, f"{{}} more {things}", f"{{}} fewer {things}")

    @classmethod
    def bad(cls, amount: float, least: float, things: str) -> "Stake":
        return cls(-amount, least, f"{{}} fewer {things}", f"{{}} more {things}")
