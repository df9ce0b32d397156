"""Builds the page from `web/`, whenever that is there and has changed."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from sundown._build.sources import PAGE, PAGE_STAMP, WEB, fingerprint, stamped

TYPES = "schema.ts"  # Generated, and no part of the built page.


class PageError(Exception):
    """The page is missing or stale, and cannot be built."""


def sources() -> list[Path]:
    files: list[Path] = []
    for folder, folders, names in os.walk(WEB):
        folders[:] = [name for name in folders if name != "node_modules" and name[0] != "."]
        files += [Path(folder, name) for name in names if name[0] != "." and name != TYPES]
    return files


def _find_deno() -> str:
    """The package's own `find_deno_bin` does not look in pip's build environment."""
    for package in metadata.distributions(name="deno"):
        for file in package.files or ():
            if file.name in ("deno", "deno.exe"):
                return os.path.normpath(file.locate())
    raise PageError("the page must be built again, which needs Deno: run `pip install deno`")


def deno(*arguments: str, **variables: str) -> None:
    """Run Deno in `web/`."""
    # The system's certificates too, for networks that inspect downloads.
    environment = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    done = subprocess.run(
        [_find_deno(), *arguments],
        cwd=WEB,
        env=environment | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if done.returncode:
        print(done.stdout.decode("utf-8", "replace"), file=sys.stderr)
        raise PageError(f"`deno {' '.join(arguments)}` failed in {WEB}, as shown above")


def refresh() -> Path:
    """The folder of the page, built first if its sources have changed."""
    if (WEB / "deno.json").is_file():
        wanted = fingerprint(sources(), WEB)
        if stamped(PAGE_STAMP) != wanted:
            print("Building the page...", file=sys.stderr)
            deno("install", "--frozen")
            deno("task", "build")
            PAGE_STAMP.write_text(wanted, "utf-8")
    if not (PAGE / "index.html").is_file():
        raise PageError("this installation has no page: install Sundown again")
    return PAGE


if __name__ == "__main__":  # Build the page, then run the Deno tasks that are named.
    try:
        refresh()
        for task in sys.argv[1:]:
            deno("install", "--frozen")
            deno("task", task)
    except PageError as fault:
        sys.exit(f"sundown: {fault}")
