"""What the rules say about time. Tables run the clocks; rules never read one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Clock:
    """The present phase is timed. Seats that are silent when it ends play their default action.

    Attributes:
        ms: How long the phase lasts.
        race: The quickest seat's action counts, and all the others play their default.
        full: The phase runs its whole length and nobody is asked, as it only shows something.
    """

    ms: int
    race: bool = False
    full: bool = False
