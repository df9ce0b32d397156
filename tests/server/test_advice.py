"""Hints and reviews over HTTP."""

import sundown
from sundown.server import schema
from tests.server.harness import finish, ok, refused


def test_a_hint_is_for_the_seats_own_prompt_and_changes_nothing(server):
    host, ann, bob = server.play()
    before, asked = [ann.get(), bob.get()], {"prompt": ann.prompt()["id"]}
    hint = ann.post("/hint", **asked)
    assert all(move["steps"][0] in ann.prompt()["actions"] for move in hint["moves"])
    assert (len(hint["moves"]), hint["deals"] > 1) == (3, True)
    assert ann.post("/hint", **asked) == hint
    assert [ann.get(), bob.get()] == before
    refused(bob.send("POST", "/hint", asked), 409)
    refused(host.send("POST", "/hint", asked), 403)
    refused(host.spectator.send("POST", "/hint", asked), 401)
    ann.move()
    refused(ann.send("POST", "/hint", asked), 409)


def test_the_host_turns_hints_off_and_on(server):
    host, ann, bob = server.play(hints=False)
    asked = {"prompt": ann.prompt()["id"]}
    assert "turned hints off" in refused(ann.send("POST", "/hint", asked), 403)
    refused(ann.send("PUT", "/hints", {"allowed": True}), 403)
    assert host.put("/hints", allowed=True)["hints"]
    ann.move()
    assert not host.put("/hints", allowed=False)["hints"]
    server.restart()
    assert not finish(ann, bob)["hints"]
    assert not ann.post("/rematch", round=1)["hints"]


def test_a_real_time_game_has_no_hint(server, live_info):
    _, ann, *_ = server.play(live_info.id, ["human"] * live_info.default_players)
    assert not ann.get()["hints"]
    assert "real time" in refused(ann.send("POST", "/hint", {"prompt": ""}), 409)


def test_a_real_time_game_without_a_critic_has_no_review(server, live_info, monkeypatch):
    monkeypatch.setitem(vars(live_info), "critic", "")
    record = sundown.load(live_info.id).new(0).record().dumps()
    replay = ok(server.http.post("/api/replays", json={"record": record}))
    review = server.http.post(f"/api/replays/{replay['id']}/review", json={"seat": 0})
    assert "no review" in refused(review, 409)


def test_a_real_time_game_with_a_critic_is_reviewed(server):
    state = sundown.load("motley-west").new(seed=1)
    state.playout(seed=1)
    replay = ok(server.http.post("/api/replays", json={"record": state.record().dumps()}))
    review = ok(server.http.post(f"/api/replays/{replay['id']}/review", json={"seat": 0}))
    report = schema.Review.model_validate(review).report
    assert (review["progress"], len(report.mistakes)) == (1, 3)
    assert report.chart[-1].chance == (0 in state.result().winners)


def test_a_review_is_asked_for_until_it_is_done(server):
    host, ann, bob = server.play()
    result = finish(ann, bob)["result"]
    path = f"/api/replays/{host.post('/replay')['id']}/review"
    while not (review := ok(server.http.post(path, json={"seat": 1})))["report"]:
        assert 0 < review["progress"] < 1
    report = schema.Review.model_validate(review).report
    assert (review["progress"], report.decisions) == (1, 2)
    assert report.chart[-1].chance == (1 in result["winners"])
    assert ok(server.http.post(path, json={"seat": 1})) == review
    assert "no seat 2" in refused(server.http.post(path, json={"seat": 2}), 400)
    refused(server.http.post("/api/replays/none/review", json={"seat": 0}), 404)
