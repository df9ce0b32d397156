# Compiled by mypyc.
"""One game, in which a learner has a seat and bots have the rest: the inner loop of training."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from sundown.bots.levels import Bot, RandomBot
from sundown.bots.own import OwnBot
from sundown.core.bits import lowest
from sundown.core.features import Writer
from sundown.core.rng import Rng
from sundown.core.state import State


@final
class Episode:
    """It stands at the learner's next choice, or at its end.

    Attributes:
        legal: The learner's actions; none at the end.
        ended: A step has reported the end. The bots may end a game before the learner's first.
    """

    def __init__(self, state: State, seat: i64, bots: dict[int, Bot]) -> None:
        self.state = state
        self.seat = seat
        self.ended = False
        self.legal: list[int] = []
        self._bots = bots
        self._most_moves: i64 = state.game.max_moves
        self._dice: dict[int, Rng] = {
            other: bot.rng for other, bot in bots.items() if type(bot) is RandomBot
        }
        self._move_on()

    def play(self, action: i64) -> bool:
        """Whether the action was legal. If not, the seat's default move is played instead."""
        allowed = action in self.legal
        if self.legal:
            self.state.step(self.seat, action if allowed else self.state.default_action(self.seat))
        self._move_on()
        self.ended = not self.legal
        return allowed

    def _move_on(self) -> None:
        state = self.state
        while state.actor_mask() and len(state.moves) < self._most_moves:
            mover = lowest(state.actor_mask())
            legal = state.legal(mover)
            if mover == self.seat:
                self.legal = legal
                return
            state.step(mover, self._choice(mover, legal))
        self.legal = []

    def _choice(self, mover: i64, legal: list[int]) -> i64:
        """What the bot chooses, without the cost of an observation where it would not look."""
        if len(legal) == 1 and not isinstance(self._bots[mover], OwnBot):
            return legal[0]
        dice = self._dice.get(mover)
        if dice is not None:
            return dice.pick(legal)
        return self._bots[mover].choose(self.state.observe(mover))

    def __reduce__(self) -> tuple[object, ...]:
        return Episode, (self.state, self.seat, self._bots), self.ended

    def __setstate__(self, ended: bool) -> None:
        self.ended = ended


def play_all(
    episodes: list[Episode], actions: list[int], illegal: bytearray
) -> list[tuple[int, bool]]:
    """Step each that can. Gives the place of each that has ended, and whether it just did."""
    over: list[tuple[int, bool]] = []
    for at, episode in enumerate(episodes):
        running = not episode.ended
        if running and not episode.play(actions[at]):
            illegal[at] = 1
        if episode.ended:
            over.append((at, running))
    return over


def write_all(episodes: list[Episode], out: Writer) -> None:
    write = episodes[0].state.game.write_features
    for episode in episodes:
        write(episode.state, episode.seat, out)


def masks(episodes: list[Episode], size: i64) -> bytearray:
    """Which actions are legal in each, end to end."""
    flags = bytearray(len(episodes) * size)
    for at, episode in enumerate(episodes):
        for action in episode.legal:
            flags[at * size + action] = 1
    return flags
