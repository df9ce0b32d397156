"""The daily deal over HTTP, in real time. tests/site/test_daily.py has the games of turns."""

import sundown
from tests.server.harness import Reader, ok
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
