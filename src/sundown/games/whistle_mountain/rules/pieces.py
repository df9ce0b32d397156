# Compiled by mypyc.
"""The components as the rules use them. `formats/` fills these in; play never changes them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core import bits
from sundown.effects.faces import Face
from sundown.games.whistle_mountain.rules.cells import (
    STRIDE,
    column_of,
    corner_of,
    reading_place,
    row_of,
    turn_of,
)

if TYPE_CHECKING:
    from sundown.effects.grammar import Node
    from sundown.games.whistle_mountain.rules.script import Cardplay

NONE: Final = -1

# Kinds of tile. The airships are tiles 0 to 2.
SHIP: Final = 0
SCAFFOLD: Final = 1
MACHINE: Final = 2
UPGRADE: Final = 3
CARD: Final = 4
AWARD: Final = 5
ABILITY: Final = 6
SHIPS: Final = 3
BALLOON: Final = 0

# Markets: one for each size of machine, then the upgrades.
SMALL: Final = 0
SIZES: Final = 3
UPGRADES: Final = 3
MARKETS: Final = 4

# Effect words (WM-78).
GAIN: Final = 0
VP: Final = 1
PAY: Final = 2
PER_TOWER: Final = 3
PER_UPGRADE: Final = 4
DRAW: Final = 5
TAKE_SCAFFOLD: Final = 6
MOVE: Final = 7
RESCUE: Final = 8
PROMOTE: Final = 9
CLIMB: Final = 10
BUILD: Final = 11
BUY_MACHINE: Final = 12
BUY_UPGRADE: Final = 13
DUNK: Final = 14
TOLL: Final = 15
COPY: Final = 16
PHRASE: Final = 17  # Any other phrase of `words.py`.

# Triggers (WM-79), then the three powers that no effect word can say (WM-84).
ON_FORGE: Final = 0
ON_DOCK: Final = 1
ON_FIELD: Final = 2
ON_SCAFFOLDED: Final = 3
ON_MACHINED: Final = 4
ON_PROMOTED: Final = 5
ON_FLOOD: Final = 6
ON_END: Final = 7
AERONAUT: Final = 8
ARCHITECT: Final = 9
ADMIRAL: Final = 10

# What a dock does. Docks 0 to 3 sell from the market of that number.
DOCK_RESCUE: Final = 4
DOCK_CARDS: Final = 5
DOCK_SCAFFOLDS: Final = 6

# What an Outlaw card orders.
DO_AIRSHIP: Final = 0
DO_SCAFFOLD: Final = 1
DO_MACHINE: Final = 2
DO_UPGRADE: Final = 3
DO_MOVE: Final = 4
DO_RESCUE: Final = 5
DO_PROMOTE: Final = 6
DO_CLIMB: Final = 7
DO_ROTATE: Final = 8
SLOTS: Final = 3
ORDERS_A_CARD: Final = 2


def orders_of(card: i64) -> list[int]:
    """An Outlaw card's orders, as indices into `Box.orders`."""
    return [card * ORDERS_A_CARD, card * ORDERS_A_CARD + 1]


@final
class Form:
    """One way to turn a piece, with all that placing it needs, as offsets from its spot.

    Attributes:
        cells: In the order of the piece's icons.
        rows: The same as a mask for each row.
        edges: The cell beyond each outer side, so some come twice.
        rim: The cells that it touches.
        halo: The rim and the diagonal cells.
        reading: The cells as OU-21 compares them, highest first, then from the left.
    """

    def __init__(self, cells: list[int]) -> None:
        self.cells = cells
        self.height: i64 = row_of(max(cells)) + 1
        self.width: i64 = max([column_of(cell) for cell in cells]) + 1
        self.rows = [0] * self.height
        for cell in cells:
            self.rows[row_of(cell)] |= bits.bit(column_of(cell))
        sides = [cell + step for cell in cells for step in (-STRIDE, -1, 1, STRIDE)]
        corners = [
            cell + up + right for cell in cells for up in (-STRIDE, STRIDE) for right in (-1, 1)
        ]
        self.edges = [cell for cell in sides if cell not in cells]
        self.rim = sorted(set(self.edges))
        self.halo = sorted(set(sides + corners) - set(cells))
        self.reading = sorted([reading_place(cell) for cell in cells])

    def covers(self, corner: i64, cell: i64) -> bool:
        """Whether a machine of this form, with its lower left at `corner`, lies over a cell."""
        right = column_of(cell) - column_of(corner)
        up = row_of(cell) - row_of(corner)
        return 0 <= right < self.width and 0 <= up < self.height

    def count_covered(self, corner: i64, cells: list[int]) -> i64:
        covered: i64 = 0
        for cell in cells:
            if self.covers(corner, cell):
                covered += 1
        return covered


@final
class Term:
    """One effect word. `inner` is what a `pay` buys, and `then` is the next term; both by index."""

    def __init__(
        self, tile: i64, word: i64, amount: i64, inner: i64, then: i64, node: Node
    ) -> None:
        self.tile = tile
        self.node = node
        self.word = word
        self.amount = amount  # A bundle after `gain` and `pay`, otherwise a number.
        self.inner = inner
        self.then = then


@final
class Tile:
    """Anything that can be picked: airship, scaffold, machine, upgrade, card, award or ability."""

    def __init__(self, kind: i64, label: str, name: str) -> None:
        self.kind = kind
        self.label = label
        self.name = name
        self.copies: i64 = 1
        self.pile: i64 = NONE  # A scaffold's stack, or a machine's or upgrade's market.
        self.forms: list[Form] = []
        self.icons: list[int] = []  # A scaffold's, as a bundle for each cell.
        self.vp: i64 = 0
        self.price: i64 = 0
        self.trigger: i64 = NONE
        self.effect: i64 = NONE
        self.bonus: i64 = NONE
        self.face = Face()
        self.clauses: tuple[Node, ...] = ()  # Its `effect` as it was typed, lasting parts included.
        self.plain = False  # Its effect asks nothing, and waiting cannot improve it.
        self.lure: i64 = 0  # What the Outlaws think that activating it yields (OU-23).


@final
class Dock:
    """`prices` has one entry, or one for each number of cards or scaffolds."""

    def __init__(self, label: str, name: str, action: i64, prices: list[int]) -> None:
        self.label = label
        self.name = name
        self.action = action
        self.prices = prices
        self.beside: list[int] = []


@final
class Order:
    """One action of an Outlaw card. `which` is an airship, a stack or a market."""

    def __init__(self, action: i64, which: i64) -> None:
        self.action = action
        self.which = which


@final
class Box:
    """Everything in the box, as one game uses it."""

    def __init__(self, players: i64, solo: bool, head_start: i64) -> None:
        self.players = players
        self.solo = solo
        self.head_start = head_start
        self.columns: i64 = 0
        self.rows: i64 = 0
        self.top_level: i64 = 0
        self.danger: i64 = 0  # The last row below the danger line.
        self.springs: i64 = 0  # The columns where the surface shows water, as a mask.
        self.barracks: i64 = 0
        self.whirlpool: i64 = 0
        self.floor_of_row: list[int] = []
        self.floor_vp: list[int] = []  # Entry 0 is unused, as floors count from 1.
        self.floors: i64 = 0
        self.storage: i64 = 0
        self.most_upgrades: i64 = 0
        self.market_size: i64 = 0
        self.rounds: i64 = 0
        self.starts: list[int] = []
        self.build_prices: list[int] = []
        self.move_price: i64 = 0
        self.rescue_price: i64 = 0
        self.machine_prices: list[int] = []
        self.footprints: list[list[Form]] = []  # The forms of each size of machine.
        self.tiles: list[Tile] = []
        self.terms: list[Term] = []
        self.script: Cardplay | None = None  # None if the pack has only plain words.
        self.docks: list[Dock] = []
        self.shapes: list[str] = []
        self.blockers: list[int] = []
        self.orders: list[Order] = []  # Two for each Outlaw card.

    def all_of(self, kind: i64, pile: i64 = NONE) -> list[int]:
        """Every copy of the tiles of a kind, ascending; of one pile only, if that is given."""
        found: list[int] = []
        for index in range(len(self.tiles)):
            tile = self.tiles[index]
            if tile.kind == kind and (pile == NONE or tile.pile == pile):
                for _ in range(tile.copies):
                    found.append(index)
        return found

    def gang_cards(self) -> i64:
        return len(self.orders) // ORDERS_A_CARD

    def floor_from(self, cell: i64) -> i64:
        """The floor of the tower that a cell's row leads to."""
        return self.floor_of_row[row_of(cell)]

    def form(self, tile: i64, spot: i64) -> Form:
        return self.tiles[tile].forms[turn_of(spot)]

    def cells(self, tile: i64, spot: i64) -> list[int]:
        return [corner_of(spot) + offset for offset in self.form(tile, spot).cells]

    def terms_of(self, first: int) -> list[Term]:
        """An effect's terms, in order."""
        terms: list[Term] = []
        while first != NONE:
            terms.append(self.terms[first])
            first = terms[-1].then
        return terms
