"""Carries out the phrases of `words.py` that the compiled rules do not know (RV-70 to RV-74)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from sundown.core.bits import has
from sundown.effects import running
from sundown.effects.grammar import Node
from sundown.effects.running import Ask, Script
from sundown.effects.wording import Voice
from sundown.games.revolver.rules import packed
from sundown.games.revolver.rules.parts import MOST, OTHER_SOURCES, Components, voice_of
from sundown.games.revolver.rules.pieces import (
    ANY,
    DESTROY,
    FIRE,
    LAW,
    NONE,
    STEP,
)
from sundown.games.revolver.show import events

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase

MOST_WAITING = 100  # With so many steps on the stack, no more events are heard (RV-74).


class Spot(NamedTuple):
    """A card, and where it lies. One that is not on the table has no `column` or `place`."""

    card: int
    field: int
    column: int = NONE
    place: int = NONE


class Moment(running.Moment):
    """`spot` is where the source lies, if that is known; else "here" is the marker's place."""

    def __init__(
        self, state: Chase, node: Node, side: int, source: int, spot: Spot | None = None
    ) -> None:
        super().__init__(node, side)
        self.state = state
        self.source = source
        self.spot = spot
        self.field = spot.field if spot else state.field

    @property
    def script(self) -> Cardplay:
        assert self.state.pieces.script
        return self.state.pieces.script

    @property
    def card(self) -> int:
        """The source's number as a card. That of a bandit or an ambush is no card's."""
        return self.source - len(OTHER_SOURCES)

    @property
    def code(self) -> int:
        """This step, as the stack holds it."""
        return packed.packed_step(self.node.number, self.side, self.times, self.source)

    @property
    def voice(self) -> Voice:
        return voice_of(self.side, self.side)

    def push(self, step: Node, times: int = 1, side: int | None = None) -> bool:
        state = self.state
        code = coded(step, self.side if side is None else side, self.source, times)
        if packed.word_of(code) != DESTROY or state.field != state.pieces.prison:  # PR-46
            state.pending.append(code)
        return False

    def tell(self, what: str, rule: str = "RV-73") -> None:
        """Announce what has happened, after the source's name."""
        if self.state.watched:
            events.told(self.state, self.code, what, rule)


def coded(step: Node, side: int, source: int, times: int = 1) -> int:
    """A step as the stack holds it."""
    while step.phrase.topic == "side":
        side, step = step.args[0].phrase.code, step.args[1]
    word = step.phrase.code
    if word is None:
        return packed.packed_step(step.number, side, times, source)
    amount = max(-MOST, min(MOST, step.args[0] * times)) if step.args else 1
    return packed.packed_effect(
        word, side, ANY if word == DESTROY and not step.args else amount, source
    )


class Cardplay(Script):
    """A pack's effects. The rules call on it only if the pack uses more than the plain words.

    Attributes:
        steps: Each step with its source, by its number.
        at_once: For each entry, what it does as it is played, dies or is turned up.
    """

    def __init__(self, parts: Components) -> None:
        super().__init__()
        self.steps: list[tuple[Node, int]] = []
        self.at_once: list[list[int]] = []
        self._cards = len(parts.cards)
        self._sides = [card.side for card in parts.cards]
        self._sides += [LAW] * (len(parts.bandits) + len(parts.ambushes))
        for source, entry in enumerate(parts.entries, len(OTHER_SOURCES)):
            for node in (node for clause in entry.effects for node in clause.walk()):
                if node.is_step:
                    node.number = len(self.steps)
                    self.steps.append((node, source))
            steps = self.file(source, entry.effects)
            self.at_once.append([coded(step, self.side_of(source), source) for step in steps])

    @property
    def is_needed(self) -> bool:
        words = (packed.word_of(code) for codes in self.at_once for code in codes)
        return bool(self.standing or self.hearing) or STEP in words

    def fire(self, entry: int) -> int:
        """Take an ambush's FIRE out of its effects, as that is no step (RV-63)."""
        codes = self.at_once[entry]
        self.at_once[entry] = [code for code in codes if packed.word_of(code) != FIRE]
        return sum(packed.amount_of(code) for code in codes if packed.word_of(code) == FIRE)

    def side_of(self, source: int) -> int:
        return self._sides[source - len(OTHER_SOURCES)]

    def moment(self, state: Chase, code: int) -> Moment:
        node, source = self.steps[packed.step_of(code)]
        at = Moment(state, node, packed.side_of(code), source)
        at.times, at.did = packed.amount_of(code), packed.follows_a_deed(code)
        return at

    # Steps

    def resolve_next(self, state: Chase) -> bool:
        """As `effects.resolve_next`."""
        code = state.pending.pop()
        depth = len(state.pending)
        done = self.moment(state, code).run()
        if done is None:
            state.pending.append(code)
        elif done:
            self.note_done(state, depth)
        return done is not None

    def question(self, state: Chase) -> Ask:
        return self.moment(state, state.pending[-1]).question()

    def answer(self, state: Chase, option: int) -> None:
        code = state.pending.pop()
        depth = len(state.pending)
        if self.moment(state, code).answer(option):
            self.note_done(state, depth)

    def note_done(self, state: Chase, depth: int) -> None:
        """A deed was done while so many steps waited. The next of them may want to know."""
        if 0 < depth <= len(state.pending):
            code = state.pending[depth - 1]
            if packed.word_of(code) == STEP and self.steps[packed.step_of(code)][0].phrase.follows:
                state.pending[depth - 1] = packed.after_a_deed(code)

    # Lasting rules

    def _in_play(self, state: Chase, sources: dict[int, Any]) -> Iterator[tuple[int, Spot | None]]:
        """Those of these sources that are living bandits, or lie face up outside the prison."""
        first = len(OTHER_SOURCES)
        for column, side in enumerate((state.gang, state.law)):
            for field, cards in enumerate(side.columns):
                for place, placed in enumerate(cards if field != state.pieces.prison else ()):
                    if (card := packed.card_of(placed)) + first in sources:
                        yield card + first, Spot(card, field, column, place)
        for source in sources:
            bandit = source - first - self._cards
            if bandit >= 0 and has(state.alive, bandit):
                yield source, None

    def rules(self, state: Chase, topic: str) -> list[Moment]:
        """The lasting rules on a topic that now hold."""
        found = []
        if sources := self.standing.get(topic):
            for source, spot in self._in_play(state, sources):
                side = self.side_of(source)
                found += [Moment(state, rule, side, source, spot) for rule in sources[source]]
        for code in state.this_turn:
            at = self.moment(state, code)
            at.node = at.node.args[0]
            if running.topic_of(at.node) == topic:
                found.append(at)
        return found

    def _own_rules(self, state: Chase, topic: str, spot: Spot) -> list[Moment]:
        source = spot.card + len(OTHER_SOURCES)
        rules = self.standing.get(topic, {}).get(source, ())
        return [Moment(state, rule, self.side_of(source), source, spot) for rule in rules]

    def _figure(self, rules: list[Moment], value: Any, subject: Any = None) -> Any:
        for at in rules:
            value = running.applied(at.node, at, value, subject)
        return value

    def firepowers(self, state: Chase, seat: int, field: int) -> list[int]:
        """Of each card in a column, without its Power tokens."""
        cards = [packed.card_of(placed) for placed in state.side(seat).columns[field]]
        found = [state.pieces.firepower[card] for card in cards]
        if cards and field != state.pieces.prison:
            shared = self.rules(state, "firepower")
            for place, card in enumerate(cards):
                spot = Spot(card, field, seat, place)
                rules = self._own_rules(state, "own firepower", spot) + shared
                if rules and self._sides[card] == seat:
                    found[place] = max(0, self._figure(rules, found[place], spot))
        return found

    def bonus(self, state: Chase, seat: int, field: int) -> int:
        """What lasting rules add to a side's total at a battlefield."""
        if field == state.pieces.prison:
            return 0
        rules = [at for at in self.rules(state, "total") if at.field == field]
        return int(self._figure(rules, 0, seat))

    def cost(self, state: Chase, card: int) -> int:
        spot = Spot(card, state.field)
        rules = self._own_rules(state, "own cost", spot) + self.rules(state, "cost")
        return max(0, min(MOST, int(self._figure(rules, state.pieces.cost[card], spot))))

    def allows(self, state: Chase, topic: str, subject: Spot | None = None) -> bool:
        return bool(self._figure(self.rules(state, topic), True, subject))

    def can_destroy(self, state: Chase, column: int, place: int) -> bool:
        card = packed.card_of(state.side(column).columns[state.field][place])
        return self.allows(state, "destroy", Spot(card, state.field, column, place))

    # Events

    def hear(self, state: Chase, topic: str, subject: Any) -> None:
        """Have what waits for this happening run next: the Gang's column first (RV-72)."""
        if sources := self.hearing.get(topic):
            for source, spot in reversed(list(self._in_play(state, sources))):
                if spot is None or spot.field == state.field:
                    self._heard(state, topic, source, spot, subject)

    def _heard(
        self, state: Chase, topic: str, source: int, spot: Spot | None, subject: Any
    ) -> None:
        for event, body in reversed(self.hearing.get(topic, {}).get(source, ())):
            at = Moment(state, event, self.side_of(source), source, spot)
            if len(state.pending) < MOST_WAITING and event(at, subject):
                at.push(body)

    def played(self, state: Chase, card: int, column: int) -> None:
        """`column` is where it now lies last, or NONE."""
        place = NONE if column == NONE else len(state.side(column).columns[state.field]) - 1
        self.hear(state, "played", Spot(card, state.field, column, place))

    def left(self, state: Chase, card: int, field: int) -> None:
        """A card has left the table."""
        self.hear(state, "left", Spot(card, field))
        self._heard(state, "this left", card + len(OTHER_SOURCES), None, None)
