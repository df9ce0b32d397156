"""`kill -9`, a full disk and damaged rows."""

import itertools
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

import sundown
from tests.server.harness import PATIENCE, Api, Reader, finish, free_port, ok, refused, until

KILLS = 4
SERVE = """
import signal, sys
import sundown.tables.pace
from sundown.server.server import Server
from sundown.server.settings import Settings
sundown.tables.pace.COUNTDOWN_MS = 1
if hasattr(signal, "SIGHUP"):  # The tests themselves may run under nohup.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
Server(Settings(sys.argv[1], port=int(sys.argv[2]))).serve(lambda: print(flush=True))
"""


class Killable(Api):
    """A server in a process of its own."""

    def __init__(self, db):
        self.command = [sys.executable, "-c", SERVE, str(db), str(free_port())]
        super().__init__(f"http://127.0.0.1:{self.command[-1]}")
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE)
        assert self.process.stdout.readline()

    def close(self):
        self.process.kill()
        self.process.communicate()


class Player:
    """Plays at random, and remembers the last move that the server answered."""

    def __init__(self, reader, live):
        self.reader, self.live, self.dice = reader, live, random.Random(0)
        self.move = self.answer = None
        self.moved = threading.Event()

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                self.step(self.reader.get(since=10**6))
                time.sleep(0.03)

    def step(self, seen):
        if seen["result"]:
            self.reader.post("/rematch", round=seen["round"])
        elif prompt := seen["prompt"]:
            move = {"prompt": prompt["id"], "action": self.dice.choice(prompt["actions"])["id"]}
            response = self.reader.send("POST", "/moves", move)
            if response.status_code != 409:  # A timed prompt may have lapsed.
                self.move, self.answer = move, ok(response)
                self.moved.set()

    def check_nothing_is_lost(self):
        was, now = self.answer, self.reader.get()
        assert now["version"] >= was["version"]
        if now["round"] > was["round"]:
            record = self.reader.send("GET", "/record", round=was["round"]).text
            now["events"] = sundown.Record.loads(record).replay().events(was["seat"])
        else:
            assert (now["prompt"] or {}).get("id") != self.move["prompt"]
            assert self.reader.send("POST", "/moves", self.move).status_code == 200
        assert now["events"][: len(was["events"])] == was["events"]


def test_kill_9_at_random_moments_loses_no_answered_move_in_any_game(tmp_path):
    dice, players = random.Random(0), []
    with closing(Killable(tmp_path / "tables.db")) as server, ThreadPoolExecutor(8) as pool:
        for info in sundown.catalog():
            _, person = server.play(info.id, ["human"] + ["easy"] * (info.default_players - 1))
            players.append(Player(person, info.live))
        for _ in range(KILLS):
            playing = []
            try:
                for player in sorted(players, key=lambda player: not player.live):
                    playing.append(pool.submit(player.play_until_cut_off))
                    assert player.moved.wait(PATIENCE)
                time.sleep(dice.random() * 0.2)
                bots = server.create("colt-express", ["random"] * 2)
            finally:
                server.close()
            for game in playing:
                game.result()
            server.start()
            for player in players:
                player.check_nothing_is_lost()
                player.moved.clear()
        # A list of tables loads none, so these bots carry on without being asked.
        listing = f"/api/tables?ids={bots.table}"
        until(lambda: ok(server.http.get(listing))["tables"][0]["status"] == "over")
        assert sundown.Record.loads(bots.send("GET", "/record").text).replay().is_over


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_stopped_server_leaves_its_games_in_the_one_file(start, tmp_path, name):
    with closing(Killable(tmp_path / "tables.db")) as server:
        _, ann, _ = server.play("revolver")
        before = ann.get()
        with ann.live():
            server.process.send_signal(signal.Signals[name])
            assert server.process.wait(PATIENCE) == 0
    assert not (tmp_path / "tables.db-wal").exists()
    copy = start(shutil.copy(tmp_path / "tables.db", tmp_path / "copy.db"))
    assert Reader(copy, ann.table, ann.token).get()["events"] == before["events"]


def limit_disk(server, pages):
    """SQLite then fails as it does on a full disk, once it needs more pages than it has."""
    pragma = f"PRAGMA max_page_count = {pages}"
    server.call(server.server.store._run(lambda db: db.exec_driver_sql(pragma).all()))


def test_a_full_disk_gives_a_clear_error_and_damages_nothing(server):
    _, *people = server.play(seats=["human"] * 4, pack="hand = 10\ncards = 40")
    for person in server.play(seats=["human"] * 4, pack="hand = 10\ncards = 40")[1:] * 10:
        person.move()
    server.create(seats=["easy"] * 4, pack="hand = 6\ncards = 40")
    server.settle()  # Now the page that holds the moves is nearly full.
    limit_disk(server, 1)
    for mover in itertools.cycle(people):
        before = [person.get() for person in people]
        move = mover.first_move()
        if (response := mover.send("POST", "/moves", move)).status_code != 200:
            break
    assert "disk is full" in refused(response, 507)
    assert [person.get() for person in people] == before
    setup = {"game": "revolver", "seats": ["easy", "easy"]}
    assert "disk is full" in refused(server.http.post("/api/tables", json=setup), 507)
    assert len(ok(server.http.get("/api/tables", headers=server.as_host))["tables"]) == 3

    limit_disk(server, 10**6)
    mover.post("/moves", **move)
    after = [person.get() for person in people]
    assert after != before
    server.restart()
    assert [person.get() for person in people] == after


def test_bots_wait_out_a_full_disk(server):
    host, _ = server.play("colt-express", ["human", "easy", "easy", "easy"])
    server.settle()
    limit_disk(server, 1)
    host.put("/seats/0", player="easy")
    server.settle()
    assert host.get()["status"] == "playing"
    limit_disk(server, 10**6)
    server.advance(10_000)
    assert host.get()["status"] == "over"


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET party = '{', busy = 1 WHERE id = ?",
        "UPDATE tables SET marks = '7' WHERE id = ?",
        "UPDATE rounds SET record = 'x' WHERE table_id = ?",
        "UPDATE rounds SET setup = replace(setup, 'high-noon', 'chess') WHERE table_id = ?",
        "UPDATE moves SET move = '0 fly' WHERE table_id = ?",
        "DELETE FROM moves WHERE table_id = ?",
        "DELETE FROM rounds WHERE table_id = ?",
        "UPDATE tables SET party = CAST(x'ff00' AS TEXT) WHERE id = ?",
    ],
)
def test_one_unreadable_table_harms_no_other(start, tmp_path, damage):
    server = start(tmp_path / "tables.db")
    host, ann, _ = server.play()
    _, *others = server.play()
    ann.move()
    server.stop()
    with closing(sqlite3.connect(tmp_path / "tables.db")) as db, db:
        db.execute(damage, [host.table])
    server.restart()
    assert "cannot be read" in refused(ann.send("GET"), 500)
    with ann.live() as pushes:
        assert "cannot be read" in pushes.next()["error"]
    assert finish(*others)["result"]
    assert len(ok(server.http.get("/api/tables", headers=server.as_host))["tables"]) == 2
    assert host.send("DELETE").status_code == 204
    refused(ann.send("GET"), 404)
