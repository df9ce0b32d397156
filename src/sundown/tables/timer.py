"""The time that tables run on. Tests put a fake in its place."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from sundown.tables.tokens import new_id


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Timer:
    """Milliseconds since some moment, and alarms on the running event loop."""

    def now(self) -> float:
        # `monotonic` ticks only every 16 ms on Windows, which is too coarse for a race.
        return time.perf_counter() * 1000

    def date(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000, callback)


@dataclass
class Span:
    """A stretch of time that readers are shown. It starts when they are, after the save."""

    ms: int
    race: bool = False
    start: float | None = None
    id: str = field(default_factory=new_id)

    def age(self, now: float) -> float:
        return 0.0 if self.start is None else now - self.start

    def left(self, now: float) -> int:
        return max(0, round(self.ms - self.age(now)))
