"""Runs a game's `Guide`, and keeps its answers.

A companion is a seed and a list of answers. Its game's `Guide` is a generator of screens, and is
run again from the start to undo or to resume, so the same cards always come back.
"""

import json
from collections.abc import Generator, Mapping
from dataclasses import asdict, replace
from typing import ClassVar, Literal, TypeVar

from sundown.companions import saves
from sundown.companions.later import Given, Later, Place
from sundown.companions.saves import FORMAT, MOST_ANSWERS
from sundown.companions.screen import Fact, Instruction, Question, Screen, pick
from sundown.core.data import Json, copied
from sundown.core.errors import CompanionError, SundownError, UnknownName
from sundown.core.info import GameInfo, Options
from sundown.core.lazy import imported
from sundown.core.names import match
from sundown.core.registry import catalog, find
from sundown.core.rng import Rng, checked_seed

_T = TypeVar("_T")
# Yields screens, and is sent each answer: the button as `press`, and the values by question id.
Steps = Generator[Screen, Json, _T]
Revision = int | Literal["latest"]


class Guide:
    """One game's companion. No answer may change what it later draws from `rng`.

    Attributes:
        latest: Rises when the steps or the draws change. The old path then stays, for saves of
            an earlier `revision`.
        options: The game's options that it is for, which steer the rules finder.
        moment: Names the turn or round that is being played. An undone answer comes back only
            at the moment in which it was given.
        kept: What the owner has told it about the box, which carries over to the next game.
    """

    title: ClassVar[str]
    tagline: ClassVar[str]
    latest: ClassVar[int] = 1
    options: ClassVar[Options] = {}
    moment = ""
    warnings: tuple[Instruction, ...] = ()

    def __init__(self, seed: int, kept: Json, revision: int) -> None:
        self.rng = Rng(seed)
        self.kept = kept
        self.revision = revision

    def run(self) -> Steps[None]:
        """Every screen, the last of which has nothing to press."""
        raise NotImplementedError

    def facts(self) -> list[Fact]:
        return []

    def warn(self, text: str, why: str, rule: str) -> None:
        """Say on the next screen that an answer looks wrong. It is taken all the same."""
        why = f"{why} If that was a slip, undo and change it."
        self.warnings += (Instruction(text, why, rule, warning=True),)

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
        revision: Which steps it takes. The first stays the default, so that a program keeps
            getting the steps that it was written for. The page asks for "latest".

    Raises:
        UnknownName: If there is no such game, or it has no companion.
    """

    def __init__(
        self,
        game: str,
        seed: int | None = None,
        kept: Mapping[str, object] | None = None,
        revision: Revision = 1,
    ) -> None:
        info = find(game)
        self.game = info.id
        self.seed = checked_seed(seed)
        self._kind = _guide_of(info)
        latest = self._kind.latest
        asked = latest if revision == "latest" else revision
        self.revision = saves.checked_version(asked, latest, "the revision")
        self._first_kept = saves.checked_kept({} if kept is None else kept)
        self._given: list[Given] = []
        self._later = Later([], {})
        self._replay()

    @property
    def screen(self) -> Screen:
        """What to show. After an undo, its questions hold what was answered."""
        given = self._later.values(self.place, self._screen)
        asked = [replace(q, value=given.get(q.id, q.value)) for q in self._screen.questions]
        steps = [*self._guide.warnings, *self._screen.instructions]
        return replace(self._screen, instructions=steps, questions=asked, facts=self._guide.facts())

    @property
    def place(self) -> Place:
        """The same whenever this screen comes back, after an aside or an undo."""
        return Place(self._guide.moment, self._screen.step, self._screen.about)

    @property
    def is_over(self) -> bool:
        return not self._screen.presses

    @property
    def can_undo(self) -> bool:
        return bool(self._given)

    @property
    def can_redo(self) -> bool:
        return self._later.press(self.place, self._screen) is not None

    @property
    def later(self) -> int:
        """How many undone answers are kept for this screen and those after it."""
        return self._later.count(self.place)

    @property
    def kept(self) -> Json:
        """The owner's names and corrections, for the next game."""
        kept: Json = copied(self._guide.kept)
        return kept

    def answer(self, press: str | int, /, **values: object) -> Screen:
        """Press a button, by its id. Questions that are left out keep the value that they show.

        Answers that were undone stay, and can be redone wherever they still apply.

        Raises:
            SundownError: For a button or a value that is not on offer. Nothing is changed.
        """
        return self._take(_read_answer(self.screen, press, values))

    def undo(self) -> Screen:
        if not self._given:
            raise CompanionError("there is nothing to undo")
        self._later.waiting.insert(0, self._given.pop())
        self._replay()
        return self.screen

    def redo(self) -> Screen:
        press = self._later.press(self.place, self._screen)
        if press is None:
            raise CompanionError("there is nothing to redo")
        return self._take(_read_answer(self.screen, press, {}, stored=True))

    def redo_all(self) -> Screen:
        """Redo up to the first screen that needs a new answer."""
        while self.can_redo:
            self.redo()
        return self.screen

    def dumps(self) -> str:
        """All of it as JSON, with what can be redone."""
        waiting = self._later.waiting
        save = {
            "format": FORMAT,
            "companion": self.game,
            "revision": self.revision,
            "seed": str(self.seed),
            "kept": self._first_kept,
            "answers": [given.answer for given in self._given + waiting],
            "undone": len(waiting),
        }
        if waiting:
            save["places"] = [[place.moment, place.about] for place, _ in waiting]
            save["renamed"] = self._later.renamed
        return json.dumps(save, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str | bytes) -> "Companion":
        """The companion that `dumps` gave.

        Raises:
            CompanionError: For a save that is damaged, foreign or too new.
        """
        save = saves.read_save(text)
        try:
            companion = cls(save["companion"], save["seed"], save["kept"], save["revision"])
            companion._resume(save)
        except SundownError as fault:
            raise CompanionError(f"the saved game cannot be opened: {fault}") from None
        return companion

    def _resume(self, save: Json) -> None:
        answers, undone = saves.checked_answers(save)
        done = len(answers) - undone
        if "places" in save:
            self._later = saves.read_later(save, answers[done:])
            del answers[done:]
        for count, answer in enumerate(answers, 1):
            if answer["step"] != self._screen.step:
                raise CompanionError(f"answer {count} is not for the step {self._screen.step!r}")
            values = {key: answer[key] for key in answer if key not in ("step", "press")}
            self._advance(_read_answer(self._screen, answer.get("press"), values, stored=True))
        if self._given[done:]:  # 0.1.0 stored no places, so playing on has found them.
            self._given, self._later.waiting = self._given[:done], self._given[done:]
            self._replay()

    def _take(self, answer: Json) -> Screen:
        if len(self._given) >= MOST_ANSWERS:
            raise CompanionError(f"a game has at most {MOST_ANSWERS:,} answers: start a new one")
        screen = self._screen
        try:
            self._advance(answer)
        except SundownError:
            self._replay()
            raise
        self._later.give_way(self._given[-1], screen)
        del self._later.waiting[MOST_ANSWERS - len(self._given) :]
        return self.screen

    def _advance(self, answer: Json) -> None:
        place, self._guide.warnings = self.place, ()
        self._screen = self._steps.send(copied(answer))
        self._given.append(Given(place, answer))

    def _replay(self) -> None:
        self._guide = self._kind(self.seed, copied(self._first_kept), self.revision)
        self._steps = self._guide.run()
        self._screen = next(self._steps)
        given, self._given = self._given, []
        for _, answer in given:
            self._advance(answer)


def _guide_of(info: GameInfo) -> type[Guide]:
    if not info.companion:
        raise UnknownName(f"{info.title} has no companion")
    kind: type[Guide] = imported(info.companion)
    return kind


def _read_answer(
    screen: Screen, press: object, values: Mapping[str, object], stored: bool = False
) -> Json:
    if not screen.presses:
        raise CompanionError("this game is over: undo, or start a new one")
    pressed = pick(press, screen.presses, "button")
    asked = (
        {} if screen.is_aside(pressed) else {question.id: question for question in screen.questions}
    )
    given = {match(key, asked, "question"): value for key, value in values.items()}
    read = {
        key: question.read(given.get(key, question.value), stored)
        for key, question in asked.items()
    }
    return {"step": screen.step, "press": pressed, **read}


def companions() -> list[Json]:
    """What the page lists: each game that has a companion."""
    guides = [(info, _guide_of(info)) for info in catalog() if info.companion]
    return [
        {
            "game": info.id,
            "game_title": info.title,
            "title": guide.title,
            "tagline": guide.tagline,
            "options": guide.options,
        }
        for info, guide in guides
    ]


def respond(
    game: str,
    save: str | None = None,
    do: str = "show",
    press: str = "",
    values: Mapping[str, object] | None = None,
    revision: Revision | None = None,
) -> Json:
    """One request of the page, which holds the save. The server and the static site both call it.

    Args:
        do: `show`, `answer`, `undo`, `redo`, `redo-all` or `restart`.
        revision: That of a game that has not begun. Without one it is the save's, or the first.
    """
    companion = Companion(game) if save is None else Companion.loads(save)
    if companion.game != find(game).id:
        raise CompanionError(f"that game was saved by the {find(companion.game).title} companion")
    if revision and not (companion.can_undo or companion.later):
        companion = Companion(game, companion.seed, companion.kept, revision)
    do = match(do, ("show", "answer", "undo", "redo", "redo-all", "restart"), "request")
    if do == "answer":
        companion.answer(press, **(values or {}))
    elif do == "undo":
        companion.undo()
    elif do == "redo":
        companion.redo()
    elif do == "redo-all":
        companion.redo_all()
    elif do == "restart":
        companion = Companion(game, kept=companion.kept, revision=revision or companion.revision)
    return {
        "save": companion.dumps(),
        "screen": asdict(companion.screen),
        "is_over": companion.is_over,
        "can_undo": companion.can_undo,
        "can_redo": companion.can_redo,
        "later": companion.later,
        "place": "/".join(companion.place),
    }
