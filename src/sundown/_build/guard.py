"""Keeps a stale compiled module from ever running.

Python prefers a compiled module to the source beside it. When the sources differ from those that
were compiled, or `SUNDOWN_PURE=1` is set, this makes it load the sources instead.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader

from sundown._build.sources import is_compiled


class _SourcesOnly:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if path and name.startswith("sundown."):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


COMPILED = os.environ.get("SUNDOWN_PURE") != "1" and is_compiled()
if not COMPILED and sys.platform != "emscripten":  # The static site has only bytecode.
    sys.meta_path.insert(0, _SourcesOnly())
