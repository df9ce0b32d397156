"""Hints and reviews, worked out away from the tables."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TypeVar

from sundown.bots.advice import Hint, Review, hint
from sundown.core.data import Json
from sundown.core.info import GameInfo
from sundown.core.state import Observation, State
from sundown.tables.errors import Conflict, Unavailable
from sundown.tables.services import Labour

K = TypeVar("K")
T = TypeVar("T")

HINT_DEALS, HINT_SECONDS = 400, 1.2
REVIEW_DEALS, REVIEW_SECONDS = 100, 20.0
# A review takes turns with the bots, in pieces of this length.
PIECE_SECONDS = 0.4
MOST_KEPT = 256

log = logging.getLogger(__name__)


class Adviser:
    """It keeps its latest work, so that asking again gives the same answer and costs nothing."""

    def __init__(self, workers: Labour) -> None:
        self._workers = workers
        self._hints: OrderedDict[str, asyncio.Task[Hint]] = OrderedDict()
        self._reviews: OrderedDict[tuple[str, int], Review] = OrderedDict()
        self._reviewing = asyncio.Lock()

    async def hint(self, prompt: str, seen: Observation) -> Json:
        if prompt not in self._hints:
            work = self._run(seen.game.info, partial(hint, seen, HINT_DEALS), HINT_SECONDS)
            _keep(self._hints, prompt, asyncio.create_task(work))
        try:
            return asdict(await asyncio.shield(self._hints[prompt]))
        except Unavailable:
            self._hints.pop(prompt, None)
            raise

    async def review(self, replay_id: str, end: State, seat: int) -> Json:
        """Take a review one piece further. One that nobody asks after costs nothing more."""
        info, key = end.game.info, (replay_id, seat)
        end.seat_name(seat)  # It refuses a seat that the game lacks.
        if not info.has_review:
            raise Conflict(f"{info.title} is played in real time, and has no review")
        async with self._reviewing:  # However many ask, a bot waits for one piece at most.
            review = self._reviews.get(key) or Review(seat, REVIEW_DEALS, REVIEW_SECONDS)
            if review.report is None:
                review = await self._run(info, partial(review.work, end), PIECE_SECONDS)
                _keep(self._reviews, key, review)
        return {"progress": review.progress, "report": review.report and asdict(review.report)}

    async def _run(self, info: GameInfo, job: Callable[[float], T], seconds: float) -> T:
        try:
            return await self._workers.run(info, job, seconds)
        except Exception as fault:
            log.warning("Advice failed at %s: %r", info.id, fault)
            raise Unavailable("that could not be worked out in time: try again") from fault


def _keep(kept: OrderedDict[K, T], key: K, work: T) -> None:
    kept[key] = work
    kept.move_to_end(key)
    if len(kept) > MOST_KEPT:
        kept.popitem(last=False)
