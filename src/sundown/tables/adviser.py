"""Hints, and trials of packs, worked out away from the tables."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from sundown.bots.advice import Hint, hint
from sundown.core.data import Json
from sundown.core.info import GameInfo
from sundown.core.state import Observation
from sundown.tables.errors import Conflict, Unavailable
from sundown.tables.services import Labour

T = TypeVar("T")

HINT_DEALS, HINT_SECONDS = 400, 1.2
MOST_KEPT = 256

log = logging.getLogger(__name__)


class Adviser:
    """It keeps its latest work, so that asking again gives the same answer and costs nothing."""

    def __init__(self, workers: Labour) -> None:
        self._workers = workers
        self._hints: OrderedDict[str, asyncio.Task[Hint]] = OrderedDict()

    async def hint(self, prompt: str, seen: Observation) -> Json:
        if prompt not in self._hints:
            self._hints[prompt] = asyncio.create_task(self._work_out(seen))
            if len(self._hints) > MOST_KEPT:
                self._hints.popitem(last=False)
        working = self._hints[prompt]
        await asyncio.wait([working])  # Unlike `await`, it goes on if the asker hangs up.
        if working.cancelled():
            raise Conflict("play has gone on, so that hint is out of date")
        try:
            return asdict(working.result())
        except Unavailable:
            self._hints.pop(prompt, None)
            raise

    def stop_hints(self) -> None:
        """Give up those that are not ready, at every table."""
        for prompt, working in list(self._hints.items()):
            if working.cancel():
                del self._hints[prompt]

    async def _work_out(self, seen: Observation) -> Hint:
        return await self.apart(seen.game.info, partial(hint, seen, HINT_DEALS), HINT_SECONDS)

    async def apart(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        """Work that a person waits for, and can ask for again if it fails."""
        try:
            return await self._workers.run(info, job, seconds)
        except Exception as fault:
            log.warning("Work for a person failed at %s: %r", info.id, fault)
            raise Unavailable("that could not be worked out in time: try again") from fault
