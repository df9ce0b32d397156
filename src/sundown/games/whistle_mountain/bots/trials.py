"""Values the phrases that the bots have no figure for, by trying them on a copy of the table.

The copy runs the phrases. Where they come down to plain words, those get the bots' own figures.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.games.whistle_mountain.rules import bank, effects, goods, pieces, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import HOME
from sundown.games.whistle_mountain.rules.steps import Step

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.bots.worth import Worth
    from sundown.games.whistle_mountain.rules.state import Canyon

SHIP_AT_HOME = 2.5  # In VP, while there is time to fly it again.
MOST_STEPS = 300  # Of one trial. Whatever is left then counts for nothing.


class _Trial:
    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.effort = MOST_STEPS
        assert worth.box.script
        self.script = worth.box.script

    def copy(self, state: Canyon) -> Canyon:
        world = state.copy()
        world.rng.reseed(0, 0)
        return world

    def share(self, side: int) -> float:
        """How much a side's gain counts for the player who tries."""
        return 1.0 if side == self.worth.side else -1.0 / max(1, int(self.worth.box.players) - 1)

    def change(self, before: Canyon, after: Canyon) -> float:
        """What the phrases themselves did to the table."""
        total = 0.0
        for side in range(before.players):
            old, new, worth = before.sides[side], after.sides[side], self.worth.on(before, side)
            gain = float(new.effect_vp - old.effect_vp)
            for kind, (had, has) in enumerate(zip(old.stock, new.stock, strict=True)):
                gain += sum(worth.good(kind, held) for held in range(had, has))
                gain -= sum(worth.good(kind, held) for held in range(has, had))
            cards = len(new.hand) - len(old.hand)
            gain += worth.cards(cards) if cards >= 0 else cards * worth.cards(1)
            gain += SHIP_AT_HOME * worth.future * (new.ships.count(HOME) - old.ships.count(HOME))
            total += self.share(side) * gain
        return total

    def settle(self, world: Canyon, depth: int) -> tuple[Canyon, float]:
        """Run the steps above `depth`. Returns the table then, and the plain words' worth."""
        total = 0.0
        while len(world.steps) > depth and self.effort > 0:
            self.effort -= 1
            step = world.steps.pop()
            if step.kind == steps.CHOOSE:
                world, gain = self._choose(world, step)
                total += gain
            elif step.kind in (steps.TERM, steps.REPEAT):
                total += self._term(world, step)
        return world, total

    def answer(self, state: Canyon, step: Step, option: int) -> tuple[Canyon, float]:
        world = self.copy(state)
        self.script.answer(world, step, option)
        return self.settle(world, len(state.steps))

    def _choose(self, state: Canyon, step: Step) -> tuple[Canyon, float]:
        ask = self.script.question(state, step)
        tried = [self.answer(state, step, n) for n in range(1 if ask.secret else len(ask.options))]
        sign = self.share(step.side)
        return max(tried, key=lambda each: sign * (self.change(state, each[0]) + each[1]))

    def _term(self, world: Canyon, step: Step) -> float:
        term = world.box.terms[step.term]
        if term.word in (pieces.PHRASE, pieces.VP):
            effects.resolve(world, step)
            return 0.0
        if step.kind == steps.TERM and term.then != NONE:
            world.push(Step(steps.TERM, step.side, term=term.then))
        worth, stock = self.worth.on(world, step.side), world.sides[step.side].stock
        if term.word == pieces.PAY:
            return self._pay(world, step, worth)
        times = max(1, int(step.count))
        gain = max(0.0, worth.term(term)) * times
        if gain or term.word == pieces.GAIN:
            self.script.note_done(world, len(world.steps))
        if term.word == pieces.GAIN and not goods.count(term.amount, goods.ANY):
            goods.add(stock, goods.times(term.amount, times))
            return 0.0
        return self.share(step.side) * gain

    def _pay(self, world: Canyon, step: Step, worth: Worth) -> float:
        term = world.box.terms[step.term]
        ways = self.script.affordable_ways(world, step.side, term.amount)
        if not ways or not bank.affords(world, step.side, term.amount):
            return 0.0
        inner = world.box.terms[term.inner]
        if inner.word != pieces.PHRASE and worth.term(inner) <= worth.cost(ways[0]):
            return 0.0
        self.script.note_done(world, len(world.steps))
        wild = goods.count(ways[0], goods.ANY) * goods.one(goods.ANY)
        cost = worth.cost(wild)
        goods.spend(world.sides[step.side].stock, ways[0])
        world.push(Step(steps.TERM, step.side, term=term.inner))
        return -self.share(step.side) * cost


def effect(worth: Worth, first: int) -> float:
    """What an effect, from this term on, would bring the player now."""
    trial = _Trial(worth)
    world = trial.copy(worth.state)
    world.steps, world.looking = [Step(steps.TERM, worth.side, term=first)], []
    world, gain = trial.settle(world, 0)
    return gain + trial.change(worth.state, world)


def option(worth: Worth, step: Step, number: int) -> float:
    """What an answer to the waiting question would bring."""
    trial = _Trial(worth)
    ask = trial.script.question(worth.state, step)
    shown = ask.options[number].shows
    if ask.secret and shown is not None:
        return worth.effect(worth.box.tiles[shown].effect)
    state = trial.copy(worth.state)
    state.steps.pop()
    world, gain = trial.answer(state, step, number)
    world, more = trial.settle(world, _past_followers(world))
    return gain + more + trial.change(state, world)


def _past_followers(world: Canyon) -> int:
    """The depth below the steps that hang on whether this one was done."""
    depth = len(world.steps)
    while depth and world.steps[depth - 1].did:
        depth -= 1
    return depth
