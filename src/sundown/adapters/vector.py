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
from sundown.bots import episode
from sundown.core.data import as_whole
from sundown.core.errors import IllegalAction, OptionError, SundownError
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
        self._episodes: list[episode.Episode] = []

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
        self._episodes = [
            table.deal(seeds[at]) if chosen[at] else self._started()[at]
            for at, table in enumerate(self.envs)
        ]
        return self._observed(np.zeros(self.num_envs, bool))

    def step(self, actions: Any) -> tuple[arrays.Arrays, NDArray[np.float64], Flags, Flags, Info]:
        """Raises `IllegalAction`, and changes nothing, for actions outside the action space."""
        episodes = self._started()
        count, last, given = self.num_envs, self.game.num_actions - 1, np.asarray(actions)
        whole = given.shape == (count,) and given.dtype.kind in "iu"
        if not whole or given.min() < 0 or given.max() > last:
            raise IllegalAction(f"give {count} actions from 0 to {last}, not {quoted(actions)}")
        won, illegal = np.zeros(count), bytearray(count)
        ended, cut_short = np.zeros(count, bool), np.zeros(count, bool)
        for at, just_now in episode.play_all(episodes, given.tolist(), illegal):
            if just_now:
                state = episodes[at].state
                won[at] = rewards(state)[episodes[at].seat]
                (ended if state.is_over else cut_short)[at] = True
            else:
                episodes[at] = self.envs[at].deal(None)
        seen, info = self._observed(np.frombuffer(illegal, bool))
        return seen, won, ended, cut_short, info

    def action_masks(self) -> Flags:
        """A row for each environment."""
        size = self.game.num_actions
        return np.frombuffer(episode.masks(self._started(), size), bool).reshape(-1, size)

    def render(self) -> tuple[Any, ...]:
        return tuple(table.render() for table in self.envs)

    def _started(self) -> list[episode.Episode]:
        if not self._episodes:
            raise SundownError("the environments have no games yet: call reset() first")
        return self._episodes

    def _observed(self, illegal: Flags) -> tuple[arrays.Arrays, Info]:
        numbers = np.zeros(self.num_envs * self.game.num_features, np.float32)
        episode.write_all(self._episodes, Writer(numbers.data))
        if self.render_mode == "human":
            self.render()
        masks = self.action_masks().view(np.int8)
        seats = np.array([table.seat for table in self.envs])
        info = {"seat": seats, "action_mask": masks.copy(), "illegal": illegal}
        info |= {f"_{key}": np.ones(self.num_envs, bool) for key in info}
        return {"observation": numbers.reshape(self.num_envs, -1), "action_mask": masks}, info
