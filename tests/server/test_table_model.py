"""The promises of docs/table-states.md, held through seeded runs of all that can befall a table.

A run is plain code on a fake clock, with the static site's store: no sockets, threads or disk.
"""

import asyncio
import heapq
import json
import random
from contextlib import AsyncExitStack, suppress

import pytest

import sundown
from sundown.core.errors import SundownError
from sundown.site.store import DeviceStore
from sundown.tables.calls import Desk, hosting, people, playing
from sundown.tables.errors import Unauthorized
from sundown.tables.hall import Hall, HallLimits
from sundown.tables.pace import COUNTDOWN_MS
from sundown.tables.table import Services
from sundown.tables.thinkers import Decision
from tests.server.harness import FakeTimer
from tests.site.tabs import Device, Shelf

STEPS = 70
GAMES = [("high-noon", 2), ("high-noon", 3), ("motley-west", 3), ("motley-west", 3)]


class SafeBots:
    async def choose(self, *_):
        return Decision()


class Phone:
    """It holds tokens, of which some may have ended, and at most one line."""

    def __init__(self, says_ready):
        self.says_ready = says_ready
        self.tokens = []
        self.line = None
        self.stay = AsyncExitStack()


class Evening:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.timer, self.disk = FakeTimer(), Device()
        self.phones = [Phone(says_ready=number > 0) for number in range(4)]
        self.joins = []
        self.ended = set()

    async def open(self):
        store = DeviceStore(Shelf(self.disk, self), None)
        self.hall = Hall(Services(store, SafeBots(), self.timer), HallLimits())
        self.desk = Desk(self.hall, None, None, lambda _: False)
        await self.hall.open()

    def some_setup(self):
        game, seats = self.dice.choice(GAMES)
        clock = self.dice.choice([None, 20, 20, 3600])
        return {"game": game, "seats": ["human"] * seats, "turn_seconds": clock}

    async def ask(self, call, token, **values):
        answer = await call(await self.desk.visit(self.id, token), **values)
        await self.wait(0)
        return json.loads(answer)

    async def look(self, token=None):
        """A reader's answer, without the request that would make them present."""
        table = await self.hall.table(self.id)
        return json.loads(table.read(table.identify(token)))

    async def wait(self, ms):
        end, alarms = self.timer.time + ms, self.timer.alarms
        while True:
            while any(table.is_working for table in self.hall.in_memory.values()):
                await asyncio.sleep(0)
            if not alarms or alarms[0].when > end:
                break
            if (alarm := heapq.heappop(alarms)).callback:
                self.timer.time = max(self.timer.time, alarm.when)
                alarm.callback()
        self.timer.time = end

    # What may befall it. Any of these may be refused.

    async def join(self, phone, _):
        wish = {"name": "Kid", "shared": bool(phone.tokens), "ready": not phone.says_ready}
        wish["retry_key"] = f"{self.dice.random():.20f}"
        token = (await playing.take_seat(self.desk, self.id, **wish))["token"]
        phone.tokens.append(token)
        self.joins.append((wish, token))
        await self.connect(phone)

    async def join_again(self, *_):
        for wish, token in self.joins[-1:]:
            if token not in self.ended:
                before = (await self.look())["people"]
                assert (await playing.take_seat(self.desk, self.id, **wish))["token"] == token
                assert (await self.look())["people"] == before

    async def connect(self, phone, _=None):
        await self.hang_up(phone)
        ids = (await people.gather(self.desk, self.id, phone.tokens))["people"]
        assert [i is None for i in ids] == [token in self.ended for token in phone.tokens]
        phone.tokens = [token for token in phone.tokens if token not in self.ended]
        table = await self.hall.table(self.id)
        asker = table.identify(phone.tokens[0] if phone.tokens else None)
        phone.line = await phone.stay.enter_async_context(table.listening(asker, phone.tokens))

    async def hang_up(self, phone, _=None):
        await phone.stay.aclose()
        phone.line = None

    async def fall_silent(self, phone, _):
        if phone.line:
            (await self.hall.table(self.id)).miss(phone.line)

    async def move_seat(self, phone, token):
        new = (await people.move_here(self.desk, self.id, token, "k" * 16))["token"]
        if token not in self.ended:
            self.ended.add(token)
            self.dice.choice(self.phones).tokens.append(new)

    async def remove(self, _, token):
        person = (await self.look(token))["person"]
        await self.ask(people.remove_person, self.host, person=person or 0)
        self.ended.add(token)

    async def seat(self, _, token):
        person = (await self.look(token))["person"]
        await self.ask(people.seat_person, self.host, person=person or 0, seat=0)

    async def say_ready(self, _, token):
        ready = self.dice.random() < 0.8
        await self.ask(people.say_ready, token, round=(await self.look())["round"], ready=ready)

    async def move(self, _, token):
        if prompt := (await self.look(token))["prompt"]:
            move = {"prompt": prompt["id"], "action": self.dice.choice(prompt["actions"])["id"]}
            moving = asyncio.create_task(
                playing.move(await self.desk.visit(self.id, token), **move)
            )
            await asyncio.sleep(0)
            await self.wait(400 if prompt.get("race") else 0)
            await asyncio.wait_for(moving, 60)

    async def take_back(self, _, token):
        await self.ask(playing.take_back, token, prompt=(await self.look(token))["back"] or "")

    async def pause(self, _, token):
        before = await self.ask(playing.pause, token, paused=self.dice.random() < 0.5)
        if before["held"]:
            await self.wait(5000)
            assert (await self.look())["turn_clocks"] == before["turn_clocks"]

    async def stand_in(self, _, token):
        player = self.dice.choice(["easy", "human"])
        await self.ask(
            hosting.set_player, token, seat=(await self.look(token))["seat"] or 0, player=player
        )

    async def go_on(self, _, token):
        await self.ask(people.go_on, token)

    async def start(self, *_):
        await self.ask(hosting.start, self.host)

    async def rematch(self, _, token):
        round = (await self.look())["round"]
        await self.ask(hosting.rematch, token, round=round, swap=self.dice.random() < 0.5)

    async def another_game(self, *_):
        await self.ask(hosting.set_up, self.host, abandon=True, **self.some_setup())

    async def pass_time(self, *_):
        before = await self.look()
        await self.wait(self.dice.choice([500, 4000, 25_000]))
        if before["status"] == "paused" and any(p.says_ready and p.line for p in self.phones):
            assert (await self.look())["events"] == before["events"]

    async def restart(self, *_):
        before = await self.look()
        await self.close()
        await self.open()
        after = await self.look()
        for key in ("round", "people", "held_by", "events", "result"):
            assert after[key] == before[key]
        for was, now in zip(before["turn_clocks"], after["turn_clocks"], strict=True):
            # A script's presence is only assumed, so it gets back the time since its last request.
            assert (
                was["ms"] - 60_000 * (was["total_ms"] > 60_000) <= now["ms"] <= was["ms"] + 10_000
            )

    async def close(self):
        await self.hall.close()
        for phone in self.phones:
            await self.hang_up(phone)
        await self.wait(0)

    # The promises

    async def check(self):
        answer, table = await self.look(), await self.hall.table(self.id)
        seats, live = answer["seats"], table.party.info.live
        taken = [person["seat"] for person in answer["people"] if person["seat"] is not None]
        assert sorted(taken) == [seat["seat"] for seat in seats if seat["kind"] == "human"]
        for phone in self.phones:
            for token in phone.tokens:
                if token in self.ended:
                    with pytest.raises(Unauthorized):
                        await self.look(token)
                    continue
                own = await self.look(token)
                if own["seat"] is not None and phone.line and not phone.line.silent:
                    known = table.identify(token).key in phone.line.keys
                    assert seats[own["seat"]]["connected"] or not known
                deciding = own["seat"] is not None and seats[own["seat"]]["acting"]
                if deciding and not live and not seats[own["seat"]]["bot"]:
                    assert own["prompt"], "somebody is waited for, and is not asked"
        if answer["status"] == "paused":
            here = table.presence.present(self.timer.time) & set(table.party.seating.seated)
            assert answer["held_by"] or answer["awaited"] or not here, "a pause without a reason"
        elif live and answer["status"] in ("countdown", "playing") and taken:
            assert answer["clock"] and table.pace.due() is not None, "nothing will ever happen"
        if answer["turn_seconds"] and not live and answer["status"] == "playing":
            waited = [seat["seat"] for seat in seats if seat["acting"] and not seat["bot"]]
            assert [clock["seat"] for clock in answer["turn_clocks"]] == waited
        assert not any(seats[other["seat"]]["bot"] for other in answer["awaited"])
        if match := table.party.match:
            said = sum(event["kind"] == "timeout" for event in answer["events"])
            assert bool(said) == bool(match.clocks_moves())

    async def go_forward(self):
        """One person, with the host's help where the model asks for it, gets the table to move."""
        for phone in self.phones:
            await self.hang_up(phone)
        phone = self.dice.choice(self.phones)
        await self.connect(phone)
        if (await self.look())["status"] == "over":
            await self.ask(hosting.rematch, self.host, round=(await self.look())["round"])
        if (await self.look())["status"] == "lobby":
            await self.ask(hosting.start, self.host)
        table = await self.hall.table(self.id)
        own = [(await self.look(token), token) for token in phone.tokens]
        seated = [(answer["seat"], token) for answer, token in own if answer["seat"] is not None]
        if not seated or table.party.stage == "over":
            return False
        (seat, token), state = seated[0], table.party.match.state
        moves = state.move_count
        await self.ask(hosting.set_player, token, seat=seat, player="human")
        await self.ask(people.say_ready, token, round=table.party.round)
        await self.ask(playing.pause, token, paused=False)
        if table.party.info.live:
            for _ in range(2):  # Somebody who has only just asked counts as present for a while.
                await self.ask(people.go_on, token)
                await self.wait(COUNTDOWN_MS + 12_000)
                if table.party.stage == "over":
                    break
        elif (await self.look(token))["prompt"]:
            await self.move(phone, token)
        else:
            await self.ask(hosting.set_player, self.host, seat=state.actors[0], player="easy")
        assert state.move_count > moves
        return True

    async def run(self):
        await self.open()
        made = await hosting.create_table(self.desk, **self.some_setup())
        self.id, self.host = made["id"], made["host_token"]
        often = [self.join, self.connect, self.say_ready, self.move, self.move, self.pass_time]
        seldom = [self.join_again, self.hang_up, self.fall_silent, self.move_seat, self.remove]
        seldom += [self.seat, self.take_back, self.pause, self.stand_in, self.go_on, self.start]
        seldom += [self.rematch, self.another_game, self.restart]
        went = 0
        for step in range(1, STEPS + 1):
            phone = self.dice.choice(self.phones)
            token = self.dice.choice(phone.tokens or [None])
            with suppress(SundownError):
                await self.dice.choice(3 * often + seldom)(phone, token)
            await self.wait(0)
            await self.check()
            if step % 14 == 0:
                went += bool(await self.go_forward())
        await self.close()
        return went


@pytest.mark.parametrize("seeds", [range(first, first + 10) for first in range(0, 40, 10)], ids=str)
def test_from_any_state_everyone_has_a_way_forward(with_high_noon, caplog, monkeypatch, seeds):
    went, deal = 0, sundown.Game.new
    for seed in seeds:
        monkeypatch.setattr(sundown.Game, "new", lambda game, given=seed: deal(game, given))
        print("seed", seed)
        went += asyncio.run(Evening(seed).run())
    assert went >= len(seeds)
    assert not caplog.records
