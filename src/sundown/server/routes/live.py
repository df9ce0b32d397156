"""The WebSocket: a reader's answer, pushed whenever it changes."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from sundown.core.errors import DataError, SundownError
from sundown.server import schema
from sundown.server.context import Context, context_of
from sundown.server.rates import Limiter
from sundown.server.round_trips import Prober, ms_since
from sundown.tables.calls import Visit, playing
from sundown.tables.errors import Conflict, LimitReached, status_of, worded
from sundown.tables.presence import Line

router = APIRouter()


class _Ping(schema.Body):
    ping: schema.Whole


class _Probe(schema.Body):
    probe: schema.Whole


_MESSAGE: TypeAdapter[_Ping | _Probe | schema.Move] = TypeAdapter(_Ping | _Probe | schema.Move)


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    context = context_of(socket)
    await socket.accept()
    context.connections += 1
    try:
        with suppress(WebSocketDisconnect):
            try:
                await _serve(socket, context, table_id)
            except SundownError as error:
                await socket.send_json(worded(error))
                await socket.close(4000 + status_of(error))
    finally:
        context.connections -= 1


async def _serve(socket: WebSocket, context: Context, table_id: str) -> None:
    limits, accepted = context.limits, time.perf_counter()
    if context.connections > limits.connections:
        raise LimitReached(f"this server has its limit of {limits.connections:,} connections")
    try:
        async with asyncio.timeout(limits.hello_seconds):
            hello = schema.Hello.model_validate_json(await _receive(socket))
    except (ValidationError, TimeoutError):
        raise DataError('the first message must be JSON, as {"token": ..., "since": 0}') from None
    # A client says hello when it hears that it is accepted, so that took at least a round trip.
    first_trip = ms_since(accepted)
    table = await context.hall.table(table_id)
    asker = context.identify(table, hello.token or None)
    # Spectators must not be able to crowd the players out, so each reader has the whole limit.
    if table.listeners(asker) >= limits.connections_at_a_table:
        raise LimitReached(f"this table has its limit of {limits.connections_at_a_table} watchers")
    at = Visit(context, table, asker, hello.since or 0, hello.log)
    async with table.listening(asker, hello.also) as line:
        line.round_trips.append(first_trip)
        prober, limiter = Prober(socket, table, line), Limiter(limits.messages, "messages")
        jobs = [
            asyncio.create_task(playing.push(at, line, socket.send_text, hello.patches)),
            asyncio.create_task(_listen(socket, at, line, prober, limiter)),
        ]
        if asker.key and hello.probes:
            jobs.append(asyncio.create_task(prober.run()))
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_EXCEPTION)
            done.pop().result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)


async def _listen(
    socket: WebSocket, at: Visit, line: Line, prober: Prober, limiter: Limiter
) -> None:
    while True:
        try:
            message = _MESSAGE.validate_json(await _receive(socket))
        except ValidationError:
            message = None  # Such as a hello that was repeated on its way.
        # A line that drops must not cut a save short.
        if isinstance(message, schema.Move) and await asyncio.shield(_move(at, line, message)):
            continue  # Quick play is no flood.
        limiter.spend()
        if isinstance(message, _Ping):
            await socket.send_json({"pong": message.ping})
        elif isinstance(message, _Probe):
            prober.hear(message.probe)


async def _move(at: Visit, line: Line, move: schema.Move) -> bool:
    """As `Table.move`."""
    try:
        played = await at.table.move(at.asker, move.prompt, move.action, move.elapsed_ms)
    except Conflict:  # It came too late, and the pushes say what happened instead.
        return False
    if played:
        line.moved = move.prompt
    return played


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""
