"""Finds the phrases in a line, and notes what could have come where it stops making sense."""

from __future__ import annotations

from typing import Any, NamedTuple

from sundown.effects.grammar import Language, Node, Phrase, Setting, Slot, Sort, Words
from sundown.effects.tokens import SEPARATORS, Token, tokens

Ends = dict[int, Any]  # For each token at which a reading can end, the best such reading.

_CLAUSES = Slot("clause", False, Words.of(";"))


class Expected(NamedTuple):
    """Something that may come next. `hint` is the whole phrase, or what a value must be."""

    text: str
    sort: Sort
    hint: str


def _tidy(line: list[Token]) -> list[Token]:
    """Without the separators that separate nothing."""
    before = [";", *(token.key for token in line)]
    pairs = zip(before, line, strict=False)
    return [token for last, token in pairs if not (last in SEPARATORS and token.key in SEPARATORS)]


class Parse:
    """Every reading is tried once from each token, so no line takes long.

    Where there are two, an "and" or an "or" belongs to the nearest phrase that can take it.
    A `hasty` parse finds the same clauses sooner, but not what is expected.

    Attributes:
        clauses: The whole line, or None if it is not whole.
        reached: The first token that no reading could take; `expected` is what might stand there.
        missing: The slots for names that could have stood there, if the pack had any.
        needs: The advice of a phrase that broke off there, if it has any.
    """

    def __init__(
        self,
        language: Language,
        setting: Setting,
        text: str,
        *,
        anywhere: bool = False,
        hasty: bool = False,
    ) -> None:
        self.language = language
        self.setting = setting
        self.bearer = None if anywhere else setting.bearer
        self._hasty = hasty
        self.line = _tidy(tokens(text))
        self.reached = 0
        self.expected: dict[str, Expected] = {}
        self.missing: set[str] = set()
        self.needs = ""
        self._known: dict[tuple[str, int], Ends] = {}
        size = len(self.line) - bool(self.line and self.line[-1].key in SEPARATORS)
        found = self._slot(_CLAUSES, 0, None).get(size)
        self.clauses: tuple[Node, ...] | None = found if size else ()

    def _reaches(self, at: int) -> bool:
        if at > self.reached:
            self.reached, self.expected, self.missing, self.needs = at, {}, set(), ""
        return at == self.reached

    def _expect(self, at: int, text: str, sort: Sort, hint: str) -> None:
        if not self._hasty and self._reaches(at):
            self.expected.setdefault(text, Expected(text, sort, hint))

    def _words(self, words: Words, at: int, sort: Sort, hint: str) -> int | None:
        for count, token in enumerate(words.tokens):
            if at + count == len(self.line) or not self.line[at + count].stands_for(token.key):
                if count or not words.optional:
                    self._expect(at + count, words.text[token.start if count else 0 :], sort, hint)
                return None
        return at + len(words.tokens)

    def _name(self, kind: str, at: int) -> Ends:
        ends: Ends = {}
        names = self.setting.names.get(kind, ())
        if not names and self._reaches(at):
            self.missing.add(kind)
        for name in names:
            words = Words.of(name)
            end = self._words(words, at, "name", kind) if words.tokens else None
            if end is not None:
                typed = [token.text.casefold() for token in self.line[at:end]]
                if end not in ends or typed == [token.text.casefold() for token in words.tokens]:
                    ends[end] = name
        return ends

    def _kind(self, kind: str, at: int) -> Ends:
        if (kind, at) in self._known:
            return self._known[kind, at]
        ends: Ends = {}
        if self._hasty and at == len(self.line):
            return ends
        if terminal := self.language.terminal(kind):
            ends = dict(terminal.read(self.line, at))
            for example in () if ends else terminal.examples():
                self._expect(at, example, terminal.sort, terminal.wanted)
        elif kind in self.language.named:
            ends = self._name(kind, at)
        key = self.line[at].key if at < len(self.line) else None
        for phrase in self.language.fitting(kind, self.bearer):
            if self._hasty and phrase.opening and phrase.opening != key:
                continue
            for end, args in self._phrase(phrase, at).items():
                if end not in ends:
                    span = self.line[at].start, self.line[end - 1].end
                    ends[end] = args[0] if phrase.passes_on else Node(phrase, args, *span)
        self._known[kind, at] = ends
        return ends

    def _slot(self, slot: Slot, at: int, phrase: Phrase | None) -> Ends:
        singles = self._kind(slot.kind, at)
        if slot.joint is None:
            return {**singles, at: None} if slot.optional else singles
        key = f"{slot.kind} {slot.joint.text}", at
        if key not in self._known:
            ends = {end: (value,) for end, value in singles.items()}
            for end in sorted(singles, reverse=True):
                hint = phrase.outline if phrase else "another effect"
                after = self._words(slot.joint, end, "word", hint)
                for last, rest in (
                    {} if after is None else self._slot(slot, after, phrase)
                ).items():
                    ends.setdefault(last, (singles[end], *rest))
            self._known[key] = ends
        return self._known[key]

    def _phrase(self, phrase: Phrase, start: int) -> Ends:
        partial: Ends = {start: ()}
        for item in phrase.items:
            longer: Ends = {}
            for at in sorted(partial, reverse=True):
                if isinstance(item, Slot):
                    for end, value in self._slot(item, at, phrase).items():
                        longer.setdefault(end, (*partial[at], value))
                    continue
                after = self._words(item, at, "word", phrase.outline)
                if after is not None:
                    longer.setdefault(after, partial[at])
                elif phrase.needs and at == self.reached > start:
                    self.needs = phrase.needs
                if item.optional:
                    longer.setdefault(at, partial[at])
            partial = longer
            if not partial:
                break
        return partial
