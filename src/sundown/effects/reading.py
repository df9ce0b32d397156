"""Reads a line for a pack or for a form: its clauses, its mistake, or what may come next."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sundown.core.fields import Field
from sundown.core.names import listed, nearest, quoted
from sundown.core.schema import TypedDict
from sundown.effects.grammar import Language, Node, Setting, Sort
from sundown.effects.parsing import Expected, Parse
from sundown.effects.tokens import tokens

LONGEST_LINE = 300
MOST_CLAUSES = 6
MOST_STEPS = 100
_MOST_LISTED = 12
_TIPS = {"or": "a choice begins with 'either', as in 'either draw 1 or draw 2'"}


@dataclass
class Misread(Exception):
    """A mistake, between two places in the line. `suggestion` could stand there instead."""

    problem: str
    start: int
    end: int
    suggestion: str | None = None

    @classmethod
    def at(cls, node: Node, problem: str) -> Misread:
        return cls(f"at character {node.start + 1}, {problem}", node.start, node.end)


class NextWord(TypedDict):
    """Something that may come next. `typed` is the whole line once it is taken."""

    text: str
    sort: Sort
    hint: str
    typed: str


class Flaw(TypedDict):
    """`start` and `end` count characters from 0. `typed` is the line with the suggestion in it."""

    message: str
    start: int
    end: int
    suggestion: str | None
    typed: str | None


class Draft(TypedDict):
    """A line that is being typed. With neither a sentence nor a mistake, it is unfinished."""

    sentence: str | None
    next: list[NextWord]
    mistake: Flaw | None


@dataclass(frozen=True)
class Reader:
    """Reads the lines of one card. `check` raises `Misread` for what only its game forbids."""

    language: Language
    setting: Setting
    check: Callable[[Sequence[Node], Setting], None]

    def read(self, text: str, before: Sequence[Node] = ()) -> tuple[Node, ...]:
        """The clauses of a line, which follow those `before`. Raises `Misread`."""
        parse = self._parse(text, hasty=True)
        return self._clauses(self._parse(text) if parse.clauses is None else parse, text, before)

    def read_field(self, field: Field) -> tuple[Node, ...]:
        """The same for a pack, where an effect may also be a list of lines."""
        if not field.given:
            return ()
        lines = field.items(0, MOST_CLAUSES) if isinstance(field.value, list | tuple) else [field]
        clauses: list[Node] = []
        for line in lines:
            try:
                clauses += self.read(line.text("", LONGEST_LINE), clauses)
            except Misread as mistake:
                line.fail(mistake.problem)
        if len(clauses) > MOST_CLAUSES:
            field.fail(f"has {len(clauses)} effects: the limit is {MOST_CLAUSES}")
        return tuple(clauses)

    def draft(self, text: str, say: Callable[[tuple[Node, ...]], str]) -> Draft:
        offers: list[NextWord] = []
        try:
            parse = self._parse(text)
            offers = _offers(parse, text)
            if parse.clauses is None and offers:
                return Draft(sentence=None, next=offers, mistake=None)
            return Draft(sentence=say(self._clauses(parse, text)), next=offers, mistake=None)
        except Misread as wrong:
            better = wrong.suggestion and text[: wrong.start] + wrong.suggestion + text[wrong.end :]
            mistake = Flaw(
                message=wrong.problem,
                start=wrong.start,
                end=wrong.end,
                suggestion=wrong.suggestion,
                typed=better,
            )
            return Draft(sentence=None, next=offers, mistake=mistake)

    def _parse(self, text: str, *, hasty: bool = False) -> Parse:
        if len(text) > LONGEST_LINE:
            problem = f"has {len(text)} characters: the limit is {LONGEST_LINE}"
            raise Misread(problem, LONGEST_LINE, len(text))
        return Parse(self.language, self.setting, text, hasty=hasty)

    def _clauses(self, parse: Parse, text: str, before: Sequence[Node] = ()) -> tuple[Node, ...]:
        if parse.clauses is None:
            self._refuse_misplaced(text)
            raise _misread(parse, text)
        if len(parse.clauses) > MOST_CLAUSES:
            problem = f"this makes {len(parse.clauses)} effects: the limit is {MOST_CLAUSES}"
            raise Misread.at(parse.clauses[MOST_CLAUSES], problem)
        last = before[-1] if before else None
        for clause in parse.clauses:
            _check_followers(clause, follows=bool(last and last.is_step))
            last = clause
            if clause.steps > MOST_STEPS:
                problem = f"this could take {clause.steps} steps: the limit is {MOST_STEPS}"
                raise Misread.at(clause, problem)
        self.check(parse.clauses, self.setting)
        return parse.clauses

    def _refuse_misplaced(self, text: str) -> None:
        """The line may be sound, but on another kind of card."""
        clauses = Parse(self.language, self.setting, text, anywhere=True).clauses or ()
        for node in reversed([node for clause in clauses for node in clause.walk()]):
            if node.phrase.on and self.setting.bearer not in node.phrase.on:
                bearers = listed(node.phrase.on)
                raise Misread.at(
                    node, f"{quoted(text[node.start : node.end])} is only for {bearers}"
                )


def _check_followers(node: Node, *, follows: bool) -> None:
    """An "if you did" must come right after a step, or it would never hold."""
    if node.phrase.topic == "did" and not follows:
        problem = "'if you did' needs a deed right before it; under a colon, join them with 'and'"
        raise Misread.at(node, problem)
    passes = follows and node.phrase.topic == "side"
    for place, child in enumerate(node.children):
        _check_followers(child, follows=passes or (node.phrase.kind == "body" and place > 0))


def _joined(head: str, text: str) -> str:
    head = head.rstrip()
    return f"{head}{'' if not head or text[0] in ':;' else ' '}{text} "


def _offers(parse: Parse, text: str) -> list[NextWord]:
    """What can follow the line, or finish the word that it ends in."""
    expected = list(parse.expected.values())
    if parse.reached < len(parse.line):
        last = parse.line[parse.reached]
        if last.end < len(text):
            return []
        begun = last.text.casefold()
        expected = [each for each in expected if _first_word(each).casefold().startswith(begun)]
        text = text[: last.start]
    return [
        NextWord(text=each.text, sort=each.sort, hint=each.hint, typed=_joined(text, each.text))
        for each in expected
    ]


def _first_word(expected: Expected) -> str:
    return tokens(expected.text)[0].text


def _menu(expected: list[Expected]) -> str:
    """Values first, then words."""
    wanted = [each.hint for each in expected if each.sort == "number"]
    wanted += [repr(each.text) for each in expected if each.sort != "number"]
    wanted = list(dict.fromkeys(wanted))
    return listed(
        wanted if len(wanted) <= _MOST_LISTED else [*wanted[:_MOST_LISTED], "others"], "or"
    )


def _misread(parse: Parse, text: str) -> Misread:
    expected = list(parse.expected.values())
    words = [_first_word(each) for each in expected if each.sort != "number"]
    last = parse.line[parse.reached - 1].text if parse.reached else ""
    if parse.reached == len(parse.line):
        last = last if last.isalpha() and not parse.needs else quoted(text.strip())
        problem = f"is unfinished: {last} needs {parse.needs or _menu(expected)}"
        return Misread(problem, len(text), len(text))
    token = parse.line[parse.reached]
    near = nearest(token.text, words)
    is_word = token.text.isalpha() and not token.key.isdigit()
    known = token.key in parse.language.vocabulary
    if not words:
        tip = f"{last} needs {_menu(expected)}"
    elif token.key in _TIPS:
        near, tip = None, _TIPS[token.key]
    elif token.key.isdigit() and last.isalpha() and len(words) == len(expected):
        tip = f"{last} takes no number"
    elif known and is_word and ";" in parse.expected:
        near, tip = None, f"join terms with ';', or go on with {_menu(expected)}"
    elif near:
        tip = f"did you mean {near!r}?"
    else:
        tip = f"here can come {_menu(expected)}"
        if parse.missing and is_word:
            tip += f"; no entry of the pack has such a {listed(sorted(parse.missing), 'or')}"
    fault = "unknown effect word" if is_word and not known else "cannot read"
    place = f" at character {token.start + 1}" if token.start else ""
    problem = f"{fault} {quoted(token.text.casefold())}{place}: {tip}"
    return Misread(problem, token.start, token.end, near)
