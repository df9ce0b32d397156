# Compiled by mypyc.
"""What `master` knows of Colt Express. It judges the train as a round begins."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from sundown.core.features import Writer
from sundown.core.insight import Insight
from sundown.games.colt_express.bots import judgement, traits
from sundown.games.colt_express.bots.tactics import Scheming, actions_left, foresee
from sundown.games.colt_express.rules import actions, cards, loot, pieces, scoring, spots, train
from sundown.games.colt_express.rules.state import Heist

CLEAR_LEAD: Final = 2.0  # In jewels.


@final
class Mastermind(Insight[Heist]):
    def __init__(self, tactics: Scheming) -> None:
        super().__init__(tactics)
        self.scheming = tactics
        self.greed = 0.1
        # From `write_choice`, for `write_move`.
        self._planner: judgement.Planner | None = None
        self._later: i64 = 0
        self._idle: i64 = 0

    def outlooks(self) -> int:
        return 2

    def outlook(self, world: Heist, seat: i64) -> i64:
        return 1 if world.setup.teams else 0

    def lead(self, world: Heist, seat: i64) -> float:
        best: i64 = 0
        for player in range(world.setup.ring):
            if player != seat:
                best = max(best, scoring.score(world, player))
        return float(scoring.score(world, seat) - best) / float(world.setup.jewel) / CLEAR_LEAD

    def choices(self, world: Heist, seat: i64) -> list[int]:
        planning = world.phase in (pieces.SCHEMIN, pieces.COVERING)
        return self.scheming.candidates(world, seat) if planning else []

    def write_choice(self, world: Heist, seat: i64, out: Writer) -> None:
        player, left = world.seats[seat], actions_left(world, seat)
        planner = self._planner = judgement.Planner(foresee(world), seat, left < 2)
        self._later = min(left, 1)
        self._idle = planner.rest()
        out.count(left, 5)
        out.flag(world.phase == pieces.COVERING)
        out.flag(world.round + 1 == world.setup.rounds)
        out.flag(planner.shot > judgement.SHOT)
        out.count(cards.size(cards.action_cards(player.hand)) - left + 2, 7)
        out.share(cards.size(cards.action_cards(player.deck)), cards.size(player.deck) + 1)
        held = cards.kinds(player.hand)
        out.flags(held | held >> cards.PARTNER, cards.MARSHAL)
        out.flag(world.turn_kind() == pieces.TUNNEL)
        each: i64 = 2 if world.turn_kind() == pieces.SPEEDING_UP else 1
        out.share(world.acted, world.setup.ring * each)

    def write_move(self, world: Heist, seat: i64, action: i64, out: Writer) -> None:
        """What the card would do once the pile has resolved, and where its bandit then is."""
        planner, hand = self._planner, world.seats[seat].hand
        assert planner is not None
        ahead, jewel = planner.s, float(world.setup.jewel)
        card = actions.played_card(action) if action < actions.DRAW else pieces.NOBODY
        out.one_of(cards.PARTNER if card < 0 else cards.kind_of(card), cards.PARTNER + 1)
        if card < 0:
            now, then = self._idle, planner.best(hand, self._later)
        else:
            now = planner.after(hand, card, 0)
            then = planner.after(hand, card, self._later) if self._later else now
        out.number(float(now - self._idle) / jewel)
        out.number(float(then - now) / jewel)
        out.flag(card >= 0 and cards.copies(hand, card) > 1)
        bandit = ahead.bandit_for(seat, max(card, 0))
        spot, car = bandit.spot, spots.car_of(bandit.spot)
        near: i64 = 0
        level: i64 = 0
        for other in ahead.bandits:
            if other.player != seat and other.spot != spot:
                cars = spots.car_of(other.spot) - car
                near += 1 if -1 <= cars <= 1 else 0
                level += 1 if spots.on_roof(other.spot) == spots.on_roof(spot) else 0
        out.flag(spots.on_roof(spot))
        out.flag(train.company(ahead, bandit, spot) != 0)
        out.one_of(min(near, 2) - 1, 2)
        out.flag(level > 0)
        out.flag(car - ahead.marshal in (-1, 1))
        out.one_of(judgement.best_kind(ahead, spot), pieces.LOOT_KINDS)
        out.one_of(bandit.power, pieces.MOST_BANDITS)

    def write(self, world: Heist, seat: i64, out: Writer) -> None:
        """The seat, and the rival who stands best. The new hands are left out, as mere noise."""
        setup = world.setup
        progress = self.scheming.progress(world)
        found = [traits.traits(world, player) for player in range(setup.ring)]
        scores = [self.scheming.score(own, progress) for own in found]
        rival: i64 = 1 if seat == 0 else 0
        field = 0.0
        for player in range(setup.ring):
            if player != seat:
                field += math.exp(min(scores[player] - scores[seat], 20.0))
                rival = player if scores[player] > scores[rival] else rival
        out.number(-math.log(field + 1e-9) / 2.0)
        out.number((scores[seat] - scores[rival]) / 2.0)
        out.count(setup.rounds - world.round - 1, 5)
        out.count(setup.ring - 2, 5)
        out.flag(setup.expert)
        out.flag(setup.belle)
        lying: i64 = 0
        for spot in range(setup.spots):
            for kind in range(pieces.LOOT_KINDS):
                lying += loot.count(world, spot, kind) * judgement.price(world, kind)
        out.number(float(lying) / float(setup.jewel * setup.ring) / 2.0)
        for player in (seat, rival):
            for trait in found[player]:
                out.number(trait)
            _write_place(world, player, out)


def _write_place(s: Heist, player: i64, out: Writer) -> None:
    """What lies within one, two and three cards' reach, and the race for Gunslinger."""
    near = [0.0, 0.0, 0.0]
    boxes = 0.0
    for bandit in s.bandits:
        if bandit.player != player:
            continue
        for spot in range(s.setup.spots):
            steps = _cards_between(bandit.spot, spot)
            if 0 < steps <= 3 and loot.kinds_at(s, spot):
                near[steps - 1] += float(judgement.best_price(s, spot)) / float(s.setup.jewel)
            boxes += float(loot.count(s, spot, pieces.STRONGBOX)) / float(steps + 1)
    for worth in near:
        out.number(worth)
    out.number(boxes)
    fired = scoring.shots(s, player)
    most: i64 = 0
    for other in range(s.players):
        if other != player:
            most = max(most, scoring.shots(s, other))
    out.count(fired - most + 4, 9)
    out.count(s.setup.bullets * s.setup.team_size - fired, 7)


def _cards_between(start: i64, end: i64) -> i64:
    cars = spots.car_of(start) - spots.car_of(end)
    cars = max(cars, -cars)
    if spots.on_roof(start) or spots.on_roof(end):
        return (cars + 2) // 3 + (0 if spots.on_roof(start) == spots.on_roof(end) else 1)
    return min(cars, (cars + 2) // 3 + 2)
