"""The site's Python without a browser: tabs that share a device's storage."""

import asyncio
import itertools
import json
from collections import defaultdict

from sundown.site import helpers
from sundown.site.bridge import Bridge


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(body["error"])
        self.status, self.body = status, body


class BrowserFault(Exception):
    def __init__(self, name):
        self.name = name


class Device:
    """`fault` names the error that writing raises. Tabs in `frozen` hear of no other."""

    def __init__(self, tables=()):
        self.tables = {table["id"]: table for table in tables}
        self.summaries = {}
        self.tabs = []
        self.frozen = []
        self.fault = None


class Shelf:
    """As `web/src/site/shelf.ts`."""

    def __init__(self, device, tab):
        self._device, self._tab, self._tables = device, tab, device.tables

    async def read(self, table_id):
        return json.dumps(self._tables.get(table_id))

    async def write(self, table_id, change):
        await asyncio.sleep(0)
        if self._device.fault:
            raise BrowserFault(self._device.fault)
        change, old = json.loads(change), self._tables.get(table_id, {})
        if old.get("revision") != change.pop("after"):
            return False
        self._device.summaries[table_id] = change.pop("summary")
        parts = old.get("parts", {}) | change["parts"]
        self._tables[table_id] = {"id": table_id, **change, "parts": parts}
        return True

    async def heads(self, ids):
        wanted, kept = json.loads(ids), self._tables.items()
        return json.dumps(
            {i: t["parts"]["table"] for i, t in kept if wanted is None or i in wanted}
        )

    async def count(self):
        return len(self._tables)

    async def remove(self, table_id):
        self._tables.pop(table_id, None)

    def announce(self, table_id):
        for tab in self._device.tabs:
            if tab is not self._tab and tab not in self._device.frozen:
                tab.bridge.give_up(table_id)


class Helper:
    """It works only while `free` is set."""

    def __init__(self):
        self.free = asyncio.Event()
        self.free.set()
        self.jobs = self.stops = 0

    def stop(self):
        self.stops += 1

    async def work(self, job):
        self.jobs += 1
        await self.free.wait()
        return helpers.work(job)


class Tab:
    def __init__(self, device, timer=None):
        self.shelf, self.bots, self.advice = Shelf(device, self), Helper(), Helper()
        self._numbers = itertools.count()
        self._replies = defaultdict(asyncio.Queue)
        self.bridge = Bridge(self, timer)
        device.tabs.append(self)

    def reply(self, number, status, text):
        self._replies[number].put_nowait((status, text))

    async def text(self, method, path, secret=None, **values):
        number = next(self._numbers)
        request = {"method": method, "path": path, "secret": secret, "values": values}
        self.bridge.ask(number, json.dumps(request))
        return await self._next(number)

    async def ask(self, method, path, secret=None, **values):
        """The answer, or `Refused`."""
        return json.loads(await self.text(method, path, secret, **values))

    async def sit(self, game, seats, **setup):
        """A new table's id, and a token for each of its people."""
        table = (await self.ask("POST", "/tables", game=game, seats=seats, **setup))["id"]
        names = [f"P{n}" for n in range(seats.count("human"))]
        joined = [await self.ask("POST", f"/tables/{table}/seats", name=name) for name in names]
        return table, *[seat["token"] for seat in joined]

    async def waiting(self, table, token):
        """The seat's answer, once it has a result, or a prompt and no bot is to move."""
        while True:
            answer = await self.ask("GET", f"/tables/{table}", token)
            thinking = any(seat["acting"] and seat["bot"] for seat in answer["seats"])
            if answer["result"] or (answer["prompt"] and not thinking):
                return answer

    async def move(self, table, token):
        """Takes the first action of the next prompt."""
        prompt = (await self.waiting(table, token))["prompt"]
        move = {"prompt": prompt["id"], "action": prompt["actions"][0]["id"]}
        return await self.ask("POST", f"/tables/{table}/moves", token, **move)

    async def pushes(self, table, token):
        number = next(self._numbers)
        self.bridge.listen(number, table, json.dumps({"token": token, "since": 0, "log": None}))
        try:
            while True:
                yield json.loads(await self._next(number))
        finally:
            self.bridge.hang_up(number)

    async def _next(self, number):
        status, text = await self._replies[number].get()
        if status != 200:
            raise Refused(status, json.loads(text))
        return text
