"""Tables that start at a point in a record."""

import json
from dataclasses import replace

import pytest

import sundown
from sundown.tables.practice import read_start, resumed
from tests.server.harness import finish, ok, refused


def played(game, **options):
    end = sundown.load(game, **options).new(seed=5)
    end.playout(seed=1)
    return end


def turn_of(end, seat, after):
    return next(at for at, (actor, _) in enumerate(end.history()) if at >= after and actor == seat)


def practise(server, end, moves, **start):
    start = {"record": end.record().dumps(), "moves": moves, **start}
    return server.play(end.game.id, ["human"] * end.players, start=start)[1:]


def test_play_goes_on_from_the_record_with_its_options_and_log_and_outlasts_a_restart(server):
    end = played("colt-express", players=3, belle=True)
    moves = turn_of(end, 0, 30)
    ann, *_ = practise(server, end, moves)
    then, answer = end.rewound(moves), ann.get()
    assert answer["practice"] and not answer["custom_pack"]
    assert (answer["options"], answer["view"]) == (end.game.options, then.view(0))
    assert (answer["events"], answer["back"], answer["undo"]) == (then.events(0), None, None)
    ann.move()
    before = ann.get()
    server.restart()
    assert [ann.get()[key] for key in ("view", "practice")] == [before["view"], True]


def test_the_record_is_whole_and_marked_and_a_rematch_tries_the_same_point(server):
    end = played("high-noon", players=2)
    host, *people = server.play(start={"record": end.record().dumps(), "moves": 2})
    finish(*people)
    record = sundown.Record.loads(people[0].send("GET", "/record").text)
    assert record.moves[:2] == end.record().moves[:2] and record.replay().is_over
    assert record.notes["practice"] and people[0].post("/replay")["practice"]
    assert people[0].post("/rematch", round=1)["view"] == end.rewound(2).view(0)
    assert not host.put("/setup", game="high-noon", seats=["human"] * 2, abandon=True)["practice"]


def test_undo_goes_back_to_the_start_of_the_practice_and_no_further(server):
    end = played("colt-express", players=3)
    moves = turn_of(end, 0, 30)
    start = {"record": end.record().dumps(), "moves": moves}
    _, ann = server.play("colt-express", ["human", "easy", "easy"], start=start)
    prompt = ann.prompt()["id"]
    ann.move()
    answer = ann.post("/back", prompt=prompt)
    assert (answer["view"], answer["back"]) == (end.rewound(moves).view(0), None)


@pytest.mark.parametrize("game", ["colt-express", "most-wanted", "revolver", "whistle-mountain"])
def test_dealt_afresh_the_seat_sees_the_same_and_the_table_outlasts_a_restart(server, game):
    end = played(game)
    moves = turn_of(end, 0, end.move_count // 4)
    ann, *_ = practise(server, end, moves, fresh_for=0)
    then = end.rewound(moves)
    assert ann.get()["view"] == then.view(0)
    assert [action["id"] for action in ann.prompt()["actions"]] == then.legal_actions(0)
    ann.move()
    before = ann.get()["view"]
    server.restart()
    assert ann.get()["view"] == before


def test_dealt_afresh_the_unseen_cards_differ_each_time(server):
    end = played("revolver")
    hands = [practise(server, end, 8, fresh_for=0)[1].get()["view"]["hand"] for _ in range(3)]
    assert len({json.dumps(hand) for hand in [*hands, end.rewound(8).view(1)["hand"]]}) > 2


def test_the_records_pack_is_kept(server):
    end = played("revolver", pack="bad-blood")
    answer = practise(server, end, 5)[0].get()
    assert answer["custom_pack"] and answer["view"] == end.rewound(5).view(0)


def test_a_start_that_cannot_be_played_names_its_cause(server):
    end = played("revolver")
    start = {"record": end.record().dumps(), "moves": 3}
    wanted = {"game": "revolver", "seats": ["human", "easy"], "start": start}
    assert ok(server.http.post("/api/games/check", json=wanted))["players"] == 2
    damaged = replace(end.record(), moves=["0 nonsense"] * 3).dumps()
    for change, cause in [
        ({"game": "colt-express"}, "the record is of Revolver, not Colt Express"),
        ({"seats": ["human"]}, "the record has 2 seats, but 1 are listed"),
        ({"options": {"prison": True}}, "keeps the record's options"),
        ({"pack": "game = 'revolver'"}, "keeps the record's pack"),
        ({"start": {**start, "moves": 9999}}, f"from 0 to {end.move_count}, not 9999"),
        ({"start": {**start, "moves": end.move_count}}, "the game is over"),
        ({"start": {**start, "fresh_for": 2}}, "seat"),
        ({"start": {**start, "record": "hello"}}, "another kind of file"),
        ({"start": {**start, "record": damaged}}, "damaged at move 1"),
    ]:
        assert cause in refused(server.http.post("/api/tables", json=wanted | change), 400)


@pytest.mark.parametrize("moves", [0, 1, 2])
def test_in_real_time_nobody_has_answered_the_phase_in_which_practice_starts(moves):
    wanted = {"record": played("motley-west", players=3).record().dumps(), "moves": moves}
    start, *_ = read_start("motley-west", ["human"] * 3, {}, {**wanted, "fresh_for": 2})
    assert list(resumed(start).actors) == [0, 1, 2]
