"""What a game over days needs: a device's own tables, resigning, chat and turn notices."""

from fastapi import Request, Response

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import At, Routes, as_json, context_of
from sundown.tables.calls import days
from sundown.tables.errors import Conflict

router = Routes()


@router.serving(days.own_tables, schema.TableList)
async def own_tables(body: schema.OwnTables, request: Request) -> Json:
    return await days.own_tables(context_of(request), body.tokens)


@router.serving(days.resign, schema.TableAnswer)
async def resign(at: At, body: schema.Resign) -> Response:
    return as_json(await days.resign(at, body.round))


@router.serving(days.chat, schema.TableAnswer)
async def chat(at: At, body: schema.Say, request: Request) -> Response:
    context_of(request).chatter.spend(at.table.party.person_asking(at.asker))
    return as_json(await days.chat(at, body.text))


@router.put("/api/tables/{table_id}/notices", status_code=204)
async def subscribe(at: At, body: schema.Subscription, request: Request) -> None:
    courier = context_of(request).courier
    if courier is None:
        raise Conflict("turn notices need an HTTPS address: the host names it with --public-url")
    subscription = {"endpoint": body.endpoint, "keys": dict(body.keys)}
    async with at.table.changing() as party:
        key = party.person_asking(at.asker)
        courier.check(subscription)
        party.notices.subscribe(key, subscription)


@router.delete("/api/tables/{table_id}/notices", status_code=204)
async def unsubscribe(at: At) -> None:
    async with at.table.changing() as party:
        party.notices.unsubscribe(party.person_asking(at.asker))
