"""`Courier`: sends turn notices by Web Push. No move ever waits for it."""

import asyncio
import json
import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher, WebPushException

from sundown.core.data import Json
from sundown.core.errors import OptionError, SundownError
from sundown.server.network import Origin
from sundown.server.push_services import service_of
from sundown.tables.hall import Hall
from sundown.tables.table import Table
from sundown.tables.timer import Timer
from sundown.tables.tokens import hashed

# Somebody who has the table open is told only if they leave their turn untouched for this long.
GRACE_MS = 60_000
RETRY_MS = (60_000, 600_000)
PATIENCE_SECONDS = 10
# How long a push service keeps a notice for a phone that is off: the longest turn.
KEPT_SECONDS = 14 * 24 * 60 * 60
_SIGNED_SECONDS = 12 * 60 * 60

log = logging.getLogger(__name__)


def new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


class Courier:
    """It signs with `key`, and gives push services the server's `address` as its contact.

    Attributes:
        public_key: What browsers subscribe with.
        hall: Set once there is one.
    """

    hall: Hall

    def __init__(self, key: str, address: Origin, named: Collection[Origin], timer: Timer) -> None:
        self._vapid = Vapid.from_pem(key.encode())
        self._vapid.conf["no-strict"] = True  # Its own check refuses some sound host names.
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._contact = f"https://{address.name}"
        self._named = named
        self._timer = timer
        self._errands: dict[str, asyncio.Task[None]] = {}
        self._closed = False
        self._session: aiohttp.ClientSession | None = None

    def check(self, subscription: Json) -> None:
        """Refuse a subscription that no notice could be sent to."""
        if not service_of(subscription["endpoint"], self._named):
            raise OptionError(
                "this server does not know that browser's push service:"
                " its host can name it with --push-service"
            )
        try:
            WebPusher(subscription).encode(b"test")
        except (WebPushException, ValueError, IndexError):
            raise OptionError("the subscription's keys are not those of a browser") from None

    def announce(self, table_id: str, key: str, prompt: str) -> None:
        """Tell a person that a turn has begun. A notice of their last one need no longer go."""
        if self._closed:
            return
        if last := self._errands.get(key):
            last.cancel()
        errand = self._errands[key] = asyncio.create_task(self._deliver(table_id, key, prompt))
        errand.add_done_callback(partial(self._reap, key))

    async def close(self) -> None:
        self._closed = True
        for errand in self._errands.values():
            errand.cancel()
        await asyncio.gather(*self._errands.values(), return_exceptions=True)
        if self._session:
            await self._session.close()

    def _reap(self, key: str, errand: asyncio.Task[None]) -> None:
        if self._errands.get(key) is errand:
            del self._errands[key]
        if not errand.cancelled() and (fault := errand.exception()):
            log.error("A turn notice failed", exc_info=fault)

    async def _deliver(self, table_id: str, key: str, prompt: str) -> None:
        with suppress(SundownError):  # The table has gone, or cannot be saved.
            watching = key in (await self.hall.table(table_id)).presence.connected
            for wait in (GRACE_MS * watching, *RETRY_MS):
                await self._sleep(wait)
                table = await self.hall.table(table_id)
                listener, match = table.party.notices.listeners.get(key), table.party.match
                if not (listener and match and prompt in match.prompts.values()):
                    return
                subscription = listener.subscription
                status = await self._send(subscription, _notice(table, key), hashed(key)[:32])
                if status in (404, 410):
                    await asyncio.shield(self._forget(table_id, key, subscription))
                if status is not None and status != 429 and status < 500:
                    return

    async def _send(self, subscription: Json, notice: bytes, topic: str) -> int | None:
        """The service's status, or None without an answer. A notice replaces one of its `topic`."""
        service = service_of(subscription["endpoint"], self._named)
        if service is None:  # The host has stopped naming it.
            return None
        expiry = int(self._timer.date()) + _SIGNED_SECONDS
        headers = self._vapid.sign({"aud": str(service), "sub": self._contact, "exp": expiry})
        headers |= {"Content-Encoding": "aes128gcm", "TTL": str(KEPT_SECONDS), "Topic": topic}
        body = WebPusher(subscription).encode(notice)["body"]
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit_per_host=8),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
        )
        try:
            # `pywebpush` would follow a redirect, to wherever it led.
            async with self._session.post(
                subscription["endpoint"], data=body, headers=headers, allow_redirects=False
            ) as response:
                status = response.status
        except (aiohttp.ClientError, TimeoutError) as fault:
            log.warning("No turn notice reached %s: %s", service, type(fault).__name__)
            return None
        if status >= 300 and status not in (404, 410):
            log.warning("%s refused a turn notice with status %d", service, status)
        return status

    async def _forget(self, table_id: str, key: str, subscription: Json) -> None:
        async with (await self.hall.table(table_id)).changing() as party:
            listener = party.notices.listeners.get(key)
            if listener and listener.subscription == subscription:
                party.notices.unsubscribe(key)

    async def _sleep(self, ms: float) -> None:
        if ms:
            rung = asyncio.Event()
            alarm = self._timer.call_at(self._timer.now() + ms, rung.set)
            try:
                await rung.wait()
            finally:
                alarm.cancel()


def _notice(table: Table, key: str) -> bytes:
    """A locked screen shows it, so it holds only what a spectator knows."""
    party = table.party
    others = [party.seating.people[other].name for other in party.seating.seated if other != key]
    notice = {
        "table": table.id,
        "title": f"Your turn in {party.info.title}",
        "body": f"With {', '.join(others)}" if others else "",
    }
    return json.dumps(notice, ensure_ascii=False).encode()
