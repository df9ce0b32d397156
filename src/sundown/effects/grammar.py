"""A language is a list of phrases. Each says how it is typed, how it is said and what it does.

A pattern is words with slots between them:

    {step}       a phrase of that kind, or one of the language's terminals
    {step?}      the same, or nothing
    {step+and}   one or more, with that word between them
    {1..20}      a number
    [cards]      words that may be left out
"""

from __future__ import annotations

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeVar

from sundown.effects.tokens import Token, tokens

F = TypeVar("F", bound=Callable[..., Any])
Names = Mapping[str, Sequence[str]]
Sort = Literal["word", "number", "name"]

_SHOWN = {"body": "effect", "step": "effect", "deed": "effect", "tests": "test", "lasting": "rule"}
_ITEM = re.compile(r"\{([\w.]+)(\?)?(?:\+(\S+?))?\}|\[(.+?)\]|([^{\[]+)")


class Words(NamedTuple):
    text: str
    tokens: list[Token]
    optional: bool = False

    @staticmethod
    @lru_cache(maxsize=2000)
    def of(text: str, *, optional: bool = False) -> Words:
        return Words(text, tokens(text), optional)


class Slot(NamedTuple):
    kind: str
    optional: bool
    joint: Words | None


class Terminal(ABC):
    """A slot that holds a plain value. `wanted` describes it to someone who has left it out."""

    wanted: str
    sort: Sort = "number"

    @abstractmethod
    def read(self, line: Sequence[Token], at: int) -> Iterator[tuple[int, Any]]:
        """Each value that can begin at this token, after the place where it ends."""

    @abstractmethod
    def examples(self) -> list[str]:
        """Some values, as they are typed."""


class Number(Terminal):
    """From `low` to `high`, but not 0 if it can have a sign."""

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.wanted = f"a number from {low} to {high}"
        if low < 0:
            self.wanted = f"a number from +1 to +{high}, or from -1 to {low}"

    def read(self, line: Sequence[Token], at: int) -> Iterator[tuple[int, int]]:
        sign = line[at].key if at < len(line) and line[at].key in ("+", "-") else ""
        at += bool(sign)
        if at < len(line) and re.fullmatch("[0-9]{1,9}", line[at].key):
            number = int(sign + line[at].key)
            if self.low <= number <= self.high and (number or self.low == 0):
                yield at + 1, number

    def examples(self) -> list[str]:
        if self.low < 0:
            return ["+1", "+2", "+3", "-1", "-2", "-3"]
        return [str(number) for number in range(self.low, min(self.high, self.low + 5) + 1)]


@dataclass(frozen=True, eq=False)
class Phrase:
    """One way to say something.

    Attributes:
        kind: The slots that it fits, such as "deed", "test", "count", "event" or "rule".
        says: Its words for players: see `wording`. Left out, they are the pattern's.
        means: What it does. It gets a `Moment`, and then what stands in its slots.
        code: The number of a word that the compiled rules carry out, in place of `means`.
        topic: The happening that an event waits for, or the figure that a rule changes.
        on: The only kinds of card that it may stand on, if not all.
        scales: "for each" multiplies it, where another deed would be repeated.
        optional: It lets the player decline, so "may" and "up to" need not ask.
        personal: It makes no sense without a side that acts.
        follows: It is told whether the step before it was done.
        needs: What to tell someone who breaks off in the middle of it.
        sign: Its glyph, on a board that draws effects in glyphs.
        repeats: How often its slots can be run, from what stands in them.
    """

    kind: str
    pattern: str
    says: str | Callable[..., str] | None = None
    means: Callable[..., Any] | None = None
    code: int | None = None
    topic: str = ""
    needs: str = ""
    sign: str = ""
    on: tuple[str, ...] = ()
    scales: bool = False
    optional: bool = False
    personal: bool = False
    follows: bool = False
    repeats: Callable[..., int] | None = None

    @cached_property
    def items(self) -> list[Words | Slot]:
        found: list[Words | Slot] = []
        for kind, optional, joint, spare, words in _ITEM.findall(self.pattern):
            if kind:
                found.append(Slot(kind, bool(optional), Words.of(joint) if joint else None))
            elif (spare or words).strip():
                found.append(Words.of((spare or words).strip(), optional=bool(spare)))
        return found

    @cached_property
    def opening(self) -> str:
        """The key of the word that it must begin with, if there is one."""
        first = self.items[0]
        return (
            first.tokens[0].key
            if isinstance(first, Words) and not first.optional and first.tokens
            else ""
        )

    @cached_property
    def outline(self) -> str:
        """The pattern as the manual and the form show it."""
        shown = re.sub(r" ?\[.+?\]", "", self.pattern)
        shown = re.sub(r"\{[\d.]+\}", "N", shown).replace("{signed}", "±N")
        return re.sub(
            r"\{(\w+).*?\}", lambda slot: _SHOWN.get(slot[1], slot[1]).upper(), shown
        ).strip()

    @cached_property
    def passes_on(self) -> bool:
        """Whether it only lets one kind of phrase stand for another."""
        return self.says is self.means is None and bool(re.fullmatch(r"\{\w+\}", self.pattern))


@dataclass(eq=False)
class Node:
    """A phrase as it stands in a line. Calling it with a `Moment` runs it.

    Attributes:
        args: For each slot a node, a tuple of them, a terminal's value or None.
        number: Its place among the steps of its pack, once a game has numbered them.
    """

    phrase: Phrase
    args: tuple[Any, ...]
    start: int = 0
    end: int = 0
    number: int = field(default=-1, init=False)

    def __call__(self, *before: Any) -> Any:
        assert self.phrase.means, self.phrase.pattern
        return self.phrase.means(*before, *self.args)

    @property
    def children(self) -> list[Node]:
        spread = (arg if isinstance(arg, tuple) else (arg,) for arg in self.args)
        return [child for group in spread for child in group if isinstance(child, Node)]

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def is_step(self) -> bool:
        """Whether it can wait on a game's stack."""
        return self.phrase.kind in ("body", "step", "deed")

    @property
    def steps(self) -> int:
        """The most steps that it can take."""
        rounds = self.phrase.repeats(*self.args) if self.phrase.repeats else 1
        return rounds * (self.is_step + sum(child.steps for child in self.children))


@dataclass(frozen=True)
class Setting:
    """Where a line stands: the kind of card, the pack's names, and its owner or its occasion."""

    bearer: str
    names: Names
    side: int | None = None
    occasion: str = ""


class Language:
    """A game's phrases. `named` are the slots that take one of the pack's own names."""

    def __init__(self, named: Sequence[str] = (), **terminals: Terminal) -> None:
        self.named = tuple(named)
        self.phrases: dict[str, list[Phrase]] = {}
        self._terminals = {"signed": Number(-20, 20), **terminals}

    def add(
        self, kind: str, pattern: str, says: Any = None, means: Any = None, **more: Any
    ) -> None:
        self.phrases.setdefault(kind, []).append(Phrase(kind, pattern, says, means, **more))

    def word(self, kind: str, pattern: str, says: Any = None, **more: Any) -> Callable[[F], F]:
        """`add`, as a decorator of the phrase's meaning."""

        def register(means: F) -> F:
            self.add(kind, pattern, says, means, **more)
            return means

        return register

    @property
    def vocabulary(self) -> set[str]:
        items = (item for kind in self.phrases.values() for each in kind for item in each.items)
        return {token.key for item in items if isinstance(item, Words) for token in item.tokens}

    def terminal(self, kind: str) -> Terminal | None:
        if ".." in kind and kind not in self._terminals:
            self._terminals[kind] = Number(*map(int, kind.split("..")))
        return self._terminals.get(kind)

    def fitting(self, kind: str, bearer: str | None) -> list[Phrase]:
        """The phrases of a kind that may stand on such a card; with None, on any."""
        phrases = self.phrases.get(kind, [])
        return [each for each in phrases if not each.on or bearer is None or bearer in each.on]

    def invent(self, setting: Setting, dice: random.Random, kind: str = "clause") -> str:
        """A random line for the fuzzer. It may break a limit, or use a name that the pack lacks."""
        if terminal := self.terminal(kind):
            return dice.choice(terminal.examples())
        if kind in self.named:
            return dice.choice(setting.names.get(kind) or ["nothing"])
        phrases = self.fitting(kind, setting.bearer) or self.phrases[kind]
        weights = [len(phrases) if phrase.passes_on else 1 for phrase in phrases]
        parts = []
        for item in dice.choices(phrases, weights)[0].items:
            if item.optional and dice.random() < 0.7:
                continue
            if isinstance(item, Words):
                parts.append(item.text)
                continue
            parts.append(self.invent(setting, dice, item.kind))
            if item.joint and dice.random() < 0.1:
                parts += [item.joint.text, self.invent(setting, dice, item.kind)]
        return " ".join(parts)
