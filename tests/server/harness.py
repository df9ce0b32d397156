"""A real server on loopback, in a thread of the test's process, and clients for it."""

import asyncio
import heapq
import itertools
import json
import socket
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field

import httpx
from websockets.sync.client import connect

from sundown.server.server import Server
from sundown.server.settings import Settings
from sundown.tables.timer import Timer

PATIENCE = 60


def until(condition):
    """Wait for `condition()` to be true, and return what it gave."""
    give_up = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)
    return value


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@dataclass(order=True)
class FakeAlarm:
    when: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class FakeTimer(Timer):
    """Time that passes only in `Running.advance`."""

    def __init__(self):
        self.time = 0.0
        self.alarms = []
        self._order = itertools.count()

    def now(self):
        return self.time

    def date(self):
        # Real time passes too, so that tables are listed in the order of their changes.
        return time.time() + self.time / 1000

    def call_at(self, when, callback):
        alarm = FakeAlarm(when, next(self._order), callback)
        heapq.heappush(self.alarms, alarm)
        return alarm


class Api:
    """A client of one server."""

    def __init__(self, url, **options):
        self.url = url
        self.http = httpx.Client(
            base_url=url, timeout=PATIENCE, trust_env=False, verify=False, **options
        )

    def create(self, game="high-noon", seats=("human", "human"), key=None, **setup):
        """A new table, as its host."""
        body = {"game": game, "seats": list(seats), **setup}
        made = ok(self.http.post("/api/tables", json=body, headers=bearing(key)))
        return Reader(self, made["id"], made["host_token"])

    def play(self, game="high-noon", seats=("human", "human"), **setup):
        """A table whose people have all come: its host, and them."""
        host = self.create(game, seats, **setup)
        return host, *[host.join(f"P{n}") for n in range(list(seats).count("human"))]


@dataclass
class Reader:
    """Somebody at a table. `send` gives the response; the other methods expect success."""

    api: Api
    table: str
    token: str | None = None

    @property
    def spectator(self):
        return Reader(self.api, self.table)

    def send(self, method, path="", body=None, **params):
        url = f"/api/tables/{self.table}{path}"
        return self.api.http.request(
            method, url, json=body, params=params, headers=bearing(self.token)
        )

    def get(self, path="", **params):
        return ok(self.send("GET", path, **params))

    def post(self, path, **body):
        return ok(self.send("POST", path, body))

    def put(self, path, **body):
        return ok(self.send("PUT", path, body))

    def join(self, name, **body):
        return Reader(self.api, self.table, self.post("/seats", name=name, **body)["token"])

    def prompt(self):
        return until(lambda: self.get(since=10**6)["prompt"])

    def first_move(self):
        """The body of a move that takes the first action of the next prompt."""
        prompt = self.prompt()
        return {"prompt": prompt["id"], "action": prompt["actions"][0]["id"]}

    def move(self):
        return self.post("/moves", **self.first_move())

    @property
    def socket_path(self):
        return f"/api/tables/{self.table}/live"

    @property
    def socket_url(self):
        return f"ws{self.api.url.removeprefix('http')}{self.socket_path}"

    @contextmanager
    def live(self, **hello):
        url = self.socket_url
        with connect(url, proxy=None, max_size=None, max_queue=None, open_timeout=PATIENCE) as line:
            line.send(json.dumps({"token": self.token, "since": 0, **hello}))
            yield Pushes(line)


class Pushes:
    def __init__(self, socket):
        self.socket = socket

    def next(self):
        return json.loads(self.socket.recv(PATIENCE))

    def until(self, condition):
        while not condition(answer := self.next()):
            pass
        return answer


class Running(Api):
    """A server that runs until `stop`. `timer` may be a `FakeTimer`."""

    def __init__(self, db, timer=None, thinkers=None, **settings):
        self._arguments = db, timer, thinkers, settings
        self._start()
        super().__init__(self.server.reach.home)

    @property
    def key(self):
        return self.server.reach.key

    @property
    def as_host(self):
        return bearing(self.key)

    def stop(self):
        self.server.stop()
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    def restart(self):
        self.stop()
        self._arguments[3]["port"] = self.server.reach.port
        self._start()

    def call(self, work):
        """Run a coroutine on the server's loop."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def table(self, reader):
        """The server's own `Table`."""
        return self.call(self.server.hall.table(reader.table))

    def settle(self):
        """Wait until no bot is thinking and nothing is being saved."""
        self.call(self._settle())

    def advance(self, ms):
        """Let fake time pass. Each alarm rings at its moment, and its work ends before the next."""
        self.call(self._advance(ms))

    async def _settle(self):
        while any(table.is_working for table in self.server.hall.in_memory.values()):
            await asyncio.sleep(0.001)

    async def _advance(self, ms):
        timer = self.server.services.timer
        end = timer.time + ms
        await self._settle()
        while timer.alarms and timer.alarms[0].when <= end:
            alarm = heapq.heappop(timer.alarms)
            if alarm.callback:
                # Rounding can leave a fraction of a millisecond a hair short, and so ring for ever.
                timer.time = max(timer.time, alarm.when + 1e-6 * bool(alarm.when % 1))
                alarm.callback()
                await self._settle()
        timer.time = end

    def _start(self):
        db, timer, thinkers, settings = self._arguments
        self.server = Server(Settings(str(db), **settings), timer, thinkers)
        ready = threading.Event()

        def started():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._thread = threading.Thread(
            target=lambda: asyncio.run(self.server.run(started)), daemon=True
        )
        self._thread.start()
        assert ready.wait(PATIENCE)


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status):
    """The one line of an error with that status."""
    assert response.status_code == status, response.text
    ((key, text),) = response.json().items()
    assert key == "error"
    assert text and "\n" not in text
    return text


def finish(*people):
    """Play first actions to the end. Returns the first person's last answer."""

    def step():
        for person in people:
            if prompt := person.get(since=10**6)["prompt"]:
                person.post("/moves", prompt=prompt["id"], action=prompt["actions"][0]["id"])
        return people[0].get(since=10**6)["result"]

    until(step)
    return people[0].get()
