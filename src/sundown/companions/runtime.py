"""Runs a game's `Guide`, and keeps its answers.

A companion is a seed and a list of answers. Its game's `Guide` is a generator of screens, and is
run again from the start to undo or to resume, so the same cards always come back.
"""

import json
from collections.abc import Generator, Mapping
from dataclasses import asdict, replace
from typing import ClassVar, TypeVar

from sundown.companions.screen import Fact, Question, Screen, pick
from sundown.core.data import Json, as_whole, check_depth, copied, decode
from sundown.core.errors import CompanionError, SundownError, UnknownName
from sundown.core.info import GameInfo
from sundown.core.lazy import imported
from sundown.core.names import match, quoted
from sundown.core.registry import catalog, find
from sundown.core.rng import Rng, checked_seed

FORMAT = 1
MOST_ANSWERS = 3000
MOST_KEPT = 200

_T = TypeVar("_T")
# Yields screens, and is sent each answer: the button as `press`, and the values by question id.
Steps = Generator[Screen, Json, _T]


class Guide:
    """One game's companion. No answer may change what it later draws from `rng`.

    Attributes:
        latest: Rises when the steps or the draws change. The old path then stays, for saves of
            an earlier `revision`.
        kept: What the owner has told it about the box, which carries over to the next game.
    """

    title: ClassVar[str]
    tagline: ClassVar[str]
    latest: ClassVar[int] = 1

    def __init__(self, seed: int, kept: Json, revision: int) -> None:
        self.rng = Rng(seed)
        self.kept = kept
        self.revision = revision

    def run(self) -> Steps[None]:
        """Every screen, the last of which has nothing to press."""
        raise NotImplementedError

    def facts(self) -> list[Fact]:
        return []

    def recalled(self, question: Question) -> Question:
        """The question, filled in with what is kept under its id."""
        if question.id not in self.kept:
            return question
        return replace(question, value=question.read(self.kept[question.id], stored=True))


class Companion:
    """A game's companion, at its first screen.

    >>> belle = Companion("colt-express", seed=7)
    >>> belle.answer("next", bandits=["Doc", "Tuco"]).title
    'Set up the train'
    >>> Companion.loads(belle.dumps()).undo().step
    'players'

    Args:
        seed: Decides its cards and dice. Without one it gets a secret random one.
        kept: An earlier companion's `kept`.

    Raises:
        UnknownName: If there is no such game, or it has no companion.
    """

    def __init__(
        self, game: str, seed: int | None = None, kept: Mapping[str, object] | None = None
    ) -> None:
        info = find(game)
        self.game = info.id
        self.seed = checked_seed(seed)
        self._kind = _guide_of(info)
        self._revision = self._kind.latest
        self._first_kept = _checked_kept({} if kept is None else kept)
        self._answers: list[Json] = []
        self._undone: list[Json] = []  # The next to redo comes first.
        self._replay()

    @property
    def screen(self) -> Screen:
        """What to show. After an undo, its questions hold what was answered."""
        given = self._undone[0] if self._undone else {}
        asked = [replace(q, value=given.get(q.id, q.value)) for q in self._screen.questions]
        return replace(self._screen, questions=asked, facts=self._guide.facts())

    @property
    def is_over(self) -> bool:
        return not self._screen.presses

    @property
    def can_undo(self) -> bool:
        return bool(self._answers)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def kept(self) -> Json:
        """The owner's names and corrections, for the next game."""
        kept: Json = copied(self._guide.kept)
        return kept

    def answer(self, press: str | int, /, **values: object) -> Screen:
        """Press a button, by its id. Questions that are left out keep the value that they show.

        Raises:
            SundownError: For a button or a value that is not on offer. Nothing is changed.
        """
        if len(self._answers) >= MOST_ANSWERS:
            raise CompanionError(f"a game has at most {MOST_ANSWERS:,} answers: start a new one")
        answer = _read_answer(self.screen, press, values)
        try:
            self._advance(answer)
        except SundownError:
            self._replay()
            raise
        self._undone = self._undone[1:] if self._undone[:1] == [answer] else []
        return self.screen

    def undo(self) -> Screen:
        if not self._answers:
            raise CompanionError("there is nothing to undo")
        self._undone.insert(0, self._answers.pop())
        self._replay()
        return self.screen

    def redo(self) -> Screen:
        if not self._undone:
            raise CompanionError("there is nothing to redo")
        return self.answer(self._undone[0]["press"])

    def dumps(self) -> str:
        """All of it as JSON, with what can be redone."""
        save = {
            "format": FORMAT,
            "companion": self.game,
            "revision": self._revision,
            "seed": str(self.seed),
            "kept": self._first_kept,
            "answers": self._answers + self._undone,
            "undone": len(self._undone),
        }
        return json.dumps(save, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str | bytes) -> "Companion":
        """The companion that `dumps` gave.

        Raises:
            CompanionError: For a save that is damaged, foreign or too new.
        """
        save = _read_save(text)
        try:
            companion = cls(save["companion"], save["seed"], save["kept"])
            companion._resume(save)
        except SundownError as fault:
            raise CompanionError(f"the saved game cannot be opened: {fault}") from None
        return companion

    def _resume(self, save: Json) -> None:
        revision, answers, undone = as_whole(save["revision"]), save["answers"], save["undone"]
        if revision is None or not 1 <= revision <= self._kind.latest:
            raise CompanionError(f"revision {quoted(save['revision'])} needs a newer Sundown")
        if not isinstance(answers, list) or len(answers) > MOST_ANSWERS:
            raise CompanionError(f"'answers' must be a list of at most {MOST_ANSWERS:,}")
        undone = as_whole(undone)
        if undone is None or not 0 <= undone <= len(answers):
            raise CompanionError(f"'undone' must be a whole number from 0 to {len(answers)}")
        self._revision = revision
        self._replay()
        for count, answer in enumerate(answers, 1):
            if not isinstance(answer, dict) or answer.get("step") != self._screen.step:
                raise CompanionError(f"answer {count} is not for the step {self._screen.step!r}")
            values = {key: answer[key] for key in answer if key not in ("step", "press")}
            self._advance(_read_answer(self._screen, answer.get("press"), values, stored=True))
        if undone:
            self._answers, self._undone = self._answers[:-undone], self._answers[-undone:]
            self._replay()

    def _advance(self, answer: Json) -> None:
        self._screen = self._steps.send(copied(answer))
        self._answers.append(answer)

    def _replay(self) -> None:
        self._guide = self._kind(self.seed, copied(self._first_kept), self._revision)
        self._steps = self._guide.run()
        self._screen = next(self._steps)
        answers, self._answers = self._answers, []
        for answer in answers:
            self._advance(answer)


def _guide_of(info: GameInfo) -> type[Guide]:
    if not info.companion:
        raise UnknownName(f"{info.title} has no companion")
    kind: type[Guide] = imported(info.companion)
    return kind


def _checked_kept(kept: object) -> Json:
    if not isinstance(kept, Mapping) or len(kept) > MOST_KEPT:
        raise CompanionError(f"'kept' must be a table of at most {MOST_KEPT} entries")
    check_depth(dict(kept), "'kept'", CompanionError)
    try:
        checked: Json = json.loads(json.dumps(dict(kept), allow_nan=False))
    except (TypeError, ValueError):
        raise CompanionError("'kept' may hold only text, numbers and lists") from None
    return checked


def _read_answer(
    screen: Screen, press: object, values: Mapping[str, object], stored: bool = False
) -> Json:
    if not screen.presses:
        raise CompanionError("this game is over: undo, or start a new one")
    pressed = pick(press, screen.presses, "button")
    aside = any(offer.id == pressed for offer in screen.asides)
    asked = {} if aside else {question.id: question for question in screen.questions}
    given = {match(key, asked, "question"): value for key, value in values.items()}
    read = {
        key: question.read(given.get(key, question.value), stored)
        for key, question in asked.items()
    }
    return {"step": screen.step, "press": pressed, **read}


def _read_save(text: str | bytes) -> Json:
    text = decode(text, "the saved game", CompanionError)
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        raise CompanionError("the saved game is not valid JSON") from None
    check_depth(save, "the saved game", CompanionError)
    if not isinstance(save, dict) or "companion" not in save:
        raise CompanionError("this is not a companion's saved game")
    if as_whole(save.get("format")) != FORMAT:
        raise CompanionError(f"the saved game's format is not {FORMAT}: it needs a newer Sundown")
    for key in ("revision", "seed", "kept", "answers", "undone"):
        if save.get(key) is None:
            raise CompanionError(f"the saved game has no {key!r}")
    return save


def companions() -> list[Json]:
    """What the page lists: each game that has a companion."""
    guides = [(info, _guide_of(info)) for info in catalog() if info.companion]
    return [
        {"game": info.id, "game_title": info.title, "title": guide.title, "tagline": guide.tagline}
        for info, guide in guides
    ]


def respond(
    game: str,
    save: str | None = None,
    do: str = "show",
    press: str = "",
    values: Mapping[str, object] | None = None,
) -> Json:
    """One request of the page, which holds the save. The server and the static site both call it.

    Args:
        do: `show`, `answer`, `undo`, `redo` or `restart`.
    """
    companion = Companion(game) if save is None else Companion.loads(save)
    if companion.game != find(game).id:
        raise CompanionError(f"that game was saved by the {find(companion.game).title} companion")
    do = match(do, ("show", "answer", "undo", "redo", "restart"), "request")
    if do == "answer":
        companion.answer(press, **(values or {}))
    elif do == "undo":
        companion.undo()
    elif do == "redo":
        companion.redo()
    elif do == "restart":
        companion = Companion(game, kept=companion.kept)
    return {
        "save": companion.dumps(),
        "screen": asdict(companion.screen),
        "is_over": companion.is_over,
        "can_undo": companion.can_undo,
        "can_redo": companion.can_redo,
    }
