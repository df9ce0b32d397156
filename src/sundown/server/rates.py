"""Rate limits, as token buckets."""

import time
from collections import OrderedDict

from sundown.server.settings import Rate
from sundown.tables.errors import LimitReached

_MOST_CALLERS = 10_000


class Limiter:
    """A bucket for each caller. `what` names the things counted, for the refusal."""

    def __init__(self, rate: Rate, what: str) -> None:
        self._rate = rate
        self._what = what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, caller: str = "") -> None:
        """Count one, or raise `LimitReached`."""
        rate, now = self._rate, time.monotonic()
        left, then = self._buckets.pop(caller, (rate.burst, now))
        left = min(rate.burst, left + (now - then) * rate.per_second)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_CALLERS:
            self._buckets.popitem(last=False)
        if left < 1:
            raise LimitReached(
                f"too many {self._what}: the limit is {rate.per_second:g} a second, so slow down"
            )
