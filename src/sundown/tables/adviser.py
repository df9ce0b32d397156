"""Hints, worked out away from the tables."""

import asyncio
import logging
from collections import OrderedDict
from dataclasses import asdict
from functools import partial

from sundown.bots.advice import Hint, hint
from sundown.core.data import Json
from sundown.core.state import Observation
from sundown.tables.errors import Unavailable
from sundown.tables.services import Labour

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
        try:
            return asdict(await asyncio.shield(self._hints[prompt]))
        except Unavailable:
            self._hints.pop(prompt, None)
            raise

    async def _work_out(self, seen: Observation) -> Hint:
        info = seen.game.info
        try:
            return await self._workers.run(info, partial(hint, seen, HINT_DEALS), HINT_SECONDS)
        except Exception as fault:
            log.warning("A hint failed at %s: %r", info.id, fault)
            raise Unavailable("that could not be worked out in time: try again") from fault
