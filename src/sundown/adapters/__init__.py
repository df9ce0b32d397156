"""The games as `pettingzoo`, `gymnasium` and `openspiel` know them. Each needs its extra."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sundown.adapters import gymnasium, openspiel, pettingzoo

__all__ = ["gymnasium", "openspiel", "pettingzoo"]


def __getattr__(name: str) -> ModuleType:
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
