"""A run on a Dask cluster. Its scheduler plays a dead worker's batches again elsewhere."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from typing import Any

from sundown.core.extras import extra

with extra("dask", "a cluster"):
    from distributed import Client, KilledWorker

# isort: split
from sundown.core.errors import OptionError, SundownError
from sundown.core.names import quoted
from sundown.lab.batches import Errand, T_co, Work, in_order

CONNECT_SECONDS = 10

log = logging.getLogger(__name__)


def on_cluster(plan: Work[T_co], numbers: range, address: str) -> Iterator[T_co]:
    errand = Errand(plan)
    with _connect(address) as client:
        if not client.nthreads():
            log.warning("Waiting for a worker to join %s", address)
        try:
            yield from in_order(
                plan,
                numbers,
                lambda batch: client.submit(errand, batch, pure=False).result,
                lambda: max(1, sum(client.nthreads().values())),
            )
        except KilledWorker:
            raise SundownError(
                "the same games killed one worker after another: a bot may be crashing them"
            ) from None
        except (OSError, CancelledError):
            raise SundownError(f"lost the Dask scheduler at {quoted(address)}") from None


def _connect(address: str) -> Any:
    if not address.strip():  # Dask would start a cluster of its own, or look in its settings.
        raise OptionError("a scheduler's address looks like tcp://127.0.0.1:8786")
    try:
        return Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (ValueError, OverflowError) as fault:
        raise OptionError(f"{quoted(address)} is not a scheduler's address: {fault}") from None
    except OSError:
        raise SundownError(f"no Dask scheduler answers at {quoted(address)}") from None
