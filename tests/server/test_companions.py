import json

from sundown import Companion
from tests.companions.owner import GAMES


def test_the_list_leaves_out_a_game_without_a_companion(server):
    listed = server.http.get("/api/companions").json()["companions"]
    assert [entry["game"] for entry in listed] == GAMES
    assert server.http.post("/api/companions/high-noon").status_code == 404


def test_a_request_brings_its_save_and_gets_the_next(server):
    def ask(**body):
        return server.http.post("/api/companions/colt-express", json=body)

    first = ask().json()
    second = ask(save=first["save"], do="answer", press="next", values={"bandits": ["Doc"]}).json()
    assert (second["screen"]["step"], second["can_undo"]) == ("set-up", True)
    assert ask(save=second["save"], do="undo").json()["screen"]["step"] == "players"
    refused = ask(save=first["save"], do="answer", press="next")
    assert (refused.status_code, refused.json()) == (
        400,
        {"error": "“Bandits” takes 1 to 5, not 0"},
    )


def test_a_long_game_fits_in_a_request(server):
    companion = Companion("motley-west")
    for press in ["next", "next", *["outlaws", "next"] * 400]:
        companion.answer(press)
    answer = server.http.post("/api/companions/motley-west", json={"save": companion.dumps()})
    assert len(json.loads(answer.json()["save"])["answers"]) == 802
