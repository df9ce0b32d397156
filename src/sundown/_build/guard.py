"""Keeps a stale compiled module from ever running.

Python prefers a compiled module to the source beside it. When the sources differ from those that
were compiled, or `SUNDOWN_PURE=1` is set, this makes it load the sources instead.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader

from sundown._build.sources import ENGINE_STAMP, engine_stamp, stamped


class _SourcesOnly:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if path and name.startswith("sundown."):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


def _compiled_is_current() -> bool:
    if os.environ.get("SUNDOWN_PURE") == "1":
        return False
    stamp = stamped(ENGINE_STAMP)
    return stamp is not None and stamp == engine_stamp()


COMPILED = _compiled_is_current()
if not COMPILED:
    sys.meta_path.insert(0, _SourcesOnly())
