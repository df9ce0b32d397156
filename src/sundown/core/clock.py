"""What the rules say about time. Tables run the clocks; rules never read one."""

from dataclasses import dataclass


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
