"""What a device's history needs, and the daily deal."""

import asyncio
import datetime
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sundown.core.data import Json
from sundown.core.errors import OptionError
from sundown.core.names import match
from sundown.core.naming import clean_name
from sundown.core.resignation import ending_of, resigned_in
from sundown.core.state import State
from sundown.deals import Deal, daily
from sundown.tables.calls.desk import Desk, call
from sundown.tables.replays import MOST_MOVES_TO_SEARCH, replay_id
from sundown.tables.seating import NAME_LENGTH
from sundown.tables.setup import Setup

YARDSTICKS = ("medium", "hard")
MOST_DAYS = 62
# How long one request works. It decides only where the work is cut, and never a move.
PIECE_SECONDS = 1.0


@call("GET", "/tables/{table_id}/outcome")
async def read_outcome(desk: Desk, table_id: str, round: int | None = None) -> Json:
    record = await desk.hall.record(table_id, round)
    result = ending_of(record) or {}
    return {
        "replay": replay_id(record),
        "record": record.dumps(),
        "scores": result.get("scores", []),
        "winners": result.get("winners", []),
        "resigned": list(resigned_in(record)),
        "aids": record.notes.get("aids", {}),
    }


@call("GET", "/daily/{date}")
async def list_deals(date: str, days: int = 1) -> Json:
    if not 1 <= days <= MOST_DAYS:
        raise OptionError(f"days must be from 1 to {MOST_DAYS}, not {days}")

    def deals() -> list[Json]:
        last = daily(date).date.toordinal()
        numbers = range(last, max(0, last - days), -1)
        return [_entry(daily(datetime.date.fromordinal(number))) for number in numbers]

    return {"deals": await asyncio.to_thread(deals)}


@call("POST", "/daily/{date}/table")
async def open_deal(desk: Desk, date: str, name: str) -> Json:
    """The player is seated at once, so there is no lobby in which the deal could be changed."""
    deal, name = await asyncio.to_thread(daily, date), clean_name(name, NAME_LENGTH)
    setup = Setup(deal.game.id, deal.game.options, daily=deal.date.isoformat())
    bots = [None if seat == deal.seat else bot for seat, bot in enumerate(deal.bots)]
    table, host_token = await desk.hall.create(setup, bots)
    _, token = await table.join(name, ready=False)
    return {"id": table.id, "host_token": host_token, "token": token}


@call("POST", "/daily/{date}/yardstick")
async def play_yardstick(
    desk: Desk, date: str, level: str, moves: Sequence[Sequence[int]] = []
) -> Json:
    """Take a bot's game in the player's seat one piece further than `moves`."""
    level, deal = match(level, YARDSTICKS, "level"), await asyncio.to_thread(daily, date)
    if len(moves) > MOST_MOVES_TO_SEARCH:
        raise OptionError(f"moves holds at most {MOST_MOVES_TO_SEARCH:,} moves")
    state = await asyncio.to_thread(_after, deal, moves)
    job = partial(_play_on, deal.date, level, state)
    return await desk.adviser.apart(deal.game.info, job, PIECE_SECONDS)


def _entry(deal: Deal) -> Json:
    sides = deal.game.info.sides
    return {
        "date": deal.date.isoformat(),
        "game": deal.game.id,
        "seat": deal.seat,
        "side": sides[deal.seat] if sides else "",
        "bots": deal.bots,
    }


def _after(deal: Deal, moves: Sequence[Sequence[int]]) -> State:
    state = deal.new()
    for seat, action in moves:
        state.apply(seat, action)
    return state


def _play_on(date: datetime.date, level: str, state: State, seconds: float) -> Json:
    deal, end = daily(date), time.monotonic() + seconds
    while not state.is_over:
        deal.step(state, level)
        if time.monotonic() > end and not state.is_over:
            return {"moves": [list(move) for move in state.history()], "end": None}
    names = [level if seat == deal.seat else bot for seat, bot in enumerate(deal.bots)]
    record, result = replace(state.record(), notes={"names": names}), state.result()
    ending = {"scores": result.scores, "winners": result.winners, "record": record.dumps()}
    return {"moves": [], "end": ending}
