"""One game's decisions, packed where it is played, for `dataset` to write."""

import math
from array import array
from collections.abc import Mapping
from typing import Any

from sundown.bots import Bot
from sundown.bots.advice import analysis
from sundown.core.errors import SundownError
from sundown.core.features import Writer
from sundown.core.names import quoted
from sundown.core.state import State


class Decisions:
    """A column for each attribute. The rows of the last three lie end to end."""

    def __init__(self, iterations: int) -> None:
        self._iterations = iterations
        self.seats: list[int] = []
        self.actions: list[int] = []
        self.features = array("f")
        self.masks = bytearray()
        self.policies = array("f")

    def add(self, state: State, seat: int, action: int, player: Bot) -> None:
        """Call it before the action is applied."""
        legal, size = state.legal_actions(seat), state.game.num_actions
        if self._iterations:
            seed = (state.seed or 0) * state.game.max_moves + state.move_count
            weights = analysis.policy(state.observe(seat), self._iterations, seed)
        else:
            weights = _own_policy(player, legal) or {action: 1.0}
        features = array("f", [0.0]) * state.game.num_features
        state.game.write_features(state, seat, Writer(features))
        mask, policy = bytearray(size), array("f", [0.0]) * size
        for each in legal:
            mask[each], policy[each] = 1, weights.get(each, 0.0)
        self.seats.append(seat)
        self.actions.append(action)
        self.features += features
        self.masks += mask
        self.policies += policy


def _own_policy(player: Bot, legal: list[int]) -> dict[int, float]:
    given: Any = player.last_policy
    if given is None:
        return {}
    try:
        weights = {action: float(given[action]) for action in given}
    except (TypeError, ValueError, LookupError):
        weights = {}
    total = sum(weights.values())
    fits = isinstance(given, Mapping) and set(weights) <= set(legal) and 0 < total < math.inf
    if not fits or min(weights.values()) < 0:
        raise SundownError(
            f"the last_policy of {player!r} must map legal actions to weights from 0 up,"
            f" not {quoted(given)}"
        )
    return {action: weight / total for action, weight in weights.items()}
