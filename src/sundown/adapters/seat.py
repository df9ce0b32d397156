"""One seat of a game as a Gymnasium environment. Bots, or an automa, play the rest."""

from itertools import cycle
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from sundown.adapters import arrays
from sundown.adapters.episodes import rewards, to_move
from sundown.bots.entrants import LineUp, entrants
from sundown.bots.episode import Episode
from sundown.core.data import as_whole
from sundown.core.errors import IllegalAction, OptionError
from sundown.core.game import Game
from sundown.core.names import counted, quoted
from sundown.core.state import State

Info = dict[str, Any]


class SeatEnv(Env[arrays.Arrays, Any]):
    """A step is one move of the agent, and all the opponents' moves up to its next.

    Attributes:
        seat: The agent's, in this episode.
        game_state: The true `State`, secrets and all: for records and analysis, not for agents.
    """

    metadata = {"render_modes": arrays.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game[Any],
        opponents: LineUp = "medium",
        seat: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.game = game
        self.game_state: State | None = None
        self.render_mode = arrays.checked_mode(render_mode)
        self._opponents = entrants(opponents)
        if len(self._opponents) > max(game.players - 1, 1):
            others = counted(game.players - 1, "other seat")
            raise OptionError(f"{len(self._opponents)} opponents are named, for {others}")
        self._fixed_seat = as_whole(seat)
        if seat is not None and self._fixed_seat not in range(game.players):
            last = game.players - 1
            raise OptionError(f"there is no seat {quoted(seat)}: seats run from 0 to {last}")
        self.seat = self._fixed_seat or 0
        self._episode: Episode | None = None
        self._encoder = arrays.Encoder(game)
        self.observation_space = self._encoder.space()
        self.action_space = spaces.Discrete(game.num_actions)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[arrays.Arrays, Info]:
        """Deal `game.new(seed)`. Later resets without a seed follow from that one."""
        self.deal(seed)
        return self._observed(illegal=False)

    def deal(self, seed: int | None) -> Episode:
        """`reset` without the observation."""
        super().reset(seed=seed)
        players = self.game.players
        deal, *seeds = self.np_random.integers(2**63, size=players + 1).tolist()
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(players))
        rivals = cycle(self._opponents)
        others = [other for other in range(players) if other != self.seat]
        bots = {other: next(rivals).make(seeds[other]) for other in others}
        self.game_state = state = self.game.new(deal if seed is None else seed)
        self._episode = Episode(state, self.seat, bots)
        return self._episode

    def step(self, action: Any) -> tuple[arrays.Arrays, float, bool, bool, Info]:
        """Gymnasium lets agents ignore masks, so a forbidden action plays the seat's default move.

        Raises:
            IllegalAction: For an action outside the action space, or after the episode's end.
        """
        state = arrays.started(self.game_state)
        if self._episode is None or self._episode.ended:
            raise IllegalAction("the game is over: call reset()")
        number = as_whole(action)
        if number is None or not 0 <= number < self.game.num_actions:
            last = self.game.num_actions - 1
            raise IllegalAction(f"an action is a number from 0 to {last}, not {quoted(action)}")
        self._episode.state = state  # A user may have put another in its place.
        self._episode.legal = self._legal()
        seen, info = self._observed(illegal=not self._episode.play(number))
        cut_short = self._episode.ended and not state.is_over
        return seen, rewards(state)[self.seat], state.is_over, cut_short, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib's `MaskablePPO` asks for it."""
        return self._encoder.mask(self._legal()).astype(bool)

    def render(self) -> Any:
        """The table as the agent sees it."""
        return arrays.render(arrays.started(self.game_state), self.seat, self.render_mode)

    def _legal(self) -> list[int]:
        state = arrays.started(self.game_state)
        return state.legal_actions(self.seat) if to_move(state) == self.seat else []

    def _observed(self, *, illegal: bool) -> tuple[arrays.Arrays, Info]:
        state = arrays.started(self.game_state)
        if self.render_mode == "human":
            self.render()
        seen = self._encoder.observe(state, self.seat, self._legal())
        info = {"seat": self.seat, "action_mask": seen["action_mask"].copy(), "illegal": illegal}
        return seen, info
