"""What the Makefile's targets do. Without `make`: `python scripts/tasks.py play` (or `test`).

It needs only the standard library, and makes `.venv` with whatever each task needs.
An older Python must get as far as `use_newer_python`, so nothing here may need 3.11 before that.
"""

from __future__ import annotations

import os
import runpy
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(BIN / ("python.exe" if WINDOWS else "python"))
PIP = (PYTHON, "-m", "pip", "-q", "--disable-pip-version-check")
INSTALLED = VENV / "sundown.stamp"
DENO = "deno>=2.9,<3"
CONSTRAINTS = "constraints.txt"
DEV_PORT = "8766"  # With its own port and database, `dev` can run beside `play`.
MOST_TEST_WORKERS = 4
SERVER_HEAD_START = 15  # Seconds before compiling begins behind it.

LEAST_PYTHON = (3, 11)
# Where Homebrew and python.org put Python on a Mac. They are not always on PATH.
MAC_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin")

# The programs that the tests drive: Debian's package, and a pattern for the file that it brings.
CHROMIUM = {"chromium": "usr/bin/chromium", "fonts-dejavu-core": "usr/share/fonts/*/dejavu"}
CHROMIUM_SHELL = {"chromium-headless-shell": "usr/bin/chromium-headless-shell"}  # Only for speed.
TEST_PROGRAMS = {
    "postgresql": "usr/lib/postgresql/*/bin/initdb",
    "nginx-light": "usr/sbin/nginx",
    "libreoffice-calc": "usr/lib/libreoffice/program/scalc",
    "firefox-esr": "usr/bin/firefox*",
    "webkit2gtk-driver": "usr/bin/WebKitWebDriver",
    "xvfb": "usr/bin/Xvfb",
}


def stop(message: str) -> None:
    print(f"sundown: {message}", file=sys.stderr)
    sys.exit(2)


def start(*command: str, **variables: str) -> subprocess.Popen[bytes]:
    path = os.pathsep.join([str(BIN), os.environ.get("PATH", "")])
    environment = {**os.environ, "PATH": path, **variables}
    environment.pop("PYTHONPATH", None)
    return subprocess.Popen(command, cwd=ROOT, env=environment)


def attempt(*command: str, **variables: str) -> bool:
    return start(*command, **variables).wait() == 0


def run(*command: str, **variables: str) -> None:
    if not attempt(*command, **variables):
        sys.exit(1)


def module(*arguments: str, **variables: str) -> None:
    print(f"\n== {' '.join(arguments)}", flush=True)
    run(PYTHON, "-m", *arguments, **variables)


def sources() -> dict[str, Any]:
    return runpy.run_path(str(ROOT / "src" / "sundown" / "_build" / "sources.py"))


def use_newer_python() -> None:
    """Run this task again with a Python that is new enough, or say what to install."""
    folders = os.environ.get("PATH", "").split(os.pathsep)
    path = os.pathsep.join([*folders, *(MAC_FOLDERS if sys.platform == "darwin" else ())])
    names = [f"python3.{minor}" for minor in range(LEAST_PYTHON[1], 20)]
    check = f"import sys; sys.exit(sys.version_info < {LEAST_PYTHON})"
    # The last is Windows' launcher, which starts the newest.
    for name in (PYTHON, *names, "python3", "python", "py"):
        found = shutil.which(name, path=path)
        if found and subprocess.run([found, "-c", check], capture_output=True).returncode == 0:
            command = [found, __file__, *sys.argv[1:]]
            if WINDOWS:  # There, `execv` would return to the prompt at once.
                sys.exit(subprocess.call(command))
            os.execv(found, command)
    stop(
        f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}. Install it from"
        " python.org/downloads, or on a Mac with `brew install python`, and try again."
    )


def make_venv() -> None:
    if Path(PYTHON).is_file() and attempt(PYTHON, "-c", "import pip"):
        return
    if not attempt(sys.executable, "-m", "venv", "--clear", str(VENV)):
        shutil.rmtree(VENV, ignore_errors=True)
        stop("Python's venv module does not work. On Debian or Ubuntu: apt install python3-venv")


def recipe() -> str:
    files = [ROOT / name for name in ("pyproject.toml", "setup.py", CONSTRAINTS)]
    return sources()["fingerprint"](files, ROOT)


def is_installed(extra: str) -> bool:
    had = INSTALLED.read_text().split() if INSTALLED.is_file() else []
    return had[:1] == [recipe()] and extra in ("", *had[1:])


def install(extra: str) -> None:
    """Install the checkout into `.venv`, uncompiled, unless that is done already."""
    make_venv()
    if is_installed(extra):
        return
    wanted = recipe()
    print("Setting up in .venv. This takes about a minute, once.", flush=True)
    # Deno stays, to build the page again when its sources change.
    packages = (f".[{extra}]", "-c", CONSTRAINTS) if extra else (".",)
    if not attempt(*PIP, "install", "-e", *packages, DENO, SUNDOWN_PURE="1"):
        stop("the installation failed, as shown above. It needs to reach PyPI and npm.")
    INSTALLED.write_text(f"{wanted} {extra}")


def needs_compiling(extra: str = "") -> bool:
    """Whether the rules will be uncompiled after `install(extra)`, and should not be."""
    check = "import sundown, sys; sys.exit(sundown.COMPILED)"
    wanted = os.environ.get("SUNDOWN_PURE") != "1"
    return wanted and (not is_installed(extra) or attempt(PYTHON, "-c", check))


def compile_copy() -> dict[str, bytes]:
    """The compiled files by name, or none. A copy leaves the checkout free to run or install."""
    with tempfile.TemporaryDirectory() as folder:
        built = shutil.ignore_patterns("page", "*.egg-info", "__pycache__", "*.so", "*.pyd")
        shutil.copytree(ROOT / "src", Path(folder, "src"), ignore=built)
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, folder)
        # A wheel must have a page, but nobody sees this one's.
        (page := Path(folder, "src", "sundown", "page")).mkdir()
        (page / "index.html").touch()
        if not attempt(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, folder):
            return {}
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            names = wheel.namelist()
            stamps = [name for name in names if name.endswith("engine.stamp")]
            modules = [name for name in names if name.endswith(EXTENSION_SUFFIXES[0])]
            # The stamp goes last: until it is there, nothing loads the modules.
            return {name: wheel.read(name) for name in modules + stamps} if stamps else {}


def adopt(compiled: dict[str, bytes]) -> bool:
    """Put compiled files into the checkout. False if there are none."""
    if compiled:
        sources()["remove_compiled"](ROOT / "src" / "sundown")
    for name, content in compiled.items():
        (ROOT / "src" / name).unlink(missing_ok=True)
        (ROOT / "src" / name).write_bytes(content)
    return bool(compiled)


@contextmanager
def compiling(extra: str) -> Iterator[None]:
    """Install, and run the block. The rules compile meanwhile, if they need to and can."""
    make_venv()
    with ThreadPoolExecutor() as beside:
        job = beside.submit(compile_copy) if needs_compiling(extra) else None
        if job:
            print("Compiling the rules. This takes a few minutes.", flush=True)
        install(extra)
        try:
            yield
        finally:  # A failed check is no reason to compile again.
            failed = job and not adopt(job.result())
    if failed:
        print("Not compiled: that needs a C compiler and Python's headers. All still works.")


def engine(extra: str = "") -> None:
    with compiling(extra):
        pass


@cache
def can_use_apt() -> bool:
    """Only root, as in a container, has system packages installed without being asked."""
    allowed = bool(shutil.which("apt-get")) and os.geteuid() == 0
    if allowed:
        attempt("apt-get", "update", "-qq")
    return allowed


def apt_install(programs: dict[str, str]) -> list[str]:
    """Install those that are missing. Returns those that still are."""
    missing = [name for name, file in programs.items() if not any(Path("/").glob(file))]
    if missing and can_use_apt():
        print(f"Installing {', '.join(missing)}", flush=True)
        options = ("-y", "-qq", "--no-install-recommends", "-o", "Dpkg::Use-Pty=0")
        if attempt("apt-get", "install", *options, *missing, DEBIAN_FRONTEND="noninteractive"):
            return []
    return missing


def has_chromium() -> bool:
    names = (os.environ.get("SUNDOWN_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return any(map(shutil.which, names))


def install_test_programs() -> None:
    if not has_chromium():
        apt_install(CHROMIUM)
    if "SUNDOWN_CHROMIUM" not in os.environ:
        apt_install(CHROMIUM_SHELL)
    if missing := ", ".join(apt_install(TEST_PROGRAMS)):
        print(f"Tests that need these will be skipped unless they are on PATH: {missing}")


def play(*arguments: str) -> None:
    install("")
    server = start(PYTHON, "-m", "sundown", "serve", *arguments)

    def stop_server(*_: object) -> None:
        """Keys that stop a program reach the server by themselves, and `kill` does not."""
        if not WINDOWS:
            server.terminate()
        raise SystemExit

    signal.signal(signal.SIGBREAK if WINDOWS else signal.SIGTERM, stop_server)
    with server:  # Leaving it waits for the server to end.
        compile_behind(server)
        sys.exit(server.wait())


def compile_behind(server: subprocess.Popen[bytes]) -> None:
    try:
        server.wait(SERVER_HEAD_START)
    except subprocess.TimeoutExpired:
        if hasattr(os, "nice"):
            os.nice(19)
        if needs_compiling() and adopt(compile_copy()):
            print("The rules are now compiled: from the next start, hard bots are stronger.")


def dev(*arguments: str) -> None:
    install("dev")
    key = secrets.token_hex(16)
    deno = (str(BIN / "deno"), "task", "--cwd", "web", "dev", "--open", f"/#key={key}", *arguments)
    serve = ("serve", "--no-open", "--port", DEV_PORT, "--db", f"sqlite:///{VENV / 'dev.db'}")
    run(PYTHON, "-m", "sundown._build.page", "types")
    server = start(PYTHON, "-m", "sundown", *serve, SUNDOWN_HOST_KEY=key)
    with server, start(*deno, SUNDOWN_SERVER=f"http://127.0.0.1:{DEV_PORT}") as page:
        try:
            # Neither is of use without the other.
            while server.poll() is None and page.poll() is None:
                time.sleep(0.2)
            sys.exit(server.returncode or page.returncode)
        finally:
            server.terminate()
            page.terminate()


def site() -> None:
    install("")
    module("sundown.site.build")


def lint() -> None:
    install("dev")
    module("ruff", "check")
    module("ruff", "format", "--check")
    module("mypy")
    print("\n== import-linter", flush=True)
    run(str(BIN / "lint-imports"), "--no-logo")
    module("sundown._build.page", "check")


def test() -> None:
    # Bytecode is made as it is needed, and kept: the tests start Python hundreds of times.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PIP_COMPILE"] = "false"
    # Compiling keeps one core busy, so all that needs no compiled rules has the others.
    with ThreadPoolExecutor() as beside:
        programs = beside.submit(install_test_programs)
        with compiling("dev"):
            programs.result()
            if not (has_chromium() or attempt(PYTHON, "-m", "playwright", "install", "chromium")):
                stop("the tests need Chromium: install it, or name it in SUNDOWN_CHROMIUM")
            lint()
            module("sundown._build.page", "test")
            # These run from the sources: the docstrings' examples, and the core.
            plain = ("--doctest-modules", "src/sundown", "tests/core")
            module("pytest", "-q", *plain, SUNDOWN_PURE="1")
    # One more than the cores, as some tests spend their time waiting for a clock.
    workers = min((os.cpu_count() or 1) + 1, MOST_TEST_WORKERS)
    module("pytest", "-q", "-n", str(workers), "--dist=worksteal", "--durations=10", "tests")


def bench(*arguments: str) -> None:
    engine("dev")
    run(PYTHON, "benchmarks/speed.py", *arguments)


TASKS = {task.__name__: task for task in (play, dev, site, engine, lint, test, bench)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        stop(f"name a task: {', '.join(TASKS)}")
    try:
        if sys.version_info < LEAST_PYTHON:
            use_newer_python()
        TASKS[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
