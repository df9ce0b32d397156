"""People: being ready, sharing a device, moving to another, and sitting out."""

from fastapi import Request, Response

from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import At, Routes, as_json, bearer, context_of
from sundown.tables.calls import people

router = Routes()


@router.serving(people.say_ready, schema.TableAnswer)
async def say_ready(at: At, body: schema.Ready) -> Response:
    return as_json(await people.say_ready(at, body.round, body.ready))


@router.serving(people.go_on, schema.TableAnswer)
async def go_on(at: At) -> Response:
    return as_json(await people.go_on(at))


@router.serving(people.gather, schema.Gathered)
async def gather(table_id: str, body: schema.Device, request: Request) -> Json:
    return await people.gather(context_of(request), table_id, body.tokens)


@router.serving(people.move_here, schema.Moved)
async def move_here(table_id: str, body: schema.MoveHere, request: Request) -> Json:
    return await people.move_here(context_of(request), table_id, bearer(request), body.retry_key)


@router.serving(people.make_host, schema.TableAnswer)
async def make_host(at: At, person: int) -> Response:
    return as_json(await people.make_host(at, person))


@router.serving(people.seat_person, schema.TableAnswer)
async def seat_person(at: At, person: int, body: schema.PersonSeat) -> Response:
    return as_json(await people.seat_person(at, person, body.seat))


@router.serving(people.remove_person, schema.TableAnswer)
async def remove_person(at: At, person: int) -> Response:
    return as_json(await people.remove_person(at, person))
