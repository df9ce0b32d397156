"""Help beside the physical box."""

from sundown.games.revolver.companion.guide import PrisonGuide

__all__ = ["PrisonGuide"]
