"""Many games between bots, and what they show. The lab's commands are thin fronts for this."""

from sundown.lab.plan import Outcome
from sundown.lab.simulation import outcomes, simulate
from sundown.lab.suite import benchmark
from sundown.lab.tournaments import tournament

__all__ = ["Outcome", "benchmark", "outcomes", "simulate", "tournament"]
