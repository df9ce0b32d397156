"""People who are not ready, are lost, share a device, move to another, or sit out."""

import json

import pytest

from sundown.tables.pace import COUNTDOWN_MS, PATIENCE_MS
from sundown.tables.presence import SILENT_MS
from tests.server.harness import Reader, finish, ok, refused, until

KEY = "k" * 16


def awaited(reader):
    return {entry["seat"]: entry["why"] for entry in reader.get()["awaited"]}


@pytest.fixture
def friends(server, live_info):
    """The host, and three people whose clients say when they are ready."""
    host = server.create(live_info.id, ["human"] * 3)
    return host, *[host.join(name, ready=False) for name in ("Ann", "Bob", "Cy")]


def freeze(server, person, line):
    """Hit at a card, which leaves that person to name two piles."""
    while not (prompt := person.get()["prompt"]):
        server.advance(250)
    table = server.table(person)
    line.socket.send(json.dumps({"prompt": prompt["id"], "action": prompt["actions"][0]["id"]}))
    until(lambda: table.pace.phase.has_entered(person.get()["seat"]))
    server.advance(400)
    assert table.pace.phase.is_question
    return table.party.match.state


def test_nothing_starts_until_each_person_is_ready(server, friends):
    host, ann, bob, cy = friends
    with ann.live(), bob.live(), cy.live() as pushes:
        pushes.next()
        ann.post("/ready", round=1)
        bob.post("/ready", round=1)
        cy.post("/ready", round=0)
        refused(cy.send("POST", "/ready", {"round": 2}), 409)
        refused(host.send("POST", "/ready", {"round": 1}), 403)
        server.advance(600_000)
        assert (host.get()["status"], awaited(host)) == ("paused", {2: "unready"})
        assert cy.post("/ready", round=1)["status"] == "countdown"


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_person_lost_after_a_freeze_is_not_fined(server, friends, comes_back):
    host, ann, bob, cy = friends
    with ann.live(), cy.live():
        with bob.live() as line:
            line.next()
            for person in (ann, bob, cy):
                person.post("/ready", round=1)
            state = freeze(server, bob, line)
        moves = state.move_count
        until(lambda: awaited(host) == {1: "lost"})
        server.advance(600_000)
        assert (host.get()["status"], state.move_count) == ("paused", moves)
        if comes_back:
            with bob.live() as pushes:
                assert pushes.next()["status"] == "countdown"
                server.advance(COUNTDOWN_MS)
                assert bob.prompt()["ms"] == state.clock().ms
        else:
            refused(host.spectator.send("POST", "/go-on"), 401)
            answer = ann.post("/go-on")
            assert (answer["status"], answer["seats"][1]["bot"]) == ("countdown", "easy")


def test_a_line_that_dies_silently_at_the_last_moment_costs_nothing(server, friends):
    host, ann, bob, cy = friends
    with ann.live(), cy.live(), bob.live() as line:
        line.next()
        for person in (ann, bob, cy):
            person.post("/ready", round=1)
        state, table = freeze(server, bob, line), server.table(host)
        (his,) = (
            each for each in table.presence.lines if each.key == table.party.seating.seated[1]
        )

        async def tell(news):
            news(his)

        moves = state.move_count
        server.advance(host.get()["clock"]["ms"] - 100)
        server.call(tell(table.hear))
        server.advance(SILENT_MS)
        server.call(tell(table.miss))
        server.advance(60_000)
        assert (awaited(host), state.move_count) == ({1: "lost"}, moves)
        server.call(tell(table.hear))
        server.advance(COUNTDOWN_MS + state.clock().ms + 1)
        server.call(tell(table.hear))  # This time he is there, and lets the time pass.
        server.advance(400)
        assert any("time ran out" in event["text"] for event in host.get()["events"])


def test_unanswered_probes_show_a_line_to_be_dead(server, friends, monkeypatch):
    monkeypatch.setattr("sundown.server.round_trips.SILENT_MS", 20)
    host, ann, bob, cy = friends
    with ann.live(), cy.live(), bob.live(probes=True) as pushes:
        probe = pushes.until(lambda message: "probe" in message)
        until(lambda: awaited(host)[1] == "lost")
        monkeypatch.setattr("sundown.server.round_trips.SILENT_MS", 60_000)
        pushes.socket.send(json.dumps(probe))
        until(lambda: awaited(host)[1] == "unready")


def test_clients_that_cannot_go_on_without_somebody_do_so_after_a_while(server, live_info):
    host, ann, bob, _ = server.play(live_info.id, ["human"] * 3)
    with ann.live() as hers:
        hers.next()
        with bob.live() as his:
            his.next()
        until(lambda: awaited(host) == {1: "lost"})
        server.advance(PATIENCE_MS - 1)
        assert host.get()["status"] == "paused"
        server.advance(1 + COUNTDOWN_MS)
        assert host.get()["status"] == "playing"


def test_a_join_that_is_repeated_after_a_restart_takes_one_seat(server):
    host = server.create()
    first = host.post("/seats", name="Ann", retry_key=KEY)
    server.restart()
    assert host.post("/seats", name="Ann", retry_key=KEY) == first
    assert host.get()["status"] == "lobby"
    assert server.create().post("/seats", name="Ann", retry_key=KEY)["token"] != first["token"]


def test_everyone_at_a_device_is_connected_and_a_dead_token_harms_no_other(server):
    host = server.create(seats=["human"] * 4)
    ann, bob, cy = host.join("Ann"), host.join("Bob", shared=True), host.join("Cy", shared=True)
    tokens = [person.token for person in (ann, bob, cy)]
    ok(host.send("DELETE", "/seats/0"))
    ids = host.spectator.put("/device", tokens=tokens)["people"]
    assert ids == [None, bob.get()["person"], cy.get()["person"]]
    with host.spectator.live(also=tokens) as pushes:
        seats = pushes.next()["seats"][1:3]
    assert [(seat["connected"], seat["shared"]) for seat in seats] == [(True, False), (True, True)]


def test_a_moved_seat_leaves_the_old_device_and_the_bench(server, live_info):
    host = server.create()
    host.join("Ann")
    bob = host.join("Bob", shared=True, retry_key=KEY)
    host.put("/setup", game=live_info.id, seats=["human"] * 3, abandon=True)
    refused(host.send("PUT", f"/people/{bob.get()['person']}/seat", {"seat": 1}), 409)
    token = bob.post("/device", retry_key="m" * 16)["token"]
    server.restart()
    assert bob.post("/device", retry_key="m" * 16)["token"] == token
    assert "used" in refused(bob.send("POST", "/device", {"retry_key": "n" * 16}), 401)
    refused(bob.send("GET"), 401)
    refused(host.send("POST", "/seats", {"name": "Bob", "retry_key": KEY}), 409)
    assert Reader(server, host.table, token).get()["seat"] == 1


def test_the_hosts_controls_move_with_a_person(server):
    host, ann, bob = server.play(auto_start=False)
    path = f"/people/{ann.get()['person']}/host"
    refused(ann.send("POST", path), 403)
    host.post(path)
    moved = Reader(server, host.table, ann.post("/device", retry_key=KEY)["token"])
    refused(bob.send("POST", "/start"), 403)
    assert moved.post("/start")["prompt"]


def test_the_host_chooses_who_sits_out(server):
    host, ann, bob, cy = server.play(seats=["human"] * 3, auto_start=False)
    host.put("/setup", game="high-noon", seats=["human"] * 2, auto_start=False)
    path = f"/people/{cy.get()['person']}/seat"
    refused(cy.send("PUT", path, {"seat": 0}), 403)
    assert host.put(path, seat=0)["bench"] == ["P0"]
    refused(host.send("PUT", path, {"seat": 1}), 409)
    host.post("/start")
    hers = f"/people/{ann.get()['person']}"
    refused(bob.send("DELETE", hers), 403)
    assert ok(ann.send("DELETE", hers))["bench"] == []
    refused(host.send("DELETE", hers), 404)


def test_sides_are_swapped_and_every_earlier_game_keeps_its_score(server):
    host, ann, bob = server.play()
    first = finish(ann, bob)["result"]
    assert ann.post("/rematch", round=1, swap=True)["seat"] == 1
    assert bob.post("/rematch", round=1, swap=True)["seat"] == 0
    second = finish(ann, bob)["result"]
    ann.post("/rematch", round=2)
    assert len(host.get("/games")["games"]) == 2
    host.put("/setup", game="high-noon", seats=["human"] * 2, abandon=True)
    server.restart()
    games = host.spectator.get("/games")["games"]
    assert [(game["names"], game["scores"], game["winners"]) for game in games] == [
        (["P0", "P1"], first["scores"], first["winners"]),
        (["P1", "P0"], second["scores"], second["winners"]),
        (["P1", "P0"], [], []),
    ]
    assert host.send("POST", "/replay", round=1).json()["result"] == first
