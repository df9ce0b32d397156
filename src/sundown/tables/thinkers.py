"""Runs bots off the event loop, and gives up on those that fail or stall."""

import logging
import time
from functools import partial
from typing import NamedTuple

from sundown.bots import BOTS, bot
from sundown.bots.levels import HardBot, SearchBot
from sundown.core.rng import BOT, secret_seed
from sundown.core.state import Observation
from sundown.tables.services import Labour

_NO_TIME = 0.001
# In real time there is no leisure for search, nor for starting a process.
_LIVE_SECONDS = 0.1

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
        think = partial(_think, name, seed, seen, self._seconds - spent)
        try:
            if issubclass(BOTS[name.partition(":")[0]], SearchBot) and not seen.game.info.live:
                return await self.workers.run(seen.game.info, think, self._seconds)
            return await self.workers.run_quick(partial(think, _LIVE_SECONDS))
        except Exception as fault:
            log.warning("The %s bot failed at %s, so it plays safe: %r", name, seen.game.id, fault)
            return Decision()


def _think(name: str, seed: int, seen: Observation, left: float, seconds: float) -> Decision:
    """One step, by a bot made for it, of a choice that gets `seconds` and has `left` to go.

    Its seed stays the same all game, so what it forgets stays forgotten. Its dice are new.
    """
    start, player = time.monotonic(), bot(name, seed)
    tactics = player.tactics(seen.game)
    if isinstance(player, SearchBot):
        # `hard` takes only this step's share of its seconds.
        share = tactics.share(seen.sample(0), seen.seat) if isinstance(player, HardBot) else 1.0
        player.seconds = max(_NO_TIME, min(seconds, left / max(share, _NO_TIME)))
    player.rng.reseed(secret_seed(), BOT)
    action = player.choose(seen)
    if action not in seen.legal_actions:
        raise ValueError("its action is not legal")
    return Decision(int(action), time.monotonic() - start)
