"""Runs bots off the event loop, and gives up on those that fail or stall."""

import asyncio
import logging
import os
import pickle
import sys
from functools import cache, partial

from anyio import CapacityLimiter, to_process, to_thread

from sundown.bots import BOTS, bot
from sundown.bots.levels import SearchBot
from sundown.core.info import GameInfo
from sundown.core.registry import register
from sundown.core.rng import BOT, secret_seed
from sundown.core.state import Observation

_THREADS = 64
_LEAST_SECONDS = 0.05
# In real time there is no leisure for search, nor for starting a process.
_LIVE_SECONDS = 0.1

log = logging.getLogger(__name__)


class Thinkers:
    """Quick bots run in threads. Search would hog the interpreter there, so it gets processes.

    Args:
        seconds: What a searching bot gets for a move. Bots that outnumber the processes share
            that time, so each plays weaker and none waits long.
        patience: How many seconds a bot may take before it counts as stalled.
    """

    def __init__(self, seconds: float = 1.0, patience: float = 10.0) -> None:
        self._seconds = seconds
        self._patience = patience
        self._workers = max(1, min(4, (os.cpu_count() or 2) - 1))
        self._free_workers = asyncio.Semaphore(self._workers)
        self._threads = CapacityLimiter(_THREADS)
        self._searching = 0

    async def choose(self, name: str, seed: int, seen: Observation) -> int | None:
        """A legal action, or None if the bot gave none in time."""
        try:
            if issubclass(BOTS[name.partition(":")[0]], SearchBot) and not seen.game.info.live:
                action = await self._search(name, seed, seen)
            else:
                action = await self._decide(name, seed, seen)
        except Exception as fault:
            log.warning("The %s bot failed at %s, so it plays safe: %r", name, seen.game.id, fault)
            return None
        return action

    async def _decide(self, name: str, seed: int, seen: Observation) -> int:
        job = partial(_think, name, seed, _LIVE_SECONDS, seen)
        async with asyncio.timeout(self._patience):
            return await to_thread.run_sync(job, abandon_on_cancel=True, limiter=self._threads)

    async def _search(self, name: str, seed: int, seen: Observation) -> int:
        self._searching += 1
        try:
            async with self._free_workers, asyncio.timeout(self._seconds + self._patience):
                share = min(1.0, self._workers / self._searching)
                seconds = max(_LEAST_SECONDS, self._seconds * share)
                job = (name, seed, seconds, seen.game.info, pickle.dumps(seen))
                return await to_process.run_sync(_think_apart, *job, cancellable=True)
        finally:
            self._searching -= 1


def _think(name: str, seed: int, seconds: float, seen: Observation) -> int:
    """One decision, by a bot made for it.

    Its seed stays the same all game, so what it forgets stays forgotten. Its dice are new.
    """
    player = bot(name, seed, seconds=seconds)
    for rng in (player.rng, player.tactics(seen.game).rng):
        rng.reseed(secret_seed(), BOT)
    action = player.choose(seen)
    if action not in seen.legal_actions:
        raise ValueError("its action is not legal")
    return int(action)


def _think_apart(name: str, seed: int, seconds: float, info: GameInfo, seen: bytes) -> int:
    _give_way()
    register(info)  # A game of the user's own must be known before its state is unpickled.
    return _think(name, seed, seconds, pickle.loads(seen))


@cache
def _give_way() -> None:
    """Let the server have the processor first."""
    if sys.platform != "win32":
        os.nice(5)
