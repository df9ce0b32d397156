"""A run's decisions as a Parquet file, written a few megabytes at a time."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sundown.core.extras import extra

with extra("dataset", "a data set"):
    import pyarrow as pa

# isort: split
import pyarrow.parquet as pq

from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.lab.folder import writing
from sundown.lab.plan import Outcome, Plan

DATASET_FORMAT = 1
GROUP_BYTES = 8_000_000


class Dataset:
    def __init__(self, plan: Plan, file: Path) -> None:
        game = plan.games[0]
        about = {
            "format": DATASET_FORMAT,
            **plan.head(),
            "analyse": plan.analyse,
            "feature_layout": game.feature_layout(),
            "actions": [game.notation(action) for action in range(game.num_actions)],
        }
        columns = {
            "game": pa.int64(),
            "seed": pa.int64(),
            "move": pa.int32(),
            "seat": pa.int8(),
            "bot": pa.string(),
            "features": pa.list_(pa.float32(), game.num_features),
            "mask": pa.list_(pa.bool_(), game.num_actions),
            "action": pa.int32(),
            "policy": pa.list_(pa.float32(), game.num_actions),
            "reward": pa.float32(),
            "score": pa.int64(),
        }
        self.games = 0
        self._bots, self._file = plan.bots, file
        self._schema = pa.schema(columns, {"sundown": json.dumps(about)})
        self._waiting: list[Any] = []
        self._waiting_bytes = 0
        with writing(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            self._sink = file.open("wb")  # Given a name, Arrow might take it for a web address.
            self._writer = pq.ParquetWriter(self._sink, self._schema, compression="zstd")

    def add(self, outcome: Outcome) -> None:
        noted = outcome.decisions
        assert noted is not None
        seats, rows = noted.seats, len(noted.seats)
        columns = {
            "game": [outcome.number] * rows,
            "seed": [outcome.seed] * rows,
            "move": range(rows),
            "seat": seats,
            "bot": [self._bots[outcome.seating[seat]] for seat in seats],
            "features": self._lists("features", pa.float32(), noted.features),
            "mask": self._lists("mask", pa.uint8(), noted.masks),
            "action": noted.actions,
            "policy": self._lists("policy", pa.float32(), noted.policies),
            "reward": [outcome.share(seat) for seat in seats],
            "score": [outcome.scores[seat] for seat in seats],
        }
        self._waiting.append(pa.record_batch(columns, self._schema))
        self._waiting_bytes += self._waiting[-1].nbytes
        self.games += 1
        if self._waiting_bytes >= GROUP_BYTES:
            self._flush()

    def close(self) -> None:
        with writing(self._file), self._sink, self._writer:
            self._flush()

    def _lists(self, column: str, stored: Any, numbers: Any) -> Any:
        kind = self._schema.field(column).type
        flat = pa.Array.from_buffers(stored, len(numbers), [None, pa.py_buffer(numbers)])
        return pa.FixedSizeListArray.from_arrays(flat.cast(kind.value_type), type=kind)

    def _flush(self) -> None:
        batches, self._waiting, self._waiting_bytes = self._waiting, [], 0
        if batches:
            with writing(self._file):
                self._writer.write_table(pa.Table.from_batches(batches))


@contextmanager
def open_dataset(file: Path, plan: Plan) -> Iterator[Dataset]:
    """Only a whole run replaces `file`. One that stops leaves its finished games beside it."""
    if file.suffix.lower() != ".parquet" or file.is_dir():
        raise OptionError(f"a data set is a file that ends in .parquet, not {quoted(str(file))}")
    draft = file.with_suffix(".partial.parquet")
    dataset = Dataset(plan, draft)
    try:
        yield dataset
    finally:
        dataset.close()
        if not dataset.games:
            draft.unlink()
    with writing(file):
        draft.replace(file)
