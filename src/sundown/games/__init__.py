"""The games. Each is one folder here and one line in `FOLDERS`."""

from importlib import import_module
from types import ModuleType

from sundown.core.registry import register_module

FOLDERS: tuple[str, ...] = (
    "colt_express",
    "most_wanted",
    "motley_west",
    "revolver",
    "whistle_mountain",
)

for _folder in FOLDERS:
    register_module(_folder.replace("_", "-"), f"{__name__}.{_folder}")


def __getattr__(name: str) -> ModuleType:
    if name in FOLDERS:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
