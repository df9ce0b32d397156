"""Many games between bots, and what they show. `sundown sim` is a thin front for this."""

from sundown.lab.plan import Outcome
from sundown.lab.simulation import outcomes, simulate

__all__ = ["Outcome", "outcomes", "simulate"]
