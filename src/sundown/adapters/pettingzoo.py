"""Each game as a PettingZoo AEC environment."""

import os
from typing import Any

from sundown.core.extras import extra

with extra("pettingzoo", "the PettingZoo adapter"):
    from pettingzoo import AECEnv

# isort: split
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sundown.adapters import arrays
from sundown.adapters.episodes import rewards, short_name, to_move
from sundown.core.errors import IllegalAction
from sundown.core.game import Game
from sundown.core.loading import load
from sundown.core.names import match
from sundown.core.rng import PLAYOUT, Rng, checked_seed
from sundown.core.state import State


def env(
    game: str,
    players: int | None = None,
    *,
    pack: str | os.PathLike[str] | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "SundownEnv":
    """An environment for a game. The arguments but `render_mode` are those of `sundown.load`.

    >>> table = env("revolver", prison=True)
    >>> table.reset(seed=7)
    >>> for agent in table.agent_iter():
    ...     seen, reward, ended, cut_short, info = table.last()
    ...     space = table.action_space(agent)
    ...     table.step(None if ended or cut_short else space.sample(seen["action_mask"]))
    >>> table.game_state.is_over
    True
    """
    return SundownEnv(load(game, players, pack, **options), render_mode)


class SundownEnv(AECEnv):  # type: ignore[misc]
    """The agent `player_N` sits in seat N. In a sealed choice they choose from the lowest up.

    Attributes:
        game_state: The true `State`, secrets and all: for records and analysis, not for agents.
    """

    def __init__(self, game: Game[Any], render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.game_state: State | None = None
        self.render_mode = arrays.checked_mode(render_mode)
        self.metadata = {
            "name": f"{short_name(game.id)}_v{game.revision}",
            "render_modes": arrays.RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._encoder = arrays.Encoder(game)
        self.observation_spaces = {agent: self._encoder.space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(game.num_actions) for agent in self._seats}
        self.state_space = spaces.Box(0, 1, (game.players * game.num_features,), np.float32)
        self._deals = Rng(checked_seed(None))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal `game.new(seed)`. Later resets without a seed follow from that one."""
        if seed is None:
            seed = self._deals.next() << 32 | self._deals.next()
        else:
            self._deals = Rng(checked_seed(seed), PLAYOUT)
        self.game_state = state = self.game.new(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on(state)

    def observe(self, agent: str) -> arrays.Arrays:
        state = arrays.started(self.game_state)
        seat = self._seats[agent if agent in self._seats else match(agent, self._seats, "agent")]
        legal = state.legal_actions(seat) if seat == self._mover else []
        return self._encoder.observe(state, seat, legal)

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, end to end. It holds their secrets: for a central critic."""
        return self._encoder.features(arrays.started(self.game_state), range(self.game.players))

    def step(self, action: Any) -> None:
        """Raises `IllegalAction`, and changes nothing, for an action that the mask forbids."""
        state = arrays.started(self.game_state)
        if self._mover is not None:
            state.apply(self._mover, action)
            self._move_on(state)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise IllegalAction("the game is over: call reset()")

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return arrays.render(arrays.started(self.game_state), None, self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""

    def _move_on(self, state: State) -> None:
        self._mover = to_move(state)
        self.agent_selection = self.possible_agents[self._mover or 0]
        if self._mover is None:
            self.rewards = dict(zip(self.agents, rewards(state), strict=True))
            self.terminations = dict.fromkeys(self.agents, state.is_over)
            self.truncations = dict.fromkeys(self.agents, not state.is_over)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
