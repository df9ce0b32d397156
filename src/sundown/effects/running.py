"""What a phrase's meaning works with, and what a pack's lines are sorted into.

A game keeps the steps that wait on a stack of its own. Running one may push others, but only
those that stand inside it, so every effect ends.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from sundown.effects.grammar import Node
from sundown.effects.wording import Voice

MOST_TIMES = 20  # Of "for each".
MOST_OPTIONS = 64
AT_ONCE = "at once"  # The topic of the event that a card waits for anyway, such as being played.


class Option(NamedTuple):
    """One answer. `do` returns False if that does nothing yet. `shows` is a card to draw on it."""

    text: str
    do: Callable[[], bool | None]
    shows: int | None = None


class Ask(NamedTuple):
    """A deed's question. Making it changes nothing, so it is made again whenever it is needed.

    A `secret` one is asked even if it has one answer, or the others would learn that it has.
    """

    prompt: str
    options: Sequence[Option]
    secret: bool = False


Outcome = bool | Ask | None  # Of a deed: False if nothing was done.


class Moment(ABC):
    """One step or rule of one card, as it is carried out.

    Attributes:
        side: Who acts.
        times: What "for each" multiplies it by, or which round of a repeat this is.
        did: Whether the step before it was done, if its phrase `follows`.
    """

    def __init__(self, node: Node, side: int, times: int = 1, did: bool = False) -> None:
        self.node = node
        self.side = side
        self.times = times
        self.did = did

    @abstractmethod
    def push(self, step: Node, times: int = 1, side: int | None = None) -> bool:
        """Have a step run next. Returns False, as nothing has been done yet."""

    @property
    def voice(self) -> Voice:
        """For speaking to the side that acts."""
        return Voice()

    def question(self) -> Ask:
        """Of a step that is waiting for its answer."""
        ask: Ask = self.node(self)
        return distinct(ask)

    def run(self) -> bool | None:
        """Whether the step was done, or None if it must wait for an answer."""
        outcome: Outcome = self.node(self)
        if not isinstance(outcome, Ask):
            return outcome is not False
        if not outcome.options:
            return False
        return None if outcome.secret or len(outcome.options) > 1 else self.answer(0)

    def answer(self, option: int) -> bool:
        return self.question().options[option].do() is not False


def distinct(ask: Ask) -> Ask:
    """No two options may read the same."""
    seen: dict[str, int] = defaultdict(int)
    options = []
    for option in ask.options[:MOST_OPTIONS]:
        seen[option.text] += 1
        again = seen[option.text]
        options.append(option._replace(text=f"{option.text} ({again})") if again > 1 else option)
    return ask._replace(options=options)


def topic_of(lasting: Node) -> str:
    return next(node.phrase.topic for node in lasting.walk() if node.phrase.kind == "rule")


class Script:
    """The clauses of a pack, by when they count. A source is the game's number for a card.

    Attributes:
        standing: For each figure that can be changed, each source's rules for it.
        hearing: For each kind of happening, each source's events with what they then do.
    """

    def __init__(self) -> None:
        self.standing: dict[str, dict[int, list[Node]]] = {}
        self.hearing: dict[str, dict[int, list[tuple[Node, Node]]]] = {}

    def file(self, source: int, clauses: Iterable[Node]) -> list[Node]:
        """Keep a card's lasting clauses, and return those that are done at once."""
        at_once = []
        for clause in clauses:
            if clause.is_step:
                at_once.append(clause)
            elif clause.phrase.kind != "when":
                rule = clause.args[0] if clause.phrase.kind == "while" else clause
                self.standing.setdefault(topic_of(rule), {}).setdefault(source, []).append(rule)
            elif (topic := clause.args[0].phrase.topic) == AT_ONCE:
                at_once.append(clause.args[1])
            else:
                self.hearing.setdefault(topic, {}).setdefault(source, []).append(clause.args)
        return at_once

    def heard_by(self, source: int) -> list[Node]:
        """All that a card does upon events."""
        return [body for cards in self.hearing.values() for _, body in cards.get(source, ())]

    def has_rules(self, source: int) -> bool:
        return any(source in cards for cards in self.standing.values())


def applied(rule: Node, at: Moment, value: Any, subject: Any) -> Any:
    """A figure, once a lasting rule has had its say."""
    at.times = 1
    return rule(at, value, subject)
