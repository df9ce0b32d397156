"""Help beside the physical box."""

from sundown.games.whistle_mountain.companion.guide import OutlawsGuide

__all__ = ["OutlawsGuide"]
