"""Which sources the compiled engine and the page are made from, and whether they have changed."""

import sys
import zlib
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = PACKAGE.parent.parent
WEB = CHECKOUT / "web"
PAGE = PACKAGE / "page"
ENGINE_STAMP = PACKAGE / "_build" / "engine.stamp"
PAGE_STAMP = PAGE / "page.stamp"

# A module asks to be compiled with this first line.
COMPILE_MARK = "# Compiled by mypyc."


def fingerprint(files: Iterable[Path], root: Path) -> str:
    """A checksum of the files' names and contents."""
    total = 0
    for name, file in sorted((file.relative_to(root).as_posix(), file) for file in files):
        total = zlib.crc32(name.encode() + file.read_bytes(), total)
    return f"{total:08x}"


def engine_sources() -> list[Path]:
    """Every module that may be compiled, or that compiled code may import."""
    return [file for part in ("core", "games", "bots") for file in (PACKAGE / part).rglob("*.py")]


def hot_modules() -> list[Path]:
    """The modules that mypyc compiles."""
    return sorted(file for file in engine_sources() if file.read_text("utf-8").startswith(COMPILE_MARK))


def engine_stamp() -> str:
    """What a compiled engine must have been built from, and for, to be current.

    Plain modules, which hold the sentences, are left out. So they must declare nothing `Final`,
    as mypyc would copy its value.
    """
    return f"{sys.implementation.cache_tag} {fingerprint(hot_modules(), PACKAGE)}"


def stamped(stamp: Path) -> str | None:
    """The fingerprint that a build left behind, if there was a build."""
    return stamp.read_text("utf-8").strip() if stamp.is_file() else None


def is_compiled() -> bool:
    """Whether there is a compiled engine, made from the present sources."""
    stamp = stamped(ENGINE_STAMP)
    return stamp is not None and stamp == engine_stamp()


def remove_compiled(package: Path) -> None:
    """Clear an earlier build, which may hold a module that is no longer compiled."""
    (package / ENGINE_STAMP.relative_to(PACKAGE)).unlink(missing_ok=True)
    for module in package.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
        module.unlink()
