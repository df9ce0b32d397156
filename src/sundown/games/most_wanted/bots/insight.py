# Compiled by mypyc.
"""What `master` knows of Most Wanted. It judges the town as a turn begins."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import count_bits
from sundown.core.features import Writer
from sundown.core.insight import Insight
from sundown.core.state import Observation
from sundown.games.most_wanted.bots.tactics import Gambler
from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.rules.actions import CONFIRM, DISCARD, WORK
from sundown.games.most_wanted.rules.state import Town

RIVALS_SEEN: Final = 3
CLEAR_LEAD: Final = 6.0  # In spaces.


@final
class CardSharp(Insight[Town]):
    def __init__(self, tactics: Gambler) -> None:
        super().__init__(tactics)
        self.gambler = tactics
        self.ample = 140

    def outlooks(self) -> int:
        return 2

    def outlook(self, world: Town, seat: i64) -> i64:
        return 0 if world.setup.has_sheriff else 1

    def horizon(self) -> i64:
        """This turn, and with time to spare the next."""
        return 2 if self.far else 1

    def head_start(self) -> float:
        return 0.2

    def lead(self, world: Town, seat: i64) -> float:
        best: i64 = 0
        for other in range(world.players):
            if other != seat:
                best = max(best, world.outlaws[other].space)
        return float(world.outlaws[seat].space - best) / CLEAR_LEAD

    def hard(self, seen: Observation[Town]) -> int | None:
        return None if _sorts_cards(seen.sample(0)) else self.gambler.hard(seen)

    def share(self, world: Town, seat: i64) -> float:
        return 0.1 if _sorts_cards(world) else self.gambler.share(world, seat)

    def candidates(self, world: Town, seat: i64) -> list[int]:
        """Any card to labor with, but only the lowest few to discard."""
        if not _sorts_cards(world):
            return self.gambler.candidates(world, seat)
        legal = world.legal(seat)
        if world.phase == WORK:
            return legal
        own = world.outlaws[seat]
        kept = hands.cards_in(own.hand, ~(own.picked | hands.odd_slots(own.hand)))
        return [action for action in legal if action >= CONFIRM or action in kept[:1]]

    def write(self, world: Town, seat: i64, out: Writer) -> None:
        """The seat, and then the rivals who are furthest on."""
        setup = world.setup
        out.count(world.players - 3, 6)
        out.count(world.reshuffles, 4)
        out.share(len(world.deck), 48)
        out.flag(setup.saloon)
        out.flag(setup.dishonest)
        out.flag(setup.shootout)
        start = out.at
        self._write_outlaw(world, seat, out)
        size = out.at - start
        self._write_hand(world.outlaws[seat].hand, out)
        order = [
            world.outlaws[other].space << 8 | 15 - _wait(world, other) << 4 | other
            for other in range(world.players)
            if other != seat
        ]
        order.sort(reverse=True)
        for place in range(RIVALS_SEEN):
            if place < len(order):
                self._write_outlaw(world, order[place] & 15, out)
            else:
                out.run(size)

    def _write_outlaw(self, town: Town, seat: i64, out: Writer) -> None:
        setup, own = town.setup, town.outlaws[seat]
        short = setup.goal - own.space
        out.count(short - 1, 13)
        out.count(own.bags, 8)
        out.share(town.bail(seat) - own.bags, 3)
        out.count(_wait(town, seat), 4)
        out.share(own.missed, 1)
        out.share(len(own.hand) - setup.hand, 2)
        points = finish = 0.0
        start = out.run(hands.LARGEST_HAND)
        last: i64 = 0
        for robbery in setup.robberies:
            value = robbery.value(town.reshuffles)
            power = hands.strength(own.hand, hands.EVERY_SLOT, robbery.cards)
            beats = self.gambler.odds.beats(power, robbery.cards, setup.hand)
            beats = beats * beats * beats
            if robbery.cards > last:
                out.set(start + robbery.cards - 1, beats * beats)
                last = robbery.cards
            points = max(points, beats * float(value))
            finish = max(finish, beats) if value >= short else finish
        out.number(points / 4.0)
        out.number(finish)
        out.number(finish * finish if seat == town.actor else 0.0)

    def _write_hand(self, hand: list[int], out: Writer) -> None:
        """How many it holds of each rank."""
        counts = [0] * len(hands.RANKS)
        for card in hand:
            counts[hands.rank_of(card)] += 1
        for count in counts:
            out.one_of(min(count, 4) - 1, 4)
        out.count(count_bits(hands.longest_colour(hand)) - 2, 3)


def _sorts_cards(town: Town) -> bool:
    """Whether the actor is picking cards that no rival will answer."""
    return town.phase == DISCARD or (town.phase == WORK and not town.setup.dishonest)


def _wait(town: Town, seat: i64) -> i64:
    """The turns before the seat's own."""
    return (seat + town.players - town.actor) % town.players
