# Compiled by mypyc.
"""The canyon: a bit mask for each row, so that a whole row of placements is tested at once."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core import bits
from sundown.games.whistle_mountain.rules import goods, pieces
from sundown.games.whistle_mountain.rules.cells import STRIDE, cell_at, column_of, corner_of, row_of
from sundown.games.whistle_mountain.rules.pieces import NONE, Box, Form

# Where a piece may go. These add up.
ON_WATER: Final = 1  # In open cells, on the surface.
BY_SCAFFOLD: Final = 2  # In open cells, touching a dry scaffold.
ON_MACHINE: Final = 4  # Wholly on one working machine.
ON_SCAFFOLD: Final = 8  # Wholly on bare scaffold.

_WHOLE_ROW: Final = (1 << (STRIDE - 1)) - 1


@final
@mypyc_attr(acyclic=True)
class Built:
    """A scaffold or a machine on the grid."""

    def __init__(self, tile: i64, spot: i64, side: i64) -> None:
        self.tile = tile
        self.spot = spot
        self.side = side


def has(rows: list[int], cell: i64) -> bool:
    mask: i64 = rows[row_of(cell)]
    return (mask >> column_of(cell)) & 1 == 1


def flip(rows: list[int], cell: i64) -> None:
    mask: i64 = rows[row_of(cell)]
    rows[row_of(cell)] = mask ^ (1 << column_of(cell))


def _add_cells(cells: list[int], row: i64, mask: i64) -> None:
    leftmost = cell_at(row, 0)
    while mask:
        bits.push(cells, leftmost + bits.lowest(mask))
        mask &= mask - 1


@final
@mypyc_attr(acyclic=True)
class Grid:
    """Masks hold dry cells only. All but `aloft` and `manned` are replaced, never changed.

    Attributes:
        solid: Scaffold cells, bare or covered.
        bare: Those under no machine.
        near: Cells that touch a solid one.
        live: Cells of working machines.
        aloft: Cells with an airship.
        manned: Cells with a worker.
        icons: By cell, the bundle that touching it gains.
        working: By cell, the working machine there, or NONE.
    """

    def __init__(self, box: Box, rows: list[int], cells: list[int], built: list[Built]) -> None:
        self.box = box
        self.level: i64 = 0
        self.peak: i64 = 0  # The highest row with water or a scaffold in it.
        self.built = built
        self.solid = rows
        self.bare = rows
        self.near = rows
        self.live = rows
        self.aloft = rows
        self.manned = rows
        self.icons = cells
        self.working = cells

    def copy(self) -> Grid:
        twin = Grid(self.box, self.solid, self.icons, self.built)
        twin.level = self.level
        twin.peak = self.peak
        twin.bare = self.bare
        twin.near = self.near
        twin.live = self.live
        twin.aloft = self.aloft.copy()
        twin.manned = self.manned.copy()
        twin.working = self.working
        return twin

    def anchors(self, form: Form, where: i64) -> list[int]:
        """The cells at which a form may lie, ascending."""
        found: list[int] = []
        for row in range(self.level + 1, self._last_row(form) + 1):
            anchors = self._row_anchors(form, where, row)
            if anchors:
                _add_cells(found, row, anchors)
        return found

    def has_place(self, form: Form, where: i64) -> bool:
        row = self._last_row(form)
        while row > self.level:  # From the top, where there is most room.
            if self._row_anchors(form, where, row):
                return True
            row -= 1
        return False

    def _last_row(self, form: Form) -> i64:
        return min(self.box.rows - form.height, self.peak) + 1

    def _row_anchors(self, form: Form, where: i64, row: i64) -> i64:
        offset: i64
        inside: i64 = (1 << (self.box.columns - form.width + 1)) - 1
        if where == ON_SCAFFOLD:
            if not self.bare[row]:
                return 0
            for offset in form.cells:
                bare: i64 = self.bare[row + row_of(offset)]
                inside &= bare >> column_of(offset)
                if not inside:
                    break
            return inside
        solids: i64 = 0
        touching: i64 = 0
        for offset in form.cells:
            at: i64 = row + offset // STRIDE
            right: i64 = offset % STRIDE
            aloft: i64 = self.aloft[at]
            solid: i64 = self.solid[at]
            near: i64 = self.near[at]
            inside &= ~(aloft >> right)
            solids |= solid >> right
            touching |= near >> right
        if not where & BY_SCAFFOLD:
            touching = 0
        if where & ON_WATER and row == self.level + 1:
            touching = inside
        fits = inside & touching & ~solids
        if where & ON_MACHINE:
            live: i64 = self.live[row]
            live &= inside
            cell = row * STRIDE
            # Machines are rectangles and airships are straight, so their two ends decide.
            end: i64 = form.cells[-1]
            while live:
                if live & 1 and self.working[cell] == self.working[cell + end]:
                    fits |= 1 << column_of(cell)
                live >>= 1
                cell += 1
        return fits

    def coverable(self, sizes: i64) -> list[int]:
        """Row masks of the cells that a machine of one of these sizes could cover."""
        rows = [0] * len(self.bare)
        for size in range(pieces.SIZES):
            if bits.has(sizes, size):
                for form in self.box.footprints[size]:
                    for corner in self.anchors(form, ON_SCAFFOLD):
                        mask = form.rows[0] << column_of(corner)
                        for up in range(form.height):
                            rows[row_of(corner) + up] |= mask
        return rows

    def room_made(self, form: Form, cell: i64, size: i64) -> i64:
        """The highest row of a machine that would rest partly on a new scaffold; 0 if none."""
        base = row_of(cell)
        left = column_of(cell)
        top: i64 = 0
        for machine in self.box.footprints[size]:
            first = max(self.level + 1, base - machine.height + 1)
            for row in range(first, base + form.height):
                fits: i64 = -1
                fresh: i64 = 0
                for at in range(row, row + machine.height):
                    cells: i64 = self.bare[at]
                    if 0 <= at - base < form.height:
                        new: i64 = form.rows[at - base]
                        new <<= left
                        cells |= new
                        fresh |= new
                    fits &= cells
                    if not fits:
                        break
                if not fits:
                    continue
                corners = fits
                uses = fresh
                for right in range(1, machine.width):
                    corners &= fits >> right
                    uses |= fresh >> right
                if corners & uses and row + machine.height - 1 > top:
                    top = row + machine.height - 1
        return top

    def free_cells(self) -> list[int]:
        """Where a worker may go (WM-61), ascending."""
        found: list[int] = []
        for row in range(self.level + 1, self.peak + 1):
            _add_cells(found, row, self._free(row))
        return found

    def has_free_cell(self) -> bool:
        row = self.peak
        while row > self.level and not self._free(row):
            row -= 1
        return row > self.level

    def _free(self, row: i64) -> i64:
        bare: i64 = self.bare[row]
        manned: i64 = self.manned[row]
        return bare & ~manned

    def contact(self, form: Form, cell: i64) -> i64:
        """The sides that a scaffold would share with scaffolds and water (WM-52, WM-53)."""
        sides: i64 = 0
        for offset in form.edges:
            beyond: i64 = cell + offset
            row = beyond // STRIDE
            # The left of column a wraps round to the row below, and is neither.
            touchable: i64 = _WHOLE_ROW if row == self.level else self.solid[row]
            sides += touchable >> (beyond % STRIDE) & 1
        return sides

    def harvest(self, reach: list[int], cell: i64) -> i64:
        """The bundle of the icons within reach (WM-44)."""
        bundle: i64 = 0
        for offset in reach:
            icon: i64 = self.icons[cell + offset]
            bundle += icon
        return bundle

    def machines(self, reach: list[int], cell: i64) -> list[int]:
        """The working machines under an airship and within its reach (WM-46)."""
        found: list[int] = []
        last: i64 = self.working[cell]
        if last != NONE:
            found.append(last)
        for offset in reach:
            machine: i64 = self.working[cell + offset]
            if machine != NONE and machine != last and machine not in found:
                found.append(machine)
                last = machine
        return found

    def is_working(self, machine: i64) -> bool:
        for piece in self.built:
            if piece.tile == machine:
                return row_of(corner_of(piece.spot)) > self.level
        return False

    def toggle_ship(self, ship: i64, spot: i64) -> None:
        """Land an airship, or lift it."""
        for offset in self.box.form(ship, spot).cells:
            flip(self.aloft, corner_of(spot) + offset)

    def lay(self, tile: i64, spot: i64, side: i64) -> None:
        """Add a scaffold."""
        self.built = [*self.built, Built(tile, spot, side)]
        self.solid = self.solid.copy()
        self.bare = self.bare.copy()
        self.icons = self.icons.copy()
        cells = self.box.cells(tile, spot)
        for index in range(len(cells)):
            cell: i64 = cells[index]
            flip(self.solid, cell)
            flip(self.bare, cell)
            self.icons[cell] = self.box.tiles[tile].icons[index]
            if row_of(cell) > self.peak:
                self.peak = row_of(cell)
        self._find_near()

    def cover(self, tile: i64, spot: i64, side: i64) -> None:
        """Add a machine."""
        self.built = [*self.built, Built(tile, spot, side)]
        self.bare = self.bare.copy()
        self.live = self.live.copy()
        self.icons = self.icons.copy()
        self.working = self.working.copy()
        for cell in self.box.cells(tile, spot):
            flip(self.bare, cell)
            flip(self.live, cell)
            self.icons[cell] = 0
            self.working[cell] = tile

    def rise(self) -> None:
        """Flood one more row, and stop its machines. Workers and airships are the caller's."""
        self.level += 1
        row = self.level
        if row > self.peak:
            self.peak = row
        self.solid = self.solid.copy()
        self.bare = self.bare.copy()
        self.live = self.live.copy()
        self.icons = self.icons.copy()
        self.working = self.working.copy()
        self.solid[row] = 0
        self.bare[row] = 0
        for piece in self.built:
            corner = corner_of(piece.spot)
            if row_of(corner) == row and self.working[corner] == piece.tile:
                for cell in self.box.cells(piece.tile, piece.spot):
                    flip(self.live, cell)
                    self.working[cell] = NONE
        self.show_springs()
        self._find_near()

    def show_springs(self) -> None:
        for column in range(self.box.columns):
            spring = goods.one(goods.WATER) if bits.has(self.box.springs, column) else 0
            self.icons[cell_at(self.level, column)] = spring

    def _find_near(self) -> None:
        near = [0] * len(self.solid)
        for row in range(self.level + 1, self.peak + 2):
            solid: i64 = self.solid[row]
            below: i64 = self.solid[row - 1]
            above: i64 = self.solid[row + 1]
            near[row] = solid << 1 | solid >> 1 | below | above
        self.near = near


def empty_grid(box: Box) -> Grid:
    # The rows of padding let a form and its halo overhang the top.
    rows = box.rows + 6
    grid = Grid(box, [0] * rows, [0] * (rows * STRIDE), [])
    grid.working = [NONE] * (rows * STRIDE)
    grid.aloft = [0] * rows
    grid.manned = [0] * rows
    grid.show_springs()
    return grid
