# Compiled by mypyc.
"""The game knowledge that a game lends to the bots, which know no game by name."""

from __future__ import annotations

from typing import Any, Generic

from mypy_extensions import i64, mypyc_attr
from typing_extensions import TypeVar

from sundown.core.bits import count_bits, lowest
from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State

S = TypeVar("S", bound=State, default=Any)


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics(Generic[S]):
    """One bot's knowledge of one game. A game must fill in `easy` and `medium`.

    The rest guides the search of `hard`, which tries each of the `candidates` in many worlds from
    `imagine`, plays on with `quick` to the `horizon`, and takes the best mean `merit`.

    Attributes:
        seed: The bot's own, the same all game long.
        rng: For all its random choices.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.rng = Rng(seed, BOT)

    def easy(self, seen: Observation[S]) -> int:
        """A move that makes sense, from a player whom a newcomer can beat."""
        raise NotImplementedError

    def medium(self, seen: Observation[S]) -> int:
        """A good move, without search."""
        raise NotImplementedError

    def hard(self, seen: Observation[S]) -> int | None:
        """A move for `hard` where search is the wrong tool. None leaves it to search."""
        return None

    def iterations(self) -> int:
        """The default budget of `hard`: rollouts that take well under a second, compiled."""
        return 400

    def share(self, world: S, seat: i64) -> float:
        """The part of the budget that this step gets. The steps of one choice add up to 1 at most.

        It is read from the world because a bot keeps no state: a table makes one for each step.
        """
        return 1.0

    def imagine(self, seen: Observation[S], seed: i64) -> S:
        """A sampled world. Override it to favour those that explain what the others did."""
        return seen.sample(seed)

    def candidates(self, world: S, seat: i64) -> list[int]:
        """The legal actions that are worth searching."""
        return world.legal(seat)

    def favourite(self, seen: Observation[S]) -> int:
        """The move that search makes unless it finds a better."""
        return self.medium(seen)

    def head_start(self) -> float:
        """What the `favourite` has in hand, in summed merit, so that noise does not overrule it."""
        return 1.0

    def quick(self, world: S, seat: i64) -> i64:
        """A fast, plausible move in a sampled world. It should use only what `seat` would know."""
        return world.random_action(seat, self.rng)

    def period(self, world: S) -> i64:
        """The number of the round or turn that is under way."""
        return 0

    def horizon(self) -> i64:
        """How many more periods begin before a rollout stops; 0 plays to the end."""
        return 0

    def play_on(self, world: S, seat: i64 = -1, action: i64 = -1) -> None:
        """Make the seat's move, if one is given, and then quick moves up to the horizon."""
        horizon = self.horizon()
        until = self.period(world) + horizon
        if action >= 0:
            world.perform(seat, action)
        actors = world.actor_mask()
        while actors and (horizon == 0 or self.period(world) < until):
            actor = lowest(actors)
            world.perform(actor, self.quick(world, actor))
            actors = world.actor_mask()

    def value(self, world: S, seat: i64) -> float:
        """The seat's chance of winning. Override it if there is a `horizon`."""
        return win_share(world, seat)

    def merit(self, world: S, seat: i64) -> float:
        """What search strives for. Counting the margin too makes it less noisy than `value`."""
        return self.value(world, seat)


def win_share(world: State, seat: i64) -> float:
    """The seat's share of the one win of a finished game."""
    winners = world.winner_mask()
    return 1.0 / float(count_bits(winners)) if (winners >> seat) & 1 else 0.0
