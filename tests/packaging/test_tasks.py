"""`scripts/tasks.py` on the Pythons and systems that people have."""

import os
import runpy
import shutil
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
STAMP = "sundown/_build/engine.stamp"
# As Python 3.9, which cannot load the package's own modules.
AS_OLD = """
import runpy, sys
sys.version_info, sys.version, sys.argv = (3, 9, 6), "3.9.6", ["tasks.py", "play", "--lan"]
run_path, runpy.run_path = runpy.run_path, None
run_path(sys.argv[0], run_name="__main__")
"""


def as_old_python(folder):
    (folder / "scripts").mkdir()
    (folder / "scripts" / "tasks.py").write_bytes((SCRIPTS / "tasks.py").read_bytes())
    command, env = [sys.executable, "-c", AS_OLD], {**os.environ, "PATH": str(folder)}
    return subprocess.run(command, cwd=folder / "scripts", env=env, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="a Mac has other places to look")
def test_an_old_python_says_what_to_install(tmp_path):
    done = as_old_python(tmp_path)
    assert done.returncode == 2
    assert "this is 3.9.6" in done.stderr and "python.org" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
def test_an_old_python_hands_over_to_a_newer_one_that_works(tmp_path):
    for name, script in {"python3.11": "exit 127", "python3.12": 'echo "3.12 ran $@"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    assert as_old_python(tmp_path).stdout == "3.12 ran tasks.py play --lan\n"


def test_on_windows_a_working_venv_is_kept(tmp_path, monkeypatch):
    (tmp_path / "scripts").mkdir()
    (tmp_path / "scripts" / "tasks.py").write_bytes((SCRIPTS / "tasks.py").read_bytes())
    (python := tmp_path / ".venv" / "Scripts" / "python.exe").parent.mkdir(parents=True)
    python.touch()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        make_venv = runpy.run_path(str(tmp_path / "scripts" / "tasks.py"))["make_venv"]
    commands = []
    make_venv.__globals__["attempt"] = lambda *command: commands.append(command) or True
    make_venv()
    assert commands == [(str(python), "-c", "import pip")]


@pytest.fixture
def tasks(tmp_path, monkeypatch):
    """The script's names, in a checkout where `pip` is a stand-in that notes what it is asked."""
    ignored = shutil.ignore_patterns("games", "page", "__pycache__", "*.so", "engine.stamp")
    for name in ("scripts", "src"):
        shutil.copytree(SCRIPTS.parent / name, tmp_path / name, ignore=ignored)
    for name in ("pyproject.toml", "setup.py", "constraints.txt", "README.md", "LICENSE"):
        (tmp_path / name).touch()
    (tmp_path / ".venv").mkdir()
    monkeypatch.setattr(os, "environ", {})
    names = runpy.run_path(str(tmp_path / "scripts" / "tasks.py"))["test"].__globals__
    stamp, wheel_is_built = tmp_path / "src" / STAMP, threading.Event()

    def attempt(*command, **variables):
        if "wheel" in command:
            with zipfile.ZipFile(Path(command[-1], "sundown.whl"), "w") as wheel:
                wheel.writestr(STAMP, "fresh")
            wheel_is_built.set()
        elif "install" in command:  # It is slow, and like the real one it clears an earlier build.
            assert wheel_is_built.wait(60)
            stamp.unlink(missing_ok=True)
        elif "pytest" in command:
            names["pytests"].append((variables, stamp.exists()))
        return names["failing"] not in command

    names.update(attempt=attempt, pytests=[], failing=None, has_chromium=lambda: True)
    names.update(make_venv=lambda: None, can_use_apt=lambda: False)
    return names


def test_the_rules_compile_beside_the_installation_and_are_there_for_the_tests(tasks):
    tasks["test"]()
    assert tasks["pytests"] == [({"SUNDOWN_PURE": "1"}, False), ({}, True)]


def test_a_failed_check_ends_the_run_and_keeps_the_compiled_rules(tasks, tmp_path):
    tasks["failing"] = "mypy"
    with pytest.raises(SystemExit, match="1"):
        tasks["test"]()
    assert tasks["pytests"] == []
    assert (tmp_path / "src" / STAMP).read_text() == "fresh"


def test_the_workflows_start_and_play():
    command = [sys.executable, SCRIPTS / "start_and_play.py", sys.executable, "-m", "sundown"]
    subprocess.run([*command, "serve"], check=True)
