"""What a device's history needs, and the daily deal."""

from fastapi import Request
from pydantic import Field

from sundown.core.data import Json
from sundown.server.context import Routes, context_of
from sundown.server.schema import Body, Created, Model, Whole
from sundown.tables.calls import history
from sundown.tables.replays import MOST_MOVES_TO_SEARCH

router = Routes()


class Outcome(Model):
    """A game that is over or was abandoned."""

    replay: str
    """The id that its replay has."""
    record: str
    scores: list[int]
    """By seat; empty if the game was abandoned."""
    winners: list[int]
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


class DealTable(Created):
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


@router.serving(history.read_outcome, Outcome)
async def read_outcome(table_id: str, request: Request, round: int | None = None) -> Json:
    return await history.read_outcome(context_of(request), table_id, round)


@router.serving(history.list_deals, Deals)
async def list_deals(date: str, days: int = 1) -> Json:
    return await history.list_deals(date, days)


@router.serving(history.open_deal, DealTable)
async def open_deal(date: str, body: DealPlayer, request: Request) -> Json:
    context = context_of(request)
    context.admit(request, "creating a table")
    return await history.open_deal(context, date, body.name)


@router.serving(history.play_yardstick, Yardstick)
async def play_yardstick(date: str, body: YardstickRequest, request: Request) -> Json:
    context = context_of(request)
    context.admit(request, "having a bot play the daily deal")
    return await history.play_yardstick(context, date, body.level, body.moves)
