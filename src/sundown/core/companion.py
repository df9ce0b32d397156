"""The path that `sundown.companions.runtime` had in 0.1.0."""

from sundown.companions.runtime import *  # noqa: F403
