"""Resigning, chat, and what the home page is told of a device's tables."""

import json
import shutil
from pathlib import Path

import pytest

from sundown.server.settings import Limits, Rate
from sundown.tables.chat import LONGEST_TEXT, MOST_LINES
from tests.server.harness import Reader, finish, ok, refused, until

FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0"


def own(server, *people):
    tokens = {person.table: [person.token] for person in people}
    return ok(server.http.post("/api/tables/own", json={"tokens": tokens}))["tables"]


def review(server, replay, seat):
    path = f"/api/replays/{replay['id']}/review"
    return until(lambda: ok(server.http.post(path, json={"seat": seat}))["report"])


def test_with_two_sides_resigning_ends_the_game(server):
    host, ann, bo = server.play(turn_seconds=30)
    played, open_move = ann.move(), bo.first_move()
    answer = ann.post("/resign")
    result = answer["result"]
    assert (answer["status"], result["winners"], result["resigned"]) == ("over", [1], [0])
    assert result["text"] == f"{answer['seats'][0]['role']} resigned."
    assert ann.post("/resign") == answer
    server.advance(60_000)
    for reader in (ann, bo, host):
        seen = reader.get()
        assert (seen["result"], seen["prompt"], seen["back"]) == (result, None, None)
        assert not seen["turn_clocks"] and not any(seat["acting"] for seat in seen["seats"])
    assert ann.get()["events"] == played["events"]
    refused(bo.send("POST", "/moves", open_move), 409)
    assert "over" in refused(bo.send("POST", "/resign", {}), 409)
    assert ann.post("/replay")["result"] == result
    assert host.get("/outcome")["winners"] == [1]
    assert host.get("/games")["games"][0]["winners"] == [1]
    assert ann.post("/rematch", round=1)["status"] == "playing"
    assert "round 1" in refused(ann.send("POST", "/resign", {"round": 1}), 409)


def test_only_a_seat_in_a_running_game_resigns(server):
    host = server.create()
    ann = host.join("Ann")
    assert "not started" in refused(ann.send("POST", "/resign", {}), 409)
    host.join("Bo")
    refused(host.send("POST", "/resign", {}), 403)
    refused(host.spectator.send("POST", "/resign", {}), 401)


def test_with_more_sides_a_bot_plays_the_seat_on(server):
    host, ann, bo = server.play("colt-express", ["human", "human", "random"])
    answer = ann.post("/resign")
    seat = answer["seats"][0]
    assert (answer["result"], seat["resigned"], seat["bot"]) == (None, True, "medium")
    refused(host.send("GET", "/record"), 403)
    server.restart()
    for asker in (ann, host):
        assert "resigned" in refused(asker.send("PUT", "/seats/0", {"player": "human"}), 409)
    for place in (0, 1):
        host.put(f"/seats/{place}", player="random")
    result = finish(bo)["result"]
    assert result["resigned"] == [0]
    assert result["text"].endswith(f"{seat['role']} resigned, and a bot played on.")
    replay = bo.post("/replay")
    assert replay["result"] == result
    assert review(server, replay, 0)["decisions"] == 0
    seat = bo.post("/rematch", round=1)["seats"][0]
    assert (seat["resigned"], seat["bot"]) == (False, None)


def test_a_race_goes_on_when_somebody_resigns(server):
    _, ann, bo = server.play("motley-west", ["human", "human", "easy"])
    with ann.live() as first, bo.live() as second:
        first.next(), second.next()
        server.advance(5000)
        answer = ann.post("/resign")
        server.advance(10_000)
        assert answer["seats"][0]["bot"] and not ann.get()["prompt"]
        assert len(bo.get()["events"]) > len(answer["events"])


def test_chat_reaches_everyone_as_text_and_outlasts_the_game(server):
    host, ann, bo = server.play()
    text = '<b>\'); DROP TABLE extras; --</b> &amp; "🤠" שלום'
    said = [{"seat": 0, "name": "P0", "text": text}]
    with bo.live() as line:
        assert ann.post("/chat", text=f" {text}\r\n\0")["chat"] == said
        assert line.until(lambda answer: answer["chat"])["chat"] == said
    host.put("/setup", game="high-noon", seats=["human", "random"], abandon=True)
    assert bo.post("/chat", text="Hi")["chat"] == [
        *said,
        {"seat": None, "name": "P1", "text": "Hi"},
    ]
    refused(host.spectator.send("POST", "/chat", {"text": "Hi"}), 401)
    refused(host.send("POST", "/chat", {"text": "Hi"}), 403)


def test_chat_is_limited_in_length_and_rate(start):
    server = start(limits=Limits(chat=Rate(0.001, MOST_LINES + 4)))
    _, ann, bo = server.play()
    long = "x" * LONGEST_TEXT
    assert str(LONGEST_TEXT) in refused(ann.send("POST", "/chat", {"text": long + "x"}), 400)
    assert "can be seen" in refused(ann.send("POST", "/chat", {"text": " \u200b\n"}), 400)
    for number in range(MOST_LINES + 2):
        ann.post("/chat", text=str(number))
    assert "chat messages" in refused(ann.send("POST", "/chat", {"text": "More"}), 429)
    answer = bo.post("/chat", text=long)
    assert (len(answer["chat"]), answer["chat_count"]) == (MOST_LINES, MOST_LINES + 3)
    assert [answer["chat"][at]["text"] for at in (0, -1)] == ["3", long]


def test_a_device_learns_its_seats_and_the_winners_without_waking_a_table(server):
    _, ann, bo = server.play(turn_seconds=7200)
    _, cy, di = server.play()
    ann.move()
    cy.post("/resign")
    server.restart()
    running, over = sorted(own(server, bo, di), key=lambda table: table["id"] == di.table)
    assert (running["yours"], running["acting"], running["winners"]) == ([1], [1], None)
    assert running["due"] == pytest.approx(running["updated"] + 7200, abs=60)
    assert (over["yours"], over["winners"], over["resigned"]) == ([1], [1], [0])
    assert own(server, Reader(server, ann.table, "wrong"))[0]["yours"] == []
    assert not server.server.hall.in_memory


def test_the_finished_games_of_the_first_release_list_their_winners(start, tmp_path):
    server = start(shutil.copy(FIRST_RELEASE / "tables.db", tmp_path))
    kept = json.loads((FIRST_RELEASE / "tables.json").read_text("utf-8"))
    results = {
        table["id"]: table["answer"]["result"] for table in kept if table["answer"]["result"]
    }
    listed = ok(server.http.get("/api/tables", params={"ids": ",".join(results)}))["tables"]
    assert results
    assert {t["id"]: t["winners"] for t in listed} == {i: r["winners"] for i, r in results.items()}
