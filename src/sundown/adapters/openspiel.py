"""The games in OpenSpiel's registry, as `sundown_colt_express` and so on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from sundown.core.extras import extra

with extra("openspiel", "the OpenSpiel adapter"):
    import pyspiel

# isort: split
from sundown.adapters import spiel_packs
from sundown.adapters.episodes import rewards, short_name, to_move
from sundown.adapters.spiel_observers import Observer, PrivateObserver, PublicObserver, TextObserver
from sundown.core.errors import IllegalAction, OptionError
from sundown.core.info import GameInfo
from sundown.core.registry import build, catalog, find
from sundown.core.state import State

# The opening chance nodes each draw a byte of the seed, which holds all of a game's luck.
SEED_BYTES = 8
BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]


def register() -> list[str]:
    """Add the games to OpenSpiel, and return their names. Calling it again is harmless.

    A game's parameters are `players`, `pack` (a file's path) and its options.

    >>> register()[0]
    'sundown_colt_express'
    >>> pyspiel.load_game("sundown_colt_express(players=3,belle=true)").num_players()
    3
    """
    for info in catalog():
        if short_name(info.id) not in pyspiel.registered_names():
            # OpenSpiel lets go of a factory after Python has shut down, and aborts if that frees
            # it. A class refers to itself, so it is never freed that way.
            factory = type(SpielGame.__name__, (SpielGame,), {"game_id": info.id})
            pyspiel.register_game(_game_type(info), factory)
    return [short_name(info.id) for info in catalog()]


def _game_type(info: GameInfo) -> Any:
    defaults = {name: option.default or False for name, option in info.options.items()}
    numbers = {name: int(defaults[name]) for name in defaults if info.options[name].maximum}
    kinds = pyspiel.GameType
    return kinds(
        short_name=short_name(info.id),
        long_name=f"{info.title} (Sundown)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,  # When an automa wins, no seat gets anything.
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=info.player_limits[0],
        max_num_players=info.player_limits[1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": info.default_players, "pack": ""} | defaults | numbers,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]

    def __init__(self, params: dict[str, Any]) -> None:
        info = find(self.game_id)
        # A parameter cannot be None, so False leaves such an option to the player count.
        options = {
            name: params[name] or None if option.default is None else params[name]
            for name, option in info.options.items()
        }
        pack = spiel_packs.read(params["pack"]) if params["pack"] else None
        self.game = game = build(info.id, params["players"], options, pack)
        if pack is not None:
            params = {**params, "pack": spiel_packs.written(pack)}
        facts = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            max_chance_outcomes=len(BYTE_OUTCOMES),
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=game.max_moves,
        )
        super().__init__(_game_type(info), facts, params)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> TextObserver:
        if isinstance(iig_obs_type, dict):  # Without a type, C++ passes only the parameters.
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise OptionError("Sundown's observers take no parameters")
        kinds, recall = pyspiel.PrivateInfoType, kind.perfect_recall
        if kind.public_info and kind.private_info == kinds.SINGLE_PLAYER:
            return Observer(self.game, recall)
        if kind.public_info and kind.private_info == kinds.NONE:
            return PublicObserver(recall)
        if kind.private_info == kinds.SINGLE_PLAYER and not recall:
            return PrivateObserver()
        raise OptionError(
            "Sundown's observers show what is public, what one seat knows, or its secrets now"
        )

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[object, ...]]:
        """OpenSpiel's own pickling would drop `game`, and fail where nothing is registered."""
        return _loaded, (short_name(self.game_id), self.get_parameters())


def _loaded(name: str, params: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(name, params)


def _restored(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """In a sealed choice the players choose from the lowest up.

    OpenSpiel clones and serialises it through its attributes, so they are all plain data.

    Attributes:
        game_state: The true `State`, secrets and all; None until the seed is drawn.
    """

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.game_state: State | None = None
        self._seed = b""
        # By seat: its `memory` when last asked for, and how many moves and events that covers.
        self._memories: dict[int, tuple[str, str, int, int]] = {}

    def current_player(self) -> int:
        if self.game_state is None:
            return int(pyspiel.PlayerId.CHANCE)
        mover = to_move(self.game_state)
        return int(pyspiel.PlayerId.TERMINAL) if mover is None else mover

    def is_terminal(self) -> bool:
        return self.game_state is not None and to_move(self.game_state) is None

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self.game_state is None else rewards(self.game_state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return BYTE_OUTCOMES.copy()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A world that `player` cannot tell from this one. Its `history()` is empty."""
        world = SpielState(self.get_game())
        if self.game_state is not None:
            world.game_state = self.game_state.sample(player, int(sampler() * 2**53))
            world._memories = {player: (*self.memory(player), 0, 0)}
        return world

    def memory(self, player: int) -> tuple[str, str]:
        """The player's own moves, and the events that it has seen, as text."""
        moves, events, made, seen = self._memories.get(player, ("", "", 0, 0))
        if state := self.game_state:
            moves += "".join(f" {move}" for seat, move in state.history(made) if seat == player)
            events += "".join(f"{event['text']}\n" for event in state.events(player, seen))
            self._memories[player] = moves, events, state.move_count, state.event_count(player)
        return moves, events

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.game_state is None else self.game_state.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        if self.game_state is not None:
            self.game_state.apply(self.current_player(), action)
            return
        if not 0 <= action < len(BYTE_OUTCOMES):
            raise IllegalAction(f"a chance node draws a number from 0 to 255, not {action}")
        self._seed += bytes([action])
        if len(self._seed) == SEED_BYTES:
            self.game_state = self.get_game().game.new(int.from_bytes(self._seed))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return str(self.get_game().game.notation(action))

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[object, ...]]:
        return _restored, (self.get_game(), self.serialize())

    def __str__(self) -> str:
        return "dealing" if self.game_state is None else str(self.game_state)
