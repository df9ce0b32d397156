"""A game's `RULES.md`, by rule id and by question.

A rule is a line `- **CE-1** [standing] _Title._ Text. (Why: reason.) (Source: S1.)`, with any
further lines indented. The title and the two notes are optional.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from sundown.core.data import Json, as_whole
from sundown.core.errors import OptionError
from sundown.core.info import GameInfo, Options
from sundown.core.names import match, quoted
from sundown.rulebook.finder import Index, Passage
from sundown.rulebook.modes import Mode, steered

LONGEST_QUESTION = 300
# Rules below this share of the best score are left out.
_WEAKEST = 0.3

STANDINGS = {
    "printed": "Printed rule",
    "sourced": "From another source",
    "recalled": "Recalled, not checked",
    "ruling": "Our ruling",
    "stand-in": "Our stand-in",
}

_RULE = re.compile(
    r"- \*\*(?P<id>[A-Z]+-\d+)\*\* \[(?P<standing>[a-z-]+)\] (?:_(?P<title>[^_]+)\._ )?"
    r"(?P<text>.*?)(?: \(Why: (?P<why>.*?)\))?(?: \(Source: [^)]*\))?"
)
_ID = re.compile(r"[A-Z]+-\d+")
_TYPED_ID = re.compile(r"\b([A-Z]+)\W?(\d+)\b")


def options_in(settings: Iterable[str]) -> dict[str, str]:
    """Options as a command line or an address gives them.

    >>> options_in(["belle", "expert = no", ""])
    {'belle': 'true', 'expert': 'no'}
    """
    parts = (setting.partition("=") for setting in settings if setting.strip())
    return {key.strip(): value.strip() if equals else "true" for key, equals, value in parts}


@dataclass(frozen=True)
class Rule:
    """One rule.

    Attributes:
        text: Light Markdown, which may end in a table.
        standing: printed, sourced, recalled, ruling or stand-in.
        why: The reason for a ruling, or "".
    """

    id: str
    text: str
    standing: str
    section: str
    title: str = ""
    why: str = ""


class Rulebook:
    """The rules of one game, in the order of its `RULES.md`.

    `wording` is the text of its `wording.toml`, which helps `search`, and `info` knows its options.
    """

    def __init__(self, markdown: str, wording: str = "", info: GameInfo | None = None) -> None:
        self._rules: dict[str, Rule] = {}
        self._wording = wording
        self._info = info
        section = ""
        for block in re.split(r"\n(?=\S)", markdown):
            first, *more = (line.strip() for line in block.strip().split("\n"))
            if first.startswith("#"):
                section = first.strip("# ")
            elif found := _RULE.fullmatch(first):
                parts = found.groupdict("") | {"text": "\n".join([found["text"], *more])}
                self._rules[found["id"]] = Rule(section=section, **parts)

    def __setstate__(self, state: Json) -> None:
        """A pickle of 0.1.0 has no `info`, and may hold an index of another shape."""
        self._rules, self._wording = state["_rules"], state["_wording"]
        self._info = state.get("_info")

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def __len__(self) -> int:
        return len(self._rules)

    def __contains__(self, rule_id: object) -> bool:
        return rule_id in self._rules

    def __getitem__(self, rule_id: str) -> Rule:
        """The rule with that id, or `UnknownName`."""
        return self._rules[match(rule_id, self._rules, "rule")]

    def search(
        self,
        words: str,
        limit: int = 10,
        *,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> list[Rule]:
        """The rules that answer a question, best first. Any that it names by id come first.

        The rules of a mode lead where the question names it, or `players` and `options` play it.

        >>> import sundown
        >>> best = sundown.rules("colt-express").search("belle punches the marshall")[0]
        >>> best.id, best.standing, best.text
        ('BE-42', 'printed', 'The Marshal in her spot is a victim of her Punch.')

        Raises:
            OptionError: If the question is not text of at most 300 characters, or the limit
                is below 1, or for players or options that the game cannot have.
        """
        if not isinstance(words, str) or len(words) > LONGEST_QUESTION:
            raise OptionError(
                f"a question must be text of at most {LONGEST_QUESTION} characters,"
                f" not {quoted(words)}"
            )
        most = as_whole(limit)
        if most is None or most < 1:
            raise OptionError(f"limit must be a whole number from 1, not {quoted(limit)}")
        named: list[Rule] = []

        def take_id(typed: re.Match[str]) -> str:
            rule = self._rules.get(f"{typed[1]}-{int(typed[2])}")
            named.extend([rule] if rule else [])
            return "" if rule else typed[0]

        question = _TYPED_ID.sub(take_id, words.upper())
        found = self._ranked(question, self._table(players, options or {}))
        return list(dict.fromkeys(named + found))[:most]

    def _table(self, players: int | None, options: Mapping[str, object]) -> Options:
        """What is known of the table. With its players, the other options have their defaults."""
        if self._info is None:
            return {}
        if players is not None:
            count, settled = self._info.resolve(players, options)
            return {**settled, "players": count}
        known, what = self._info.options, f"{self._info.title} option"
        named = {match(name, known, what): value for name, value in options.items()}
        return {name: known[name].read(value) for name, value in named.items() if value is not None}

    def _ranked(self, question: str, table: Options) -> list[Rule]:
        ids, asked = list(self._rules), self._index.read(question)
        modes = [Mode(**mode) for mode in self._helps.get("modes", {}).values()]
        scores = steered(
            {ids[place]: score for place, score in self._index.scores(asked).items()},
            {rule.id: rule.section for rule in self},
            [(mode, mode.weight(asked, table)) for mode in modes],
        )
        least = _WEAKEST * max(scores.values(), default=0)
        fit = [rule for rule in self if rule.id in scores and scores[rule.id] >= least]
        return sorted(fit, key=lambda rule: -scores[rule.id])

    @cached_property
    def _helps(self) -> Json:
        return tomllib.loads(self._wording)

    @cached_property
    def _index(self) -> Index:
        questions = self._helps.get("questions", {})
        passages = [
            Passage(
                [rule.title, *questions.get(rule.id, [])],
                _ID.sub("", rule.text),
                _ID.sub("", f"{rule.section} {rule.why}"),
                self._helps.get("cases", {}).get(rule.id, ""),
            )
            for rule in self
        ]
        return Index(passages, self._helps.get("names", {}))
