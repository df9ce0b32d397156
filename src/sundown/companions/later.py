"""Answers that have been undone. Each waits for its screen, whatever is changed before it."""

from contextlib import suppress
from typing import NamedTuple

from sundown.companions.screen import Question, Screen
from sundown.core.data import Json
from sundown.core.errors import SundownError


class Place(NamedTuple):
    """Which screen of a game this is: the guide's `moment`, and its `step` and `about`."""

    moment: str
    step: str
    about: str


class Given(NamedTuple):
    """An answer, and where it was given."""

    place: Place
    answer: Json


class Later:
    """The next to redo comes first.

    Attributes:
        renamed: For a name that has been retyped since, what it is now.
    """

    def __init__(self, waiting: list[Given], renamed: dict[str, str]) -> None:
        self.waiting = waiting
        self.renamed = renamed

    def count(self, place: Place) -> int:
        """How many answers wait for this screen and for those after it."""
        for passed, (then, _) in enumerate(self.waiting):
            if place in (then, then._replace(about=self.renamed.get(then.about, then.about))):
                return len(self.waiting) - passed
        return 0

    def values(self, place: Place, screen: Screen) -> Json:
        """What was answered here, as far as the questions still take it."""
        answer, values = self._answer(place), {}
        for question in screen.questions:
            if question.id in answer:
                with suppress(SundownError):
                    value = self._as_now(answer[question.id], question)
                    values[question.id] = question.read(value, stored=True)
        return values

    def press(self, place: Place, screen: Screen) -> str | None:
        """The button that was pressed here, if the whole answer still applies."""
        was = self._answer(place).get("press")
        press = next((offer.id for offer in screen.presses if offer.id == was), None)
        if press is None or screen.is_aside(press):
            return press
        return press if len(self.values(place, screen)) == len(screen.questions) else None

    def give_way(self, given: Given, screen: Screen) -> None:
        """Drop the answer that a new one replaces, and those whose screens have been passed."""
        count = self.count(given.place)
        if not count:
            return
        del self.waiting[:-count]
        old, new = self.waiting[0].answer, given.answer
        # An aside that was forgotten comes in between: the screen will be back.
        if new["press"] != old.get("press") and screen.is_aside(new["press"]):
            return
        del self.waiting[0]
        for question in screen.questions:
            if question.kind == "lines" and isinstance(old.get(question.id), list):
                self._rename(old[question.id], new.get(question.id, []))
        if not self.waiting:
            self.renamed = {}

    def _answer(self, place: Place) -> Json:
        count = self.count(place)
        return self.waiting[-count].answer if count else {}

    def _rename(self, before: list[object], after: list[str]) -> None:
        for old, new in zip(before, after, strict=False):
            if isinstance(old, str) and old not in after and new not in before:
                earlier = [first for first, last in self.renamed.items() if last == old]
                self.renamed |= dict.fromkeys([*earlier, old], new)

    def _as_now(self, value: object, question: Question) -> object:
        if isinstance(value, list):
            return [self._as_now(each, question) for each in value]
        if not isinstance(value, str) or question.kind == "lines":
            return value
        offered = any(offer.id == value for offer in question.offers)
        return value if offered else self.renamed.get(value, value)
