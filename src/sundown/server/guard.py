"""What every request passes first: Host, Origin, rate, size and nesting."""

import asyncio
import json
import re
from contextlib import suppress
from functools import lru_cache

import orjson
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sundown.core.data import MAX_DEPTH, check_depth, decode
from sundown.core.errors import DataError, SundownError
from sundown.core.names import quoted
from sundown.server.errors import refusal
from sundown.server.rates import Limiter
from sundown.server.reach import Reach
from sundown.server.settings import Limits
from sundown.tables.errors import Forbidden, TooLarge

_UPLOADS = re.compile(
    r"/api/(tables|tables/[^/]+/setup|games/check|companions/[^/]+|replays|packs/(read|write)"
    r"|workshop/[^/]+/[^/]+)"
)
_POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self';"
    " frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def caller_of(scope: Scope) -> str:
    """The client's address; behind a proxy on this machine, the one that the proxy names."""
    return str(scope["client"][0]) if scope.get("client") else ""


class Guard:
    """ASGI middleware. It also sets the headers that every answer carries."""

    def __init__(self, app: ASGIApp, reach: Reach, limits: Limits) -> None:
        self._app = app
        self._reach = reach
        self._limits = limits
        # A name that was allowed stays so, and a refusal is never remembered.
        self._check_names = lru_cache(64)(self._require_known_names)
        self._requests = Limiter(limits.requests, "requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        if scope["type"] == "http":
            send = _with_headers(send)
        try:
            headers = Headers(scope=scope)
            self._check_names(headers.get("host", ""), headers.get("origin"))
            self._requests.spend(caller_of(scope))
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                body = await self._body(scope, headers, receive)
                scope, receive = _as_json(scope), _replaying(body, receive)
        except SundownError as error:
            await refusal(error)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _require_known_names(self, host: str, origin: str | None) -> None:
        if not self._reach.allows_host(host):
            raise Forbidden(
                f"this server does not answer to the name {quoted(host)}:"
                " start it with --public-url to allow one"
            )
        if origin is not None and not self._reach.allows_origin(origin, host):
            raise Forbidden(f"a page from {quoted(origin)} may not use this server")

    async def _body(self, scope: Scope, headers: Headers, receive: Receive) -> bytes:
        limits = self._limits
        most = limits.upload_bytes if _UPLOADS.fullmatch(scope["path"]) else limits.body_bytes
        too_large = TooLarge(f"the body is too large: the limit here is {most:,} bytes")
        if int(headers.get("content-length", 0)) > most:
            raise too_large
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(limits.body_seconds):
                while more:
                    message = await receive()
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > most:
                        raise too_large
        except TimeoutError:
            raise DataError(f"the body did not arrive in {limits.body_seconds:g} s") from None
        return _checked_json(bytes(body)) if body else b"{}"


def _checked_json(body: bytes) -> bytes:
    """The body as plain UTF-8, however a shell or an editor has encoded it."""
    with suppress(orjson.JSONDecodeError):  # What is JSON as it stands needs no decoding.
        data = orjson.loads(body)
        if body.count(b"[") + body.count(b"{") >= MAX_DEPTH:
            check_depth(data, "the body", DataError)
        return body
    text = decode(body, "the body", DataError)
    try:
        check_depth(json.loads(text), "the body", DataError)
    except RecursionError:
        raise DataError(f"the body is nested too deeply: the limit is {MAX_DEPTH} levels") from None
    except DataError:
        raise
    except ValueError as fault:
        raise DataError(f"the body is not valid JSON: {fault}") from None
    return text.encode()


def _as_json(scope: Scope) -> Scope:
    """`curl -d` calls its JSON a form. Other sites' forms have been stopped by their Origin."""
    headers = [header for header in scope["headers"] if header[0] != b"content-type"]
    return {**scope, "headers": [*headers, (b"content-type", b"application/json")]}


def _replaying(body: bytes, receive: Receive) -> Receive:
    """`receive`, for a request whose body has been read."""
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], *_HEADERS]
            if all(name != b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message = {**message, "headers": headers}
        await send(message)

    return send_with_headers
