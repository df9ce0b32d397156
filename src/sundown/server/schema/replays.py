"""Replays and their frames."""

from typing import Any

from sundown.server.schema.base import Model, Options
from sundown.server.schema.table import (
    Event,
    Result,
)


class ReplaySeat(Model):
    seat: int
    name: str
    role: str


class Replay(Model):
    id: str
    game: str
    options: Options
    seats: list[ReplaySeat]
    moves: int
    """Frames run from 0 to this number."""
    undos: int
    practice: bool
    result: Result | None
    """Null if the record stops before the end."""


class Frame(Model):
    """The game after `move` moves."""

    move: int
    actor: int | None
    """The seat that made the move."""
    view: dict[str, Any]
    events: list[Event]
    """What that move made happen."""
    views: list[dict[str, Any]] | None
    """With all cards shown: each seat's own view."""
    position: dict[str, Any] | None
    """With all cards shown: the whole truth."""
    patch: bool = False
    """With `patches=true`: the views and the position hold only the keys that have changed."""


class Frames(Model):
    frames: list[Frame]
