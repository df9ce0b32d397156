"""The lobby, stand-ins, turn clocks, undo, and what follows a game."""

import time

import pytest

import sundown
from sundown.server import schema
from sundown.tables.seating import NAME_LENGTH
from tests.server.harness import Reader, bearing, finish, ok, refused


def kinds(answer):
    return [seat["name"] or seat["kind"] for seat in answer["seats"]]


def test_the_host_changes_seats_and_the_last_one_starts_the_game(server):
    host = server.create(seats=["human"] * 3)
    ann = host.join("Ann")
    refused(ann.send("PUT", "/seats/1", {"player": "easy"}), 403)
    refused(host.spectator.send("PUT", "/seats/1", {"player": "easy"}), 401)
    refused(host.send("PUT", "/seats/3", {"player": "easy"}), 404)
    assert kinds(host.put("/seats/0", player="Hard")) == ["hard", "Ann", "open"]
    assert kinds(host.put("/seats/0", player="human")) == ["open", "Ann", "open"]
    assert kinds(host.post("/seats/1/swap", other=2)) == ["open", "open", "Ann"]
    host.put("/seats/0", player="easy")
    assert host.put("/seats/1", player="easy")["status"] == "playing"
    assert ann.get()["seat"] == 2
    refused(host.send("POST", "/seats/1/swap", {"other": 2}), 409)


@pytest.mark.parametrize(
    ("people", "bot", "seats"),
    [
        (2, None, ["P0", "P1"]),
        (1, None, ["P0", "medium"]),
        (2, "easy", ["P0", "P1", "easy", "easy"]),
    ],
)
def test_the_host_starts_with_whoever_has_come(server, people, bot, seats):
    host = server.create(seats=["human"] * 4)
    came = [host.join(f"P{n}") for n in range(people)]
    refused(came[0].send("POST", "/start"), 403)
    assert kinds(host.post("/start", bot=bot)) == seats
    assert finish(*came)["status"] == "over"


def test_every_game_starts_with_a_single_person(server, info):
    host = server.create(info.id, ["human"] * info.default_players)
    ann = host.join("Ann")
    assert host.post("/start")["status"] != "lobby"
    assert ann.get()["view"]


def test_a_lobby_can_wait_for_its_host(server):
    host, _, _ = server.play(auto_start=False)
    assert host.get()["status"] == "lobby"
    assert ok(host.send("POST", "/start"))["status"] == "playing"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \r\n", "Ann"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("a\x00b\u202e", "ab"),
        ("<b>'; DROP TABLE moves;--", "<b>'; DROP TABLE moves;--"),
    ],
)
def test_a_name_is_tidied_and_stays_text(server, typed, name):
    host = server.create()
    host.join(typed)
    host.join(typed.upper())
    server.restart()
    assert kinds(host.get()) == [name, f"{name.upper()} 2"]


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "x" * (NAME_LENGTH + 1), "x" * 9000])
def test_a_name_that_will_not_do(server, name):
    host = server.create()
    assert "name" in refused(host.send("POST", "/seats", {"name": name}), 400)
    assert kinds(host.get()) == ["open", "open"]


def test_renaming_and_leaving(server):
    host = server.create(seats=["human"] * 3)
    ann, bob = host.join("Ann"), host.join("Bob", seat=2)
    refused(host.send("POST", "/seats", {"name": "Cy", "seat": 2}), 409)
    refused(bob.send("PUT", "/seats/0/name", {"name": "Fool"}), 403)
    refused(bob.send("DELETE", "/seats/0"), 403)
    assert kinds(ann.put("/seats/0/name", name="Annie")) == ["Annie", "open", "Bob"]
    with bob.live() as pushes:
        pushes.next()
        assert kinds(ok(host.send("DELETE", "/seats/2"))) == ["Annie", "open", "open"]
        assert "token" in pushes.next()["error"]
    refused(bob.send("GET"), 401)


def test_a_repeated_join_takes_one_seat(server):
    host = server.create()
    first, again = (host.post("/seats", name="Ann", retry_key="k" * 16) for _ in range(2))
    assert first == again
    assert kinds(host.get()) == ["Ann", "open"]


def test_a_bot_stands_in_and_the_friend_takes_the_seat_back(server):
    host, ann, bob = server.play()
    stale = bob.first_move()
    refused(ann.send("PUT", "/seats/1", {"player": "easy"}), 403)
    seat = host.put("/seats/1", player="easy")["seats"][1]
    assert (seat["kind"], seat["name"], seat["bot"]) == ("human", "P1", "easy")
    server.settle()
    assert bob.get()["view"]["pick"]
    refused(bob.send("POST", "/moves", stale), 409)
    server.restart()
    assert bob.put("/seats/1", player="human")["seats"][1]["bot"] is None
    ann.move()
    server.settle()
    assert bob.get()["prompt"]


def test_a_turn_clock_plays_the_safe_default(server):
    host, ann, bob = server.play(turn_seconds=20)
    with ann.live():
        late, hand = bob.first_move(), bob.get()["view"]["hand"]
        server.advance(5000)
        ann.move()
        assert bob.prompt()["ms"] == 15_000
        server.advance(15_000)
        assert bob.get()["view"]["hand"] == hand[1:]
        assert bob.prompt()["ms"] == 20_000
        refused(bob.send("POST", "/moves", late), 409)
        assert "ms" not in ann.post("/pause", paused=True)["prompt"]
        server.advance(100_000)
        assert len(bob.get()["view"]["hand"]) == 2
        host.post("/pause", paused=False)
        server.advance(40_000)
        assert host.get()["status"] == "over"


def test_turn_clocks_stop_when_everyone_has_gone(server):
    _, ann, _ = server.play(turn_seconds=20)
    server.advance(200_000)
    assert (len(ann.get()["view"]["hand"]), ann.prompt()["ms"]) == (3, 20_000)


def test_a_sealed_choice_is_taken_back_until_the_reveal(server):
    _, ann, bob, cy = server.play(seats=["human"] * 3)
    before, held, move = ann.get(), cy.first_move(), ann.first_move()
    picked = ann.post("/moves", **move)
    bob.move()
    assert ann.get()["back"] == move["prompt"]
    refused(bob.send("POST", "/back", {"prompt": move["prompt"]}), 409)
    undone = ann.post("/back", prompt=move["prompt"])
    assert undone["view"] == before["view"]
    assert undone["prompt"]["id"] != move["prompt"]
    assert [event.get("seat") for event in undone["events"]] == [None, 1]
    patch = ann.get(since=len(picked["events"]), log=picked["log"])
    assert picked["events"][: patch["since"]] + patch["events"] == undone["events"]
    for _ in range(2):  # Late copies of both requests change nothing.
        assert ann.post("/moves", **move) == ann.post("/back", prompt=move["prompt"]) == undone
        server.restart()
    move = ann.first_move()
    ann.post("/moves", **move)
    cy.post("/moves", **held)
    assert ann.get()["back"] is None
    assert "too late" in refused(ann.send("POST", "/back", {"prompt": move["prompt"]}), 409)


def test_alone_against_bots_undo_is_free_and_the_record_says_so(server):
    host, ann = server.play(seats=["human", "easy"])
    server.settle()
    start, first = ann.get(), ann.first_move()
    ann.post("/moves", **first)
    second = ann.move()["back"]
    assert len(ann.post("/back", prompt=second)["view"]["hand"]) == 2
    assert ann.get()["back"] == first["prompt"]
    assert ann.post("/back", prompt=first["prompt"])["view"] == start["view"]
    server.restart()
    assert finish(ann)["back"] is None
    record = sundown.Record.loads(host.send("GET", "/record").text)
    assert (record.notes["undos"], len(record.moves)) == (2, 6)
    assert host.post("/replay")["undos"] == 2


def test_a_rematch_keeps_links_and_records(server):
    host, ann, bob = server.play()
    refused(ann.send("POST", "/rematch", {"round": 1}), 409)
    last = finish(ann, bob)
    record = host.send("GET", "/record").text
    refused(host.spectator.send("POST", "/rematch", {"round": 1}), 401)
    ann.post("/rematch", round=1)
    again = bob.post("/rematch", round=1)
    assert (again["round"], again["status"], again["result"]) == (2, "playing", None)
    assert ann.get(since=len(last["events"]), log=last["log"])["since"] == 0
    refused(host.send("GET", "/record"), 403)
    assert host.send("GET", "/record", round=1).text == record
    refused(host.send("GET", "/record", round=3), 404)
    assert sundown.Record.loads(record).seed != server.table(host).party.match.state.seed


def test_everyone_moves_on_to_another_game(server, info):
    host, *people = server.play(seats=["human"] * 3)
    setup = {"game": info.id, "seats": ["human"] * info.default_players, "auto_start": False}
    refused(host.send("PUT", "/setup", setup), 409)
    refused(people[0].send("PUT", "/setup", {**setup, "abandon": True}), 403)
    with people[2].live() as pushes:
        lobby = host.put("/setup", **setup, abandon=True)
        assert (lobby["game"], lobby["round"], lobby["status"]) == (info.id, 2, "lobby")
        assert lobby["bench"] == ["P0", "P1", "P2"][info.default_players :]
        host.post("/start", bot="easy")
        answer = pushes.until(lambda push: push["round"] == 2 and push["view"])
    assert answer["seat"] == (2 if info.default_players > 2 else None)
    assert sundown.Record.loads(host.send("GET", "/record", round=1).text).result is None


def test_the_bench_gets_the_next_open_seat(server):
    host, _, _, cy = server.play(seats=["human"] * 3, auto_start=False)
    host.put("/setup", game="high-noon", seats=["human"] * 2, auto_start=False)
    assert (cy.get()["seat"], cy.get()["bench"]) == (None, ["P2"])
    host.send("DELETE", "/seats/0")
    assert cy.get()["seat"] == 0


def test_a_shared_device_is_benched_for_a_real_time_game(server, live_info):
    host = server.create()
    host.join("Ann")
    assert host.join("Bob", shared=True).get()["seats"][1]["shared"]
    lobby = host.put("/setup", game=live_info.id, seats=["human"] * 3, abandon=True)
    assert (kinds(lobby), lobby["bench"]) == (["Ann", "open", "open"], ["Bob"])


def test_a_pack_travels_as_text_and_stays_with_the_table(server):
    host, ann, bob = server.play(pack="\ufeffcards = 9\r\nhand = 2\r\n")
    server.restart()
    assert (len(ann.get()["view"]["hand"]), ann.get()["custom_pack"]) == (2, True)
    finish(ann, bob)
    assert sundown.Record.loads(host.send("GET", "/record").text).components["cards"] == 9
    setup = {"game": "high-noon", "seats": ["human"] * 2, "abandon": True}
    assert host.put("/setup", **setup, keep_pack=True)["custom_pack"]
    assert not host.put("/setup", **setup)["custom_pack"]


def test_a_replay_from_any_seat_or_with_all_cards(server):
    host, ann, bob = server.play()
    refused(host.send("POST", "/replay"), 403)
    last = finish(ann, bob)
    replay = host.spectator.post("/replay")
    assert (replay["moves"], replay["seats"][1]) == (6, {"seat": 1, "name": "P1", "role": "East"})

    def frames(**params):
        found = ok(server.http.get(f"/api/replays/{replay['id']}/frames", params=params))
        return schema.Frames.model_validate(found).model_dump()["frames"]

    own = frames(seat=0)
    assert [event for frame in own for event in frame["events"]] == last["events"]
    assert own[-1]["view"] == last["view"]
    assert frames(seat=0, start=2, count=3) == own[2:5]
    assert "hand" not in frames()[0]["view"]
    assert frames(seat="all")[0]["views"][0] == own[0]["view"]
    for params in ({"seat": 5}, {"seat": "x"}, {"start": 7}, {"count": 0}):
        refused(server.http.get(f"/api/replays/{replay['id']}/frames", params=params), 400)
    refused(server.http.get("/api/replays/nothing/frames"), 404)


def test_any_games_record_can_be_opened(server, info):
    state = sundown.load(info.id).new(seed=1)
    state.playout(seed=1)
    text = state.record().dumps()
    replay = ok(server.http.post("/api/replays", json={"record": text.replace("\n", "\r\n")}))
    assert replay["result"] == state.result().data()
    path = f"/api/replays/{replay['id']}/frames?seat=all&start={replay['moves']}"
    assert ok(server.http.get(path))["frames"][0]["view"] == state.view(None)
    assert "damaged" in refused(server.http.post("/api/replays", json={"record": text[:-9]}), 400)


def test_tables_are_listed_and_deleted_by_their_host(server):
    (host, ann, _), other = server.play(), server.create()
    refused(server.http.get("/api/tables", headers=bearing(host.token)), 401)
    listed = ok(server.http.get("/api/tables", headers=bearing(server.key)))["tables"]
    assert [(table["id"], table["status"]) for table in listed] == [
        (other.table, "lobby"),
        (host.table, "playing"),
    ]
    assert ok(server.http.get(f"/api/tables?ids={host.table},gone"))["tables"] == listed[1:]
    refused(ann.send("DELETE"), 403)
    refused(host.spectator.send("DELETE"), 401)
    refused(Reader(server, host.table, other.token).send("DELETE"), 401)
    with ann.live() as pushes:
        pushes.next()
        assert host.send("DELETE").status_code == 204
        assert "deleted" in pushes.next()["error"]
    assert Reader(server, other.table, server.key).send("DELETE").status_code == 204
    server.restart()
    refused(ann.send("GET"), 404)
    assert ok(server.http.get("/api/tables", headers=bearing(server.key)))["tables"] == []


def test_the_host_clears_old_lobbies_and_games_only_when_asked(server, monkeypatch):
    def clear(**which):
        return ok(server.http.post("/api/tables/clear", json=which, headers=server.as_host))

    def left():
        return {
            t["id"] for t in ok(server.http.get("/api/tables", headers=server.as_host))["tables"]
        }

    lobby, watched, game, between = (
        server.create(),
        server.create(),
        server.play()[0],
        server.play()[0],
    )
    between.put("/setup", game="high-noon", seats=["human"] * 3, abandon=True)
    in_a_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(server.server.services.timer, "date", lambda: in_a_week)
    fresh = server.create()
    refused(
        server.http.post("/api/tables/clear", json={"days": 0}, headers=bearing(game.token)), 401
    )
    refused(server.http.post("/api/tables/clear", json={"days": -1}, headers=server.as_host), 400)
    assert clear(days=8, games=True) == {"deleted": 0}
    with watched.live() as pushes:
        pushes.next()
        assert clear(days=6) == {"deleted": 1}
        refused(lobby.send("GET"), 404)
        assert left() == {host.table for host in (watched, game, between, fresh)}
        assert clear(days=6, games=True) == {"deleted": 2}
    assert left() == {watched.table, fresh.table}
