"""Who is at a table right now, and how far away they are."""

import asyncio
from collections import deque
from collections.abc import Iterable

# A script without a WebSocket is present for this long after each request.
POLL_MS = 10_000
# A line that has been answering probes counts as dead once one has gone unanswered for this long.
SILENT_MS = 2500
# No more delay than this is ever allowed for, so it is also the most that faking one could gain.
MOST_DELAY_MS = 300.0
_JITTER_MS = 60
_SAMPLES = 8


class Line:
    """One open connection of a person, or of a spectator (whose `key` is None).

    Attributes:
        keys: Everyone who is at its device, the reader included.
        changed: Set when the reader has a new answer.
        moved: The prompt of a move that came along it and counted, until the next push says so.
        heard: When it last answered a probe, if it ever has.
        silent: It looks open, but has stopped answering.
    """

    def __init__(self, key: str | None, also: Iterable[str] = ()) -> None:
        self.key = key
        self.keys = {key, *also} if key else set(also)
        self.changed = asyncio.Event()
        self.round_trips: deque[float] = deque(maxlen=_SAMPLES)
        self.moved: str | None = None
        self.heard: float | None = None
        self.silent = False


class Presence:
    """Nothing of it is saved.

    Attributes:
        lined: The people who have had a connection, and so are missed without one.
    """

    def __init__(self) -> None:
        self.lines: set[Line] = set()
        self.lined: set[str] = set()
        self._polled: dict[str, float] = {}
        self._left: dict[str, float] = {}

    @property
    def connected(self) -> set[str]:
        return {key for line in self.lines if not line.silent for key in line.keys}

    def add(self, line: Line) -> None:
        self.lines.add(line)
        self.lined |= line.keys
        for key in line.keys:
            self._polled.pop(key, None)

    def remove(self, line: Line, now: float) -> None:
        self.lines.discard(line)
        self._left |= dict.fromkeys(line.keys, now)

    def poll(self, key: str, now: float) -> None:
        if not any(key in line.keys for line in self.lines):
            self._polled[key] = now

    def present(self, now: float) -> set[str]:
        return self.connected | {key for key, at in self._polled.items() if now - at < POLL_MS}

    def last_seen(self) -> float:
        """When anyone who has now gone was last known to be here."""
        return max([*self._polled.values(), *self._left.values()], default=0.0)

    def is_unheard(self, key: str, since: float) -> bool:
        """The person's lines answer probes, and none has done so since then."""
        heard = [line.heard for line in self.lines if line.key == key]
        return bool(heard) and all(at is not None and at < since for at in heard)

    def delay(self, key: str) -> float:
        """The person's round trip: the least of late, so holding some probes back is no use."""
        return min(min(self._round_trips(key), default=0.0), MOST_DELAY_MS)

    def wait_for(self, key: str) -> float:
        """How long to wait for a tap that may be on its way from this person."""
        return min(max(self._round_trips(key), default=MOST_DELAY_MS) + _JITTER_MS, MOST_DELAY_MS)

    def _round_trips(self, key: str) -> list[float]:
        return [trip for line in self.lines if line.key == key for trip in line.round_trips]
