"""Timed phases and races, on a fake clock."""

import json
from contextlib import ExitStack

import pytest

import sundown
from sundown.tables.pace import COUNTDOWN_MS
from sundown.tables.phase import SLACK_MS, believed_ms
from sundown.tables.presence import MOST_DELAY_MS, POLL_MS, Line, Presence
from sundown.tables.tokens import hashed
from tests.server.harness import refused, until


class Saloon:
    """A real-time table whose people are connected, each with a delay that the test sets."""

    def __init__(self, server, info, seats, stack):
        self.server = server
        self.host, *self.people = server.play(info.id, seats)
        self.lines = [stack.enter_context(person.live()) for person in self.people]
        for line in self.lines:
            line.next()
        self.table = server.table(self.host)

    @property
    def state(self):
        return self.table.party.match.state

    def next_phase(self):
        clock = self.host.get()["clock"]
        self.server.advance(clock["ms"])
        while (now := self.host.get()["clock"]) and now["id"] == clock["id"]:
            self.server.advance(10)

    def race(self):
        """Wait for a race that everyone can enter, and return their prompts."""
        while not all((p.get()["prompt"] or {}).get("race") for p in self.people):
            self.next_phase()
        self.server.advance(0)
        self.opened = self.server.server.services.timer.time - self.age
        self.moves = self.state.move_count
        return [person.prompt() for person in self.people]

    @property
    def age(self):
        clock = self.host.get()["clock"]
        return clock["total_ms"] - clock["ms"]

    def tap(self, seat, prompt, arrives, claims):
        """A tap that reaches the server when the race is `arrives` old."""
        self.server.advance(self.opened + arrives - self.server.server.services.timer.time)
        move = {"prompt": prompt["id"], "action": prompt["actions"][0]["id"], "elapsed_ms": claims}
        self.lines[seat].socket.send(json.dumps(move))
        until(lambda: self.state.move_count > self.moves or self.table.pace.phase.has_entered(seat))
        return move

    def winner(self):
        """The seat whose tap was played."""
        self.server.advance(MOST_DELAY_MS)
        before = self.state.rewound(self.moves)
        played = self.state.history(self.moves)[: len(before.actors)]
        tapped = [seat for seat, action in played if action != before.default_action(seat)]
        assert len(played) == len(before.actors)
        assert len(tapped) <= 1
        return tapped[0] if tapped else None


@pytest.fixture
def delays(monkeypatch):
    """Round trips by key, in place of the measured ones."""
    given = {}
    monkeypatch.setattr(Presence, "_round_trips", lambda self, key: [given.get(key, 0.0)])
    return given


@pytest.fixture
def open_saloon(server, live_info, delays):
    with ExitStack() as stack:
        yield lambda seats: Saloon(server, live_info, seats, stack)


@pytest.fixture
def saloon(open_saloon, live_info, delays):
    """Seat 0 is 20 ms away, and seat 1 is 250 ms away."""
    saloon = open_saloon(["human"] * live_info.player_limits[0])
    delays.update({hashed(saloon.people[0].token): 20, hashed(saloon.people[1].token): 250})
    return saloon


@pytest.mark.parametrize(
    ("near", "far", "winner"),
    [
        ((520, 500), (650, 400), 1),  # The far seat is quicker, and arrives later.
        ((420, 400), (750, 500), 0),
        ((620, 0), (750, 500), 1),  # A claim that cannot be true gains nothing.
        ((521, -5), (750, 500), 1),
        ((520, 500), (790, 0), 0),
        ((520, None), (700, None), 1),
    ],
)
def test_the_quickest_reaction_wins_not_the_quickest_connection(saloon, near, far, winner):
    """MO-57"""
    prompts = saloon.race()
    saloon.tap(0, prompts[0], *near)
    saloon.tap(1, prompts[1], *far)
    assert saloon.winner() == winner


def test_a_dead_heat_goes_by_the_rules_precedence(saloon):
    """MO-61, MO-64"""
    prompts = saloon.race()
    first = next(seat for seat in saloon.state.clock().precedence if seat < 2)
    saloon.tap(0, prompts[0], 520, 500)
    saloon.tap(1, prompts[1], 750, 500)
    assert saloon.winner() == first


def test_a_race_waits_for_taps_on_their_way_and_no_longer(saloon):
    """MO-64"""
    prompts = saloon.race()
    length = saloon.state.clock().ms
    saloon.tap(1, prompts[1], length + 200, length - 50)
    assert saloon.winner() == 1


def test_a_tap_after_the_time_is_up_is_ignored(saloon):
    prompts = saloon.race()
    length = saloon.state.clock().ms
    saloon.tap(0, prompts[0], length + 100, length + 80)
    assert saloon.winner() is None


def test_a_settled_race_is_closed_and_a_tap_in_it_may_be_repeated(saloon):
    prompts = saloon.race()
    version = saloon.people[1].get()["version"]
    move = saloon.tap(0, prompts[0], 320, 300)
    assert saloon.people[1].get()["version"] == version, "a tap shows only when it is settled"
    assert saloon.winner() == 0
    count = saloon.state.move_count
    refused(saloon.people[1].send("POST", "/moves", {**move, "prompt": prompts[1]["id"]}), 409)
    saloon.people[0].post("/moves", **move)
    assert saloon.state.move_count == count


def test_a_window_is_saved_once(saloon, server):
    """MO-60"""
    prompts = saloon.race()
    saves = server.server.store.transactions
    saloon.tap(0, prompts[0], 1120, 1100)
    saloon.tap(1, prompts[1], 1300, 1050)
    assert saloon.winner() == 1
    assert server.server.store.transactions == saves + 1


def test_what_is_shown_briefly_is_gone_on_time_even_after_a_reload(saloon, server):
    """MO-58"""
    ann, state = saloon.people[0], saloon.state
    covered, whole = state.game.covered(state.view(0)), state.view(0)
    assert covered != whole
    assert (ann.get()["status"], ann.get()["view"]) == ("countdown", covered)
    server.advance(COUNTDOWN_MS + state.clock().show_ms - 1)
    shown = ann.get()
    assert shown["view"] == whole
    server.advance(1)
    assert ann.get()["view"] == covered
    assert saloon.host.get()["view"] == state.game.covered(state.view(None))
    assert saloon.lines[0].until(lambda push: push["version"] > shown["version"])["view"] == covered
    with ann.live() as again:
        assert again.next()["view"] == covered


def test_a_timed_prompt_lapses_and_a_show_runs_its_whole_length(saloon, server):
    """MO-55, MO-62"""
    for answers in (False, True):
        prompts = saloon.race()
        saloon.tap(0, prompts[0], 320, 300)
        assert saloon.winner() == 0
        asked, clock = saloon.people[0].prompt(), saloon.state.clock()
        assert not clock.race and 0 < asked["ms"] <= clock.ms and "race" not in asked
        default = saloon.state.default_action(0)
        if not answers:
            count = saloon.state.move_count
            saloon.next_phase()
            assert saloon.state.history(count) == [(0, default)]
    action = next(a["id"] for a in asked["actions"] if a["id"] != default)
    answer = saloon.people[0].post("/moves", prompt=asked["id"], action=action)
    assert saloon.state.clock().full and answer["prompt"] is None
    server.advance(answer["clock"]["ms"] - 1)
    assert saloon.host.get()["clock"]["id"] == answer["clock"]["id"]
    server.advance(1)
    assert saloon.host.get()["clock"]["id"] != answer["clock"]["id"]


def test_it_pauses_when_nobody_is_connected_and_resumes_with_a_countdown(saloon, server):
    saloon.race()
    for line in saloon.lines:
        line.socket.close()
    until(lambda: not any(seat["connected"] for seat in saloon.host.get()["seats"]))
    saloon.next_phase()
    count = saloon.state.move_count
    server.advance(60_000)
    assert (saloon.host.get()["status"], saloon.state.move_count) == ("paused", count)
    with saloon.people[0].live() as pushes:
        answer = pushes.next()
        assert (answer["status"], answer["clock"]["ms"]) == ("countdown", COUNTDOWN_MS)
        assert answer["prompt"] is None
        server.advance(COUNTDOWN_MS)
        assert pushes.next()["status"] == "playing"


def test_it_is_paused_after_a_restart(saloon, server):
    saloon.race()
    before = saloon.host.get()
    server.restart()
    server.advance(60_000)
    after = saloon.host.get()
    assert (after["status"], after["events"]) == ("paused", before["events"])
    assert after["version"] > before["version"]
    assert after["view"] == saloon.state.game.covered(after["view"])


def test_a_pause_that_is_asked_for_falls_between_phases(saloon, server):
    saloon.race()
    assert saloon.people[1].post("/pause", paused=True)["status"] == "playing"
    saloon.next_phase()
    assert saloon.host.get()["status"] == "paused"
    refused(saloon.host.spectator.send("POST", "/pause", {"paused": False}), 401)
    assert saloon.host.post("/pause", paused=False)["status"] == "countdown"


def test_a_script_without_a_websocket_is_present_while_it_asks(server, live_info):
    host, ann = server.play(live_info.id, ["human", "easy", "easy"])
    server.advance(COUNTDOWN_MS)
    assert host.get()["status"] == "playing"
    server.advance(POLL_MS + 10_000)
    assert host.get()["status"] == "paused"
    assert ann.get()["status"] == "countdown"


def test_bots_take_their_time_and_a_live_game_replays(open_saloon, server):
    saloon = open_saloon(["human", "medium", "hard"])
    server.advance(COUNTDOWN_MS + 300)
    assert saloon.state.move_count == 0
    server.advance(1_000_000)
    answer = saloon.people[0].get()
    assert answer["status"] == "over"
    state = sundown.Record.loads(saloon.host.send("GET", "/record").text).replay()
    assert state.events(0) == answer["events"]
    assert max(answer["result"]["scores"][1:]) > answer["result"]["scores"][0]


def test_there_is_no_undo_and_no_shared_device(saloon, server, live_info):
    prompts = saloon.race()
    move = saloon.tap(0, prompts[0], 320, 300)
    saloon.winner()
    assert saloon.people[0].get()["back"] is None
    assert "real time" in refused(
        saloon.people[0].send("POST", "/back", {"prompt": move["prompt"]}), 409
    )
    lobby = server.create(live_info.id, ["human"] * 3)
    assert "device" in refused(lobby.send("POST", "/seats", {"name": "Bo", "shared": True}), 409)


def test_a_tap_by_post_is_answered_when_the_race_is_settled(start, live_info, monkeypatch):
    monkeypatch.setattr("sundown.tables.pace.COUNTDOWN_MS", 1)
    server = start()
    _, ann, *_ = server.play(live_info.id, ["human"] * 3)

    def tap():
        move = {**ann.first_move(), "elapsed_ms": 100.4}
        response = ann.send("POST", "/moves", move)
        return response.is_success and (move, response.json())

    move, answer = until(tap)
    assert (answer["prompt"] or {}).get("id") != move["prompt"]


def test_the_delay_is_measured_with_probes_that_the_client_sends_back(server, live_info):
    host, ann, *_ = server.play(live_info.id, ["human"] * 3)
    with ann.live(probes=True) as pushes:
        probe = pushes.until(lambda message: "probe" in message)
        (line,) = server.table(host).presence.lines
        for message in ({"probe": probe["probe"] + 1}, probe, probe, {"ping": 1}):
            pushes.socket.send(json.dumps(message))
        pushes.until(lambda message: "pong" in message)
        assert len(line.round_trips) == 2


def test_a_client_that_knows_no_probes_gets_none_and_is_timed_by_its_hello(server, live_info):
    host, ann, *_ = server.play(live_info.id, ["human"] * 3)
    with ann.live() as pushes:
        assert "version" in pushes.next()
        pushes.socket.send('{"ping": 1}')
        assert "probe" not in pushes.until(lambda message: "version" not in message)
        (line,) = server.table(host).presence.lines
        assert len(line.round_trips) == 1 and line.round_trips[0] > 0


def test_holding_probes_back_gains_nothing_past_the_limit():
    presence, honest, slowed = Presence(), Line("ann"), Line("ann")
    presence.add(slowed)
    slowed.round_trips.extend([5000, 5000])
    assert presence.delay("ann") == MOST_DELAY_MS
    slowed.round_trips.append(80)
    assert presence.delay("ann") == 80
    presence.add(honest)
    honest.round_trips.append(20)
    assert (presence.delay("ann"), presence.delay("bob")) == (20, 0)


def test_no_claim_gains_more_than_the_slack():
    believed = [believed_ms(claim, arrived=700, delay=100) for claim in range(-100, 700)]
    assert min(believed) == 600 - SLACK_MS
    assert set(believed[:600]) == {600}
