"""Bots that fail, stall or think long, and readers that do not keep up."""

import asyncio
import json
import socket
import threading

import pytest
from websockets.sync.client import connect

import sundown
from sundown.bots.levels import HardBot
from sundown.tables import thinkers
from sundown.tables.thinkers import Thinkers
from sundown.tables.workers import Workers
from tests.server import faulty
from tests.server.harness import PATIENCE, finish, until


@pytest.fixture(autouse=True)
def with_faulty_noon(with_high_noon):
    sundown.register(faulty.INFO)


def assert_played_safe(host, seat):
    end = sundown.Record.loads(host.send("GET", "/record").text).replay()
    moves = [(at, action) for at, (who, action) in enumerate(end.history()) if who == seat]
    assert moves
    assert all(action == end.rewound(at).default_action(seat) for at, action in moves)


@pytest.mark.parametrize("bot", ["easy", "medium"])
def test_a_bot_that_fails_is_replaced_by_a_safe_move(server, bot, caplog):
    host, ann = server.play("faulty-noon", ["human", bot], pack=faulty.PACK)
    finish(ann)
    assert_played_safe(host, 1)
    assert f"The {bot} bot failed" in caplog.text


@pytest.mark.parametrize("bot", ["easy", "hard"])
def test_a_bot_that_stalls_is_replaced_by_a_safe_move(start, bot, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(faulty.Faults, "easy", lambda self, seen: released.wait())
    server = start(thinkers=Thinkers(Workers(patience=0.3), seconds=0.05))
    try:
        host, ann = server.play("faulty-noon", ["human", bot], pack=faulty.PACK)
        finish(ann)
    finally:
        released.set()
    assert_played_safe(host, 1)


def test_stalled_bots_hold_up_no_other_table(start, monkeypatch, caplog):
    released = threading.Event()
    monkeypatch.setattr(faulty.Faults, "easy", lambda self, seen: released.wait())
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    server = start(thinkers=Thinkers(Workers(patience=10 * PATIENCE), seconds=0.05))
    try:
        stalled = server.create("faulty-noon", ["hard", "easy"], pack=faulty.PACK)
        _, ann = server.play(seats=["human", "easy", "hard"])
        assert finish(ann)["result"]
        assert [seat["acting"] for seat in stalled.get()["seats"]] == [True, True]
        assert "failed" not in caplog.text
    finally:
        released.set()


class Impatient(Thinkers):
    """A `hard` that does not think, but says that it used all the time that it was given."""

    def __init__(self, monkeypatch):
        super().__init__(Workers())
        monkeypatch.setattr(HardBot, "decide", lambda bot, seen: self.decide(bot, seen))
        monkeypatch.setattr(self.workers, "run", self.run)

    def decide(self, bot, seen):
        tactics = bot.tactics(seen.game)
        self.allowed = bot.seconds * tactics.share(seen.sample(0), seen.seat)
        return tactics.medium(seen)

    async def run(self, info, job, seconds):
        await asyncio.sleep(0)
        return thinkers.Decision(job(seconds).action, self.allowed)


@pytest.mark.parametrize("game", ["revolver", "whistle-mountain"])
def test_hard_gets_a_second_for_all_the_steps_of_one_choice(start, game, monkeypatch):
    bots, spent = Impatient(monkeypatch), {}
    choose = bots.choose

    async def note(name, seed, seen, before):
        (table,) = server.server.hall.in_memory.values()
        state = table.party.match.state
        if state.move_count > 80:
            await asyncio.Future()
        decision = await choose(name, seed, seen, before)
        spent.setdefault((seen.seat, state.event_count(None)), []).append(decision.seconds)
        return decision

    monkeypatch.setattr(bots, "choose", note)
    server = start(thinkers=bots)
    host = server.create(game, ["human", "hard"])
    host.join("Ann")
    host.put("/seats/0", player="hard")
    state = server.table(host).party.match.state
    until(lambda: state.move_count > 80 or state.is_over)
    assert max(map(len, spent.values())) > 1
    assert 0.2 < max(map(sum, spent.values())) <= 1


def test_a_reader_that_does_not_keep_up_holds_up_nobody_and_queues_nothing(server):
    server.server.reach.sockets[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    _, ann, bob = server.play("whistle-mountain")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.server.reach.port))
    with connect(bob.socket_url, sock=narrow, max_queue=1) as slow, ann.live() as pushes:
        slow.send(json.dumps({"token": bob.token}))
        pushes.until(lambda push: push["seats"][1]["connected"])
        for number in range(60):
            version = ann.put("/seats/0/name", name=f"Ann {number}")["version"]
            assert pushes.next()["version"] == version
        names = []
        while "Ann 59" not in names:
            names.append(json.loads(slow.recv(PATIENCE))["seats"][0]["name"])
    assert len(names) < 30
