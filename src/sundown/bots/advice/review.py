"""The review of a game: one seat's winning chances, and its costliest decisions.

Each decision is judged from an observation, so by what the seat knew then. A first look at all of
them finds suspects. Those are tried again in fresh deals, since the worst of many noisy figures is
mostly noise, and only a loss that stands out then is called a mistake.

Search would blame a slow hand, so a real-time game brings a critic of its own.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from sundown.bots.advice.hints import Advice, Step
from sundown.bots.advice.moments import critique
from sundown.bots.advice.reasons import reasons
from sundown.bots.advice.trials import Budget, Trials
from sundown.core.critique import Fault
from sundown.core.rng import checked_seed
from sundown.core.state import State
from sundown.core.tactics import win_share

MOST_MISTAKES = 3
MOST_SUSPECTS = 8
MOST_POINTS = 40
# A mistake loses at least this much of a win, and this many standard errors, over enough deals.
LEAST_LOSS = 0.02
SURE = 3.0
ENOUGH_DEALS = 15


@dataclass(frozen=True)
class Point:
    """The chance of winning when `move` moves had been made."""

    move: int
    chance: float


@dataclass(frozen=True)
class Mistake:
    """The decision made after `move` moves. `chance` is what the move that was played left."""

    move: int
    prompt: str
    played: str
    chance: float
    better: Advice

    @classmethod
    def of(cls, fault: Fault) -> "Mistake":
        steps = [Step(*step) for step in fault.better]
        better = Advice(steps, round(fault.better_chance, 3), fault.reason)
        return cls(fault.move, fault.title, fault.played, round(fault.chance, 3), better)

    @property
    def loss(self) -> float:
        return self.better.chance - self.chance


@dataclass(frozen=True)
class Report:
    """`decisions` were judged. The costliest mistake comes first."""

    chart: list[Point]
    decisions: int
    mistakes: list[Mistake]


@dataclass(frozen=True)
class _Suspect:
    move: int
    better: int
    loss: float


class Review:
    """A review under way. It holds no state of the game, so it is cheap to pass between processes.

    >>> import sundown
    >>> state = sundown.load("revolver").new(seed=7)
    >>> _ = state.playout(seed=1)
    >>> report = Review(seat=0, deals=2).work(state).report
    >>> report.chart[-1].chance == (0 in state.result().winners)
    True

    Args:
        deals: For the first look at each decision. A suspect gets ten times as many.
        seconds: About how long all of it may take, with fewer deals if need be.

    Attributes:
        report: None until the work is done.
    """

    def __init__(
        self, seat: int, deals: int = 60, seconds: float | None = None, seed: int = 0
    ) -> None:
        budget = Budget.checked(deals, seconds)
        self._deals, self._seconds = budget.deals, budget.seconds
        self._seat, self._seed = seat, checked_seed(seed)
        self._decisions: list[int] | None = None
        self._points: list[Point] = []
        self._suspects: list[_Suspect] = []
        self._mistakes: list[Mistake] = []
        self._retried = 0
        self.report: Report | None = None

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        looked = len(self._points) / len(self._decisions) if self._decisions else 0.0
        return 1.0 if self.report else 0.6 * looked + 0.39 * self._retried / MOST_SUSPECTS

    def work(
        self,
        end: State,
        seconds: float | None = None,
        rewound: Callable[[int], State] | None = None,
    ) -> "Review":
        """Go on with the game that led to `end`, for about `seconds` or until it is done.

        `rewound` does what `end.rewound` does, for a caller who has a quicker way.
        """
        start, rewound = time.monotonic(), rewound or end.rewound
        if self._decisions is None:
            self._seat = end.observe(self._seat).seat  # It refuses a seat that the game lacks.
            if end.game.info.critic:
                self._decisions, self.report = [], self._criticised(end)
            else:
                self._decisions = self._find_decisions(end)
        state, history = rewound(self._points[-1].move if self._points else 0), end.history()
        while self.report is None:
            if len(self._points) < len(self._decisions):
                move = self._decisions[len(self._points)]
                for made in history[state.move_count : move]:
                    state.step(*made)
                self._look(state, history[move][1], len(self._decisions))
            elif self._retried < len(self._suspects):
                suspect = self._suspects[self._retried]
                self._retry(rewound(suspect.move), history[suspect.move][1], suspect)
                self._retried += 1
            else:
                mistakes = sorted(self._mistakes, key=lambda mistake: -mistake.loss)
                self.report = Report(self._chart(end), len(self._points), mistakes[:MOST_MISTAKES])
            if seconds is not None and time.monotonic() - start > seconds:
                break
        return self

    def _criticised(self, end: State) -> Report:
        found = critique(end, self._seat)
        chart = [Point(move, round(chance, 3)) for move, chance in found.chances.items()]
        costliest = sorted(found.faults, key=lambda fault: fault.chance - fault.better_chance)
        mistakes = [Mistake.of(fault) for fault in costliest[:MOST_MISTAKES]]
        return Report(chart + self._ending(end), found.decisions, mistakes)

    def _find_decisions(self, end: State) -> list[int]:
        """The moves at which the seat had a choice that search can judge."""
        state, tactics, found = end.rewound(0), end.game.tactics(self._seed), []
        for move, (seat, action) in enumerate(end.history()):
            chooses = seat == self._seat and len(state.legal_actions(seat)) > 1
            if chooses and tactics.hard(state.observe(seat)) is None:
                found.append(move)
            state.step(seat, action)
        return found

    def _look(self, state: State, played: int, decisions: int) -> None:
        move = state.move_count
        trials = Trials(state.observe(self._seat), self._seed + 2 * move, [played])
        trials.run(Budget(self._deals, self._seconds and 0.6 * self._seconds / decisions))
        self._points.append(Point(move, trials.chance(played).mean))
        best = trials.ranked()[0]
        lead = trials.lead(best, played)
        if lead.mean > LEAST_LOSS:
            self._suspects.append(_Suspect(move, best, lead.mean - lead.error))
            self._suspects.sort(key=lambda suspect: -suspect.loss)
            del self._suspects[MOST_SUSPECTS:]

    def _retry(self, state: State, played: int, suspect: _Suspect) -> None:
        move, better, seat = suspect.move, suspect.better, self._seat
        budget = Budget(10 * self._deals, self._seconds and 0.35 * self._seconds / MOST_SUSPECTS)
        trials = Trials(state.observe(seat), self._seed + 2 * move + 1, [played, better])
        trials.keep([played, better])
        trials.run(budget)
        if trials.deals < ENOUGH_DEALS:
            trials.run(Budget(ENOUGH_DEALS - trials.deals))
        lead = trials.lead(better, played)
        if lead.mean >= max(LEAST_LOSS, SURE * lead.error):
            reason = reasons(trials, [better, played], budget.part(0.3), "your move")[better]
            advice = Advice.of(trials, better, trials.chance(better).mean, reason)
            chance = round(trials.chance(played).mean, 3)
            self._mistakes.append(
                Mistake(move, state.prompt(seat), state.describe(seat, played), chance, advice)
            )

    def _chart(self, end: State) -> list[Point]:
        """In a long game, neighbours are averaged, which also evens out their noise."""
        count = min(MOST_POINTS, len(self._points))
        cuts = [len(self._points) * part // max(count, 1) for part in range(count + 1)]
        runs = [self._points[first:last] for first, last in pairwise(cuts)]
        chart = [Point(run[0].move, round(fmean(p.chance for p in run), 3)) for run in runs]
        return chart + self._ending(end)

    def _ending(self, end: State) -> list[Point]:
        return [Point(end.move_count, win_share(end, self._seat))] * end.is_over
