"""Hints and reviews."""

from typing import Literal

from sundown.server.schema.base import Model
from sundown.server.schema.table import (
    Action,
)


class AdviceStep(Model):
    id: int
    text: str


class Advice(Model):
    steps: list[AdviceStep]
    """An action, then any that would complete the same choice."""
    chance: float
    """Of winning, from 0 to 1."""
    reason: str


class Hint(Model):
    moves: list[Advice]
    """Best first."""
    deals: int
    """In how many ways the hidden cards were dealt to find them."""


class ChartPoint(Model):
    move: int
    chance: float


class Mistake(Model):
    move: int
    """How many moves had been made before it."""
    prompt: str
    """What the seat was asked; in real time, when it was and what went wrong."""
    played: str
    chance: float
    """What the move that was played left."""
    better: Advice
    situation: str
    """The round, and how the seat stood."""
    action: int
    """The move that was played."""
    actions: list[Action]
    """What the seat was offered."""
    solutions: list[int]
    """If it is clear enough for a puzzle, every action as good as `better`; else empty."""


class Verdict(Model):
    given_away: float
    """`cost` as a share of what hung on the choices, from 0 to 1."""
    error: float
    """Its standard error."""
    grade: Literal["sharp", "sound", "loose", "costly"]
    cost: float
    """The chances of winning that all the seat's choices cost, summed, apart from luck."""


class Report(Model):
    chart: list[ChartPoint]
    decisions: int
    """How many were judged."""
    mistakes: list[Mistake]
    """At most three, the costliest first."""
    verdict: Verdict | None
    """Null if there was no decision to judge."""


class Review(Model):
    progress: float
    """From 0 to 1."""
    report: Report | None
    """Null until the work is done: ask again."""
