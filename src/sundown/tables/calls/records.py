"""Records and replays."""

from sundown.core.data import Json
from sundown.core.record import Record
from sundown.tables.calls.desk import Desk, call
from sundown.tables.reel import Viewer


@call("GET", "/tables/{table_id}/games")
async def list_games(desk: Desk, table_id: str) -> Json:
    return {"games": await desk.hall.games(table_id)}


@call("GET", "/tables/{table_id}/record")
async def download_record(desk: Desk, table_id: str, round: int | None = None) -> Record:
    return await desk.hall.record(table_id, round)


@call("POST", "/tables/{table_id}/replay")
async def replay_table(desk: Desk, table_id: str, round: int | None = None) -> Json:
    return await desk.replays.open(await desk.hall.record(table_id, round))


@call("POST", "/replays")
async def replay_record(desk: Desk, record: str) -> Json:
    return await desk.replays.open(record)


@call("GET", "/replays/{replay_id}/frames")
async def read_frames(
    desk: Desk,
    replay_id: str,
    seat: Viewer = None,
    start: int = 0,
    count: int = 50,
    patches: bool = False,
) -> bytes:
    return await desk.replays.frames(replay_id, seat, start, count, patches)
