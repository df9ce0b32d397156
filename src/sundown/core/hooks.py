# Compiled by mypyc.
"""What a game's author fills in to make a `State`. The calls that users make are in `state.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

from sundown.core.rng import Rng

if TYPE_CHECKING:
    from sundown.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class StateHooks:
    """The rules of one game. These run without checks, and search calls them directly."""

    def set_up(self) -> None:
        """Deal the game with `self.rng`, and run it to its first decision."""
        raise NotImplementedError

    def actor_mask(self) -> i64:
        """A bit for each seat that may act; 0 only when the game is over."""
        raise NotImplementedError

    def legal(self, seat: i64) -> list[int]:
        """A new list of an actor's actions, ascending and never empty."""
        raise NotImplementedError

    def allows(self, seat: i64, action: i64) -> bool:
        """Whether an actor's action is legal. Override it only for speed."""
        return action in self.legal(seat)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        """`rng.pick(self.legal(seat))`. Override it only for speed."""
        return rng.pick(self.legal(seat))

    def perform(self, seat: i64, action: i64) -> None:
        """Carry out a legal action, and all that follows until the next decision."""
        raise NotImplementedError

    def winner_mask(self) -> i64:
        """A bit for each seat that has won a finished game."""
        raise NotImplementedError

    def copy(self) -> State:
        """A new state with the same pieces and knowledge. The generator and history stay behind."""
        raise NotImplementedError

    def redeal(self, seat: i64) -> None:
        """Replace all that the seat (-1: a spectator) does not know, using `self.rng`.

        The outcome must not depend on what is replaced: sort before you shuffle. It includes what
        other seats secretly know or have chosen.
        """
        raise NotImplementedError

    def forget(self, seat: i64, recall: float, key: i64) -> None:
        """Drop some of the seat's memory before `redeal`. The same `key` drops the same."""
