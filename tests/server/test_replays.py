"""Replays cost about what they return, are made away from the tables, and have limits."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

import sundown
from sundown.bots.advice import Review
from sundown.core.record import Record
from sundown.tables import reel, replays, workers
from sundown.tables.errors import TooLarge
from sundown.tables.reel import Reel
from tests.server.harness import ok, refused


def played(game):
    state = sundown.load(game).new(seed=1)
    state.playout(seed=1)
    return state


def frames(game, viewer, start, count, patches=False):
    return json.loads(game.frames(viewer, start, count, patches))["frames"]


def test_frames_from_anywhere_are_those_of_a_game_watched_from_its_start(info, monkeypatch):
    monkeypatch.setattr(reel, "_STOP_EVERY", 16)
    end = played(info.id)
    game, state, expected = Reel(end.record()), end.rewound(0), []
    for move in [None, *end.history()[:120]]:
        seen = state.event_count(0) if move else 0
        if move:
            state.apply(*move)
        expected.append((state.view(0), state.events(0, seen)))
    for start in reversed(range(0, len(expected) - 3, 3)):
        found = [(frame["view"], frame["events"]) for frame in frames(game, 0, start, 3)]
        assert found == expected[start : start + 3]


@pytest.mark.parametrize("viewer", [0, "all"])
def test_patched_frames_add_up_to_whole_ones(info, viewer):
    game, last = Reel(played(info.id).record()), None
    wholes, patches = (frames(game, viewer, 40, 40, patches) for patches in (False, True))
    assert sum("patch" in frame for frame in patches) > 30
    for whole, frame in zip(wholes, patches, strict=True):
        if frame.pop("patch", False):
            frame["view"] = last["view"] | frame["view"]
            if viewer == "all":
                frame["views"] = [a | b for a, b in zip(last["views"], frame["views"], strict=True)]
                frame["position"] = last["position"] | frame["position"]
        assert frame == whole
        last = frame


def test_too_many_bytes_are_refused_at_the_first_frame(monkeypatch):
    game, drawn, draw = Reel(played("whistle-mountain").record()), [], reel._Picture.of
    monkeypatch.setattr(reel, "MOST_BYTES", 2_000_000)
    monkeypatch.setattr(reel._Picture, "of", lambda *what: drawn.append(1) or draw(*what))
    with pytest.raises(TooLarge, match="2,000,000 bytes: ask for fewer"):
        game.frames("all", 0, 200, False)
    assert len(drawn) == 1
    assert len(frames(game, "all", 0, 200, patches=True)) == 200


def test_a_review_in_pieces_is_the_review():
    end = played("revolver")
    game, review = Reel(end.record()), Review(0, deals=2)
    while not review.work(game.end, 0, game.at).report:
        pass
    assert review.report == Review(0, deals=2).work(end).report


def test_the_servers_own_process_plays_no_move_of_a_replay(server, monkeypatch):
    record = played("revolver").record()
    monkeypatch.setattr(Record, "replay", None)
    replay = ok(server.http.post("/api/replays", json={"record": record.dumps()}))
    assert len(ok(server.http.get(f"/api/replays/{replay['id']}/frames"))["frames"]) == 50
    assert ok(server.http.post(f"/api/replays/{replay['id']}/review", json={"seat": 0}))
    wrong = replace(record, moves=record.moves[1:]).dumps()
    assert "damaged at move" in refused(
        server.http.post("/api/replays", json={"record": wrong}), 400
    )


def test_a_game_past_a_limit_is_refused_unplayed(server, monkeypatch):
    record = played("revolver").record()
    endless = replace(record, moves=["0 fly"] * 20_001).dumps()
    response = server.http.post("/api/replays", json={"record": endless})
    assert "limit for a replay here is 20,000" in refused(response, 413)
    monkeypatch.setattr(replays, "MOST_MOVES_TO_SEARCH", 10)
    replay = ok(server.http.post("/api/replays", json={"record": record.dumps()}))
    response = server.http.post(f"/api/replays/{replay['id']}/review", json={"seat": 0})
    assert "limit for a review here is 10" in refused(response, 413)


def test_workers_give_way_on_windows_too(monkeypatch):
    asked = []
    kernel32 = SimpleNamespace(SetPriorityClass=lambda process, level: asked.append(level))
    with monkeypatch.context() as patch:
        patch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
        patch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
        workers._give_way.__wrapped__()
    assert asked == [0x4000]  # BELOW_NORMAL_PRIORITY_CLASS
