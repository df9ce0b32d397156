"""Tries a pack with every player count and option, to find what cannot be played and what jams."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sundown.bots import bot
from sundown.core import registry
from sundown.core.data import Json
from sundown.core.errors import OptionError, PackError
from sundown.core.game import Game
from sundown.core.info import GameInfo, Options
from sundown.core.names import counted
from sundown.core.rng import Rng
from sundown.core.state import State


@dataclass
class Trial:
    """One set-up: the pack's faults in it, or else how its games ended, and any jam."""

    label: str
    faults: list[str] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)
    jam: str = ""


def _setups(info: GameInfo) -> Iterator[tuple[int, Options]]:
    """Each player count, plain and with each switch on, the usual one first."""
    low, high = info.player_limits
    switches = [name for name, option in info.options.items() if option.maximum is None]
    seen = []
    for players in dict.fromkeys([info.default_players, *range(low, high + 1)]):
        for options in (Options(), *(Options({name: True}) for name in switches)):
            try:
                settled = info.resolve(players, options)
            except OptionError:
                continue
            if settled not in seen:
                seen.append(settled)
                yield players, options


def _ending(game: Game[Any], seed: int, level: str | None = None) -> str:
    """How a game of random moves, or between bots, ends; "" if it does not."""
    state: State = game.new(seed)
    dice = Rng(seed)
    player = bot(level, seed=seed) if level else None
    while not state.is_over:
        seat = state.actors[0]
        legal = state.legal_actions(seat)
        if not legal or state.move_count >= game.max_moves:
            return ""
        state.apply(seat, player.choose(state.observe(seat)) if player else dice.pick(legal))
    return state.result().reason


def trials(info: GameInfo, pack: Json, games: int) -> Iterator[Trial]:
    for players, options in _setups(info):
        trial = Trial(" with ".join([counted(players, "player"), *options]))
        try:
            game = registry.build(info.id, players, options, pack)
        except PackError as error:
            trial.faults = error.problems
        else:
            trial.endings = Counter(_ending(game, seed) for seed in range(games))
            if "" in trial.endings:
                trial.jam = "a game came to a point from which it could not end"
            # Random moves may be too aimless to finish, so bots have the last word.
            elif {*trial.endings} == {game.cut_off} and _ending(game, 0, "easy") == game.cut_off:
                trial.jam = (
                    "every game ran into the limit on its length: raise that limit, or look for"
                    " a price or a goal that is out of reach"
                )
        yield trial
