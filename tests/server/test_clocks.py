"""Turn clocks: for a whole turn, for all to see, through pauses and restarts, and over days."""

import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partialmethod

import pytest

import sundown
from sundown.tables.turns import CHECKPOINT_MS, LONGEST_SECONDS
from tests.server.harness import FakeTimer, Reader, finish, ok, refused, until

DAY_MS = 24 * 60 * 60 * 1000


def timeouts(answer):
    return [event for event in answer["events"] if event["kind"] == "timeout"]


def clocks(answer):
    return {clock["seat"]: (clock["ms"], clock["running"]) for clock in answer["turn_clocks"]}


def test_everyone_sees_the_countdown_and_reads_that_time_ran_out(server):
    host, ann, bob = server.play(turn_seconds=20)
    with ann.live():
        server.advance(5000)
        ann.move()
        assert [clocks(reader.get()) for reader in (host, ann, bob)] == [{1: (15_000, True)}] * 3
        server.advance(15_000)
        logs = [reader.get()["events"] for reader in (host, ann, bob)]
    for events in logs:
        (late,) = timeouts({"events": events})
        assert late["seat"] == 1 and "time ran out" in late["text"]
        assert events[events.index(late) + 1]["seat"] == 1
    server.restart()
    assert [reader.get()["events"] for reader in (host, ann, bob)] == logs
    for since in range(len(logs[1])):
        assert ann.get(since=since)["events"] == logs[1][since:]
    last = finish(ann, bob)
    assert sundown.Record.loads(host.send("GET", "/record").text).notes["timeouts"] == [1]
    path = f"/api/replays/{host.post('/replay')['id']}/frames?seat=0"
    frames = ok(server.http.get(path))["frames"]
    assert [event for frame in frames for event in frame["events"]] == last["events"]


def test_a_review_does_not_call_the_clocks_move_a_choice(server):
    def mistakes(record):
        replay = ok(server.http.post("/api/replays", json={"record": record.dumps()}))
        review = server.http.post(f"/api/replays/{replay['id']}/review", json={"seat": 0})
        return ok(review)["report"]["mistakes"]

    state = sundown.load("motley-west").new(seed=1)
    state.playout(seed=1)
    first, *others = mistakes(state.record())
    late = replace(state.record(), notes={"timeouts": [first["move"], ["junk"]]})
    assert mistakes(late) == [{**first, "played": "Nothing: time ran out"}, *others]


@pytest.mark.parametrize("game", ["revolver", "whistle-mountain", "most-wanted"])
def test_a_clock_is_for_a_whole_turn_and_finishes_it(server, game, monkeypatch):
    monkeypatch.setattr(sundown.Game, "new", partialmethod(sundown.Game.new, 1))
    dice = random.Random(1)
    host, *people = server.play(game, turn_seconds=30)
    with people[0].live():
        for _ in range(200):
            before = host.get()
            seat = before["turn_clocks"][0]["seat"]
            prompt = people[seat].prompt()
            server.advance(1000)
            action = dice.choice(prompt["actions"])["id"]
            after = people[seat].post("/moves", prompt=prompt["id"], action=action)
            if after["prompt"] and len(host.get()["events"]) == len(before["events"]):
                break
        assert after["prompt"]["ms"] == prompt["ms"] - 1000
        server.advance(after["prompt"]["ms"])
        answer = host.get()
    assert [event["seat"] for event in timeouts(answer)].count(seat) == 1
    assert clocks(answer).get(seat) in (None, (30_000, True))


def test_alone_against_an_automa_a_clock_plays_one_turn_and_no_more(server):
    host, ann = server.play("whistle-mountain", ["human"], turn_seconds=30)
    with ann.live():
        server.advance(90_000)
        answer = host.get()
    assert len(timeouts(answer)) == [event["kind"] for event in answer["events"]].count("turn") == 3


def test_taking_a_move_back_buys_no_time(server):
    _, ann, _ = server.play(turn_seconds=20)
    with ann.live():
        server.advance(8000)
        back = ann.move()["back"]
        server.advance(1000)
        assert ann.post("/back", prompt=back)["prompt"]["ms"] == 12_000


def test_a_pause_says_who_asked_and_keeps_the_time_as_does_a_restart(server):
    host, ann, bob = server.play(turn_seconds=20)
    with ann.live():
        server.advance(7000)
        bob.post("/pause", paused=True)
        server.advance(100_000)
    server.restart()
    with ann.live() as pushes:
        answer = pushes.next()
        assert (answer["held_by"], clocks(answer)[0]) == ("P1", (13_000, False))
        assert host.post("/pause", paused=False)["held_by"] is None
        server.advance(1500)
        server.restart()
    server.advance(100_000)
    assert ann.prompt()["ms"] == 11_500


def test_a_crash_gives_back_no_more_than_a_moment(server, start, tmp_path):
    _, ann, _ = server.play(turn_seconds=60)
    with ann.live():
        server.advance(31_000)
        with closing(sqlite3.connect(tmp_path / "tables0.db")) as database:
            database.execute("VACUUM INTO ?", [str(tmp_path / "crashed.db")])
    again = start(shutil.copy(tmp_path / "crashed.db", tmp_path / "again.db"), timer=FakeTimer())
    assert 29_000 <= Reader(again, ann.table, ann.token).prompt()["ms"] <= 29_000 + CHECKPOINT_MS


def test_a_clock_waits_for_somebody_who_is_still_at_the_last_score(server):
    host = server.create(turn_seconds=20)
    ann, bob = host.join("Ann", ready=False), host.join("Bob", ready=False)
    with ann.live(), bob.live() as pushes:
        pushes.next()
        ann.post("/ready", round=1)
        server.advance(5000)
        assert clocks(host.get()) == {0: (15_000, True), 1: (20_000, False)}
        assert host.get()["awaited"] == [{"seat": 1, "why": "unready"}]
        assert clocks(ann.post("/go-on"))[1] == (20_000, True)


def test_a_long_clock_runs_with_nobody_there_and_its_table_out_of_memory(server):
    host, ann, _ = server.play(turn_seconds=3600)
    server.advance(3_500_000)
    assert not server.server.hall.in_memory
    server.advance(80_000)
    until(lambda: server.server.hall.in_memory)
    server.advance(50_000)
    answer = host.get()
    assert len(timeouts(answer)) == 2
    assert 3_500_000 < ann.prompt()["ms"] < 3_600_000 - 20_000


def test_a_long_clock_fires_after_a_restart_unless_it_is_paused(server):
    running, paused = (server.play(turn_seconds=LONGEST_SECONDS)[0] for _ in range(2))
    paused.post("/pause", paused=True)
    timer = server.server.services.timer
    for days, late in ((13, 0), (2, 2)):
        server.stop()
        timer.time += days * DAY_MS
        timer.alarms.clear()
        server.restart()
        server.advance(1)
        if late:  # Before anybody has asked for it.
            until(lambda: running.table in server.server.hall.in_memory)
        else:
            assert DAY_MS - 60_000 < clocks(running.get())[0][0] <= DAY_MS
        assert (len(timeouts(running.get())), timeouts(paused.get())) == (late, [])
    setup = {"game": "high-noon", "seats": ["human"] * 2, "turn_seconds": LONGEST_SECONDS + 1}
    assert "turn_seconds" in refused(server.http.post("/api/tables", json=setup), 400)
