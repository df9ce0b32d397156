"""Trains the networks of `master`, for any game."""

from sundown.core.extras import extra

with extra("master", "training"):
    from sundown.lab.training.trainer import Report, Trained, train

__all__ = ["Report", "Trained", "train"]
