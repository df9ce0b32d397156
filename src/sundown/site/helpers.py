"""Search in other workers, so that the tables' own stays free for moves."""

import asyncio
import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sundown.core.info import GameInfo
from sundown.site.browser import Helper

T = TypeVar("T")

_LEAST_SHARE = 0.1


class Helped:
    """Jobs take turns in one helper, and those that wait together share the time.

    A game's first job there loads its code, which takes longer than a bot may, and must not be
    stopped half way.

    Args:
        urgent: Work in place until the helper has rehearsed a job of the game.
    """

    def __init__(self, helper: Helper, *, urgent: bool) -> None:
        self._helper = helper
        self._urgent = urgent
        self._turn = asyncio.Lock()
        self._jobs = 0
        self._loaded: set[str] = set()
        self._rehearsal: asyncio.Task[None] | None = None

    async def run(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        self._jobs += 1
        try:
            if self._urgent and info.id not in self._loaded and not self._rehearsal:
                self._rehearsal = asyncio.create_task(self._rehearse(info, job))
            await asyncio.sleep(0)  # Bots that are asked together are then all counted.
            seconds *= max(_LEAST_SHARE, 1 / self._jobs)
            async with self._turn:
                if self._urgent and (self._rehearsal or info.id not in self._loaded):
                    return job(seconds)
                return await self._send(info, job, seconds)
        finally:
            self._jobs -= 1

    async def _rehearse(self, info: GameInfo, job: Callable[[float], T]) -> None:
        with suppress(Exception):  # Done in place, the same job shows what is wrong with it.
            await self._send(info, job, 0.0)
        self._rehearsal = None

    async def _send(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        try:
            answer = await self._helper.work(pickle.dumps((job, seconds)).hex())
        except asyncio.CancelledError:
            if info.id in self._loaded:
                self._helper.stop()
            raise
        except Exception:
            self._loaded.clear()  # The helper starts afresh.
            raise
        self._loaded.add(info.id)
        done: T = pickle.loads(bytes.fromhex(answer))
        return done

    async def run_quick(self, job: Callable[[], T]) -> T:
        return job()


def work(sent: str) -> str:
    """Do a job, in a helper. Building its game counts towards its time."""
    start = time.monotonic()
    job, seconds = pickle.loads(bytes.fromhex(sent))
    left = max(seconds - (time.monotonic() - start), seconds * _LEAST_SHARE)
    return pickle.dumps(job(left)).hex()
