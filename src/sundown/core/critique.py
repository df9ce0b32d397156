"""How a game reviews itself where search cannot, as in real time. See `GameInfo.critic`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from sundown.core.data import Json
from sundown.core.state import Observation


class Moment(NamedTuple):
    """One of a seat's moves, made after `move` others. `then` is the events up to its next."""

    move: int
    seen: Observation
    action: int
    then: list[Json]


@dataclass(frozen=True)
class Fault:
    """A decision that was wrong by what the seat knew.

    Attributes:
        chance: Of winning, after the move that was played. `better_chance` is after `better`.
        better: Each step's action and text.
    """

    move: int
    title: str
    played: str
    chance: float
    better: list[tuple[int, str]]
    better_chance: float
    reason: str


@dataclass
class Critique:
    """The seat's chance of winning by move, how many `decisions` were judged, and the faults."""

    chances: dict[int, float] = field(default_factory=dict)
    decisions: int = 0
    faults: list[Fault] = field(default_factory=list)


Critic = Callable[[Iterable[Moment]], Critique]
