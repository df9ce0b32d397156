"""A run on this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any

from sundown.core.errors import SundownError
from sundown.lab.batches import Errand, in_order
from sundown.lab.plan import Deal, Plan

MOST_JOBS = 61 if os.name == "nt" else 256  # Windows can wait for no more.
ATTEMPTS = 3


def on_cores(plan: Plan, numbers: range, jobs: int) -> Iterator[Deal]:
    """When a worker dies, a new pool takes over from the first game that is missing."""
    failures = 0
    while numbers:
        try:
            for deal in _pooled(plan, numbers, min(jobs, len(numbers))):
                numbers, failures = numbers[1:], 0
                yield deal
        except BrokenExecutor:
            failures += 1
            if failures == ATTEMPTS:
                raise SundownError(
                    f"the worker processes died {ATTEMPTS} times at game {numbers[0]}: a bot may be"
                    " crashing them, or a script lacks its `if __name__ == '__main__':`"
                ) from None


def _pooled(plan: Plan, numbers: range, jobs: int) -> Iterator[Deal]:
    errand = Errand(plan)
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads.
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,))
    with lifeline, pool, held:
        yield from in_order(numbers, lambda batch: pool.submit(errand, batch), lambda: jobs)


def _start_worker(lifeline: Any) -> None:
    """A worker ends at once when the run lets go of the lifeline, even by being killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a user's bot prints must not mix with the result.
    threading.Thread(target=watch, daemon=True).start()
