# Compiled by mypyc.
"""The search of `master`: as that of `hard`, but each candidate's follow-ups are searched too.

A plan is a first move, and the later moves of the same seat at which it departs from `quick`. It
knows a later decision only by the seat's own moves before it, so it cannot use hidden cards.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from sundown.bots.rollouts import doubt
from sundown.core.bits import lowest
from sundown.core.insight import Insight
from sundown.core.rng import BOT, Rng
from sundown.core.state import Observation, State

NONE: Final = -1
PATH_MASK: Final = (1 << 44) - 1
LEAST_GAIN: Final = 1e-6
FEWEST_WORLDS: Final = 12  # Before a plan is dropped for being clearly worse.
SURE: Final = 3.0  # In standard errors.
TRUST: Final = 10.0  # An instinct counts for as much as so many worlds.
WIDTH: Final = 4  # The moves that each sweep adds to those tried at a fork.
TRIFLE: Final = 0.001  # In merit.


@final
class Fork:
    """A later decision of the seat. Its `path` is a hash of the seat's moves up to there."""

    def __init__(self, path: i64, world: State, action: i64) -> None:
        self.path = path
        self.world = world
        self.action = action


@final
class Plan:
    """Its `merits` are by world. It is improved fork by fork, in sweeps that try ever more."""

    def __init__(self, first: i64, head_start: float) -> None:
        self.first = first
        self.head_start = head_start
        self.moves: dict[int, int] = {}  # By path.
        self.merits: list[float] = []
        self.sweep: i64 = 0
        self.depth: i64 = 0
        self.forks: list[Fork] | None = None  # None when the plan has changed.
        self.path: i64 = NONE
        self.untried: list[int] = []  # At that path, the likeliest last.
        self.tried: set[int] = set()
        self.found_any = False  # In this sweep.
        self.settled_at: i64 = 0  # It has nothing more to try until there are so many worlds.

    def total(self) -> float:
        total = self.head_start
        for merit in self.merits:
            total += merit
        return total

    def may_beat(self, best: Plan) -> bool:
        worlds = float(len(self.merits))
        squares = 0.0
        for at, merit in enumerate(self.merits):
            squares += (merit - best.merits[at]) * (merit - best.merits[at])
        # Squares about 0, and not about their mean, as a rare world may yet turn the tables.
        return self.total() - best.total() + SURE * math.sqrt(squares) > TRIFLE * worlds


@final
class Search:
    def __init__(self, seen: Observation, insight: Insight, spent: Callable[[int], float]) -> None:
        self.seen = seen
        self.seat: i64 = seen.seat
        self.insight = insight
        self.spent = spent
        self.dice = Rng(insight.rng.next(), BOT)
        self.worlds: list[State] = []
        self.lucks: list[int] = []
        self.share = 1.0
        self.done: i64 = 0  # Rollouts, and how many of those went on planning.
        self.planned: i64 = 0
        self.next_look: i64 = FEWEST_WORLDS

    def best(self, policy: dict[int, float]) -> int:
        """By successive halving. `policy` is filled as by the search of `hard`."""
        insight, seat = self.insight, self.seat
        usual = insight.favourite(self.seen)
        first = self.seen.sample(self.dice.next())
        self.share = insight.share(first, seat)
        others = [action for action in insight.candidates(first, seat) if action != usual]
        leanings = insight.leanings(first, seat)
        plans = [Plan(action, TRUST * leanings.get(action, 0.0)) for action in [usual, *others]]
        alive = plans.copy()
        if len(alive) > 1:
            self._choose_pace(alive)
        plans[0].head_start += insight.head_start()
        while len(alive) > 1:
            self._halve(alive)
        insight.rng.take_state_of(self.dice)
        for plan in plans:
            policy[plan.first] = 1.0 if plan is alive[0] else doubt(alive[0].merits, plan.merits)
        return alive[0].first

    def _choose_pace(self, alive: list[Plan]) -> None:
        """The first world tells how many rollouts there is time for. If many, begin again."""
        insight = self.insight
        insight.hurried, insight.far = True, False
        self.add_world(alive)
        if float(self.done) * self.share >= float(insight.ample) * self.spent(self.done):
            insight.hurried, insight.far = False, True
            self.worlds, self.lucks = [], []
            for plan in alive:
                plan.merits = []

    def _halve(self, alive: list[Plan]) -> None:
        """One stage. It ends early if enough of the plans are clearly no better than the best."""
        half = (len(alive) + 1) // 2
        later = float((half - 1).bit_length())
        until = self.share - max(0.0, self.share - self.spent(self.done)) * later / (later + 1.0)
        while len(alive) > half and self.spent(self.done) < until:
            due = float(self.planned) < self.insight.planning * float(self.done)
            if not (due and self.improve(alive)):
                self.add_world(alive)
                if len(self.worlds) >= self.next_look:
                    self.next_look += self.next_look // 3
                    alive.sort(key=Plan.total, reverse=True)
                    alive[1:] = [plan for plan in alive[1:] if plan.may_beat(alive[0])]
        alive.sort(key=Plan.total, reverse=True)
        del alive[half:]

    def _is_over(self) -> bool:
        return self.spent(self.done) >= self.share

    def add_world(self, alive: list[Plan]) -> None:
        """A world counts only if every plan had its turn in it."""
        self.worlds.append(self.insight.imagine(self.seen, self.dice.next()))
        self.lucks.append(self.dice.next())
        merits: list[float] = []
        for plan in alive:
            if self._is_over():
                self.worlds.pop()
                self.lucks.pop()
                return
            merits.append(self._merit(plan, len(self.worlds) - 1))
        for at, plan in enumerate(alive):
            plan.merits.append(merits[at])

    def improve(self, alive: list[Plan]) -> bool:
        """Whether any plan had something left to try."""
        before = self.done
        for plan in alive:
            if len(self.worlds) >= max(1, plan.settled_at) and not self._is_over():
                action = self._next_change(plan)
                if action != NONE:
                    self._try_change(plan, action)
        self.planned += self.done - before
        return self.done > before

    def _next_change(self, plan: Plan) -> i64:
        """A move to try at the plan's `path`, or NONE at the end of a sweep."""
        while not plan.untried:
            forks = plan.forks
            if forks is None:
                forks = plan.forks = []
                self._play(plan, len(self.worlds) - 1, forks)
            if plan.depth >= len(forks):
                plan.settled_at = 0 if plan.found_any else 2 * len(self.worlds)
                plan.sweep += 1
                plan.depth, plan.forks, plan.found_any = 0, None, False
                return NONE
            fork = forks[plan.depth]
            plan.depth += 1
            plan.path = fork.path
            options = self.insight.follow_ups(fork.world, self.seat)
            for action in options[: WIDTH * (plan.sweep + 1)]:
                if action != fork.action and _longer(fork.path, action) not in plan.tried:
                    plan.untried.append(action)
            plan.untried.reverse()
        plan.found_any = True
        return plan.untried.pop()

    def _try_change(self, plan: Plan, action: i64) -> None:
        """Keep it if it does better over all the worlds. One that falls behind is dropped early."""
        plan.tried.add(_longer(plan.path, action))
        was = plan.moves.get(plan.path, NONE)
        plan.moves[plan.path] = action
        merits: list[float] = []
        gain = 0.0
        worlds: i64 = len(self.worlds)
        for at in range(worlds):
            merits.append(self._merit(plan, at))
            gain += merits[at] - plan.merits[at]
            if (gain < LEAST_GAIN and at >= worlds // 4) or (at + 1 < worlds and self._is_over()):
                plan.moves[plan.path] = was
                return
        plan.merits = merits
        plan.forks = None

    def _merit(self, plan: Plan, at: i64) -> float:
        return self.insight.merit(self._play(plan, at, None), self.seat)

    def _play(self, plan: Plan, at: i64, forks: list[Fork] | None) -> State:
        """One rollout in the world of that number, which notes its `forks` if asked to."""
        insight, seat = self.insight, self.seat
        self.done += 1
        world = self.worlds[at].clone()
        insight.rng.reseed(self.lucks[at], BOT)
        until = insight.period(world) + insight.horizon()
        path = _longer(0, plan.first)
        world.perform(seat, plan.first)
        actors = world.actor_mask()
        while actors and insight.period(world) < until:
            actor = lowest(actors)
            action: i64 = plan.moves.get(path, NONE) if actor == seat and plan.moves else NONE
            if action == NONE or not world.allows(actor, action):
                action = insight.quick(world, actor)
            if actor == seat:
                if forks is not None:
                    forks.append(Fork(path, world.clone(), action))
                path = _longer(path, action)
            world.perform(actor, action)
            actors = world.actor_mask()
        return world


def _longer(path: i64, action: i64) -> i64:
    return (path * 65599 + action + 1) & PATH_MASK


def glance(seen: Observation, insight: Insight) -> int:
    """The best candidate by one rollout of each, in one world: how it plays in training."""
    usual = insight.favourite(seen)
    world, luck = insight.imagine(seen, insight.rng.next()), insight.rng.next()
    others = [action for action in insight.candidates(world, seen.seat) if action != usual]
    best, most = usual, -1e9
    for action in [usual, *others] if others else others:
        trial = world.clone()
        insight.rng.reseed(luck, BOT)
        insight.play_on(trial, seen.seat, action)
        merit = insight.merit(trial, seen.seat) + (insight.head_start() if action == usual else 0.0)
        if merit > most:
            best, most = action, merit
    return best
