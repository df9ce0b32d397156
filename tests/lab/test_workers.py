import subprocess
import sys

import psutil
import pytest
from distributed import LocalCluster

import sundown
from sundown.lab import simulate, tournament
from tests.server.harness import until

MORTAL = "tests.lab.bots:Mortal,random,easy"


def test_two_cores_give_the_same_bytes_though_a_worker_dies(noon, tmp_path, monkeypatch):
    alone = simulate(noon, MORTAL, games=150, out=tmp_path / "alone")
    fuse = tmp_path / "fuse"
    fuse.touch()
    monkeypatch.setenv("FUSE", str(fuse))
    assert simulate(noon, MORTAL, games=150, jobs=2, out=tmp_path / "two") == alone
    assert not fuse.exists()
    assert (tmp_path / "two/games.csv").read_bytes() == (tmp_path / "alone/games.csv").read_bytes()


def test_a_bot_that_always_kills_its_worker_stops_the_run(noon):
    with pytest.raises(sundown.SundownError, match="died 3 times at game 0"):
        simulate(noon, "tests.lab.bots:Deadly", games=1, jobs=2)


def test_a_bots_fault_comes_back_from_its_worker(noon):
    with pytest.raises(sundown.SundownError, match=r"in game 0, .*Cheat chose 9999"):
        simulate(noon, "tests.lab.bots:Cheat", games=5, jobs=2)


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(tmp_path):
    game, asked = sundown.load("colt-express", players=3), {"bots": "easy,random", "games": 60}
    alone = simulate(game, **asked, out=tmp_path / "alone")
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    ) as cluster:
        ours = [psutil.Process(), *(psutil.Process(n.pid) for n in cluster.workers.values())]
        assert {link.laddr.ip for each in ours for link in each.net_connections()} == {"127.0.0.1"}
        killed = []

        def kill_a_busy_worker(done, kept):
            workers = list(cluster.scheduler.workers.values())
            if done >= 5 and not killed and (busy := [w for w in workers if w.processing]):
                killed.append(psutil.Process(cluster.workers[busy[0].name].pid))
                killed[0].kill()

        where = {"scheduler": cluster.scheduler_address, "out": tmp_path / "cluster"}
        assert simulate(game, **asked, **where, progress=kill_a_busy_worker) == alone
        assert killed
        rated = tournament(game, "easy,random", games=6, scheduler=cluster.scheduler_address)
        assert rated == tournament(game, "easy,random", games=6)
        with pytest.raises(sundown.SundownError, match="Broken failed: ZeroDivisionError"):
            simulate(game, "tests.lab.bots:Broken", games=1, scheduler=cluster.scheduler_address)
    rows = [(tmp_path / run / "games.csv").read_bytes() for run in ("alone", "cluster")]
    assert rows[0] == rows[1]


def test_a_killed_run_leaves_its_rows_and_no_workers(tmp_path):
    command = [
        "sim",
        "colt-express",
        "--bots",
        "random",
        "--games",
        "100000",
        "--jobs",
        "2",
        "--out",
    ]
    rows = tmp_path / "games.csv"
    with subprocess.Popen([sys.executable, "-m", "sundown", *command, tmp_path]) as run:
        try:
            until(lambda: rows.exists() and rows.read_bytes().count(b"\n") > 5)
            children = psutil.Process(run.pid).children()
        finally:
            run.kill()
    until(lambda: not any(map(is_alive, children)))
    game, calls = sundown.load("colt-express"), []
    count = rows.read_bytes().count(b"\n")
    found = simulate(game, "random", games=count, out=tmp_path, progress=lambda *n: calls.append(n))
    assert calls == [(count, count - 1)]
    assert found == simulate(game, "random", games=count)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
