"""Shares a run among workers in short batches, and gives their games back in order."""

import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

import sundown
from sundown.core import registry
from sundown.core.errors import OptionError, SundownError, UnknownName
from sundown.core.game import Game

# Long enough to dwarf the cost of sending it, short enough that a stopped run loses little.
BATCH_SECONDS = 0.25
BATCHES_A_WORKER = 3
UNSENDABLE = (
    "a bot cannot be sent to the workers: it must pickle, with its class at the top of a module"
    " that they can import"
)

T_co = TypeVar("T_co", covariant=True)
Played = tuple[list[Any], float]
Pending = Callable[[], Played]  # Waits for a batch.


class Work(Protocol[T_co]):
    """Numbered games, each of which comes out the same wherever it is played. It must pickle."""

    @property
    def games(self) -> tuple[Game[Any], ...]: ...

    @property
    def largest_batch(self) -> int: ...

    def play(self, number: int) -> T_co: ...


class Errand:
    """A plan on its way to other processes, where it is called with a batch's numbers."""

    def __init__(self, plan: Work[Any]) -> None:
        self._version = sundown.__version__
        self._info = plan.games[0].info
        try:
            self._plan = pickle.dumps(plan)
        except Exception as fault:  # A user's class may raise anything.
            raise OptionError(f"{UNSENDABLE} ({fault})") from fault

    def __call__(self, numbers: range) -> Played:
        if sundown.__version__ != self._version:
            raise SundownError(
                f"a worker has Sundown {sundown.__version__}, not {self._version}:"
                " install the same version everywhere"
            )
        try:
            registry.find(self._info.id)
        except UnknownName:
            registry.register(self._info)  # A user's own game.
        try:
            plan: Work[Any] = pickle.loads(self._plan)
        except (AttributeError, ImportError) as fault:
            raise OptionError(f"{UNSENDABLE} ({fault})") from None
        start = time.perf_counter()
        deals = [plan.play(number) for number in numbers]
        return deals, time.perf_counter() - start


def in_order(
    plan: Work[T_co], numbers: range, submit: Callable[[range], Pending], workers: Callable[[], int]
) -> Iterator[T_co]:
    """Only a few batches are out at a time, so memory does not grow with the run."""
    out: deque[Pending] = deque()
    size, largest = 1, plan.largest_batch
    while numbers or out:
        count = workers()
        while numbers and len(out) < count * BATCHES_A_WORKER:
            # Batches shrink towards the end, so that the workers finish together.
            take = max(1, min(size, len(numbers) // (2 * count)))
            out.append(submit(numbers[:take]))
            numbers = numbers[take:]
        deals, seconds = out.popleft()()
        size = min(int(BATCH_SECONDS * len(deals) / (seconds + 1e-6)), largest)
        yield from deals
