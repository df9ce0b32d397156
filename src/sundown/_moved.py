"""The paths that modules had in 0.1.0, which its programs and pickles still name."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "sundown.core.companion": "sundown.companions.runtime",
    "sundown.core.companion_screen": "sundown.companions.screen",
    "sundown.core.finder": "sundown.rulebook.finder",
    "sundown.core.rulebook": "sundown.rulebook.book",
    "sundown.core.wording": "sundown.rulebook.wording",
}


class _OldPaths:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


sys.meta_path.append(_OldPaths())
