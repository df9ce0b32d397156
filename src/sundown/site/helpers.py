"""Search in other workers, so that the tables' own stays free for moves."""

import asyncio
import pickle
import time
from collections.abc import Callable
from typing import TypeVar

from sundown.core.info import GameInfo
from sundown.site.browser import Helper

T = TypeVar("T")

_LEAST_SHARE = 0.1


class Helped:
    """Jobs take turns in one helper, and those that wait together share the time.

    Args:
        urgent: Work in place while the helper starts, which takes longer than a job may.
    """

    def __init__(self, helper: Helper, *, urgent: bool) -> None:
        self._helper = helper
        self._urgent = urgent
        self._turn = asyncio.Lock()
        self._jobs = 0

    async def run(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        self._jobs += 1
        try:
            await asyncio.sleep(0)  # Bots that are asked together are then all counted.
            seconds *= max(_LEAST_SHARE, 1 / self._jobs)
            async with self._turn:
                if self._urgent and not self._helper.ready():
                    return job(seconds)
                answer = await self._helper.work(pickle.dumps((job, seconds)).hex())
        finally:
            self._jobs -= 1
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
