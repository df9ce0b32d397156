"""Motley West at a real table, on a fake clock: fair races, covered cards, pauses and records."""

import asyncio
import json
from contextlib import suppress

import pytest

import sundown
from sundown.games.motley_west.rules.actions import HIT
from sundown.tables.errors import Conflict
from tests.games.motley_west.test_secrets import FACE_WORDS
from tests.server.harness import FakeTimer, Running

COUNTDOWN_MS = 3000


@pytest.fixture
def server(tmp_path):
    running = Running(tmp_path / "tables.db", timer=FakeTimer())
    running.lines = []  # A line that nobody held would close whenever it was collected.
    yield running
    running.http.close()
    running.stop()


class Person:
    """Somebody whose connection has a fixed round trip. Looking does not count as being there."""

    def __init__(self, server, reader, round_trip):
        self.server, self.reader, self.round_trip = server, reader, round_trip
        self.taps = []
        self.connect()

    def connect(self):
        self.table = self.server.table(self.reader)
        self.asker = self.table.identify(self.reader.token)
        self._line = self.table.listening(self.asker)
        self.server.lines.append(self._line)
        self.server.call(self._line.__aenter__()).round_trips.append(self.round_trip)

    def leave(self):
        self.server.call(self._line.__aexit__(None, None, None))
        self.server.settle()

    def look(self):
        return json.loads(self.table.read(self.asker))

    def hit(self, prompt, claim):
        """The hit reaches the table now."""

        async def move():
            with suppress(Conflict):
                await self.table.move(self.asker, prompt, HIT, claim)

        async def send():
            self.taps.append(asyncio.create_task(move()))
            await asyncio.sleep(0)

        self.server.call(send())


def sit(server, *round_trips, bots=(), **options):
    """People at a table whose first card has just shown."""
    seats = ["human"] * len(round_trips) + list(bots)
    _, *readers = server.play("motley-west", seats, options=options)
    people = [Person(server, *pair) for pair in zip(readers, round_trips, strict=True)]
    server.advance(COUNTDOWN_MS)
    return people


def next_phase(person):
    """Let time pass to the very start of the next phase. Returns how long that took."""
    server, clock = person.server, person.look()["clock"]
    timer = server.server.services.timer
    start = timer.time
    server.settle()
    while person.look()["clock"] and person.look()["clock"]["id"] == clock["id"]:
        server.advance(timer.alarms[0].when - timer.time)
    return timer.time - start


def race(server, *hits):
    """Each hit is a person, their reaction and their claim. Returns who then has to name."""
    prompts = {person: person.look()["prompt"]["id"] for person, *_ in hits}
    arrivals = [(reaction + person.round_trip, person, claim) for person, reaction, claim in hits]
    now = 0
    for arrival, person, claim in sorted(arrivals, key=lambda hit: hit[0]):
        server.advance(arrival - now)
        now = arrival
        person.hit(prompts[person], claim)
    server.advance(300)
    view = hits[0][0].look()["view"]
    return view["caller"] if view["phase"] == "naming" else None


@pytest.fixture
def rivals(server):
    """Seat 0 on a quick link and seat 2 on a slow one, as the second card shows."""
    fast, _, slow, _ = sit(server, 20, 20, 250, 20)
    next_phase(fast)
    return fast, slow


@pytest.mark.parametrize(("slow_ms", "caller"), [(500, 2), (599, 2), (601, 0)])
def test_mo_57_the_quicker_reaction_wins_on_either_link(server, rivals, slow_ms, caller):
    fast, slow = rivals
    assert race(server, (fast, 600, 600), (slow, slow_ms, slow_ms)) == caller
    frozen = fast.look()["events"][-1]
    assert (frozen["kind"], frozen["ms"]) == ("freeze", min(600, slow_ms) // 100 * 100)


def test_mo_57_mo_64_equal_reactions_win_equally_often(server, rivals):
    fast, slow = rivals
    callers = []
    for _ in range(4):
        callers.append(race(server, (fast, 600, 600), (slow, 600, 600)))
        next_phase(fast)
        next_phase(fast)
    assert sorted(callers) == [0, 0, 2, 2]


@pytest.mark.parametrize(("liar", "claim"), [(0, 0), (1, -5000), (1, 550), (0, None)])
def test_mo_57_a_claim_that_cannot_be_true_gains_nothing(server, rivals, liar, claim):
    honest = rivals[1 - liar]
    caller = race(server, (rivals[liar], 601, claim), (honest, 600, 600))
    assert caller == honest.look()["seat"]


def test_mo_64_a_window_waits_for_a_hit_that_is_on_its_way(server, rivals):
    assert race(server, (rivals[1], 1490, 1490)) == 2


def test_mo_64_nobody_learns_of_a_hit_until_the_race_is_settled(server, rivals):
    fast, slow = rivals
    version = slow.look()["version"]
    server.advance(220)
    fast.hit(fast.look()["prompt"]["id"], 200)
    server.advance(299)
    assert slow.look()["version"] == version
    server.advance(1)
    assert slow.look()["view"]["caller"] == 0


def test_a_quick_link_is_not_kept_waiting(server):
    (person,) = sit(server, 5, bots=["easy", "easy"], window_ticks=5, show_ticks=5)
    assert next_phase(person) == 500
    assert next_phase(person) < 600


def test_mo_58_a_card_is_covered_on_time_for_every_reader(server, rivals):
    fast, _ = rivals
    readers, prompt = (fast.reader, fast.reader.spectator), fast.look()["prompt"]["id"]
    server.advance(999)
    assert all(FACE_WORDS.search(reader.send("GET").text) for reader in readers)
    server.advance(1)
    assert not any(FACE_WORDS.search(reader.send("GET").text) for reader in readers)
    assert fast.look()["prompt"]["id"] == prompt


def test_a_reload_gives_no_second_look(server):
    (person,) = sit(server, 20, bots=["easy", "easy"])
    server.advance(1100)
    person.leave()
    person.connect()
    while person.look()["view"]["serial"] == 1:
        assert person.look()["view"]["glimpse"] is None
        server.advance(100)


def test_play_pauses_with_nobody_there_and_resumes_with_a_countdown(server):
    (person,) = sit(server, 20, bots=["easy", "easy"])
    person.leave()
    server.advance(600_000)
    seen = person.look()
    assert (seen["status"], seen["view"]["serial"], seen["view"]["glimpse"]) == ("paused", 2, None)
    person.connect()
    server.advance(COUNTDOWN_MS - 1)
    seen = person.look()
    assert (seen["status"], seen["prompt"], seen["view"]["glimpse"]) == ("countdown", None, None)
    server.advance(1)
    seen = person.look()
    assert (seen["status"], seen["view"]["serial"], seen["clock"]["ms"]) == ("playing", 2, 1500)
    assert seen["view"]["glimpse"]


def test_mo_60_a_live_game_replays_exactly_from_its_record(server):
    (person,) = sit(server, 80, bots=["medium", "hard"])
    views = []
    while not (seen := person.look())["result"]:
        view = seen["view"]
        views.append(view)
        covered = {**seen, "view": {**view, "glimpse": None}}
        assert not FACE_WORDS.search(json.dumps(covered))
        if seen["prompt"] and view["phase"] == "naming":
            action = seen["prompt"]["actions"][-1]["id"]
            person.reader.post("/moves", prompt=seen["prompt"]["id"], action=action)
            continue
        if seen["prompt"] and view["serial"] % 9 == 0:
            server.advance(380)
            person.hit(seen["prompt"]["id"], 300)
        next_phase(person)

    record = sundown.Record.loads(person.reader.send("GET", "/record").text)
    end = record.replay()
    assert (end.result().data(), end.events(0)) == (seen["result"], seen["events"])
    assert {event["seat"] for event in seen["events"] if event["kind"] == "freeze"} >= {0, 2}
    state, replayed = record.replay(upto=0), []
    for seat, action in end.history():
        if state.view(0) not in replayed[-1:]:
            replayed.append(state.view(0))
        state.apply(seat, action)
    assert replayed == views
