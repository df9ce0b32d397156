"""What a companion shows and asks. It is all data: the page draws it and knows no rule.

A *picture* is `{"kind": ..., "label": ...}` and whatever else its drawing needs.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sundown.core.data import Json, as_flag, as_whole
from sundown.core.errors import CompanionError, OptionError
from sundown.core.names import counted, fold, match, quoted
from sundown.core.naming import clean_name, likeness, tidied

LONGEST_LINE = 30
_MOST_TYPED = 1000


def picture(kind: str, label: str, **details: object) -> Json:
    return {"kind": kind, "label": label, **details}


@dataclass(frozen=True)
class Instruction:
    """One thing to do at the real table, or a `warning` that an answer looks wrong."""

    text: str
    why: str
    rule: str
    warning: bool = False


@dataclass(frozen=True)
class Offer:
    """A button, or an option of a question, which can be picked up to `copies` times."""

    id: str
    text: str
    picture: Json | None = None
    copies: int = 1


@dataclass(frozen=True)
class Question:
    """`least` and `most` bound a number, or how many picks or lines there are."""

    id: str
    kind: Literal["number", "switch", "one", "some", "sequence", "lines"]
    label: str
    value: Any
    help: str = ""
    least: int = 0
    most: int = 0
    offers: Sequence[Offer] = ()

    def read(self, value: object, stored: bool = False) -> Any:
        """The value that a user means. Names that were `stored` stay as they were taken."""
        if self.kind == "switch":
            flag = as_flag(value)
            if flag is None:
                raise self._fault(f"must be true or false, not {quoted(value)}")
            return flag
        if self.kind == "number":
            count = as_whole(value)
            if count is None or not self.least <= count <= self.most:
                span = f"from {self.least} to {self.most}"
                raise self._fault(f"must be a whole number {span}, not {quoted(value)}")
            return count
        if self.kind == "one":
            return pick(value, self.offers, f"option of {self.id!r}")
        if self.kind == "lines" and isinstance(value, str):
            value = value.splitlines()
        if not isinstance(value, list | tuple):
            raise self._fault(f"must be a list, not {quoted(value)}")
        if self.kind == "lines":
            value = [line for line in value if not isinstance(line, str) or line.strip()]
        if not self.least <= len(value) <= self.most:
            span = f"{self.least} to {self.most}" if self.least < self.most else str(self.most)
            raise self._fault(f"takes {span}, not {len(value)}")
        return self._lines(value, stored) if self.kind == "lines" else self._picks(value)

    def _picks(self, typed: Iterable[object]) -> list[str]:
        picks = [pick(each, self.offers, f"option of {self.id!r}") for each in typed]
        for offer in self.offers:
            if picks.count(offer.id) > offer.copies:
                raise self._fault(f"can have {offer.text} only {counted(offer.copies, 'time')}")
        return picks

    def _lines(self, typed: Iterable[object], stored: bool) -> list[str]:
        found = [self._line(each, stored) for each in typed]
        look = fold if stored else likeness
        uses = Counter(map(look, found))
        for line in found:
            if uses[look(line)] > 1:
                raise self._fault(f"has {quoted(line)} twice")
        return found

    def _line(self, typed: object, stored: bool) -> str:
        if not isinstance(typed, str) or len(tidied(typed[:_MOST_TYPED])) > LONGEST_LINE:
            raise self._fault(f"takes text of up to {LONGEST_LINE} letters, not {quoted(typed)}")
        # 0.1.0 took names that show as nothing, and its saves must open.
        if stored and len(typed) <= LONGEST_LINE and typed.replace("\u200d", "").isprintable():
            return typed
        try:
            return clean_name(typed, LONGEST_LINE)
        except OptionError as fault:
            raise self._fault(f"cannot take {quoted(typed)}: {fault}") from None

    def _fault(self, text: str) -> CompanionError:
        return CompanionError(f"“{self.label}” {text}")


def pick(typed: object, offers: Iterable[Offer], what: str) -> str:
    """The id that a user means. Some ids are numbers, such as a die's faces."""
    whole = as_whole(typed) if isinstance(typed, int) else None
    name = str(whole) if whole is not None and abs(whole) < 10**9 else typed
    return match(name, [offer.id for offer in offers], what)


def plain(texts: Iterable[str]) -> list[Offer]:
    """Offers that are their own ids."""
    return [Offer(text, text) for text in texts]


def number(
    id: str, label: str, most: int, value: int = 0, least: int = 0, help: str = ""
) -> Question:
    return Question(id, "number", label, value, help, least, most)


def switch(id: str, label: str, help: str = "", value: bool = False) -> Question:
    return Question(id, "switch", label, value, help)


def one(id: str, label: str, offers: Sequence[Offer], value: str = "", help: str = "") -> Question:
    return Question(id, "one", label, value or offers[0].id, help, 1, 1, offers)


def some(
    id: str,
    label: str,
    offers: Sequence[Offer],
    least: int = 0,
    most: int | None = None,
    value: Sequence[str] = (),
    help: str = "",
) -> Question:
    """Any of the offers, once each."""
    return Question(id, "some", label, list(value), help, least, most or len(offers), offers)


def sequence(
    id: str,
    label: str,
    offers: Sequence[Offer],
    least: int,
    most: int,
    value: Sequence[str] = (),
    help: str = "",
) -> Question:
    """Offers keyed in one after another."""
    return Question(id, "sequence", label, list(value), help, least, most, offers)


def lines(
    id: str, label: str, least: int, most: int, value: Sequence[str], help: str = ""
) -> Question:
    """Different names, one to a line."""
    return Question(id, "lines", label, list(value), help, least, most)


@dataclass(frozen=True)
class Fact:
    """A running count, such as the round."""

    label: str
    value: str


@dataclass(frozen=True)
class Placing:
    """A line of a score or a showdown."""

    name: str
    total: str
    details: Sequence[str] = ()
    pictures: Sequence[Json] = ()
    wins: bool = False


@dataclass(frozen=True)
class Screen:
    """One step of a companion. With nothing to press, it is the last.

    Attributes:
        step: A fixed word for it, which saves store.
        checklist: The instructions are ticked off one by one.
        main: The usual way on. It and `buttons` send the answers to `questions`.
        caption: Stands above `buttons`.
        asides: Buttons for what may come in between. They send no answers.
        about: Whose hand or which card it is, where a step comes for several.
    """

    step: str
    title: str
    instructions: Sequence[Instruction] = ()
    pictures: Sequence[Json] = ()
    checklist: bool = False
    placings: Sequence[Placing] = ()
    questions: Sequence[Question] = ()
    main: Offer | None = None
    caption: str = ""
    buttons: Sequence[Offer] = ()
    asides: Sequence[Offer] = ()
    facts: Sequence[Fact] = ()
    about: str = ""

    @property
    def presses(self) -> list[Offer]:
        return [*([self.main] if self.main else []), *self.buttons, *self.asides]

    def is_aside(self, press: str) -> bool:
        return any(offer.id == press for offer in self.asides)


def go_on(text: str = "Next") -> Offer:
    return Offer("next", text)
