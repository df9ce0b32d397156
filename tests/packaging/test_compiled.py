import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sundown
from sundown._build.sources import PACKAGE

DIGEST = Path(__file__).with_name("digest.py")
MUST_BE_COMPILED = "CI" in os.environ and "SUNDOWN_PURE" not in os.environ

pytestmark = pytest.mark.skipif(
    not sundown.COMPILED and not MUST_BE_COMPILED, reason="this build is not compiled"
)


def python(*arguments, **variables):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env={**os.environ, **variables}, text=True)


def test_compiled_and_uncompiled_play_the_same_games_from_the_same_seeds():
    compiled, plain = json.loads(python(DIGEST)), json.loads(python(DIGEST, SUNDOWN_PURE="1"))
    assert (compiled[0], plain[0]) == (True, False)
    assert compiled[1] == plain[1]


def test_the_daily_deals_bots_play_alike_compiled_and_uncompiled():
    script = (
        "import sundown as s\n"
        "for day in range(1, 6): print(s.daily(f'2027-03-0{day}').play('hard:4').history())"
    )
    assert python("-c", script) == python("-c", script, SUNDOWN_PURE="1")


def test_editing_a_sentence_keeps_the_rules_compiled(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "sundown", ignore=shutil.ignore_patterns("__pycache__"))
    file = tmp_path / "sundown" / "games" / "motley_west" / "show" / "events.py"
    file.write_text(file.read_text("utf-8").replace("are dealt", "are out"), "utf-8")
    script = "import sundown as s; print(s.COMPILED, s.load('motley-west').new(1).events()[0])"
    printed = python("-c", script, PYTHONPATH=str(tmp_path))
    assert printed.startswith("True")
    assert "are out" in printed


def test_a_stale_compiled_module_never_runs(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "sundown", ignore=shutil.ignore_patterns("__pycache__"))
    script = "import sundown; print(sundown.COMPILED, hasattr(sundown.core.rng, 'EDITED'))"
    assert python("-c", script, PYTHONPATH=str(tmp_path)).split() == ["True", "False"]
    with (tmp_path / "sundown" / "core" / "rng.py").open("a") as source:
        source.write("EDITED = True\n")
    assert python("-c", script, PYTHONPATH=str(tmp_path)).split() == ["False", "True"]
