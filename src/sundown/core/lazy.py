"""Modules that load only when somebody asks for them."""

from collections.abc import Callable, Collection
from importlib import import_module
from types import ModuleType
from typing import Any


def imported(entry: str) -> Any:
    """What `module:name` stands for."""
    module, name = entry.split(":")
    return getattr(import_module(module), name)


def on_first_access(package: str, modules: Collection[str]) -> Callable[[str], ModuleType]:
    """A package's `__getattr__`, which imports these modules of it."""

    def load(name: str) -> ModuleType:
        if name in modules:
            return import_module(f"{package}.{name}")
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return load
