"""The bots. They know no game by name, and get only an `Observation`."""

from sundown.bots.levels import BOTS, Bot, bot

__all__ = ["BOTS", "Bot", "bot"]
