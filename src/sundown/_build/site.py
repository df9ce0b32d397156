"""Builds the static site: the companions and the rules finder, on Pyodide. `make site` runs it."""

import json
import shutil
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import mypy_extensions
import typing_extensions

from sundown._build.page import PageError, deno
from sundown._build.sources import CHECKOUT, PACKAGE, WEB, fingerprint

SOURCE = WEB / "site"
PYODIDE = SOURCE / "node_modules" / "pyodide"
_RUNTIME = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("pyodide-lock.json", "python_stdlib.zip"),
)
_PARTS = ("_build", "core", "rulebook", "companions", "games", "bots")  # All that `import sundown` loads.
_SHIPPED = (".py", ".toml", ".md", ".json")


def build(folder: Path) -> int:
    """Write the site into a folder, which is emptied first. Returns its size in bytes."""
    if not SOURCE.is_dir():
        raise PageError("the site is built from a checkout of Sundown, and this is none")
    deno("install", "--frozen")
    deno("install", "--frozen", "--config", str(SOURCE / "deno.json"))
    deno("task", "site", "--outDir", str(folder.resolve()))
    (folder / "python").mkdir()
    for name in _RUNTIME:
        shutil.copyfile(PYODIDE / name, folder / "python" / name)
    _pack_code(folder / "python" / "sundown.zip")
    _make_manifest_relative(folder / "manifest.webmanifest")
    _add_licences(folder / "assets" / "licences.txt")
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    sizes = [(file.relative_to(folder).as_posix(), file.stat().st_size) for file in files]
    head = f'const VERSION = "{fingerprint(files, folder)}";\nconst FILES = {json.dumps(sizes)};\n'
    (folder / "offline.js").write_text(head + (SOURCE / "offline.js").read_text("utf-8"), "utf-8")
    return sum(size for _, size in sizes)


def _pack_code(target: Path) -> None:
    ours = [file for part in _PARTS for file in (PACKAGE / part).rglob("*")]
    files = {
        file.relative_to(PACKAGE.parent).as_posix(): file
        for file in (*PACKAGE.glob("_*.py"), *ours)
        if file.suffix in _SHIPPED
    }
    files |= {file.name: file for file in (SOURCE / "bridge.py", Path(mypy_extensions.__file__), Path(typing_extensions.__file__))}
    with zipfile.ZipFile(target, "w") as archive:
        for name, file in sorted(files.items()):
            # With no dates, the same sources give the same site, and no device downloads it again.
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED)


def _make_manifest_relative(file: Path) -> None:
    manifest = json.loads(file.read_text("utf-8"))
    manifest |= {
        "name": "Sundown companions",
        "description": "Companions and a rules finder for five Wild West board games.",
        "start_url": "./",
    }
    for icon in manifest["icons"]:
        icon["src"] = icon["src"].removeprefix("/")
    file.write_text(json.dumps(manifest, indent=2), "utf-8")


def _add_licences(file: Path) -> None:
    pyodide = json.loads((PYODIDE / "package.json").read_text("utf-8"))
    licences = [part for part in metadata.files("mypy-extensions") or () if part.name == "LICENSE"]
    notices = {
        "Pyodide": f"Version {pyodide['version']}, unchanged, under the licence"
        f" {pyodide['license']}.\nIts source and that licence are at {pyodide['homepage']}.\n"
        "It holds CPython, under the licences at https://docs.python.org/3/license.html.\n",
        "mypy-extensions": "".join(part.read_text("utf-8") for part in licences),
        "Sundown": (CHECKOUT / "LICENSE").read_text("utf-8"),
    }
    with file.open("a", encoding="utf-8") as output:
        for title, text in notices.items():
            output.write(f"\n\n{title}\n{'=' * len(title)}\n\n{text}")


if __name__ == "__main__":
    try:
        size = build(CHECKOUT / "site")
    except PageError as fault:
        sys.exit(f"sundown: {fault}")
    print(f"The site is in {CHECKOUT / 'site'} ({size / 1e6:.1f} MB). Copy it to any HTTPS host.")
