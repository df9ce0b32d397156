"""Many `SeatEnv`s in one process, which write their observations into one array."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from sundown.adapters import arrays
from sundown.adapters.episodes import rewards
from sundown.adapters.seat import Info, SeatEnv
from sundown.core.data import as_whole
from sundown.core.errors import IllegalAction, OptionError
from sundown.core.features import Writer
from sundown.core.names import quoted

MOST_ENVS = 100_000

Flags = NDArray[np.bool_]


class SeatVectorEnv(VectorEnv[arrays.Arrays, Any, Any]):
    """It gives what a `SyncVectorEnv` of them would, seed for seed.

    So an episode that has ended is reset by the next step, which ignores its action.

    Attributes:
        envs: Each has its `seat` and `game_state`.
    """

    def __init__(self, make: Callable[[], SeatEnv], num_envs: int) -> None:
        self.num_envs = as_whole(num_envs) or 0
        if not 1 <= self.num_envs <= MOST_ENVS:
            raise OptionError(f"num_envs must be from 1 to {MOST_ENVS:,}, not {quoted(num_envs)}")
        self.envs = [make() for _ in range(self.num_envs)]
        first = self.envs[0]
        self.game, self.render_mode = first.game, first.render_mode
        self.metadata = {**first.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, self.num_envs)
        self.action_space = batch_space(first.action_space, self.num_envs)
        # By environment: the agent's legal actions, or None if its episode has ended.
        self._legal: list[list[int] | None] = [None] * self.num_envs

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[arrays.Arrays, Info]:
        """One seed counts up through the environments. `options` may hold a `reset_mask`."""
        if isinstance(seed, int | np.integer):
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        chosen = (options or {}).get("reset_mask", [True] * self.num_envs)
        if {len(seeds), len(chosen)} != {self.num_envs}:
            raise OptionError(f"a list of seeds, or a reset_mask, needs {self.num_envs} entries")
        for at in np.flatnonzero(chosen).tolist():
            self._legal[at] = self.envs[at].deal(seeds[at])
        return self._observed(np.zeros(self.num_envs, bool))

    def step(self, actions: Any) -> tuple[arrays.Arrays, NDArray[np.float64], Flags, Flags, Info]:
        """Raises `IllegalAction`, and changes nothing, for actions outside the action space."""
        arrays.started(self.envs[-1].game_state)
        count, last, given = self.num_envs, self.game.num_actions - 1, np.asarray(actions)
        whole = given.shape == (count,) and given.dtype.kind in "iu"
        if not whole or given.min() < 0 or given.max() > last:
            raise IllegalAction(f"give {count} actions from 0 to {last}, not {quoted(actions)}")
        won, legals = np.zeros(count), self._legal
        ended, cut_short, illegal = np.zeros((3, count), bool)
        for at, (table, action) in enumerate(zip(self.envs, given.tolist(), strict=True)):
            legal, state = legals[at], table.game_state
            if legal is None or state is None:
                legals[at] = table.deal(None)
                continue
            if action not in legal:
                illegal[at] = True
            legals[at] = legal = table.play(state, action, legal) or None
            if legal is None:
                won[at] = rewards(state)[table.seat]
                ended[at], cut_short[at] = state.is_over, not state.is_over
        seen, info = self._observed(illegal)
        return seen, won, ended, cut_short, info

    def action_masks(self) -> Flags:
        """A row for each environment."""
        size = self.game.num_actions
        masks = bytearray(self.num_envs * size)
        for start, legal in zip(range(0, len(masks), size), self._legal, strict=True):
            for action in legal or ():
                masks[start + action] = 1
        return np.frombuffer(masks, bool).reshape(-1, size)

    def render(self) -> tuple[Any, ...]:
        return tuple(table.render() for table in self.envs)

    def _observed(self, illegal: Flags) -> tuple[arrays.Arrays, Info]:
        numbers = np.zeros(self.num_envs * self.game.num_features, np.float32)
        out, write = Writer(numbers.data), self.game.write_features
        for table in self.envs:
            write(arrays.started(table.game_state), table.seat, out)
        if self.render_mode == "human":
            self.render()
        masks = self.action_masks().view(np.int8)
        seats = np.array([table.seat for table in self.envs])
        info = {"seat": seats, "action_mask": masks.copy(), "illegal": illegal}
        info |= {f"_{key}": np.ones(self.num_envs, bool) for key in info}
        return {"observation": numbers.reshape(self.num_envs, -1), "action_mask": masks}, info
