# Compiled by mypyc.
"""What is still to be done in a turn. The state holds a stack of these; none changes once made."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.games.whistle_mountain.rules.pieces import NONE

# Steps with a choice.
ABILITY: Final = 0
OPENING: Final = 1
TURN: Final = 2
PLACE: Final = 3
FORGE: Final = 4
BUILD: Final = 5
MOVE: Final = 6
POST: Final = 7
PAY: Final = 8
WAIVE: Final = 9
GAIN: Final = 10
OFFER: Final = 11
BUY: Final = 12
COUNT: Final = 13
TAKE: Final = 14
FIRE: Final = 15
PROMOTE: Final = 16
CLIMB: Final = 17
DUNK: Final = 18
TOLL: Final = 19
COPY: Final = 20
ROB: Final = 21
# Only in a pack with more than the plain words.
CHOOSE: Final = 22  # The answer to a phrase's question.
SETTLE: Final = 23  # Which way to pay a price.

# Steps that run by themselves.
TERM: Final = 24
HARVEST: Final = 25
DOCKED: Final = 26
DRAW: Final = 27
ACQUIRE: Final = 28
ORDER: Final = 29
ROTATE: Final = 30
COVER: Final = 31
REPEAT: Final = 32  # A TERM with a count, and without the terms that follow it.
FIRST_AUTOMATIC: Final = TERM

# The fields of `Step` that each kind uses. Features count on their order.
FIELDS: Final[dict[int, tuple[str, ...]]] = {
    TURN: ("used",),
    PLACE: ("tile", "turn", "opening"),
    FORGE: ("builds", "shifted"),
    POST: ("worker", "optional"),
    PAY: ("count",),
    WAIVE: ("price", "unpaid"),
    GAIN: ("count",),
    OFFER: ("term",),
    BUY: ("market", "unpaid", "dock"),
    COUNT: ("dock",),
    TAKE: ("count", "optional"),
    FIRE: ("tile", "batch"),
    TOLL: ("rival",),
    ROB: ("dock",),
    CHOOSE: ("term", "count", "did"),
    SETTLE: ("price",),
    TERM: ("term",),
    REPEAT: ("term", "count", "did"),
    HARVEST: ("ship",),
    DOCKED: ("dock",),
    DRAW: ("count",),
    ACQUIRE: ("tile",),
    ORDER: ("order",),
    ROTATE: ("ship",),
    COVER: ("slot",),
}

# What a turn allows once. These add up.
MAIN_USED: Final = 1
CARD_USED: Final = 2
AWARD_USED: Final = 4

# Where a worker comes from, if not from a cell.
FROM_BARRACKS: Final = -1
FROM_WHIRLPOOL: Final = -2

# How a game ends.
END_BARRACKS: Final = 0
END_DECK: Final = 1
END_ROUNDS: Final = 2
ENDINGS: Final = ("barracks", "deck", "rounds")


@final
@mypyc_attr(acyclic=True)
class Step:
    """One thing that a side has still to do. `FIELDS` says which attributes its kind uses.

    Attributes:
        turn: Which way round the `tile` is to lie; NONE until that is chosen.
        opening: It is a starting scaffold.
        used: What the turn has used up: MAIN_USED, CARD_USED and AWARD_USED.
        builds: Those of this Forge so far; `shifted` once it has moved or rescued a worker.
        worker: The cell that it comes from, FROM_BARRACKS or FROM_WHIRLPOOL.
        optional: It may be declined.
        unpaid: How many resources of the price may go unpaid.
        market: NONE stands for all the markets of machines.
        dock: NONE if a purchase or a robbery happens away from the docks.
        term: An index into the box's terms, as `order` is into its orders.
        batch: Shared by the tiles that may fire in any order.
        ship: An airship, or a blocker.
        did: The step before this term was done.
    """

    def __init__(
        self,
        kind: i64,
        side: i64,
        tile: i64 = NONE,
        turn: i64 = NONE,
        opening: bool = False,
        used: i64 = 0,
        builds: i64 = 0,
        shifted: bool = False,
        worker: i64 = 0,
        optional: bool = False,
        count: i64 = 0,
        price: i64 = 0,
        unpaid: i64 = 0,
        market: i64 = NONE,
        dock: i64 = NONE,
        term: i64 = 0,
        batch: i64 = 0,
        rival: i64 = 0,
        ship: i64 = 0,
        order: i64 = 0,
        slot: i64 = 0,
        did: bool = False,
    ) -> None:
        self.kind = kind
        self.side = side
        self.tile = tile
        self.turn = turn
        self.opening = opening
        self.used = used
        self.builds = builds
        self.shifted = shifted
        self.worker = worker
        self.optional = optional
        self.count = count
        self.price = price
        self.unpaid = unpaid
        self.market = market
        self.dock = dock
        self.term = term
        self.batch = batch
        self.rival = rival
        self.ship = ship
        self.order = order
        self.slot = slot
        self.did = did

    def has_used(self, allowance: i64) -> bool:
        return self.used & allowance != 0

    def after_using(self, allowance: i64) -> Step:
        return Step(TURN, self.side, used=self.used | allowance)

    def chosen_turn(self) -> i64:
        """A piece that lies only one way round is never asked for its turn."""
        return 0 if self.turn == NONE else self.turn
