# Compiled by mypyc.
"""Bots with a person's limits: they take time to react, they forget, and they slip (MO-63)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.rng import MASK
from sundown.core.state import Observation
from sundown.core.tactics import Tactics
from sundown.games.motley_west.rules.actions import WAIT, hit_at, name_action, named_seats
from sundown.games.motley_west.rules.pieces import NAMING, face_of, stamp_of
from sundown.games.motley_west.rules.sample import lot
from sundown.games.motley_west.rules.state import MotleyState

NORMAL_WINDOW: Final = 15


@final
class Wits:
    """How good a player is.

    Attributes:
        quickest, slowest: Its reaction in ticks at the normal pace. Other paces stretch it.
        recall: As in `State.sample`.
        slip: How often it takes a near miss for a match: a red scarf for a red hat, or an armed
            Outlaw for an unarmed one.
        fumble: How often it points at one wrong pile.
    """

    def __init__(
        self, quickest: i64, slowest: i64, recall: float, slip: float, fumble: float
    ) -> None:
        self.quickest = quickest
        self.slowest = slowest
        self.recall = recall
        self.slip = slip
        self.fumble = fumble


EASY: Final = Wits(11, 20, 0.6, 0.2, 0.12)
MEDIUM: Final = Wits(8, 14, 0.8, 0.08, 0.05)
HARD: Final = Wits(5, 9, 0.95, 0.02, 0.01)


@final
class Reflexes(Tactics[MotleyState]):
    def easy(self, seen: Observation[MotleyState]) -> int:
        return self.play(seen, EASY)

    def medium(self, seen: Observation[MotleyState]) -> int:
        return self.play(seen, MEDIUM)

    def hard(self, seen: Observation[MotleyState]) -> int | None:
        return self.play(seen, HARD)

    def play(self, seen: Observation[MotleyState], wits: Wits) -> int:
        # The same seed all game long, so that what was forgotten stays forgotten.
        mind = seen.sample(self.seed, wits.recall)
        pair = self._believed(mind, wits)
        if mind.phase == NAMING:
            return self._point(seen.legal_actions, pair, wits)
        if pair == WAIT or not mind.may_hit(seen.seat):
            return WAIT
        usual = wits.quickest + self.rng.below(wits.slowest - wits.quickest + 1)
        tick = usual * mind.setup.window_ticks // NORMAL_WINDOW
        return hit_at(tick) if tick < mind.ticks() else WAIT

    def _believed(self, mind: MotleyState, wits: Wits) -> i64:
        """The action that names the richest match it thinks it knows of, or WAIT."""
        best: i64 = WAIT
        most: i64 = -1
        for second in range(mind.players):
            for first in range(second):
                if self._seems_a_match(mind, first, second, wits):
                    points = mind.setup.points
                    worth: i64 = points[mind.top(first)] + points[mind.top(second)]
                    if worth > most:
                        best = name_action(first, second)
                        most = worth
        return best

    def _seems_a_match(self, mind: MotleyState, first: i64, second: i64, wits: Wits) -> bool:
        if not mind.knows_top(first) or not mind.knows_top(second):
            return False
        one: i64 = mind.piles[first][-1]
        other: i64 = mind.piles[second][-1]
        if mind.setup.matches(face_of(one), face_of(other)):
            return True
        # Nobody slips over two cards that last showed side by side, as in a verdict.
        if not mind.setup.close(face_of(one), face_of(other)) or stamp_of(one) == stamp_of(other):
            return False
        return lot((self.seed & MASK) + one, other) < wits.slip

    def _point(self, legal: list[int], pair: i64, wits: Wits) -> int:
        pairs = legal[1:]
        if pair == WAIT:
            return self.rng.pick(pairs)
        if len(pairs) == 1 or self.rng.fraction() >= wits.fumble:
            return pair
        meant = set(named_seats(pair))
        return self.rng.pick([near for near in pairs if len(meant & set(named_seats(near))) == 1])
