"""What the rules say about time. Tables run the clocks; rules never read one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from sundown.core.state import State

S = TypeVar("S", bound="State")


@dataclass(frozen=True)
class Clock:
    """The present phase is timed. Seats that are silent when it ends play their default action.

    Attributes:
        ms: How long the phase lasts.
        race: The quickest seat's action counts, and all the others play their default.
        full: The phase runs its whole length and nobody is asked, as it only shows something.
        show_ms: The view shows something for only this long. From then on, and while play is
            paused, readers get `Game.covered` of it.
        precedence: In a race, the seats in the order in which they win a dead heat.
    """

    ms: int
    race: bool = False
    full: bool = False
    show_ms: int | None = None
    precedence: tuple[int, ...] = ()


class RealTime(Generic[S]):
    """The hooks of a `Game` that only one played in real time fills in."""

    def clock(self, state: S) -> Clock | None:
        """How the rules time the present phase, if they do."""
        return None

    def covered(self, view: Any) -> Any:
        """The view without what it shows only for `Clock.show_ms`."""
        return view

    def race_actions(self, state: S, seat: int) -> list[int]:
        """In a race, what a person can tap; `timed_action` adds the time."""
        return []

    def timed_action(self, state: S, seat: int, action: int, elapsed_ms: int) -> int:
        """In a race, the legal action that a tap after `elapsed_ms` amounts to."""
        return action

    def reaction_ms(self, state: S, seat: int, action: int) -> int | None:
        """In a race, when a bot's action happens; None if it lets the time pass."""
        return None
