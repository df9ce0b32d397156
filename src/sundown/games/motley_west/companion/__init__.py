"""Help beside the physical box."""

from sundown.games.motley_west.companion.guide import ArrestGuide

__all__ = ["ArrestGuide"]
