# Compiled by mypyc.
"""What resources, tiles and effects are worth to one player now, in VP."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core import bits
from sundown.core.bits import count_bits
from sundown.games.whistle_mountain.bots import trials
from sundown.games.whistle_mountain.bots.weights import Weights
from sundown.games.whistle_mountain.rules import (
    bank,
    collect,
    forge,
    goods,
    pieces,
    piles,
    scoring,
)
from sundown.games.whistle_mountain.rules.grid import ON_SCAFFOLD
from sundown.games.whistle_mountain.rules.pieces import NONE

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon

# How often each trigger comes in a turn, roughly.
RATES: Final = (0.28, 0.35, 0.35, 0.3, 0.2, 0.15, 0.2)
POWERS: Final = (0.1, 0.48, 0.3)  # The Aeronaut, the Architect and the Admiral, for each turn.


def turns_left(state: Canyon, side: i64, pace: float) -> float:
    """A guess at a side's turns after the present one, with `pace` for each housed worker."""
    if state.last_turns != NONE:
        count: i64 = len(state.sides)
        wait = (side + count - state.turn) % count
        return 1.0 if 0 < wait < state.last_turns else 0.0
    most: i64 = 0
    for owner in state.sides:
        housed = count_bits(owner.barracks)
        if housed > most:
            most = housed
    left = min(1.0 + float(most) * pace, float(state.box.rounds - state.round))
    return min(left, float(len(state.gang_deck) - 1)) if state.box.solo else left


@final
class Worth:
    """One player's prices at one moment. It reads nothing that the player may not know.

    Attributes:
        future: 1 while there is time to use what is gathered, down to 0 on the last turn.
    """

    def __init__(self, state: Canyon, side: i64, weights: Weights) -> None:
        self.state = state
        self.box = state.box
        self.side = side
        self.owner = state.sides[side]
        self.weights = weights
        self.left = turns_left(state, side, weights.pace)
        self.future = max(0.0, min(1.0, self.left / weights.fade))
        self._sizes_tried: i64 = 0
        self._sizes_fitting: i64 = 0
        self._activations: dict[int, float] = {}

    def on(self, state: Canyon, side: i64) -> Worth:
        """The same judgement, of another table or for another player."""
        return Worth(state, side, self.weights)

    def good(self, kind: i64, held: i64) -> float:
        """One more resource of a kind, for a player who holds that many."""
        if held >= self.box.storage:
            return 0.0
        weights = self.weights
        if kind == goods.WHISTLE:
            return 0.5 + (weights.whistle * (1.0 - weights.glut * float(held)) - 0.5) * self.future
        first = weights.water if kind == goods.WATER else weights.coal
        if kind > goods.COAL:
            first = weights.iron if kind == goods.IRON else weights.gold
        return 0.25 + (first * (1.0 - weights.glut * float(held)) - 0.25) * self.future

    def gain(self, bundle: i64) -> float:
        total = 0.0
        for kind in range(goods.KINDS):
            held: i64 = self.owner.stock[kind]
            for more in range(goods.count(bundle, kind)):
                total += self.good(kind, held + more)
        wild = goods.count(bundle, goods.ANY)
        if wild:
            best = 0.0
            for kind in range(goods.WHISTLE):
                best = max(best, self.good(kind, self.owner.stock[kind]))
            total += best * float(wild)
        return total

    def loss(self, kind: i64) -> float:
        return self.good(kind, self.owner.stock[kind] - 1)

    def cost(self, price: i64) -> float:
        total = 0.0
        if price == 0:
            return total
        stock = self.owner.stock
        for kind in range(goods.KINDS):
            held: i64 = stock[kind]
            for less in range(goods.count(price, kind)):
                total += (
                    self.good(kind, held - 1 - less) if less < held else self.good(goods.WHISTLE, 0)
                )
        wild = goods.count(price, goods.ANY)
        if wild:
            least = self.good(goods.WHISTLE, 0)
            for kind in range(goods.KINDS):
                if stock[kind]:
                    least = min(least, self.loss(kind))
            total += least * float(wild) * (0.85 + 0.15 * float(wild))
        return total

    def theft(self, kind: i64) -> float:
        loot = self.state.sides[self.state.gang].stock
        return self.loss(kind) + (
            0.0 if loot[kind] else float(scoring.LOOT_VP) * self.weights.robbery
        )

    def robbery(self) -> float:
        """The least that being robbed costs."""
        kinds = collect.losses(self.state, self.side, NONE)
        return min([self.theft(kind) for kind in kinds]) if kinds else 0.0

    def held(self, kind: i64) -> i64:
        count: i64 = 0
        for tile in self.owner.supply:
            if self.box.tiles[tile].kind == kind:
                count += 1
        return count

    def has_room(self, machine: i64) -> bool:
        """Whether a machine of this one's size fits on the grid."""
        size = self.box.tiles[machine].pile
        if not bits.has(self._sizes_tried, size):
            self._sizes_tried |= bits.bit(size)
            if forge.fits(self.state, machine, ON_SCAFFOLD):
                self._sizes_fitting |= bits.bit(size)
        return bits.has(self._sizes_fitting, size)

    def scaffolds(self, count: i64) -> float:
        held = self.held(pieces.SCAFFOLD)
        total = 0.0
        for more in range(count):
            keen = max(0.5, self.weights.scaffold - self.weights.scaffold_glut * float(held + more))
            total += 0.5 + (keen - 0.5) * min(1.0, self.left)
        return total

    def cards(self, count: i64) -> float:
        total = 0.0
        for more in range(count):
            backlog = float(len(self.owner.hand) + more)
            usable = max(0.0, min(1.0, (self.left + 1.0 - backlog) / (2.0 + backlog)))
            total += 0.5 + self.weights.card * usable
        return total

    def machine(self, tile: i64) -> float:
        """A machine that is bought now and built later."""
        weights = self.weights
        piece = self.box.tiles[tile]
        if self.left < 1.0:
            return 1.0
        full = float(piece.vp) * weights.machine + weights.machine_extra
        full += weights.tried.get(tile, float(piece.lure)) * weights.engine * self.future + (
            0.0 if piece.bonus == NONE else 2.0
        )
        if not self.has_room(tile):
            ready = self.held(pieces.SCAFFOLD) > piece.pile // 2
            full *= (weights.unfit if ready else weights.unfit_bare) * self.future
        return max(1.0, full * (1.0 - weights.machine_glut * float(self.held(pieces.MACHINE))))

    def ability(self, tile: i64) -> float:
        """For each turn."""
        piece = self.box.tiles[tile]
        if tile in self.weights.tried:
            return self.weights.tried[tile] + 0.1
        if piece.trigger > pieces.ON_END:
            return POWERS[piece.trigger - pieces.AERONAUT]
        if piece.trigger in (NONE, pieces.ON_END):
            return 0.2
        return RATES[piece.trigger] * (1.3 * float(piece.lure) if piece.lure else 2.6)

    def lasting(self, tile: i64) -> float:
        """An upgrade, over the rest of the game."""
        piece = self.box.tiles[tile]
        script = self.box.script
        if script is not None and tile in self.weights.tried:
            at_end = float(script.end_vp(self.state, self.side, tile)) * (1.0 + 0.08 * self.left)
            in_play = self.weights.tried[tile] * self.left * self.weights.upgrade_rate
            return float(piece.vp) + at_end + in_play
        if piece.trigger == NONE:
            return float(piece.vp)
        term = self.box.terms[piece.effect]
        if piece.trigger == pieces.ON_END:
            return float(piece.vp + scoring.term_vp(self.owner, term)) + 1.0 + self.left * 0.12
        each = float(piece.lure) * 1.3 + (0.0 if piece.plain else 1.8)
        return float(piece.vp) + each * RATES[piece.trigger] * self.left * self.weights.upgrade_rate

    def purchase(self, tile: i64, unpaid: i64, dock: i64) -> float:
        price = bank.price_of(self.state, self.side, tile, dock)
        size = goods.size(price)
        cost = 0.0 if unpaid >= size else self.cost(price) * float(size - unpaid) / float(size)
        upgrade = self.box.tiles[tile].kind == pieces.UPGRADE
        return (self.lasting(tile) if upgrade else self.machine(tile)) - cost

    def best_purchase(self, market: i64, unpaid: i64, dock: i64) -> float:
        best = -99.0
        for tile in bank.for_sale(self.state, self.side, market, unpaid, dock):
            best = max(best, self.purchase(tile, unpaid, dock))
        return best

    def arrival(self, floor: i64) -> float:
        """A worker's reaching a floor, with the award there."""
        prize = 0.0 if self.state.awards[floor] == NONE else 1.0 + self.weights.award * self.future
        return float(self.box.floor_vp[floor]) + prize

    def promotion(self, cell: i64) -> float:
        return self.arrival(self.box.floor_from(cell)) + self.weights.saved * self.future

    def climb(self, floor: i64) -> float:
        return self.arrival(floor + 1) - float(self.box.floor_vp[floor])

    def activation(self, machine: i64) -> float:
        if machine not in self._activations:
            self._activations[machine] = self.effect(self.box.tiles[machine].effect)
        return self._activations[machine]

    def effect(self, index: i64) -> float:
        total = 0.0
        while index != NONE:
            term = self.box.terms[index]
            follows = term.then != NONE and self.box.terms[term.then].word == pieces.PHRASE
            if follows or term.word == pieces.PHRASE:
                return total + trials.effect(self, index)
            total += max(0.0, self.term(term))
            index = term.then
        return total

    def term(self, term: pieces.Term) -> float:
        word = term.word
        owner = self.owner
        if word == pieces.GAIN:
            return self.gain(term.amount)
        if word == pieces.PAY:
            if not bank.affords(self.state, self.side, term.amount):
                return 0.0
            return self.effect(term.inner) - self.cost(term.amount)
        if word == pieces.DRAW:
            return self.cards(term.amount)
        if word == pieces.TAKE_SCAFFOLD:
            return self.scaffolds(term.amount) if piles.scaffolds_left(self.state) else 0.0
        if word == pieces.MOVE:
            able = owner.barracks != 0 and self.state.grid.has_free_cell()
            return self.weights.move * self.future if able else 0.0
        if word == pieces.RESCUE:
            return (
                self.weights.rescue if owner.whirlpool and self.state.grid.has_free_cell() else 0.0
            )
        if word == pieces.PROMOTE:
            return self.promotion(owner.posts[-1]) * 0.7 if owner.posts else 0.0
        if word == pieces.CLIMB:
            best = 0.0
            for floor in owner.tower:
                if floor < self.box.floors:
                    best = max(best, self.climb(floor))
            return best
        if word == pieces.BUILD:
            return self._build()
        if word == pieces.BUY_MACHINE:
            return self.best_purchase(NONE, term.amount, NONE)
        if word == pieces.BUY_UPGRADE:
            return self.best_purchase(pieces.UPGRADES, term.amount, NONE)
        if word >= pieces.DUNK:
            return 2.0 * self.future
        return float(scoring.term_vp(owner, term))

    def _build(self) -> float:
        """A build saves a little time, but on the last turn it scores the whole tile."""
        best = 0.0
        for tile in self.owner.supply:
            piece = self.box.tiles[tile]
            if piece.kind == pieces.SCAFFOLD:
                best = max(best, 3.0)
            elif self.has_room(tile):
                best = max(best, float(piece.vp) * (1.0 - 0.7 * self.future))
        return best
