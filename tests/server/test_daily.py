"""The daily deal over HTTP, in real time. tests/site/test_daily.py has the games of turns."""

import sundown
from sundown.server.settings import Limits
from tests.server.harness import Reader, bearing, ok
from tests.test_deals import day_of


def test_the_bots_race_as_they_do_in_python(server):
    deal = sundown.daily(day_of("motley-west"))
    opened = ok(server.http.post(f"/api/daily/{deal.date}/table", json={"name": "Ann"}))
    ann = Reader(server, opened["id"], opened["token"])
    assert ann.get()["status"] == "paused"
    with ann.live():
        ann.post("/ready", round=1, ready=True)
        for _ in range(100):
            server.advance(20_000)
            if ann.get(since=10**6)["result"]:
                break

    # Ann never hits.
    state = deal.new()
    while not state.is_over:
        chosen = {seat: state.default_action(seat) for seat in state.actors}
        for seat in chosen.keys() - {deal.seat}:
            chosen[seat] = deal.choose(state.observe(seat), state.move_count)
        for seat, action in chosen.items():
            state.apply(seat, action)
    outcome = ann.get("/outcome")
    assert outcome["scores"] == state.result().scores
    assert sundown.Record.loads(outcome["record"]).replay().move_count == state.move_count


def test_a_resigned_deal_has_an_outcome(server):
    deal = sundown.daily(day_of("revolver"))
    opened = ok(server.http.post(f"/api/daily/{deal.date}/table", json={"name": "Ann"}))
    ann = Reader(server, opened["id"], opened["token"])
    ann.post("/resign")
    outcome = ann.get("/outcome")
    assert (outcome["resigned"], outcome["winners"]) == ([deal.seat], [1 - deal.seat])


def test_a_public_server_deals_to_its_guests_alone_and_only_so_often(start):
    key, limits = "the-key-of-this-test", Limits(guest_deals_a_day=1)
    server = start(public_url="https://sundown.test", host_key=key, limits=limits)
    _, guest = server.play("colt-express", ["human", "easy", "easy"], key=key)
    path, table = f"/api/daily/{day_of('motley-west')}", {"guest_at": guest.table}

    def ask(what, token, params, **body):
        return server.http.post(f"{path}/{what}", params=params, headers=bearing(token), json=body)

    for token, params in ((None, {}), (None, table), ("made-up", table), (guest.token, {})):
        assert ask("table", token, params, name="Eve").status_code == 401
        assert ask("yardstick", token, params, level="medium").status_code == 401
    opened = ok(ask("table", guest.token, table, name="Ann"))
    assert opened["host_token"] is None
    own = Reader(server, opened["id"], opened["token"])
    assert (
        own.send("PUT", "/setup", {"game": "revolver", "seats": ["human"] * 2}).status_code == 403
    )
    ok(ask("yardstick", guest.token, table, level="medium"))
    assert "1 daily deals a day" in ask("table", guest.token, table, name="Ann").text
