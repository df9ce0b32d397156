"""Hints and reviews. Like a bot, they get only what one seat knows."""

from sundown.bots.advice.hints import Hint, hint
from sundown.bots.advice.review import Report, Review

__all__ = ["Hint", "Report", "Review", "hint"]
