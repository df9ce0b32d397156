"""What travels for a device's history and for the daily deal."""

from pydantic import Field

from sundown.server.schema.base import Body, Model, Whole
from sundown.tables.replays import MOST_MOVES_TO_SEARCH


class Outcome(Model):
    """A game that is over or was abandoned."""

    replay: str
    """The id that its replay has."""
    record: str
    scores: list[int]
    """By seat; empty if the game was abandoned."""
    winners: list[int]
    resigned: list[int]
    aids: dict[str, list[int]]
    """The seats that had a `hint`, an `undo` or a `stand-in`."""


class Deal(Model):
    date: str
    game: str
    seat: int
    side: str
    """Empty unless the game has sides."""
    bots: list[str]
    """By seat. The player takes the place of one."""


class Deals(Model):
    deals: list[Deal]
    """The latest first."""


class DealPlayer(Body):
    name: str


class DealTable(Model):
    id: str
    host_token: str | None
    """A guest gets none."""
    token: str


class YardstickRequest(Body):
    level: str
    moves: list[tuple[Whole, Whole]] = Field(default=[], max_length=MOST_MOVES_TO_SEARCH)
    """As the last answer gave them."""


class YardstickEnd(Model):
    scores: list[int]
    winners: list[int]
    record: str


class Yardstick(Model):
    moves: list[tuple[int, int]]
    """Seats and actions. Until there is an `end`, ask again with these."""
    end: YardstickEnd | None
