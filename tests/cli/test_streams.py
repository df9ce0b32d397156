"""The commands with an input or an output that does not work, in a process of their own."""

import os
import subprocess
import sys

import pytest


def run(*arguments, **streams):
    command = [sys.executable, "-m", "sundown", *map(str, arguments)]
    buffered = {**os.environ, "PYTHONUNBUFFERED": ""}
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, env=buffered, **streams)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no broken pipes")
@pytest.mark.parametrize("command", ["games", "pack export revolver"])
def test_a_reader_that_has_left_gets_no_complaint(command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        done = run(*command.split(), stdout=pipe)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(os.name != "posix", reason="it closes a descriptor in the child")
def test_a_closed_input_stops_and_saves_the_game(tmp_path):
    file = tmp_path / "game.json"
    streams = {"stdout": subprocess.PIPE, "preexec_fn": lambda: os.close(0)}
    done = run("play", "revolver", "--save", file, **streams)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"--resume {file}" in done.stdout


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device stands for a full disk")
@pytest.mark.parametrize("command", ["games", "--version"])
def test_a_full_disk_gets_one_line(command):
    with open("/dev/full", "w") as full:
        done = run(command, stdout=full)
    assert done.returncode == 2
    assert done.stderr.splitlines() == ["sundown: [Errno 28] No space left on device"]
