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
SITE_GAMES = "tests/browser/test_site.py"
SERVER_HEAD_START = 15  # Seconds before compiling begins behind it.

LEAST_PYTHON = (3, 11)
# Where Homebrew and python.org put Python on a Mac. They are not always on PATH.
MAC_FOLDERS = ("/opt/homebrew/bin", "/usr/local/bin")

# The programs that the tests drive: Debian's package, and a pattern for the file that it brings.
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


def install(extra: str) -> None:
    """Install the checkout into `.venv`, uncompiled, unless that is done already."""
    make_venv()
    recipe = [ROOT / name for name in ("pyproject.toml", "setup.py", CONSTRAINTS)]
    wanted = sources()["fingerprint"](recipe, ROOT)
    had = INSTALLED.read_text().split() if INSTALLED.is_file() else []
    if had[:1] == [wanted] and extra in ("", *had[1:]):
        return
    print("Setting up in .venv. This takes about a minute, once.", flush=True)
    # Deno stays, to build the page again when its sources change.
    packages = (f".[{extra}]", "-c", CONSTRAINTS) if extra else (".",)
    if not attempt(*PIP, "install", "-e", *packages, DENO, SUNDOWN_PURE="1"):
        stop("the installation failed, as shown above. It needs to reach PyPI and npm.")
    INSTALLED.write_text(f"{wanted} {extra}")


def needs_compiling() -> bool:
    check = "import sundown, sys; sys.exit(sundown.COMPILED)"
    return os.environ.get("SUNDOWN_PURE") != "1" and attempt(PYTHON, "-c", check)


def compile_rules() -> bool:
    """Compile a copy of the checkout, so that Sundown can run meanwhile. False if that fails."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src", Path(folder, "src"))
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, folder)
        if not attempt(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, folder):
            return False
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            names = wheel.namelist()
            stamps = [name for name in names if name.endswith("engine.stamp")]
            modules = [name for name in names if name.endswith(EXTENSION_SUFFIXES[0])]
            if stamps:
                sources()["remove_compiled"](ROOT / "src" / "sundown")
                # The stamp goes last: until it is there, nothing loads the modules.
                for name in modules + stamps:
                    (ROOT / "src" / name).unlink(missing_ok=True)
                    wheel.extract(name, ROOT / "src")
            return bool(stamps)


def engine() -> None:
    """Have the rules compiled, if they can be."""
    install("")
    if needs_compiling():
        print("Compiling the rules. This takes a few minutes.", flush=True)
        if not compile_rules():
            print("Not compiled: that needs a C compiler and Python's headers. All still works.")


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
        if needs_compiling() and compile_rules():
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
    install("dev")
    run(PYTHON, "-m", "sundown._build.page")
    # Compiling keeps one core busy, so all that needs no compiled rules has the others.
    with start(sys.executable, __file__, "engine"):
        lint()
        module("sundown._build.page", "test")
        install_test_programs()
        # These run from the sources: the docstrings' examples, the core, and the site's games.
        plain = ("--doctest-modules", "src/sundown", "tests/core", SITE_GAMES)
        module("pytest", "-q", *plain, SUNDOWN_PURE="1")
    in_parallel = ("-n", "auto", "--maxprocesses=4", "--dist=worksteal")
    module("pytest", "-q", *in_parallel, "tests", f"--ignore={SITE_GAMES}")


def bench(*arguments: str) -> None:
    install("dev")
    engine()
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
