"""A real `sundown serve` on loopback, for the benchmarks that need one."""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"
KEY = "the-hosts-key-in-this-benchmark"


@dataclass(frozen=True)
class Served:
    port: int
    pid: int


@asynccontextmanager
async def server(db: str | None = None, checkout: Path | None = None) -> AsyncIterator[Served]:
    """Without `db`, it has a SQLite file of its own. It may run another checkout's code."""
    code = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else {}
    with tempfile.TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "sundown", "serve", "--no-open", "--port", "0"),
            *("--db", db or f"sqlite:///{folder}/tables.db"),
            stdout=asyncio.subprocess.PIPE,
            env={**os.environ, "SUNDOWN_HOST_KEY": KEY, **code},
        )
        try:
            assert process.stdout
            async for line in process.stdout:
                if found := re.search(rb"http://[\w.]+:(\d+)", line):
                    yield Served(int(found[1]), process.pid)
                    break
            else:
                raise RuntimeError("the server did not start")
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()
