"""The fixed interface: tables, seats, prompts, moves, versions and pushes."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import sundown
from sundown.server import schema
from tests.server.harness import Reader, finish, ok, refused, until


def test_the_plain_flow(server):
    assert server.http.get("/healthz").status_code == 200
    host = server.create(seats=["human", "Easy", "HUMAN"], options={})
    ann = host.join("Ann")
    assert (ann.get()["status"], ann.get()["view"], ann.get()["prompt"]) == ("lobby", None, None)
    bob = host.join("Bob")
    assert [seat["name"] for seat in host.get()["seats"]] == ["Ann", "easy", "Bob"]
    assert (ann.get()["seat"], bob.get()["seat"], host.get()["seat"]) == (0, 2, None)
    assert "game is over" in refused(host.send("GET", "/record"), 403)
    last = finish(ann, bob)
    record = sundown.Record.loads(host.spectator.send("GET", "/record").text)
    assert record.replay().result().data() == last["result"]
    assert record.replay().events(0) == last["events"]
    assert record.notes == {"names": ["Ann", "easy", "Bob"]}


def test_bots_play_every_game_by_themselves(server, info):
    players, options = info.play_now
    host = server.create(info.id, ["easy"] * players, options=options)
    server.settle()
    answer = host.get()
    assert answer["status"] == "over"
    assert schema.TableAnswer.model_validate(answer).model_dump() == answer
    record = sundown.Record.loads(host.send("GET", "/record").text)
    assert record.replay().result().scores == answer["result"]["scores"]


def test_answers_are_as_the_schema_says(server):
    host, ann, _ = server.play(turn_seconds=30)
    for answer in (ann.get(), host.get(), server.create().get()):
        assert schema.TableAnswer.model_validate(answer).model_dump(exclude_unset=True) == answer
    assert "/api/tables/{table_id}/moves" in ok(server.http.get("/api/openapi.json"))["paths"]


def test_the_host_reads_as_a_spectator(server):
    host, ann, _ = server.play()
    assert host.get() == host.spectator.get() == Reader(server, host.table, server.key).get()
    assert "hand" in ann.get()["view"]
    assert "hand" not in host.send("GET").text.replace("hands are dealt", "")
    refused(host.send("POST", "/moves", ann.first_move()), 403)
    refused(host.spectator.send("POST", "/moves", ann.first_move()), 401)


def test_a_token_works_at_its_own_table_only(server):
    _, ann, _ = server.play()
    refused(Reader(server, server.create().table, ann.token).send("GET"), 401)
    refused(Reader(server, "a" * 12).send("GET"), 404)
    refused(Reader(server, "%00").send("GET"), 404)


def test_a_prompt_holds_while_others_act_and_is_never_reused(server):
    _, ann, bob = server.play()
    held = ann.first_move()
    bob.move()
    assert ann.prompt()["id"] == held["prompt"]
    refused(bob.send("POST", "/moves", held), 409)
    assert ann.post("/moves", **held)["prompt"]["id"] != held["prompt"]


def test_a_repeated_move_changes_nothing_even_after_a_restart(server):
    _, ann, bob = server.play()
    move = ann.first_move()
    other = {**move, "action": ann.prompt()["actions"][1]["id"]}
    answer = ann.post("/moves", **move)
    held = bob.get()
    for _ in range(2):
        assert ann.post("/moves", **move) == answer
        assert "another action" in refused(ann.send("POST", "/moves", other), 409)
        assert bob.get() == held
        server.restart()
    assert finish(ann, bob)["version"] > answer["version"]
    assert ann.post("/moves", **move)["result"]


def test_an_illegal_move_says_what_would_work_and_spends_nothing(server):
    _, ann, _ = server.play()
    before, move = ann.get(), ann.first_move()
    assert "Pick the" in refused(ann.send("POST", "/moves", {**move, "action": 99}), 400)
    for action in (-1, True, "1", 1.5, None, 10**30):
        assert "action" in refused(ann.send("POST", "/moves", {**move, "action": action}), 400)
    assert ann.get() == before


def test_moves_sent_at_the_same_moment_all_count_once_each(server):
    host, *people = server.play(seats=["human"] * 4)
    with ThreadPoolExecutor(12) as pool:
        for _ in range(3):
            moves = [(person, person.first_move()) for person in people] * 3
            list(pool.map(lambda sent: sent[0].post("/moves", **sent[1]), moves))
    record = sundown.Record.loads(host.send("GET", "/record").text)
    assert sorted(move[0] for move in record.moves) == sorted("0123" * 3)


def test_people_who_join_at_the_same_moment_get_one_seat_each(server):
    host = server.create(seats=["human"] * 3)
    with ThreadPoolExecutor(6) as pool:
        tries = list(pool.map(lambda n: host.send("POST", "/seats", {"name": f"P{n}"}), range(6)))
    assert sorted(answer.status_code for answer in tries) == [200] * 3 + [409] * 3
    assert {answer.json().get("seat") for answer in tries} == {0, 1, 2, None}


def test_since_leaves_out_earlier_events(server):
    _, ann, bob = server.play()
    events = finish(ann, bob)["events"]
    assert ann.get(since=2)["events"] == events[2:]
    assert (ann.get(since=999)["since"], ann.get(since=999)["events"]) == (len(events), [])
    for since in ("-1", "x"):
        assert "since" in refused(ann.send("GET", since=since), 400)


def test_pushes_add_up_to_the_answer(server):
    _, ann, bob = server.play()
    with ann.live() as pushes:
        seen = [pushes.next()]
        last = finish(ann, bob)
        while seen[-1]["version"] < last["version"]:
            seen.append(pushes.next())
    versions = [push["version"] for push in seen]
    assert versions == sorted(set(versions))
    events = [event for push in seen for event in push["events"]]
    assert {**seen[-1], "since": 0, "events": events} == last


def test_connections_are_shown_and_versions_never_fall(server):
    host, ann, _ = server.play()
    with host.spectator.live() as pushes:
        assert not pushes.next()["seats"][0]["connected"]
        with ann.live():
            assert pushes.next()["seats"][0]["connected"]
        gone = pushes.next()
        assert not gone["seats"][0]["connected"]
        pushes.socket.send('{"ping": 7}')
        assert pushes.next() == {"pong": 7}
    server.restart()
    assert host.get()["version"] == gone["version"]


@pytest.mark.parametrize(
    ("hello", "code"), [({"token": "wrong"}, 4401), ({"since": -1}, 4400), ({"toke": 1}, 4400)]
)
def test_a_bad_hello_is_explained(server, hello, code):
    with server.create().live(**hello) as pushes:
        assert pushes.next()["error"]
        assert until(lambda: pushes.socket.close_code) == code


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"game": "high-moon"}, "did you mean 'high-noon'"),
        ({"options": {"fast": True}}, "unknown High Noon option 'fast'"),
        ({"options": {"pack": "/some/file.toml"}}, "unknown High Noon option 'pack'"),
        ({"options": {"players": 3}}, "2 seats are listed"),
        ({"seats": ["human", "medum"]}, "did you mean 'medium'"),
        ({"seats": ["human", "my.module:Bot"]}, "unknown bot"),
        ({"seats": ["human", "hard:lots"]}, "as in hard:500"),
        ({"seats": ["human"]}, "it takes 2-4"),
        ({"seats": "human"}, "'seats'"),
        ({"pack": "/some/file.toml"}, "not valid TOML"),
        ({"pack": "hand = 0\ncards = 15"}, "hand"),
        ({"seed": 7}, "'seed' is not a key"),
        ({"game": "\ud800"}, "game"),
    ],
)
def test_a_bad_setup_gets_one_line(server, setup, cause):
    body = json.dumps({"game": "High Noon", "seats": ["human", "easy"], **setup})
    for path in ("/api/tables", "/api/games/check"):
        assert cause in refused(server.http.post(path, content=body), 400)


def test_the_catalog_and_the_rules(server):
    listed = ok(server.http.get("/api/games"))
    assert [game["id"] for game in listed["games"]] == [info.id for info in sundown.catalog()]
    assert "medium" in [bot["name"] for bot in listed["bots"]]
    book = sundown.rules("high-noon")
    assert len(ok(server.http.get("/api/games/high-noon/rules"))["rules"]) == len(book)
    found = ok(server.http.get("/api/games/high-noon/rules?q=highest"))["rules"]
    assert found[0]["id"] == book.search("highest")[0].id
    assert ok(server.http.get("/api/games/high-noon/rules/hn-2"))["text"] == book["HN-2"].text
    refused(server.http.get("/api/games/high-noon/rules/HN-99"), 404)
    refused(server.http.get("/api/games/chess/rules"), 404)
    refused(server.http.get("/api/nothing"), 404)
    refused(server.http.put("/api/games"), 405)
