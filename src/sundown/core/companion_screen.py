"""The path that `sundown.companions.screen` had in 0.1.0."""

from sundown.companions.screen import *  # noqa: F403
