"""Help beside the physical box."""

from sundown.games.most_wanted.companion.guide import ShowdownGuide

__all__ = ["ShowdownGuide"]
