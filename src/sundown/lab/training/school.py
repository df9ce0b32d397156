"""Learning from rounds of games.

Judges learn by temporal differences, TD(λ). A position's target is mostly what they make of the
positions that followed it, and only in part the game's result, which has far more luck in it.
"""

from collections import deque
from dataclasses import replace

import numpy as np

from sundown.bots.networks import ByOutlook, Networks
from sundown.core.network import ODDS, OUTPUTS
from sundown.lab.training.selfplay import Lesson, Rows, joined
from sundown.lab.training.student import Floats, Student

JUDGE_UNITS = 32
INSTINCT_UNITS = 16  # It is asked about every move of a rollout, so it must be quick.
MEMORY = 800_000  # Rows, the newest.
REUSE = 8  # How often each is learned from.
BATCH = 512
FEWEST = 200  # Rows in a round, for an outlook to get a network.
CHUNK = 1024
# These two fall from the first to the second over a training.
PACE = (2e-3, 3e-4)
LAMBDA = (0.85, 0.6)


class Round:
    """Some games' lessons in one."""

    def __init__(self, lessons: list[Lesson]) -> None:
        self.positions = joined([each.positions for each in lessons])
        self.ends = np.concatenate([each.ends for each in lessons])
        self.lengths = np.array(
            [len(each.positions.inputs) // len(each.ends) for each in lessons for _ in each.ends]
        )
        self.moves = joined([each.moves for each in lessons])
        gains = np.concatenate([each.gains for each in lessons])
        # An instinct tells no chance, so that output is held at even.
        self.gains = np.stack([np.full_like(gains, 0.5), gains], axis=1)
        self.size = len(self.positions.inputs) + len(gains)

    def targets(self, judged: Floats, trace: float) -> Floats:
        """Backwards from every game's end at once. `trace` is the λ."""
        targets, ahead, lasts = np.empty_like(judged), self.ends.copy(), self.lengths.cumsum() - 1
        for back in range(self.lengths.max()):
            going = self.lengths > back
            rows = lasts[going] - back
            targets[rows] = ahead[going]
            known = np.where(np.isnan(judged[rows]), ahead[going], judged[rows])
            ahead[going] = trace * ahead[going] + (1 - trace) * known
        return targets


class Class:
    """The students of one kind of network, by outlook."""

    def __init__(self, known: ByOutlook, units: int, dice: np.random.Generator) -> None:
        self._known, self._units, self._dice = known, units, dice
        self._students: dict[int, Student] = {}

    def learn(self, rows: Rows, targets: Floats, pace: float) -> None:
        for outlook, known in enumerate(self._known):
            own = self._dice.permutation(np.flatnonzero(rows.outlooks == outlook))
            if outlook not in self._students and len(own) >= FEWEST:
                sample = rows.inputs[own[: 8 * CHUNK]]
                self._students[outlook] = Student(sample, known, self._units, self._dice)
            if outlook in self._students and len(own):
                for batch in np.array_split(own, max(1, len(own) // BATCH)):
                    self._students[outlook].learn(rows.inputs[batch], targets[batch], pace)

    def judge(self, rows: Rows) -> Floats:
        """Not a number, where there is no student yet."""
        judged = np.full((len(rows.inputs), OUTPUTS), np.nan, np.float32)
        for outlook, student in self._students.items():
            own = np.flatnonzero(rows.outlooks == outlook)
            for chunk in np.array_split(own, len(own) // CHUNK + 1):
                judged[chunk] = student.judge(rows.inputs[chunk])
        return judged

    def layers(self) -> ByOutlook:
        return tuple(
            self._students[outlook].layers() if outlook in self._students else known
            for outlook, known in enumerate(self._known)
        )


class School:
    def __init__(self, start: Networks, outlooks: int, seed: int) -> None:
        self._start, none = start, (None,) * outlooks
        self._dice = np.random.default_rng(seed)
        self._judges = Class(start.judges or none, JUDGE_UNITS, self._dice)
        self._instincts = Class(start.instincts or none, INSTINCT_UNITS, self._dice)
        self._rounds: deque[Round] = deque()

    def teach(self, lessons: list[Lesson], progress: float) -> float | None:
        """Learn from new games, and go over older ones. Returns the new ones' log loss before."""
        self._rounds.append(Round(lessons))
        loss = self._loss(self._rounds[-1])
        while sum(each.size for each in self._rounds) - self._rounds[0].size > MEMORY:
            self._rounds.popleft()
        pace, trace = (first + (last - first) * progress for first, last in (PACE, LAMBDA))
        for at in [*self._dice.integers(len(self._rounds), size=REUSE - 2), -1, -1]:
            games = self._rounds[at]
            targets = games.targets(self._judges.judge(games.positions), trace)
            self._judges.learn(games.positions, targets, pace)
            self._instincts.learn(games.moves, games.gains, pace)
        return loss

    def networks(self, games: int) -> Networks:
        judges, instincts = self._judges.layers(), self._instincts.layers()
        return replace(self._start, games=games, judges=judges, instincts=instincts)

    def _loss(self, games: Round) -> float | None:
        said = self._judges.judge(games.positions)[:, ODDS].clip(1e-6, 1 - 1e-6)
        won = games.ends[:, ODDS].repeat(games.lengths)
        losses = -won * np.log(said) - (1 - won) * np.log1p(-said)
        return None if np.isnan(losses).all() else float(np.nanmean(losses))
