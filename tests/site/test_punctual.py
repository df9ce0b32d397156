"""A searching bot keeps to its deadline on a device of any speed. The clock here is a fake."""

from types import SimpleNamespace

import pytest

import sundown
from sundown.bots import BOTS
from sundown.bots.levels import SearchBot
from sundown.site import punctual
from sundown.site.helpers import Helped
from sundown.tables import thinkers
from tests.site.tabs import Helper


class Phone:
    """Its trips and saves take so many seconds, and its one bot uses all the time that it gets."""

    def __init__(self, monkeypatch, trip, save):
        self.now, self.trip, self.save, self.searches = 1.0, trip, save, []
        self.bots = punctual.Punctual(self)
        clock = SimpleNamespace(time=lambda: self.now, monotonic=lambda: self.now)
        monkeypatch.setattr(punctual, "time", clock)
        monkeypatch.setattr(thinkers, "time", clock)

        def decide(bot, seen):
            self.searches.append(bot.seconds * bot.tactics(seen.game).share(seen.sample(0), 0))
            self.now += self.searches[-1]
            return seen.legal_actions[0]

        monkeypatch.setitem(BOTS, "slow", type("Slow", (SearchBot,), {"decide": decide}))

    async def run(self, info, job, seconds):
        self.now += self.trip
        return job(seconds)

    async def run_quick(self, job):
        return job()

    async def choice(self, game, steps):
        """How long it takes."""
        state = sundown.load(game, 2).new(seed=1)
        while len(state.legal_actions(seat := state.actors[0])) < 2:
            state.apply(seat, state.default_action(seat))
        start, spent, self.searches = self.now, 0.0, []
        for _ in range(steps):
            spent += (await self.bots.choose("slow", 1, state.observe(seat), spent)).seconds
            self.now += self.save
        return self.now - start


@pytest.mark.parametrize(
    ("game", "steps"), [("whistle-mountain", 3), ("whistle-mountain", 5), ("revolver", 6)]
)
async def test_a_slow_device_searches_less_and_is_on_time(monkeypatch, game, steps):
    phone = Phone(monkeypatch, trip=0.2, save=0.07)
    await phone.choice(game, 2)
    assert await phone.choice(game, steps) < 1.5
    assert sum(phone.searches) > 0.45


async def test_it_leaves_room_for_as_many_steps_as_a_choice_has_taken(monkeypatch):
    phone = Phone(monkeypatch, trip=0.1, save=0.1)
    assert await phone.choice("revolver", 8) > 1.5 > await phone.choice("revolver", 8)


async def test_the_steps_of_a_choice_get_even_shares_of_what_is_left(monkeypatch):
    phone = Phone(monkeypatch, trip=0.15, save=0.05)
    assert await phone.choice("whistle-mountain", 3) < 1.5  # Before anything is learned.
    await phone.choice("whistle-mountain", 3)
    # The last leaves room for the save of a fourth.
    assert phone.searches == pytest.approx([0.25, 0.25, 0.2])


@pytest.mark.parametrize(("game", "steps"), [("whistle-mountain", 3), ("revolver", 1)])
async def test_a_quick_device_searches_for_the_whole_second(monkeypatch, game, steps):
    phone = Phone(monkeypatch, trip=0.04, save=0.015)
    for _ in range(2):
        await phone.choice(game, steps)
        assert sum(phone.searches) == pytest.approx(1)


async def test_bots_think_in_place_until_the_helper_has_loaded_their_game():
    helper, info = Helper(), sundown.catalog()[0]
    helped = Helped(helper, urgent=True)
    helper.free.clear()
    assert [await helped.run(info, float, 1.0) for _ in range(2)] == [1.0, 1.0]
    assert helper.jobs == 1
    helper.free.set()
    await helped.run(info, float, 1.0)
    assert helper.jobs == 2
