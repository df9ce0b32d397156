"""Hints and reviews."""

from sundown.core.data import Json
from sundown.tables.calls.desk import Desk, Visit, call


@call("POST", "/tables/{table_id}/hint")
async def give_hint(at: Visit, prompt: str) -> Json:
    return await at.desk.adviser.hint(prompt, await at.table.observe_for_hint(at.asker, prompt))


@call("PUT", "/tables/{table_id}/hints")
async def allow_hints(at: Visit, allowed: bool) -> bytes:
    async with at.table.changing() as party:
        party.allow_hints(at.asker, allowed)
    return at.answer()


@call("POST", "/replays/{replay_id}/review")
async def review(desk: Desk, replay_id: str, seat: int) -> Json:
    return await desk.replays.review(replay_id, seat)
