"""The bots. They know no game by name, and get only an `Observation`."""

from sundown.bots.levels import BOTS, Bot, bot
from sundown.core.lazy import on_first_access

__all__ = ["BOTS", "Bot", "bot"]

__getattr__ = on_first_access(__name__, ["advice"])
