"""Tokens, other sites' pages, files, and the stated limits."""

import json
import logging
import re
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from sundown.server.settings import Limits, Rate
from sundown.tables.hall import SWEEP_MS, HallLimits
from tests.server.harness import PATIENCE, finish, ok, refused, until

SETUP = {"game": "high-noon", "seats": ["human", "human"]}


def test_tokens_are_random_stored_hashed_and_never_logged(start, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    server = start()
    host, *people = server.play(seats=["human"] * 4)
    with people[0].live() as pushes:
        pushes.next()
    refused(people[0].send("POST", "/moves", {"prompt": people[0].token}), 400)
    answer = json.dumps(finish(*people))
    tokens = [server.key, host.token, *(person.token for person in people)]
    assert len(set(tokens)) == 6
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert host.table.encode() in stored
    for token in tokens:
        assert len(token) >= 32
        assert token.encode() not in stored
        assert token not in caplog.text + answer + host.send("GET", "/record").text


def test_a_token_in_a_query_string_counts_for_nothing(server):
    host, ann, _ = server.play()
    assert host.spectator.get(token=ann.token, access_token=ann.token)["seat"] is None


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1", "http://localhost", ""]
)
def test_a_page_from_another_site_is_refused(server, origin):
    host = server.create()
    for method, path in (
        ("GET", "/api/server"),
        ("POST", "/api/tables"),
        ("OPTIONS", "/api/games"),
    ):
        response = server.http.request(method, path, json=SETUP, headers={"Origin": origin})
        assert "may not use this server" in refused(response, 403)
        assert "access-control-allow-origin" not in response.headers
    with pytest.raises(InvalidStatus, match="403"):
        connect(host.socket_url, origin=origin or "x", proxy=None)
    assert ok(server.http.post("/api/tables", json=SETUP, headers={"Origin": server.url}))


@pytest.mark.parametrize(
    "name", ["elsewhere.test", "127.0.0.1.elsewhere.test", "localhost.test", "192.168.1.20", "a b"]
)
def test_a_foreign_name_for_this_machine_is_refused(server, name):
    for _ in range(2):
        response = server.http.get("/api/server", headers={"Host": name})
        assert "--public-url" in refused(response, 403)
    for own in ("localhost:1", "[::1]", "127.0.0.1"):
        assert ok(server.http.get("/api/server", headers={"Host": own}))


@pytest.fixture
def with_page(start, tmp_path):
    (tmp_path / "page" / "assets").mkdir(parents=True)
    for name in ("page/index.html", "page/assets/app.js", "page/.hidden", "secret.toml"):
        (tmp_path / name).write_text(name)
    return start(page=tmp_path / "page")


def test_every_answer_has_a_strict_policy(with_page):
    moves = f"/api/tables/{with_page.create().table}/moves"
    for method, path in (("GET", "/"), ("GET", "/t/x"), ("GET", "/api/no"), ("POST", moves)):
        headers = with_page.http.request(method, path, json={"prompt": "", "action": 0}).headers
        policy = headers["content-security-policy"]
        assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*|data:|http", policy)
        assert headers["x-content-type-options"] == "nosniff"


def test_no_request_names_a_file_or_a_module(with_page, tmp_path):
    http, secret = with_page.http, str(tmp_path / "secret.toml")
    assert http.get("/assets/app.js").text == "page/assets/app.js"
    for path in ("/%2e%2e/secret.toml", "/assets/%2e%2e%2f%2e%2e%2fsecret.toml", "/.hidden"):
        refused(http.get(path), 404)
    refused(http.get(f"/assets/{secret}"), 404)
    refused(http.get("/api/games/high_noon:HighNoon/rules"), 404)
    for named in ({"game": "high_noon:HighNoon"}, {"seats": ["high_noon:Gunplay"] * 2}):
        assert "unknown" in refused(http.post("/api/tables", json={**SETUP, **named}), 400)
    assert "TOML" in refused(http.post("/api/tables", json={**SETUP, "pack": secret}), 400)
    assert "JSON" in refused(http.post("/api/replays", json={"record": secret}), 400)


def test_bodies_past_the_limits_are_refused(server):
    seats = f"/api/tables/{server.create().table}/seats"
    assert "16,000 bytes" in refused(server.http.post(seats, json={"name": "x" * 16_000}), 413)
    assert "16,000 bytes" in refused(server.http.post(seats, content=[b" " * 9000] * 2), 413)
    assert "4,000,000" in refused(server.http.post("/api/tables", content=b" " * 4_000_001), 413)
    for depth in (30, 100_000):
        nested = server.http.post("/api/tables", content="[" * depth + "]" * depth)
        assert "24 levels" in refused(nested, 400)
    assert "48 characters" in refused(server.http.post(seats, json={"name": "x" * 49}), 400)
    assert ok(server.http.post(seats, content='{"name": "Zoë"}'.encode("utf-16")))


def test_the_rates_of_requests_and_messages_are_limited(start):
    slow = Rate(0.001, 5)
    server = start(limits=Limits(requests=Rate(0.001, 20), costly_requests=slow, messages=slow))
    host, *_ = [server.create() for _ in range(5)]
    assert "too many new games" in refused(server.http.post("/api/tables", json=SETUP), 429)
    with host.live() as pushes:
        for _ in range(6):
            pushes.socket.send('{"ping": 1}')
        assert "too many messages" in pushes.until(lambda push: "error" in push)["error"]
    last = [host.send("GET") for _ in range(14)][-1]
    assert "too many requests" in refused(last, 429)
    assert last.headers["retry-after"]


def test_a_long_message_or_a_silent_line_is_cut_off(start):
    host = start(limits=Limits(hello_seconds=0.05)).create()
    with connect(host.socket_url, proxy=None) as silent:
        assert "first message" in silent.recv(PATIENCE)
    with start().create().live() as pushes:
        pushes.next()
        pushes.socket.send("x" * 4001)
        with pytest.raises(ConnectionClosed, match="1009"):
            pushes.next()


def test_tables_and_connections_are_limited(start):
    server = start(limits=Limits(connections=3, connections_at_a_table=2, hall=HallLimits(2)))
    (host, ann, _), other = server.play(), server.create()
    assert "limit of 2 tables" in refused(server.http.post("/api/tables", json=SETUP), 429)
    with ExitStack() as lines:
        for _ in range(2):
            assert lines.enter_context(host.spectator.live()).next()["version"]
        with host.spectator.live() as pushes:
            assert "2 watchers" in pushes.next()["error"]
        until(lambda: server.server.context.connections == 2)
        assert lines.enter_context(ann.live()).next()["seat"] == 0
        with connect(other.socket_url, proxy=None) as line:
            assert "3 connections" in line.recv(PATIENCE)
    assert other.send("DELETE").status_code == 204
    assert server.create()


def test_an_idle_table_leaves_memory_and_comes_back_the_same(server):
    (_, ann, _), (watched, *_) = server.play(), server.play()
    before = ann.move()
    with watched.live() as pushes:
        pushes.next()
        server.advance(HallLimits.idle_seconds * 1000 + 2 * SWEEP_MS)
        assert list(server.server.hall.in_memory) == [watched.table]
    assert ann.get() == before


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    stated = manual.partition("## Limits")[2].partition("\n## ")[0]
    for name, limit in asdict(Limits()).items():
        for figure in limit.values() if isinstance(limit, dict) else [limit]:
            assert re.search(rf"(?<![\d,]){figure:,.0f}(?!,?\d)", stated), name
