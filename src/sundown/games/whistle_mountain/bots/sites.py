# Compiled by mypyc.
"""How good a place is for an airship, a scaffold, a machine or a worker."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from sundown.core import bits
from sundown.games.whistle_mountain.bots.worth import Worth
from sundown.games.whistle_mountain.rules import collect, forge, pieces, scoring
from sundown.games.whistle_mountain.rules.cells import row_of
from sundown.games.whistle_mountain.rules.grid import has
from sundown.games.whistle_mountain.rules.pieces import NONE, Form


@final
class Sites:
    """Rates the grid for one player at one moment."""

    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.state = worth.state
        self.grid = worth.state.grid
        self.box = worth.box
        self.weights = worth.weights
        self._gang: list[int] = []
        self._robbery = 0.0
        self._coverable: list[int] = []
        self._blocks: list[int] = []
        self._wanted: i64 = 0  # A bit for each size of machine in the supply.
        for tile in worth.owner.supply:
            if self.box.tiles[tile].kind == pieces.MACHINE:
                self._wanted |= bits.bit(self.box.tiles[tile].pile)

    def best(self, tile: i64, turn: i64, where: i64) -> float:
        """The rating of a piece's best place, in one turn or (NONE) in any."""
        best = -99.0
        forms = self.box.tiles[tile].forms
        for each in range(len(forms)):
            if turn == NONE or each == turn:
                for cell in self.grid.anchors(forms[each], where):
                    best = max(best, self.rate(tile, forms[each], cell))
        return best

    def rate(self, tile: i64, form: Form, cell: i64) -> float:
        kind = self.box.tiles[tile].kind
        if kind == pieces.SHIP:
            return self._landing(tile, form, cell)
        return self._laying(form, cell) if kind == pieces.SCAFFOLD else self._covering(form, cell)

    def _landing(self, ship: i64, form: Form, cell: i64) -> float:
        worth = self.worth
        within = collect.reach(self.state, worth.side, ship, form)
        bundle = self.grid.harvest(within, cell)
        total = 0.0
        for machine in self.grid.machines(within, cell):
            piece = self.box.tiles[machine]
            if machine in self.state.activated or piece.effect == NONE:
                continue
            first = self.box.terms[piece.effect]
            if first.word == pieces.GAIN:
                # Gains are added up first, as together they may pass the storage limit.
                bundle += first.amount
                total += worth.effect(first.then)
            else:
                total += worth.activation(machine)
        if bundle:
            total += worth.gain(bundle)
        if self.box.solo:
            if not self._gang:
                self._gang = collect.gang_cells(self.state)
                self._robbery = worth.robbery()
            if collect.touches(self._gang, form, cell):
                total -= self._robbery
        return total

    def _laying(self, form: Form, cell: i64) -> float:
        weights = self.weights
        row = row_of(cell)
        points = forge.scaffold_vp(self.state, self.worth.side, form, cell)
        total = (
            float(points) + weights.lay_height * float(row - self.grid.level) * self.worth.future
        )
        if points < 2:
            return total
        for size in range(pieces.SIZES):
            top = self.grid.room_made(form, cell, size)
            if top and bits.has(self._wanted, size):
                total += weights.fit_held + weights.fit_floor * float(
                    self.box.floor_vp[self.box.floor_of_row[top]]
                )
            elif top:
                total += weights.fit * self.worth.future
            else:
                break
        return total

    def _covering(self, form: Form, corner: i64) -> float:
        state = self.state
        worth = self.worth
        weights = self.weights
        floods = forge.floods(state, form, corner)
        row = self.grid.level + 1
        total = weights.height * float(row_of(corner)) + (
            weights.flood * worth.future if floods else 0.0
        )
        spite = weights.spite / float(len(state.sides) - 1)
        promoted = False
        for side in range(len(state.sides)):
            owner = state.sides[side]
            change = 0.0
            for cell in owner.posts:
                if form.covers(corner, cell):
                    change += worth.promotion(cell)
                    promoted = promoted or side == worth.side
                elif floods and row_of(cell) == row:
                    change += float(scoring.WHIRLPOOL_VP)
            if floods and owner.is_housed_on(row):
                change += float(scoring.WHIRLPOOL_VP)
            total += change if side == worth.side else -change * spite
        return total if promoted else total - weights.wait * worth.future

    def is_coverable(self, cell: i64) -> bool:
        """Whether a machine from the supply could promote a worker there."""
        if not self._coverable:
            self._coverable = self.grid.coverable(self._wanted)
            self._blocks = self.grid.coverable(bits.bit(pieces.SMALL))
        return has(self._coverable, cell)

    def post(self, cell: i64) -> float:
        """What a worker is worth for standing on a cell."""
        weights = self.weights
        share = 1.0
        if not self.is_coverable(cell):
            share = (
                weights.post + (weights.post_block if has(self._blocks, cell) else 0.0)
            ) * self.worth.future
        dryness = float(row_of(cell) - self.grid.level)
        return self.worth.promotion(cell) * share + weights.post_row * dryness * self.worth.future

    def best_post(self) -> i64:
        best: i64 = NONE
        most = -99.0
        for cell in self.grid.free_cells():
            rating = self.post(cell)
            if rating > most:
                best = cell
                most = rating
        return best
