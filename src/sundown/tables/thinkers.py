"""Runs bots off the event loop, and gives up on those that fail or stall."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sundown.bots import BOTS, Bot, bot
from sundown.bots.guests import GUESTS
from sundown.bots.levels import SearchBot
from sundown.core.errors import SundownError
from sundown.core.rng import BOT, secret_seed
from sundown.core.state import Observation
from sundown.tables.services import Labour

_NO_TIME = 0.001
# In real time there is no leisure for search, nor for starting a process.
_LIVE_SECONDS = 0.1

# From a step's share of its choice to the most seconds that it may search. It must pickle.
Left = Callable[[float], float]

log = logging.getLogger(__name__)


class Decision(NamedTuple):
    """`action` is None if the bot gave no legal one in time."""

    action: int | None = None
    seconds: float = 0.0


class Thinkers:
    """Quick bots think near the table, and searching ones apart.

    Args:
        seconds: What a searching bot gets for all the steps of one choice. It is short of a
            second, as search looks at the clock only between rollouts.
    """

    def __init__(self, workers: Labour, seconds: float = 0.9) -> None:
        self.workers = workers
        self._seconds = seconds

    async def choose(self, name: str, seed: int, seen: Observation, spent: float) -> Decision:
        """One step of a choice whose earlier steps took `spent` seconds."""
        left = partial(_whatever_its_share, self._seconds - spent)
        return await self.step(name, seed, seen, left, apart=self.searches(name, seen))

    @staticmethod
    def searches(name: str, seen: Observation) -> bool:
        """A guest may hang or crash, so it counts as searching."""
        level = BOTS.get(name.partition(":")[0])
        return (level is None or issubclass(level, SearchBot)) and not seen.game.info.live

    async def step(
        self, name: str, seed: int, seen: Observation, left: Left, *, apart: bool
    ) -> Decision:
        think = partial(_think, name, seed, seen, left)
        if guest := GUESTS.get(name):
            think = partial(_ask_guest, guest, seen, left(1.0))
        try:
            if not guest and name.partition(":")[0] not in BOTS:
                raise SundownError("this server was started without it")
            if apart:
                return await self.workers.run(seen.game.info, think, self._seconds)
            return await self.workers.run_quick(partial(think, _LIVE_SECONDS))
        except Exception as fault:
            why = _reason(fault)
            log.warning("The %s bot failed at %s, so it plays safe: %s", name, seen.game.id, why)
            return Decision()


def _whatever_its_share(seconds: float, share: float) -> float:
    return seconds


def _reason(fault: Exception) -> str:
    if isinstance(fault, TimeoutError):
        return "it took too long"
    return str(fault) if isinstance(fault, SundownError) else repr(fault)


def _ask_guest(
    make: Callable[..., Bot], seen: Observation, left: float, seconds: float
) -> Decision:
    """A new seed for each step, or a bot made afresh would throw the same dice every time."""
    start = time.monotonic()
    try:
        action = make(seed=secret_seed(), seconds=max(_NO_TIME, min(seconds, left))).choose(seen)
    except SystemExit:  # It would stop the server.
        raise SundownError("it called exit()") from None
    return Decision(action, time.monotonic() - start)


def _think(name: str, seed: int, seen: Observation, left: Left, seconds: float) -> Decision:
    """One step, by a bot made for it, of a choice that gets `seconds`.

    Its seed stays the same all game, so what it forgets stays forgotten. Its dice are new.
    """
    start, player = time.monotonic(), bot(name, seed)
    tactics = player.tactics(seen.game)
    if isinstance(player, SearchBot):
        # A search takes only this step's share of its seconds.
        share = max(tactics.share(seen.sample(0), seen.seat), _NO_TIME)
        player.seconds = max(_NO_TIME, min(seconds, left(share) / share))
    player.rng.reseed(secret_seed(), BOT)
    action = player.choose(seen)
    if action not in seen.legal_actions:
        raise ValueError("its action is not legal")
    return Decision(int(action), time.monotonic() - start)
