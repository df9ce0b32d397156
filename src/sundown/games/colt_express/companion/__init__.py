"""Help beside the physical box."""

from sundown.games.colt_express.companion.guide import BelleGuide

__all__ = ["BelleGuide"]
