"""Sundown: five Wild West board games, with one interface to all of them.

>>> import sundown
>>> game = sundown.load("colt-express", players=4, belle=True)
>>> state = game.new(seed=7)
>>> bot = sundown.bot("medium", seed=1)
>>> while not state.is_over:
...     seat = state.actors[0]
...     state.apply(seat, bot.choose(state.observe(seat)))
>>> len(state.result().scores)
4
"""

# First, because it decides whether the modules below load compiled or from source.
from sundown._build.guard import COMPILED

# isort: split
from sundown import _moved, games  # noqa: F401
from sundown.bots import Bot
from sundown.bots.own import bot
from sundown.companions.runtime import Companion
from sundown.core.errors import (
    CompanionError,
    IllegalAction,
    NetworkError,
    OptionError,
    PackError,
    PackWarning,
    PositionError,
    RecordError,
    SundownError,
    UnknownName,
)
from sundown.core.game import Game
from sundown.core.info import GameInfo, Option
from sundown.core.lazy import on_first_access
from sundown.core.loading import load
from sundown.core.record import Record
from sundown.core.registry import catalog, register
from sundown.core.result import Result
from sundown.core.state import Observation, State
from sundown.deals import Deal, daily
from sundown.rulebook import rules

__version__ = "0.2.0"
__all__ = [
    "COMPILED",
    "Bot",
    "Companion",
    "CompanionError",
    "Deal",
    "Game",
    "GameInfo",
    "IllegalAction",
    "NetworkError",
    "Observation",
    "Option",
    "OptionError",
    "PackError",
    "PackWarning",
    "PositionError",
    "Record",
    "RecordError",
    "Result",
    "State",
    "SundownError",
    "UnknownName",
    "bot",
    "catalog",
    "daily",
    "games",
    "load",
    "register",
    "rules",
]

__getattr__ = on_first_access(__name__, ("adapters", "cli", "lab", "server", "tables"))
