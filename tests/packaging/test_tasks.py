"""`scripts/tasks.py` on the Pythons and systems that people have."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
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


def test_the_workflows_start_and_play():
    command = [sys.executable, SCRIPTS / "start_and_play.py", sys.executable, "-m", "sundown"]
    subprocess.run([*command, "serve"], check=True)
