"""Carries out the phrases of `words.py` that the compiled rules do not know (WM-90 to WM-93)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sundown.effects import running
from sundown.effects.grammar import Node
from sundown.effects.running import Ask, Script
from sundown.games.whistle_mountain.rules import goods, pieces, scoring, steps, triggers
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Term
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

MOST_WAITING = 100  # With so many steps on the stack, no more events are heard (WM-92).
MOST_WAYS = 16  # Of paying one price.

# The occasions that a tile's `trigger` can name, in the order of their numbers in `pieces`.
OCCASIONS = ("forge", "dock", "field", "scaffolded", "machined", "promoted", "flood", "end")


class Moment(running.Moment):
    def __init__(self, state: Canyon, node: Node, side: int, tile: int) -> None:
        super().__init__(node, side)
        self.state = state
        self.tile = tile
        self.owner = state.sides[side]

    def push(self, step: Node, times: int = 1, side: int | None = None) -> bool:
        acting = self.side if side is None else side
        self.state.push(Step(steps.REPEAT, acting, term=step.number, count=times))
        return False

    def tell(self, verb: str, rest: str) -> None:
        """Announce what the side does."""
        if self.state.watched:
            events.told(self.state, self.side, self.tile, verb, rest)

    def score(self, points: int) -> None:
        self.owner.effect_vp += points
        if self.state.watched and points:
            events.scored(self.state, self.side, points, self.tile)


class _Tally(Moment):
    """At the end nothing is asked and nothing changes, so each step is added up at once."""

    points = 0

    def push(self, step: Node, times: int = 1, side: int | None = None) -> bool:
        if step.phrase.code is None:
            self.times = times
            step(self)
        else:
            self.points += times * scoring.term_vp(self.owner, self.state.box.terms[step.number])
        return False

    def score(self, points: int) -> None:
        self.points += points


class Cardplay(Script):
    """A pack's effects. The rules call on it only if the pack uses more than the plain words."""

    def __init__(self, box: Box) -> None:
        super().__init__()
        self.box = box

    @property
    def is_needed(self) -> bool:
        words = (term.word for term in self.box.terms)
        return bool(self.standing or self.hearing) or pieces.PHRASE in words

    def add(self, tile: int, clauses: Sequence[Node]) -> int:
        """Add a line's terms to the box. Returns the first that is done at once, or NONE."""
        at_once = self.file(tile, clauses)
        first = NONE
        for step in reversed(at_once):
            first = self._number(tile, step, first)
        for clause in clauses:
            if clause.phrase.kind == "when" and clause.args[1] not in at_once:
                self._number(tile, clause.args[1], NONE)
        return first

    def _number(self, tile: int, step: Node, then: int) -> int:
        inner = [self._number(tile, child, NONE) for child in step.children if child.is_step]
        word = pieces.PHRASE if step.phrase.code is None else step.phrase.code
        amount = step.args[0] if step.args and word != pieces.PHRASE else 0
        step.number = len(self.box.terms)
        self.box.terms.append(Term(tile, word, amount, inner[0] if inner else NONE, then, step))
        return step.number

    # Steps

    def _moment(self, state: Canyon, step: Step) -> Moment:
        term = self.box.terms[step.term]
        at = Moment(state, term.node, step.side, term.tile)
        at.times, at.did = max(1, step.count), step.did
        return at

    def resolve(self, state: Canyon, step: Step) -> None:
        depth = len(state.steps)
        at = self._moment(state, step)
        done = at.run()
        if done is None:
            state.push(Step(steps.CHOOSE, at.side, term=step.term, count=at.times, did=at.did))
        elif done:
            self.note_done(state, depth)

    def question(self, state: Canyon, step: Step) -> Ask:
        return self._moment(state, step).question()

    def answer(self, state: Canyon, step: Step, option: int) -> None:
        depth = len(state.steps)
        if self._moment(state, step).answer(option):
            self.note_done(state, depth)

    def note_done(self, state: Canyon, depth: int) -> None:
        """A deed was done while so many steps waited. The next of them may want to know."""
        while depth and state.steps[depth - 1].kind == steps.TOLL:
            depth -= 1
        step = state.steps[depth - 1] if depth else None
        waits = step and step.kind in (steps.TERM, steps.REPEAT)
        if step and waits and self.box.terms[step.term].node.phrase.follows:
            told = Step(step.kind, step.side, term=step.term, count=step.count, did=True)
            state.steps[depth - 1] = told

    # Lasting rules

    def figure(self, state: Canyon, side: int, topic: str, value: Any, subject: Any = None) -> Any:
        """A figure, once a player's upgrades and abilities have had their say."""
        if sources := self.standing.get(topic):
            for tile in triggers.powers(state, side):
                for rule in sources.get(tile, ()):
                    value = running.applied(rule, Moment(state, rule, side, tile), value, subject)
        return value

    def ways(self, state: Canyon, side: int, price: int) -> list[int]:
        """The price, and what it can be turned into by paying one resource for another."""
        ways: list[int] = self.figure(state, side, "ways", [price])
        return ways

    def affordable_ways(self, state: Canyon, side: int, price: int) -> list[int]:
        """Those that the player can pay, and that come to different payments."""
        stock = state.sides[side].stock
        found: dict[int, int] = {}
        for way in self.ways(state, side, price):
            if not goods.shortfall(stock, way):
                wild = goods.count(way, goods.ANY) * goods.one(goods.ANY)
                found.setdefault(goods.spend(stock.copy(), way) + wild, way)
        return list(found)[:MOST_WAYS]

    # Events

    def hear(self, state: Canyon, side: int, topic: str, subject: Any = None) -> None:
        """Have what a player's upgrades and abilities do upon this happening run next."""
        if topic in self.hearing:
            for tile in reversed(triggers.powers(state, side)):
                self.hear_tile(state, side, topic, tile, subject)

    def hear_occasion(self, state: Canyon, side: int, trigger: int, subject: int = NONE) -> None:
        self.hear(state, side, OCCASIONS[trigger], subject)

    def hear_machine(self, state: Canyon, topic: str, machine: int, subject: Any = None) -> None:
        """A machine's own events act for its builder."""
        for piece in state.grid.built if topic in self.hearing else ():
            if piece.tile == machine and piece.side != state.gang:
                self.hear_tile(state, piece.side, topic, machine, subject)

    def hear_tile(self, state: Canyon, side: int, topic: str, tile: int, subject: Any) -> None:
        for event, body in reversed(self.hearing[topic].get(tile, ())):
            at = Moment(state, event, side, tile)
            if len(state.steps) < MOST_WAITING and event(at, subject):
                at.push(body)

    def end_vp(self, state: Canyon, side: int, tile: int) -> int:
        """What an upgrade or an ability scores at the end."""
        piece = self.box.tiles[tile]
        bodies = [body for _, body in self.hearing.get("end", {}).get(tile, ())]
        if piece.trigger == pieces.ON_END:
            bodies += [term.node for term in self.box.terms_of(piece.effect)]
        if not bodies:
            return 0
        tally = _Tally(state, bodies[0], side, tile)
        for body in bodies:
            tally.push(body)
        return tally.points
