"""Wheels built from the sdist work outside the checkout, with and without a compiler."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

import sundown
from sundown._build.sources import CHECKOUT, COMPILE_MARK

pytestmark = pytest.mark.packaging

DIGEST = Path(__file__).with_name("digest.py")
CLEAN = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "SUNDOWN_PURE")}


def run(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env={**CLEAN, **variables}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def build(kind, source, into, **variables):
    flags = (f"--{kind}", "--no-isolation", "--outdir", into)
    run(sys.executable, "-m", "build", *flags, cwd=source, **variables)
    (file,) = into.iterdir()
    return file


def install(wheel, home):
    """A new environment with the wheel, which borrows only the dependencies from this one."""
    venv.create(home)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": home}))
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", "--no-deps", "--no-index", wheel, cwd=home)
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return scripts


@contextmanager
def serving(scripts, folder):
    command = [scripts / "sundown", "serve", "--port", "0", "--no-open", "--db", "sqlite:///t.db"]
    environment = {**CLEAN, "PATH": str(scripts)}
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    return build("sdist", CHECKOUT, tmp_path_factory.mktemp("sdist"))


@pytest.fixture
def source(sdist, tmp_path):
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    (folder,) = (tmp_path / "source").iterdir()
    return folder


def test_pip_builds_the_page_with_nothing_but_python(source, tmp_path):
    shutil.rmtree(source / "src" / "sundown" / "page")
    venv.create(tmp_path / "bare")
    python = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "bare"}), "python")
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "wheel", "--no-deps", source, cwd=tmp_path, PATH=str(python.parent))
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert "sundown/page/index.html" in wheel.namelist()


def test_wheels_serve_the_page_and_play_the_same_with_and_without_a_compiler(source, tmp_path):
    pure = build("wheel", source, tmp_path / "pure", SUNDOWN_PURE="1")
    no_compiler = build("wheel", source, tmp_path / "no-compiler", CC="no-such-compiler")
    assert pure.name == no_compiler.name == f"sundown-{sundown.__version__}-py3-none-any.whl"
    # Compiling the core alone is enough to prove the packaging, and takes a fraction of the time.
    for module in (source / "src" / "sundown" / "games").rglob("*.py"):
        module.write_text(module.read_text("utf-8").removeprefix(COMPILE_MARK), "utf-8")
    usual = build("wheel", source, tmp_path / "usual")

    digests = []
    for wheel in (no_compiler, usual):
        home = wheel.parent / "home"
        scripts = install(wheel, home)
        where = run(scripts / "python", "-c", "import sundown; print(sundown.__file__)", cwd=home)
        assert Path(where.strip()).is_relative_to(home)
        digests.append(json.loads(run(scripts / "python", DIGEST, cwd=home)))
        with serving(scripts, home) as client:
            script = re.search(r'src="([^"]+\.js)"', client.get("/").text)[1]
            assert len(client.get(script).raise_for_status().content) > 1000
            table = {"game": "colt-express", "options": {}, "seats": ["human", "easy", "easy"]}
            assert client.post("/api/tables", json=table).raise_for_status().json()["id"]
            assert client.get("/api/games/colt-express/rules").raise_for_status().json()
    (pure_is_compiled, pure_games), (usual_is_compiled, usual_games) = digests
    assert not pure_is_compiled
    assert usual_is_compiled or not sundown.COMPILED
    assert pure_games == usual_games
