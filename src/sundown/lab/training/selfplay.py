"""The games that a training learns from."""

from array import array
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sundown.bots import networks, plans
from sundown.bots.networks import Networks
from sundown.core import registry
from sundown.core.errors import OptionError
from sundown.core.features import Writer
from sundown.core.game import Game
from sundown.core.insight import CLEAR_GAIN, Insight
from sundown.core.network import INPUT_PARTS
from sundown.core.rng import BOT
from sundown.core.state import State
from sundown.core.tactics import win_share
from sundown.lab.plan import hashed
from sundown.lab.training.student import Floats, Inputs

SLIPS = 0.03  # So that it also sees where the moves that it would not make lead.
TRIED = 0.15  # The part of an instinct's choices at which every move is tried, to teach it.
WARM_UP = 40_000  # Games without looking ahead, which are far quicker, teach the plain things.


def set_ups(game: Game[Any]) -> tuple[Game[Any], ...]:
    """Every number of players and each switch of a game, the usual tables more than once."""
    info, found = game.info, []
    switches = [{name: True} for name, option in info.options.items() if option.maximum is None]
    for players in range(info.player_limits[0], info.player_limits[1] + 1):
        ways = []
        for options in [{}, *switches]:
            with suppress(OptionError):
                ways.append(registry.build(info.id, players, options, game.components))
        found += ways[:1] * (4 if players in (2, info.default_players) else 1)
        found += ways[1:] if players == info.default_players else []
    return tuple(found)


class Rows(NamedTuple):
    """Inputs, and the outlook of each row."""

    inputs: Inputs
    outlooks: NDArray[np.int8]


class Lesson(NamedTuple):
    """One game.

    Attributes:
        positions: As each period began: all of the first seat's, then the second's, and so on.
        ends: For each seat, its share of the win and its lead.
        moves: Those that were tried, and `gains` by how much each beat the others at its choice.
    """

    positions: Rows
    ends: Floats
    moves: Rows
    gains: Floats


class _Sheet:
    """Rows, as they are written."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._numbers = array("f")
        self._outlooks: list[int] = []
        self._writer = Writer(self._numbers)

    def row(self, outlook: int) -> Writer:
        self._numbers.frombytes(bytes(self._width * self._numbers.itemsize))
        self._outlooks.append(outlook)
        return self._writer

    def rows(self) -> Rows:
        parts = (np.array(self._numbers) * INPUT_PARTS).round().clip(-(2**15), 2**15 - 1)
        inputs = parts.astype(np.int16).reshape(len(self._outlooks), self._width)
        return Rows(inputs, np.array(self._outlooks, np.int8))


def joined(parts: list[Rows]) -> Rows:
    return Rows(*map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class SelfPlay:
    """Its seeds are hashed to 64 bits, so that nobody's test games are among them."""

    largest_batch: ClassVar[int] = 100

    games: tuple[Game[Any], ...]
    networks: Networks
    seed: int

    def play(self, number: int) -> Lesson:
        game, seed = self.games[number % len(self.games)], hashed("training", self.seed, number)
        insight, state = networks.insight(game, seed, self.networks), game.new(seed)
        shape, seats = networks.shape(game), range(game.players)
        sheets, moves = [_Sheet(shape.judge) for _ in seats], _Sheet(shape.instinct)
        gains: list[float] = []
        period, study = insight.period(state), insight.study if number >= WARM_UP else 0.0
        while (actor := state.first_actor) is not None:
            if (now := insight.period(state)) != period:
                period = now
                for seat, sheet in enumerate(sheets):
                    insight.write(state, seat, sheet.row(insight.outlook(state, seat)))
            if shape.instinct and insight.rng.fraction() < TRIED:
                gains += _try_each(insight, state, actor, moves)
            state.perform(actor, _move(insight, state, actor, study))
        return Lesson(
            joined([sheet.rows() for sheet in sheets]),
            np.array([(win_share(state, s), insight.lead(state, s)) for s in seats], np.float32),
            moves.rows(),
            np.array(gains, np.float32),
        )


def _move(insight: Insight, state: State, seat: int, study: float) -> int:
    dice = insight.rng.fraction()
    if dice < SLIPS:
        return insight.rng.pick(insight.candidates(state, seat) or state.legal(seat))
    if dice < study and len(state.legal(seat)) > 1:
        seen = state.observe(seat)
        own = insight.hard(seen)
        return plans.glance(seen, insight) if own is None else own
    return insight.quick(state, seat)


def _try_each(insight: Insight, state: State, seat: int, sheet: _Sheet) -> list[float]:
    """One rollout for each move. It is noisy, but the network takes the mean of many such."""
    choices = insight.choices(state, seat)
    if len(choices) < 2:
        return []
    luck, merits = insight.rng.next(), []
    for action in choices:
        out = sheet.row(insight.outlook(state, seat))
        insight.write_choice(state, seat, out)
        insight.write_move(state, seat, action, out)
        world = state.clone()
        insight.rng.reseed(luck, BOT)
        insight.play_on(world, seat, action)
        merits.append(insight.merit(world, seat))
    mean = fmean(merits)
    return [(merit - mean) / CLEAR_GAIN for merit in merits]
