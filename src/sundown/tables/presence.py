"""Who is at a table right now, and how far away they are."""

import asyncio
from collections import deque
from collections.abc import Iterable

# A script without a WebSocket is present for this long after each request.
POLL_MS = 10_000
# No more delay than this is ever allowed for, so it is also the most that faking one could gain.
MOST_DELAY_MS = 300.0
_JITTER_MS = 60
_SAMPLES = 8


class Line:
    """One open connection of a person, or of a spectator (whose `key` is None).

    Attributes:
        changed: Set when the reader has a new answer.
    """

    def __init__(self, key: str | None) -> None:
        self.key = key
        self.changed = asyncio.Event()
        self.round_trips: deque[float] = deque(maxlen=_SAMPLES)


class Presence:
    def __init__(self) -> None:
        self.lines: set[Line] = set()
        self._polled: dict[str, float] = {}

    @property
    def connected(self) -> set[str]:
        return {line.key for line in self.lines if line.key}

    def add(self, line: Line) -> None:
        self.lines.add(line)
        self._polled.pop(line.key or "", None)

    def poll(self, key: str, now: float) -> None:
        if key not in self.connected:
            self._polled[key] = now

    def any_of(self, keys: Iterable[str], now: float) -> bool:
        polling = {key for key, at in self._polled.items() if now - at < POLL_MS}
        return not (self.connected | polling).isdisjoint(keys)

    def delay(self, key: str) -> float:
        """The person's round trip: the least of late, so holding some probes back is no use."""
        return min(min(self._round_trips(key), default=0.0), MOST_DELAY_MS)

    def wait_for(self, key: str) -> float:
        """How long to wait for a tap that may be on its way from this person."""
        return min(max(self._round_trips(key), default=MOST_DELAY_MS) + _JITTER_MS, MOST_DELAY_MS)

    def _round_trips(self, key: str) -> list[float]:
        return [trip for line in self.lines if line.key == key for trip in line.round_trips]
