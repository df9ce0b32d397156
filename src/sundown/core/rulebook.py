"""A game's `RULES.md`, by rule id.

A rule is a line `- **CE-1** [standing] Text.`, with any further lines indented.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sundown.core.names import match

_RULE = re.compile(r"- \*\*([A-Z]+-\d+)\*\* \[([a-z-]+)\] (.*)", re.DOTALL)


@dataclass(frozen=True)
class Rule:
    """One rule. `standing` is printed, sourced, recalled, ruling or stand-in."""

    id: str
    text: str
    standing: str
    section: str


class Rulebook:
    """The rules of one game, in the order of its `RULES.md`."""

    def __init__(self, markdown: str) -> None:
        self._rules: dict[str, Rule] = {}
        section = ""
        for block in re.split(r"\n(?=\S)", markdown):
            if block.startswith("#"):
                section = block.strip("# \n")
            elif found := _RULE.match(block):
                rule_id, standing, text = found.groups()
                lines = (line.strip() for line in text.strip().splitlines())
                self._rules[rule_id] = Rule(rule_id, "\n".join(lines), standing, section)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def __len__(self) -> int:
        return len(self._rules)

    def __contains__(self, rule_id: object) -> bool:
        return rule_id in self._rules

    def __getitem__(self, rule_id: str) -> Rule:
        """The rule with that id, or `UnknownName`."""
        return self._rules[match(rule_id, self._rules, "rule")]

    def search(self, words: str) -> list[Rule]:
        """The rules that share words with the question, best first."""
        asked = set(re.findall(r"[\w-]+", words.casefold()))
        shared = {
            rule: len(asked & set(re.findall(r"[\w-]+", f"{rule.id} {rule.text}".casefold())))
            for rule in self
        }
        return sorted((rule for rule in self if shared[rule]), key=lambda rule: -shared[rule])
