# Compiled by mypyc.
"""How good a place is for an airship, a scaffold, a machine or a worker."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from sundown.games.whistle_mountain.bots.worth import Worth
from sundown.games.whistle_mountain.rules import collect, crew, forge, pieces, scoring
from sundown.games.whistle_mountain.rules.grid import ON_SCAFFOLD, Grid, has
from sundown.games.whistle_mountain.rules.pieces import COLUMN_MASK, NONE, ROW_SHIFT, Form


def covered_by(grid: Grid, sizes: i64) -> list[int]:
    """Row masks of the cells that a machine of one of these sizes could cover."""
    rows = [0] * len(grid.bare)
    for size in range(pieces.SIZES):
        if (sizes >> size) & 1:
            for form in grid.box.footprints[size]:
                for corner in grid.anchors(form, ON_SCAFFOLD):
                    mask = form.rows[0] << (corner & COLUMN_MASK)
                    for up in range(form.height):
                        rows[(corner >> ROW_SHIFT) + up] |= mask
    return rows


@final
class Sites:
    """Rates the grid for one player at one moment."""

    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self.state = worth.state
        self.grid = worth.state.grid
        self.box = worth.box
        self.w = worth.w
        self._gang: list[int] = []
        self._robbery = 0.0
        self._coverable: list[int] = []
        self._blocks: list[int] = []
        self._wanted: i64 = 0  # A bit for each size of machine in the supply.
        for tile in worth.owner.supply:
            if self.box.tiles[tile].kind == pieces.MACHINE:
                self._wanted |= 1 << self.box.tiles[tile].pile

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
        w = self.w
        row = cell >> ROW_SHIFT
        points = forge.scaffold_vp(self.state, self.worth.side, form, cell)
        total = float(points) + w.lay_height * float(row - self.grid.level) * self.worth.future
        if points < 2:
            return total
        for size in range(pieces.SIZES):
            top = self._room_made(form, cell, size)
            if top and (self._wanted >> size) & 1:
                total += w.fit_held + w.fit_floor * float(
                    self.box.floor_vp[self.box.floor_of_row[top]]
                )
            elif top:
                total += w.fit * self.worth.future
            else:
                break
        return total

    def _room_made(self, form: Form, cell: i64, size: i64) -> i64:
        """The highest row of a machine that would rest partly on a new scaffold; 0 if none."""
        base = cell >> ROW_SHIFT
        top: i64 = 0
        for machine in self.box.footprints[size]:
            first = max(self.grid.level + 1, base - machine.height + 1)
            for row in range(first, base + form.height):
                fits: i64 = -1
                fresh: i64 = 0
                for at in range(row, row + machine.height):
                    cells: i64 = self.grid.bare[at]
                    if 0 <= at - base < form.height:
                        new: i64 = form.rows[at - base]
                        new <<= cell & COLUMN_MASK
                        cells |= new
                        fresh |= new
                    fits &= cells
                corners = fits
                uses = fresh
                for right in range(1, machine.width):
                    corners &= fits >> right
                    uses |= fresh >> right
                if corners & uses and row + machine.height - 1 > top:
                    top = row + machine.height - 1
        return top

    def _covering(self, form: Form, corner: i64) -> float:
        state = self.state
        worth = self.worth
        w = self.w
        floods = forge.floods(state, form, corner)
        row = self.grid.level + 1
        total = w.height * float(corner >> ROW_SHIFT) + (w.flood * worth.future if floods else 0.0)
        spite = w.spite / float(len(state.sides) - 1)
        promoted = False
        for side in range(len(state.sides)):
            owner = state.sides[side]
            change = 0.0
            for cell in owner.posts:
                if crew.is_under(form, corner, cell):
                    change += worth.promotion(cell)
                    promoted = promoted or side == worth.side
                elif floods and cell >> ROW_SHIFT == row:
                    change += float(scoring.WHIRLPOOL_VP)
            if floods and (owner.barracks >> row) & 1:
                change += float(scoring.WHIRLPOOL_VP)
            total += change if side == worth.side else -change * spite
        return total if promoted else total - w.wait * worth.future

    def is_coverable(self, cell: i64) -> bool:
        """Whether a machine from the supply could promote a worker there."""
        if not self._coverable:
            self._coverable = covered_by(self.grid, self._wanted)
            self._blocks = covered_by(self.grid, 1)
        return has(self._coverable, cell)

    def post(self, cell: i64) -> float:
        """What a worker is worth for standing on a cell."""
        w = self.w
        share = 1.0
        if not self.is_coverable(cell):
            share = (
                w.post + (w.post_block if has(self._blocks, cell) else 0.0)
            ) * self.worth.future
        dryness = float((cell >> ROW_SHIFT) - self.grid.level)
        return self.worth.promotion(cell) * share + w.post_row * dryness * self.worth.future

    def best_post(self) -> i64:
        best: i64 = NONE
        most = -99.0
        for cell in self.grid.free_cells():
            rating = self.post(cell)
            if rating > most:
                best = cell
                most = rating
        return best
