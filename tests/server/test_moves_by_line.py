"""Moves along the WebSocket, which is how the page sends them."""

import json

from sundown.server.settings import Limits, Rate


def say(pushes, message):
    pushes.socket.send(json.dumps(message))


def test_only_the_line_that_carried_a_move_is_told_that_it_counted(server):
    _, ann, bob = server.play()
    move = ann.first_move()
    with ann.live(patches=True) as own, ann.live(patches=True) as other_tab:
        say(own, move)
        told, untold = (line.until(lambda push: not push["prompt"]) for line in (own, other_tab))
        assert told.pop("moved") == move["prompt"]
        assert "moved" not in untold
        # The page asks again by request when it is unsure.
        assert ann.post("/moves", **move)["version"] == told["version"] == untold["version"]
        bob.move()
        assert "moved" not in own.next()


def test_a_move_that_did_not_count_is_never_confirmed(server):
    _, ann, bob = server.play()
    late = ann.first_move()
    ann.post("/moves", prompt=late["prompt"], action=ann.prompt()["actions"][1]["id"])
    with ann.live(patches=True) as pushes:
        say(pushes, late)
        say(pushes, {"ping": 1})
        pushes.until(lambda message: "pong" in message)
        bob.move()
        assert "moved" not in pushes.next()


def test_a_reader_of_whole_answers_is_pushed_what_a_request_gives(server):
    _, ann, _ = server.play()
    with ann.live() as pushes:
        pushes.next()
        say(pushes, ann.first_move())
        pushed = pushes.next()
        assert pushed == ann.get(since=pushed["since"])


def test_moves_that_are_played_are_no_flood_but_repeats_are(start):
    server = start(limits=Limits(messages=Rate(0.001, 2)))
    _, ann = server.play("colt-express", ["human", "random", "random"])
    with ann.live(patches=True) as pushes:
        for _ in range(5):
            say(pushes, move := ann.first_move())
            assert pushes.until(lambda push: "moved" in push)["moved"] == move["prompt"]
        for _ in range(3):
            say(pushes, move)
        assert "too many messages" in pushes.until(lambda message: "error" in message)["error"]
