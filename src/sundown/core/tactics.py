# Compiled by mypyc.
"""The game knowledge that a game lends to the bots, which know no game by name."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics:
    """One bot's knowledge of one game. A game must fill in `easy` and `medium`.

    The rest guides the search of `hard`, which tries each of the `candidates` in many sampled
    worlds, plays on with `quick` for `horizon` moves, and takes the best mean `value`.

    Attributes:
        seed: The bot's own, the same all game long.
        rng: For all its random choices.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.rng = Rng(seed, BOT)

    def easy(self, seen: Observation) -> int:
        """A move that makes sense, from a player whom a newcomer can beat."""
        raise NotImplementedError

    def medium(self, seen: Observation) -> int:
        """A good move, without search."""
        raise NotImplementedError

    def hard(self, seen: Observation) -> int | None:
        """A move for `hard` where search is the wrong tool. None leaves it to search."""
        return None

    def candidates(self, world: State, seat: i64) -> list[int]:
        """The legal actions that are worth searching."""
        return world.legal(seat)

    def quick(self, world: State, seat: i64) -> i64:
        """A fast, plausible move in a sampled world. It should use only what `seat` would know."""
        return world.random_action(seat, self.rng)

    def horizon(self) -> i64:
        """How many moves search plays on before it asks for the `value`; 0 is to the end."""
        return 0

    def value(self, world: State, seat: i64) -> float:
        """How well the seat stands, from 0 to 1. Override it if there is a `horizon`."""
        return win_share(world, seat)


def win_share(world: State, seat: i64) -> float:
    """The seat's share of the one win of a finished game."""
    winners = world.winner_mask()
    if not (winners >> seat) & 1:
        return 0.0
    count: i64 = 0
    while winners:
        count += winners & 1
        winners >>= 1
    return 1.0 / float(count)
