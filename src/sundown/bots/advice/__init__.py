"""Hints, reviews and analysis. Like a bot, they get only what one seat knows."""

from sundown.bots.advice.analysis import Analysis, analyse
from sundown.bots.advice.hints import Hint, hint
from sundown.bots.advice.review import Report, Review
from sundown.bots.advice.verdict import Verdict

__all__ = ["Analysis", "Hint", "Report", "Review", "Verdict", "analyse", "hint"]
