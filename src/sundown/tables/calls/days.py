"""What a game over days needs: a device's own tables, resigning and chat."""

from sundown.core.data import Json
from sundown.tables.calls.desk import Desk, Visit, call
from sundown.tables.calls.hosting import MOST_IDS
from sundown.tables.errors import LimitReached
from sundown.tables.tokens import hashed


@call("POST", "/tables/own")
async def own_tables(desk: Desk, tokens: dict[str, list[str]]) -> Json:
    if len(tokens) > MOST_IDS:
        raise LimitReached(f"ask for at most {MOST_IDS} tables at once")
    keys = {hashed(token) for held in tokens.values() for token in held}
    return {"tables": await desk.hall.summaries(list(tokens), keys)}


@call("POST", "/tables/{table_id}/resign")
async def resign(at: Visit, round: int | None = None) -> bytes:
    async with at.table.changing() as party:
        party.resign(at.asker, round)
    return at.answer()


@call("POST", "/tables/{table_id}/chat")
async def chat(at: Visit, text: str) -> bytes:
    async with at.table.changing() as party:
        key = party.person_asking(at.asker)
        party.chat.say(party.seating.seat_of(key), party.seating.people[key].name, text)
    return at.answer()
