"""One seat of a game as a Gymnasium environment. Bots, or an automa, play the rest."""

from itertools import cycle
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from sundown.adapters import arrays
from sundown.adapters.episodes import rewards, to_move
from sundown.bots.entrants import LineUp, entrants
from sundown.bots.levels import Bot, RandomBot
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
        self._bots: dict[int, Bot] = {}
        self._ended = False
        self._encoder = arrays.Encoder(game)
        self.observation_space = self._encoder.space()
        self.action_space = spaces.Discrete(game.num_actions)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[arrays.Arrays, Info]:
        """Deal `game.new(seed)`. Later resets without a seed follow from that one."""
        self.deal(seed)
        return self._observed(illegal=False)

    def deal(self, seed: int | None) -> list[int]:
        """`reset` without the observation. Gives the agent's legal actions."""
        super().reset(seed=seed)
        players = self.game.players
        deal, *seeds = self.np_random.integers(2**63, size=players + 1).tolist()
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(players))
        rivals = cycle(self._opponents)
        others = [other for other in range(players) if other != self.seat]
        self._bots = {other: next(rivals).make(seeds[other]) for other in others}
        self.game_state = state = self.game.new(deal if seed is None else seed)
        self._ended = False
        return self._move_on(state)

    def step(self, action: Any) -> tuple[arrays.Arrays, float, bool, bool, Info]:
        """Gymnasium lets agents ignore masks, so a forbidden action plays the seat's default move.

        Raises:
            IllegalAction: For an action outside the action space, or after the episode's end.
        """
        state = arrays.started(self.game_state)
        if self._ended:
            raise IllegalAction("the game is over: call reset()")
        number = as_whole(action)
        if number is None or not 0 <= number < self.game.num_actions:
            last = self.game.num_actions - 1
            raise IllegalAction(f"an action is a number from 0 to {last}, not {quoted(action)}")
        legal = self._legal()
        illegal = number not in legal
        self._ended = not self.play(state, number, legal)
        seen, info = self._observed(illegal=illegal)
        cut_short = self._ended and not state.is_over
        return seen, rewards(state)[self.seat], state.is_over, cut_short, info

    def play(self, state: State, action: int, legal: list[int]) -> list[int]:
        """`step` without its checks or the observation: from legal actions to the next ones."""
        if legal:  # The opponents may have ended the game before the agent's first move.
            state.step(self.seat, action if action in legal else state.default_action(self.seat))
        return self._move_on(state)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib's `MaskablePPO` asks for it."""
        return self._encoder.mask(self._legal()).astype(bool)

    def render(self) -> Any:
        """The table as the agent sees it."""
        return arrays.render(arrays.started(self.game_state), self.seat, self.render_mode)

    def _legal(self) -> list[int]:
        state = arrays.started(self.game_state)
        return state.legal_actions(self.seat) if to_move(state) == self.seat else []

    def _move_on(self, state: State) -> list[int]:
        seat, bots = self.seat, self._bots
        for _ in range(self.game.max_moves - state.move_count):
            mover = state.first_actor
            if mover is None:
                break
            legal = state.legal(mover)
            if mover == seat:
                return legal
            bot = bots[mover]
            if type(bot) is RandomBot:  # The same choice, without the cost of an observation.
                state.step(mover, bot.rng.pick(legal) if len(legal) > 1 else legal[0])
            else:
                state.apply(mover, bot.choose(state.observe(mover)))
        return []

    def _observed(self, *, illegal: bool) -> tuple[arrays.Arrays, Info]:
        state = arrays.started(self.game_state)
        if self.render_mode == "human":
            self.render()
        seen = self._encoder.observe(state, self.seat, self._legal())
        info = {"seat": self.seat, "action_mask": seen["action_mask"].copy(), "illegal": illegal}
        return seen, info
