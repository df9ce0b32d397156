"""Processes for search, which would hog the interpreter in a thread."""

import asyncio
import ctypes
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_process, to_thread

from sundown.core.info import GameInfo
from sundown.core.registry import register

T = TypeVar("T")

_LEAST_SHARE = 0.05
# A job that overruns by this much, starting its process included, lets the next one go ahead.
_GRACE_SECONDS = 1.0
_MOST_OVERRUNNING = 4
_THREADS = 64
_BELOW_NORMAL_PRIORITY = 0x4000


class Workers:
    """Jobs that outnumber the processes share the time, so each does less and none waits long.

    Args:
        patience: How many seconds a job may overrun before its process is ended.
        count: How many jobs run at once. By default, one fewer than the cores, from one to four.
    """

    def __init__(self, patience: float = 10.0, count: int | None = None) -> None:
        self._patience = patience
        self._count = count or max(1, min(4, (os.cpu_count() or 2) - 1))
        self._turn = asyncio.Semaphore(self._count)
        self._processes = CapacityLimiter(self._count + _MOST_OVERRUNNING)
        self._threads = CapacityLimiter(_THREADS)
        self._jobs = 0

    async def run(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        """What `job` gives in another process, when called with its share of `seconds`."""
        self._jobs += 1
        try:
            async with self._turn:
                seconds *= max(_LEAST_SHARE, min(1.0, self._count / self._jobs))
                work = asyncio.create_task(self._run_apart(info, job, seconds))
                try:
                    await asyncio.wait([work], timeout=seconds + _GRACE_SECONDS)
                except asyncio.CancelledError:
                    work.cancel()
                    raise
        finally:
            self._jobs -= 1
        return await work

    async def run_quick(self, job: Callable[[], T]) -> T:
        async with asyncio.timeout(self._patience):
            return await to_thread.run_sync(job, abandon_on_cancel=True, limiter=self._threads)

    async def _run_apart(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        async with asyncio.timeout(seconds + self._patience):
            done: T = await to_process.run_sync(
                _work, info, pickle.dumps(job), seconds, cancellable=True, limiter=self._processes
            )
        return done


def _work(info: GameInfo, job: bytes, seconds: float) -> Any:
    _give_way()
    register(info)  # A game of the user's own must be known before its state is unpickled.
    return pickle.loads(job)(seconds)


@cache
def _give_way() -> None:
    """Let the server have the processor first."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
