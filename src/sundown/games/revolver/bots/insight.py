# Compiled by mypyc.
"""What `master` knows of Revolver. It judges the table as either side's turn begins."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from sundown.core.bits import count_bits, has
from sundown.core.features import Writer
from sundown.core.insight import Insight
from sundown.core.state import Observation
from sundown.games.revolver.bots import traits, worth
from sundown.games.revolver.bots.tactics import Gunhand
from sundown.games.revolver.rules.actions import PICK
from sundown.games.revolver.rules.packed import card_of, has_grit, is_face_down
from sundown.games.revolver.rules.pieces import (
    ATTACK,
    BLOCKER,
    GANG,
    GATE,
    LAW,
    LAW_PLAY,
    LAYING_AMBUSHES,
    NONE,
    opponent,
)
from sundown.games.revolver.rules.state import Chase

MOST_BANDITS: Final = 24
PAYMENTS_TRIED: Final = 3


def _mover(state: Chase) -> i64:
    return LAW if state.phase in (LAW_PLAY, ATTACK) else GANG


@final
class Veteran(Insight[Chase]):
    def __init__(self, tactics: Gunhand) -> None:
        super().__init__(tactics)
        self.gunhand = tactics
        self.greed = 0.05
        self.planning = 0.5
        self.study = 1.0
        self.ample = 500

    def outlooks(self) -> int:
        return 4

    def outlook(self, world: Chase, seat: i64) -> i64:
        return 2 * seat + _mover(world)

    def period(self, world: Chase) -> i64:
        return 2 * world.round + _mover(world)

    def horizon(self) -> i64:
        """Its own turn, and with time to spare the reply."""
        return 2 if self.far else 1

    def head_start(self) -> float:
        return 0.02 if self.far else 0.003

    def lead(self, world: Chase, seat: i64) -> float:
        """The Gang's lives to spare, or the Law's rounds."""
        if world.winner_mask() >> LAW:
            gang = -float(min(worth.rounds_left(world) + 1, world.border)) / 4.0
        else:
            gang = float(worth.lives(world)) / 4.0
        return gang if seat == GANG else -gang

    def hard(self, seen: Observation[Chase]) -> int | None:
        world = seen.sample(0)
        return self.quick(world, seen.seat) if world.phase == LAYING_AMBUSHES else None

    def share(self, world: Chase, seat: i64) -> float:
        """A play is followed by its payment and its targets."""
        return 0.1 if world.intent != NONE or world.pending else 0.7

    def candidates(self, world: Chase, seat: i64) -> list[int]:
        """Of the cards to pay with, only the cheapest."""
        pieces = world.pieces
        legal = self.gunhand.candidates(world, seat)
        cards: list[int] = [pieces.index[action] for action in legal if pieces.verb[action] == PICK]
        if len(cards) <= PAYMENTS_TRIED:
            return legal
        cheapest = self.gunhand.cheapest_first(cards)[:PAYMENTS_TRIED]
        return [pieces.action(PICK, card) for card in cheapest]

    def write(self, world: Chase, seat: i64, out: Writer) -> None:
        _write_race(world, out)
        _write_battle(world, out)
        _write_cards(world, seat, out)


def _write_race(state: Chase, out: Writer) -> None:
    pieces = state.pieces
    left, lives = worth.rounds_left(state), worth.lives(state)
    out.count(left, 24)
    out.count(lives, 20)
    out.count(lives - left // 2 + 4, 14)
    out.count(state.border, 14)
    out.count(state.border - left // 2 + 6, 14)
    out.count(state.spaces_left(), 6)
    out.count(pieces.train - state.field, 6)
    out.number(float(left) / 10.0)
    out.number(float(lives) / 10.0)
    out.number(float(state.border) / 10.0)
    out.number(float(lives) / float(left + 1))
    out.number(float(state.border) / float(left + 1))
    out.number(float(count_bits(state.grit)))
    out.number(traits.setbacks(state) / 2.0)
    start = out.run(MOST_BANDITS)
    for bandit in range(min(len(pieces.rating), MOST_BANDITS)):
        if pieces.death_effects[bandit] and has(state.alive, bandit):
            out.set(start + bandit, 1.0)
    out.flag(state.phase == GATE)
    out.flag(state.prison_is_open())
    out.flag(state.wounded)
    out.flag(state.derailed)
    out.share(state.pieces.fields - count_bits(state.sprung) if state.ambushes else 0, 4)


def _write_battle(state: Chase, out: Writer) -> None:
    pieces, field = state.pieces, state.field
    lead = max(-9, min(9, state.total(GANG, field) - state.total(LAW, field)))
    stay = 0.0 if state.phase == GATE else float(state.spaces_left())
    free = pieces.slots - len(state.gang.columns[field])
    out.count(lead + 9, 19)
    out.count(free, 4)
    out.number(stay * float(lead) / 10.0)
    out.number(stay * float(min(lead, 0)) / 10.0)
    out.number(stay * float(free) / 4.0)
    out.number(stay / 2.0 if lead >= 0 else 0.0)
    for side in range(2):
        guns: i64 = 0
        biggest: i64 = 0
        gritty: i64 = 0
        blockers: i64 = 0
        for item in state.side(side).columns[field]:
            placed: i64 = item
            if is_face_down(placed):
                continue
            listed: i64 = pieces.firepower[card_of(placed)]
            blockers += 1 if pieces.kind[card_of(placed)] == BLOCKER else 0
            guns += 1 if listed else 0
            gritty += listed if has_grit(placed) else 0
            biggest = max(biggest, listed)
        out.share(guns, 4)
        out.share(biggest, 6)
        out.share(gritty, 6)
        out.share(blockers, 3)
        reserves: list[float] = []
        traits.add_reserves(state, side, reserves)
        out.number(reserves[0] / 4.0)
        out.number(reserves[1] / 4.0)


def _write_cards(state: Chase, seat: i64, out: Writer) -> None:
    """Its own hand, and what the discards tell of both decks."""
    pieces = state.pieces
    own, other = state.side(seat), state.side(opponent(seat))
    designs: i64 = len(pieces.kind)
    held = [0] * designs
    firepower: i64 = 0
    costs: i64 = 0
    for card in own.hand:
        held[card] += 1
        firepower += pieces.firepower[card]
        costs += pieces.cost[card]
    start = out.run(2 * designs)
    for card in range(designs):
        if held[card]:
            out.set(start + card, 1.0)
        if held[card] > 1:
            out.set(start + designs + card, float(held[card] - 1))
    out.count(own.held, 12)
    out.count(other.held, 12)
    out.number(float(own.held) / 4.0)
    out.number(float(other.held) / 4.0)
    out.number(float(firepower) / 8.0)
    out.number(float(costs) / 4.0)
    out.share(len(state.gang.columns[pieces.prison]) if state.prison_is_open() else 0, 3)
    out.share(len(state.law.columns[pieces.prison]) if state.prison_is_open() else 0, 3)
    for pile in (own.deck, other.deck + other.hand):
        words = traits.count_words(pieces, pile)
        for count in words:
            out.number(float(count) * 4.0 / float(len(pile) + 1))
