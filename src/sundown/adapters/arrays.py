"""What the PettingZoo and Gymnasium environments share: spaces, observations and rendering."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from sundown.core.errors import SundownError
from sundown.core.features import Writer
from sundown.core.game import Game
from sundown.core.names import match
from sundown.core.state import State

Arrays = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human"]


class Encoder:
    """Turns what a seat knows into an observation of its `space`."""

    def __init__(self, game: Game[Any]) -> None:
        self._size = game.num_features
        self._actions = game.num_actions

    def space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
        )

    def mask(self, legal: list[int]) -> NDArray[np.int8]:
        mask = bytearray(self._actions)
        for action in legal:
            mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def features(self, state: State, seats: Sequence[int]) -> NDArray[np.float32]:
        """Those of the seats, end to end."""
        numbers = np.zeros(self._size * len(seats), np.float32)
        out = Writer(numbers.data)
        for seat in seats:
            state.game.write_features(state, seat, out)
        return numbers

    def observe(self, state: State, seat: int, legal: list[int]) -> Arrays:
        return {"observation": self.features(state, (seat,)), "action_mask": self.mask(legal)}


def checked_mode(mode: str | None) -> str | None:
    return None if mode is None else match(mode, RENDER_MODES, "render mode")


def started(state: State | None) -> State:
    if state is None:
        raise SundownError("the environment has no game yet: call reset() first")
    return state


def render(state: State, seat: int | None, mode: str | None) -> str | None:
    """The table as the seat sees it: returned for `ansi`, printed for `human`."""
    if mode is None:
        logger.warn("render() needs an environment made with render_mode='ansi' or 'human'")
        return None
    text = "\n".join(state.game.sketch(state.view(seat)))
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None
