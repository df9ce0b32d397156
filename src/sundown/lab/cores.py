"""A run on this machine's cores.

Each worker has a pipe of its own. The standard pools share one, and wait for ever if a worker is
killed halfway through writing to it.
"""

import multiprocessing
import signal
import sys
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from sundown.core.errors import SundownError
from sundown.lab.batches import Errand, Pending, Played, T_co, Work, in_order

MOST_JOBS = 60 if sys.platform == "win32" else 256  # Windows can wait for no more pipes.
ATTEMPTS = 3
IN_HAND = 2  # So that a worker has its next batch while its last is being read.


def on_cores(plan: Work[T_co], numbers: range, jobs: int) -> Iterator[T_co]:
    with closing(_Pool(Errand(plan), jobs)) as pool:
        yield from in_order(plan, numbers, pool.submit, lambda: jobs)


class _Worker:
    def __init__(self, errand: Errand) -> None:
        context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads.
        self.batches: deque[range] = deque()
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, errand), daemon=True)
        with far_end:
            self._process.start()

    def give(self, batch: range) -> None:
        self.batches.append(batch)
        with suppress(OSError):  # If it has died, reading will tell.
            self.pipe.send(batch)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


class _Pool:
    """Workers start as they are needed. One that dies is replaced, and its batches played again."""

    def __init__(self, errand: Errand, jobs: int) -> None:
        self._errand, self._jobs = errand, jobs
        self._workers: list[_Worker] = []
        self._waiting: deque[range] = deque()
        self._done: dict[range, Played | SundownError] = {}
        self._deaths: Counter[range] = Counter()

    def submit(self, batch: range) -> Pending:
        self._waiting.append(batch)
        self._hand_out()
        return partial(self._result, batch)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _result(self, batch: range) -> Played:
        while batch not in self._done:
            ready = wait([worker.pipe for worker in self._workers])
            for worker in [each for each in self._workers if each.pipe in ready]:
                self._hear(worker)
            self._hand_out()
        played = self._done.pop(batch)
        if isinstance(played, SundownError):
            raise played
        return played

    def _hand_out(self) -> None:
        while self._waiting:
            if len(self._workers) < self._jobs:
                self._workers.append(_Worker(self._errand))
            worker = min(self._workers, key=lambda each: len(each.batches))
            if len(worker.batches) == IN_HAND:
                return
            worker.give(self._waiting.popleft())

    def _hear(self, worker: _Worker) -> None:
        try:
            played = worker.pipe.recv()
        except (EOFError, OSError):
            self._bury(worker)
        else:
            self._done[worker.batches.popleft()] = played

    def _bury(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        worker.close()
        if worker.batches:
            batch = worker.batches[0]
            self._deaths[batch] += 1
            if self._deaths[batch] == ATTEMPTS:
                raise SundownError(
                    f"a worker died {ATTEMPTS} times at game {batch[0]} or just after: a bot may be"
                    " crashing it, or a script lacks its `if __name__ == '__main__':`"
                )
            self._waiting.extendleft(reversed(worker.batches))


def _work(pipe: Any, errand: Errand) -> None:
    """Ends when the run's end of the pipe closes, as it does even if the run is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a user's bot prints must not mix with the result.
    with suppress(EOFError, OSError):
        while True:
            try:
                pipe.send(errand(pipe.recv()))
            except SundownError as fault:
                pipe.send(fault)
