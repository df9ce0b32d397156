"""Builds the static site. `make site` runs it."""

import gzip
import hashlib
import json
import shutil
import sys
import tempfile
import tomllib
import zipfile
from importlib import metadata
from itertools import chain
from pathlib import Path

from sundown._build.page import PageError, deno
from sundown._build.sources import CHECKOUT, PACKAGE, WEB, fingerprint
from sundown.site.bridge import fixed_answers

SOURCE = WEB / "site"
PYODIDE = SOURCE / "node_modules" / "pyodide"
# What the site's Python imports beyond the standard library. Each must run as plain Python.
LIBRARIES = ("charset-normalizer", "mypy-extensions", "typing-extensions")
# The same, for pack files alone. They are an archive of their own, which start-up does not read.
FILE_LIBRARIES = ("et-xmlfile", "openpyxl", "tomli-w")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_LOCK = "pyodide-lock.json"
_LEFT_OUT = ("adapters", "cli", "lab", "page", "server", "tables/storage", "tables/workers.py")


def build(folder: Path) -> int:
    """Write the site into a folder, which is emptied first. Returns its compressed size."""
    if not SOURCE.is_dir():
        raise PageError("the site is built from a checkout of Sundown, and this is none")
    folder = folder.resolve()
    deno("install", "--frozen")
    deno("install", "--frozen", "--config", str(SOURCE / "deno.json"))
    answers = json.dumps({path: json.dumps(answer) for path, answer in fixed_answers().items()})
    deno("task", "site", "--outDir", str(folder), SUNDOWN_FIXED_ANSWERS=answers)
    _add_python(folder / "python")
    _make_manifest_relative(folder / "manifest.webmanifest")
    _add_licences(folder / "assets" / "licences.txt")
    return add_service_worker(folder)


def python_files() -> dict[str, Path]:
    """The site's Python and its data, by the name that each has there."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    in_the_wheel = project["tool"]["setuptools"]["package-data"].values()
    files = {
        file.relative_to(PACKAGE.parent).as_posix(): file
        for pattern in ("*.py", *chain(*in_the_wheel))
        for file in PACKAGE.rglob(pattern)
        if not any(file.is_relative_to(PACKAGE / part) for part in _LEFT_OUT)
    }
    return files | _sources(LIBRARIES)


def _sources(libraries: tuple[str, ...]) -> dict[str, Path]:
    theirs = (file for library in libraries for file in metadata.files(library) or ())
    return {file.as_posix(): Path(file.locate()) for file in theirs if file.suffix == ".py"}


def add_service_worker(folder: Path) -> int:
    """List the folder's files for it. Returns their compressed size."""
    worker = folder / "offline.js"
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file != worker)
    contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
    packed = {name: len(gzip.compress(content, 6)) for name, content in contents.items()}
    listed = [
        {"name": name, "hash": _hash(content), "size": len(content), "packed": packed[name]}
        for name, content in contents.items()
    ]
    entry = next(folder.glob("assets/index-*.js")).name
    constants = {"VERSION": fingerprint(files, folder), "ENTRY": entry, "FILES": listed}
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    worker.write_text(head + (SOURCE / "offline.js").read_text("utf-8"), "utf-8")
    return sum(packed.values())


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def _add_python(target: Path) -> None:
    target.mkdir()
    for name in _RUNTIME:
        shutil.copyfile(PYODIDE / name, target / name)
    # It lists the packages that Pyodide could fetch, and the site has none of them.
    lock = json.loads((PYODIDE / _LOCK).read_text("utf-8"))
    (target / _LOCK).write_text(json.dumps(lock | {"packages": {}}), "utf-8")
    with tempfile.TemporaryDirectory() as folder:
        sources = Path(folder, "sources.zip")
        with zipfile.ZipFile(sources, "w") as archive:
            for name, file in (python_files() | _sources(FILE_LIBRARIES)).items():
                archive.writestr(name, file.read_bytes())
        config = ("--config", str(SOURCE / "deno.json"))
        deno("run", "-A", *config, str(SOURCE / "pack.ts"), str(sources), str(target))


def _make_manifest_relative(file: Path) -> None:
    manifest = json.loads(file.read_text("utf-8")) | {"start_url": "./"}
    for icon in manifest["icons"]:
        icon["src"] = icon["src"].removeprefix("/")
    file.write_text(json.dumps(manifest, indent=2), "utf-8")


def _add_licences(file: Path) -> None:
    pyodide = json.loads((PYODIDE / "package.json").read_text("utf-8"))
    notices = {
        "Pyodide": f"Version {pyodide['version']}, under the licence {pyodide['license']}, with"
        f" part of its library compiled to bytecode.\nIts source and that licence are at"
        f" {pyodide['homepage']}.\n"
        "It holds CPython, under the licences at https://docs.python.org/3/license.html.\n",
        **{library: _licence(library) for library in (*LIBRARIES, *FILE_LIBRARIES)},
        "Sundown": (CHECKOUT / "LICENSE").read_text("utf-8"),
    }
    with file.open("a", encoding="utf-8") as output:
        for title, text in notices.items():
            output.write(f"\n\n{title}\n{'=' * len(title)}\n\n{text}")


def _licence(library: str) -> str:
    files = [file for file in metadata.files(library) or () if file.name.startswith("LICEN")]
    if not files:
        raise PageError(f"{library} is installed without its licence, so it cannot be shipped")
    return "\n".join(file.read_text("utf-8") for file in files)


if __name__ == "__main__":
    target = CHECKOUT / "site"
    try:
        size = build(target)
    except PageError as fault:
        sys.exit(f"sundown: {fault}")
    print(f"The site is in {target} ({size / 1e6:.1f} MB compressed). Copy it to any HTTPS host.")
