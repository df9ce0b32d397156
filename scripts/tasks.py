"""What the Makefile's targets do. Without `make`: `python scripts/tasks.py play` (or `test`).

It needs only the standard library, and makes `.venv` with whatever each task needs.
"""

from __future__ import annotations

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
INSTALLED = VENV / "sundown.stamp"

# The programs that the tests drive: Debian's package, and a pattern for the file that it brings.
TEST_PROGRAMS = {
    "postgresql": "usr/lib/postgresql/*/bin/initdb",
    "nginx-light": "usr/sbin/nginx",
}


def stop(message: str) -> None:
    print(f"sundown: {message}", file=sys.stderr)
    sys.exit(2)


def attempt(*command: str, **variables: str) -> bool:
    path = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
    environment = {**os.environ, "PATH": path, **variables}
    environment.pop("PYTHONPATH", None)
    return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0


def run(*command: str, **variables: str) -> None:
    if not attempt(*command, **variables):
        sys.exit(1)


def module(*arguments: str, **variables: str) -> None:
    print(f"\n== {' '.join(arguments)}", flush=True)
    run(PYTHON, "-m", *arguments, **variables)


def make_venv() -> None:
    if shutil.which(PYTHON) and attempt(PYTHON, "-c", "import pip"):
        return
    if not attempt(sys.executable, "-m", "venv", "--clear", str(VENV)):
        shutil.rmtree(VENV, ignore_errors=True)
        stop("Python's venv module does not work. On Debian or Ubuntu: apt install python3-venv")


def build_inputs() -> str:
    """A checksum of what an installation depends on. The page checks its own sources."""
    sources = runpy.run_path(str(ROOT / "src" / "sundown" / "_build" / "sources.py"))
    files = [ROOT / "pyproject.toml", ROOT / "setup.py", *sources["engine_sources"]()]
    return f"{sources['fingerprint'](files, ROOT)}-pure={os.environ.get('SUNDOWN_PURE', '')}"


def install(extra: str) -> None:
    """Install the checkout into `.venv`, unless that is done and nothing has changed since."""
    make_venv()
    wanted = build_inputs()
    had = INSTALLED.read_text().split() if INSTALLED.is_file() else []
    if had[:1] == [wanted] and extra in ("", *had[1:]):
        return
    print(
        "Setting up in .venv. With a C compiler this also compiles the rules, which takes a few"
        " minutes;\nSUNDOWN_PURE=1 skips that, at the price of weaker search bots.",
        flush=True,
    )
    target = f".[{extra}]" if extra else "."
    if not attempt(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target
    ):
        stop("the installation failed, as shown above. It needs to reach PyPI and npm.")
    INSTALLED.write_text(f"{wanted} {extra}")


def apt_install(*packages: str) -> bool:
    """Only root, as in a container, has system packages installed without being asked."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print(f"Installing {', '.join(packages)}", flush=True)
    attempt("apt-get", "update", "-qq")
    options = ("-y", "-qq", "--no-install-recommends")
    return attempt("apt-get", "install", *options, *packages, DEBIAN_FRONTEND="noninteractive")


def install_test_programs() -> None:
    browsers = (os.environ.get("SUNDOWN_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (
        any(map(shutil.which, browsers))
        or (apt_install("chromium", "fonts-dejavu-core") and shutil.which("chromium"))
        or attempt(PYTHON, "-m", "playwright", "install", "chromium")
    ):
        stop("the tests need Chromium: install it, or name it in SUNDOWN_CHROMIUM")
    missing = [name for name, file in TEST_PROGRAMS.items() if not any(Path("/").glob(file))]
    if missing and not apt_install(*missing):
        print(
            f"Tests that need these will be skipped unless they are on PATH: {', '.join(missing)}"
        )


def play(*arguments: str) -> None:
    install("")
    run(PYTHON, "-m", "sundown", "serve", *arguments)


def lint() -> None:
    install("dev")
    module("ruff", "check")
    module("ruff", "format", "--check")
    module("mypy")
    print("\n== import-linter", flush=True)
    run(str(BIN / "lint-imports"), "--no-logo")
    module("sundown._build.page", "check")


def test() -> None:
    lint()
    install_test_programs()
    module("pytest", "-q", "-n", "auto", "--maxprocesses=4", "--dist=worksteal", "tests")
    # The docstrings' examples, and the core, once more from the sources.
    module("pytest", "-q", "--doctest-modules", "src/sundown", "tests/core", SUNDOWN_PURE="1")


def bench(*arguments: str) -> None:
    install("dev")
    run(PYTHON, "benchmarks/speed.py", *arguments)


TASKS = {task.__name__: task for task in (play, lint, test, bench)}

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        stop(f"Python 3.11 or later is needed, not {sys.version.split()[0]}: set PYTHON to one")
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        stop(f"name a task: {', '.join(TASKS)}")
    try:
        TASKS[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
