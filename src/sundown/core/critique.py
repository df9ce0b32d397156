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
        solutions: If it makes a puzzle, every action that is as good as the first of `better`.
    """

    move: int
    title: str
    played: str
    chance: float
    better: list[tuple[int, str]]
    better_chance: float
    reason: str
    solutions: list[int] = field(default_factory=list)


@dataclass
class Critique:
    """The seat's chance of winning by move, how many `decisions` were judged, and the faults.

    The verdict is the share that was `lost` of all that was lost or `kept`, in any one unit.
    """

    chances: dict[int, float] = field(default_factory=dict)
    decisions: int = 0
    faults: list[Fault] = field(default_factory=list)
    kept: float = 0.0
    lost: float = 0.0


Critic = Callable[[Iterable[Moment]], Critique]
