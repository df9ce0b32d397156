"""Puts phrases into words for players.

A phrase's `says` is a function of a `Voice` and its slots, or else a format string:

    {0}               what stands in its first slot
    {0:card}          a number with its noun: "1 card", "2 cards"
    {0:one}           a phrase as "a gun"; with `each` as "gun", and with `many` as "guns"
    {you:draw}        "draw", or "the Gang draws" when somebody else acts
    {then:show}       "show", or "shows", later in the same sentence
    singular|plural   the second, if the phrase is asked for as `many`
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sundown.core.names import counted, listed
from sundown.effects.grammar import Node, Words

_FORMS = ("one", "each", "many")


@dataclass(frozen=True)
class Voice:
    """Who is spoken of.

    Attributes:
        subject: Who acts; empty for the card's owner, who is spoken to.
        words: More names for the format strings.
        owner: Whose card it is, if anyone's.
    """

    subject: str = ""
    words: Mapping[str, str] = field(default_factory=dict)
    owner: int | None = None
    form: str = "each"

    def say(self, value: Any, form: str = "") -> str:
        if isinstance(value, tuple):
            return listed(self.say(each, form) for each in value)
        if not isinstance(value, Node):
            return "" if value is None else str(value)
        voice = replace(self, form=form) if form else self
        says = value.phrase.says
        if callable(says):
            return says(voice, *value.args)
        if says is None:
            return voice._as_typed(value)
        forms = says.split("|")
        slots = [_Formatted(voice._formatter(arg)) for arg in value.args]
        template = forms[-1] if voice.form == "many" else forms[0]
        return template.format(
            *slots, you=_Formatted(voice.does), then=_Formatted(voice.verb), **voice.words
        )

    def verb(self, verb: str) -> str:
        return verb + ("" if not self.subject else "es" if verb.endswith(("sh", "ch")) else "s")

    def does(self, verb: str) -> str:
        return f"{self.subject} {self.verb(verb)}".strip()

    def _as_typed(self, node: Node) -> str:
        args = iter(node.args)
        items = [
            each for each in node.phrase.items if not (isinstance(each, Words) and each.optional)
        ]
        parts = [each.text if isinstance(each, Words) else self.say(next(args)) for each in items]
        return " ".join(filter(None, parts))

    def _formatter(self, value: Any) -> Callable[[str], str]:
        def formatted(spec: str) -> str:
            if not spec or spec in _FORMS:
                return self.say(value, spec)
            return f"{value:+}" if spec == "+" else counted(abs(value), spec)

        return formatted


@dataclass(frozen=True)
class _Formatted:
    text: Callable[[str], str]

    def __format__(self, spec: str) -> str:
        return self.text(spec)


def with_article(words: str) -> str:
    """
    >>> with_article("gun"), with_article("upgrade"), with_article("other gun")
    ('a gun', 'an upgrade', 'another gun')
    """
    if words.startswith("other "):
        return f"an{words}"
    return f"{'an' if words[:1].lower() in 'aeiou' else 'a'} {words}"
