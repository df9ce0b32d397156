"""The review of a game: one seat's winning chances, and its costliest decisions.

Each decision is judged from an observation, so by what the seat knew then. A first look at all of
them finds suspects. Those are tried again in fresh deals, since the worst of many noisy figures is
mostly noise, and only a loss that stands out then is called a mistake. The first look also gives
the verdict, and a last one at the clearest mistakes makes puzzles of them.

Search would blame a slow hand, so a real-time game brings a critic of its own.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import fmean

from sundown.bots.advice.hints import Advice, Step
from sundown.bots.advice.moments import critique
from sundown.bots.advice.puzzles import is_clear, solutions
from sundown.bots.advice.reasons import reasons
from sundown.bots.advice.trials import Budget, Estimate, Trials
from sundown.bots.advice.verdict import Verdict, cost, kept
from sundown.core.critique import Fault
from sundown.core.data import Json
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
    """The decision made after `move` moves.

    Attributes:
        chance: What the move that was played left.
        situation: The round, and how the seat stood.
        action: The move that was played.
        actions: What the seat was offered, as a board needs it.
        solutions: If it makes a puzzle, every action that is as good as `better`.
    """

    move: int
    prompt: str
    played: str
    chance: float
    better: Advice
    situation: str = ""
    action: int = -1
    actions: list[Json] = field(default_factory=list, repr=False)
    solutions: list[int] = field(default_factory=list)

    @classmethod
    def of(cls, fault: Fault) -> "Mistake":
        steps = [Step(*step) for step in fault.better]
        better = Advice(steps, round(fault.better_chance, 3), fault.reason)
        chance, solutions = round(fault.chance, 3), fault.solutions
        return cls(fault.move, fault.title, fault.played, chance, better, solutions=solutions)

    def placed(self, state: State, seat: int, action: int) -> "Mistake":
        """The same, with what the game at that move adds."""
        game, clock = state.game, state.clock()
        offered = state.legal_actions(seat)
        if clock and clock.race:
            waits = [a for a in offered if state.reaction_ms(seat, a) is None]
            offered = sorted({*waits, *state.race_actions(seat), action})
        actions = [
            {**game.details(state, seat, a), "id": a, "text": game.describe(state, seat, a)}
            for a in offered
        ]
        situation = game.situation(state.view(seat), seat) or f"Move {self.move + 1}"
        return replace(self, situation=situation, action=action, actions=actions)

    @property
    def loss(self) -> float:
        return self.better.chance - self.chance


@dataclass(frozen=True)
class Report:
    """`decisions` were judged; too few give no verdict. The costliest mistake is first."""

    chart: list[Point]
    decisions: int
    mistakes: list[Mistake]
    verdict: Verdict | None = None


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
        verdict: Set once each decision has had its first look, which is about half the work.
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
        self._costs: list[Estimate] = []
        self._kept = 0.0
        self._clear: set[int] = set()
        self._retried = self._solved = 0
        self.verdict: Verdict | None = None
        self.report: Report | None = None

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        looked = len(self._points) / len(self._decisions) if self._decisions else 0.0
        later = 0.3 * self._retried / MOST_SUSPECTS + 0.14 * self._solved / MOST_MISTAKES
        return 1.0 if self.report else 0.55 * looked + later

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
                self._decisions, self.report = [], self._criticised(end, rewound)
            else:
                self._decisions = self._find_decisions(end)
        state, history = rewound(self._points[-1].move if self._points else 0), end.history()
        while self.report is None:
            if len(self._points) < len(self._decisions):
                move = self._decisions[len(self._points)]
                for made in history[state.move_count : move]:
                    state.step(*made)
                self._look(state, history[move][1], len(self._decisions))
                if len(self._points) == len(self._decisions):
                    self.verdict = Verdict.of(self._costs, self._kept)
            elif self._retried < len(self._suspects):
                suspect = self._suspects[self._retried]
                self._retry(rewound(suspect.move), history[suspect.move][1], suspect)
                self._retried += 1
            elif clear := [m for m in self._mistakes if m.move in self._clear]:
                self._solve(rewound(clear[0].move), clear[0])
            else:
                chart = self._chart(end)
                self.report = Report(chart, len(self._points), self._mistakes, self.verdict)
            if seconds is not None and time.monotonic() - start > seconds:
                break
        return self

    def _criticised(self, end: State, rewound: Callable[[int], State]) -> Report:
        found = critique(end, self._seat)
        chart = [Point(move, round(chance, 3)) for move, chance in found.chances.items()]
        costliest = sorted(found.faults, key=lambda fault: fault.chance - fault.better_chance)
        history = end.history()
        mistakes = [
            Mistake.of(fault).placed(rewound(fault.move), *history[fault.move])
            for fault in costliest[:MOST_MISTAKES]
        ]
        if found.decisions and (stake := found.lost + found.kept):
            total = sum(fault.better_chance - fault.chance for fault in found.faults)
            self.verdict = Verdict.graded(found.lost / stake, 0.0, total)
        return Report(chart + self._ending(end), found.decisions, mistakes, self.verdict)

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
        trials.run(Budget(self._deals, self._seconds and 0.55 * self._seconds / decisions))
        self._points.append(Point(move, trials.chance(played).mean))
        self._costs.append(cost(trials, played))
        self._kept += kept(trials, played)
        best = trials.ranked()[0]
        lead = trials.lead(best, played)
        if lead.mean > LEAST_LOSS:
            self._suspects.append(_Suspect(move, best, lead.mean - lead.error))
            self._suspects.sort(key=lambda suspect: -suspect.loss)
            del self._suspects[MOST_SUSPECTS:]

    def _retry(self, state: State, played: int, suspect: _Suspect) -> None:
        move, better, seat = suspect.move, suspect.better, self._seat
        budget = Budget(10 * self._deals, self._seconds and 0.3 * self._seconds / MOST_SUSPECTS)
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
            found = Mistake(move, state.prompt(seat), state.describe(seat, played), chance, advice)
            self._mistakes.append(found.placed(state, seat, played))
            self._mistakes.sort(key=lambda mistake: -mistake.loss)
            del self._mistakes[MOST_MISTAKES:]
            if is_clear(lead):
                self._clear.add(move)

    def _solve(self, state: State, mistake: Mistake) -> None:
        budget = Budget(5 * self._deals, self._seconds and 0.2 * self._seconds / MOST_MISTAKES)
        seen, better = state.observe(self._seat), mistake.better.steps[0].id
        good = solutions(seen, mistake.action, better, budget, self._seed - mistake.move - 1)
        self._mistakes[self._mistakes.index(mistake)] = replace(mistake, solutions=good)
        self._clear.remove(mistake.move)
        self._solved += 1

    def _chart(self, end: State) -> list[Point]:
        """In a long game, neighbours are averaged, which also evens out their noise."""
        count = min(MOST_POINTS, len(self._points))
        cuts = [len(self._points) * part // max(count, 1) for part in range(count + 1)]
        runs = [self._points[first:last] for first, last in pairwise(cuts)]
        chart = [Point(run[0].move, round(fmean(p.chance for p in run), 3)) for run in runs]
        return chart + self._ending(end)

    def _ending(self, end: State) -> list[Point]:
        return [Point(end.move_count, win_share(end, self._seat))] * end.is_over
