# Compiled by mypyc.
"""What a forecast of the final score goes by. All of it is public, but for the size of a hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core import bits
from sundown.core.bits import count_bits
from sundown.games.whistle_mountain.bots.worth import Worth
from sundown.games.whistle_mountain.rules import collect, goods, pieces, scoring
from sundown.games.whistle_mountain.rules.cells import row_of
from sundown.games.whistle_mountain.rules.grid import ON_SCAFFOLD, has
from sundown.games.whistle_mountain.rules.pieces import NONE
from sundown.games.whistle_mountain.rules.side import HOME

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def _flag(true: bool) -> float:
    return 1.0 if true else 0.0


def room_for(state: Canyon) -> i64:
    """A bit for each size of machine that fits on the grid."""
    room: i64 = 0
    for size in range(pieces.SIZES):
        for form in state.box.footprints[size]:
            if state.grid.has_place(form, ON_SCAFFOLD):
                room |= bits.bit(size)
    return room


def player_traits(worth: Worth, room: i64, blocks: list[int]) -> list[float]:
    """`blocks` has the cells that a small machine could cover, as row masks."""
    state = worth.state
    owner = worth.owner
    traits: list[float] = []
    _add_goods(worth, traits)
    held = _add_supply(worth, room, traits)
    _add_crew(state, worth.side, blocks, traits)
    buildable = held & room  # The sizes that it holds and that fit.
    coverable = state.grid.coverable(buildable)
    ready = 0.0
    for cell in owner.posts:
        if has(coverable, cell):
            ready += 5.0 + _floor_vp(state, cell)
    lasting = 0.0
    for tile in owner.upgrades:
        lasting += worth.lasting(tile) - float(state.box.tiles[tile].vp)
    home = float(owner.ships.count(HOME))
    count: i64 = len(state.sides)
    wait = float((worth.side + count - state.turn) % count)
    return [
        *traits,
        ready,
        lasting,
        float(len(owner.upgrades)),
        float(len(owner.hand)),
        float(min(len(owner.hand), 2)),
        float(len(owner.awards)),
        float(scoring.leftover_vp(state.box, owner)),
        home,
        _flag(home == 0.0),
        _flag(owner.ships[-1] == HOME),
        _flag(home == 0.0 and buildable != 0),
        _flag(home == 0.0) * float(min(len(owner.supply), 3)),
        wait,
        _flag(wait == 0.0 and buildable != 0),
        1.0,
    ]


def _add_goods(worth: Worth, traits: list[float]) -> None:
    state = worth.state
    box = state.box
    stock = worth.owner.stock
    for held in stock:
        traits.append(float(held))
        traits.append(float(min(held, 2)))
    traits.append(_flag(goods.shortfall(stock, box.move_price) == 0))
    taken = collect.taken_docks(state)
    for size in range(pieces.SIZES):
        on_sale = False
        for dock in range(len(box.docks)):
            on_sale = on_sale or (box.docks[dock].action == size and not bits.has(taken, dock))
        lacking = float(goods.shortfall(stock, box.machine_prices[size]))
        stocked = len(state.markets[size]) > 0
        traits.append(_flag(stocked and on_sale and lacking == 0.0))
        traits.append(lacking if stocked else 0.0)


def _add_supply(worth: Worth, room: i64, traits: list[float]) -> i64:
    """Returns a bit for each size of machine in the supply."""
    scaffolds = worth.held(pieces.SCAFFOLD)
    sizes: i64 = 0
    fitting = 0.0
    nearly = 0.0
    far = 0.0
    machines = 0.0
    for tile in worth.owner.supply:
        piece = worth.box.tiles[tile]
        if piece.kind == pieces.MACHINE:
            if bits.has(room, piece.pile) and not bits.has(sizes, piece.pile):
                fitting += float(piece.vp)
            elif scaffolds > piece.pile // 2:
                nearly += float(piece.vp)
            else:
                far += float(piece.vp)
            sizes |= bits.bit(piece.pile)
            machines += 1.0
    traits += [fitting, nearly, far, machines, machines * machines]
    traits += [float(scaffolds), float(min(scaffolds, 1)), float(min(scaffolds, 3))]
    return sizes


def _floor_vp(state: Canyon, cell: i64) -> float:
    return float(state.box.floor_vp[state.box.floor_from(cell)])


def _add_crew(state: Canyon, side: i64, blocks: list[int], traits: list[float]) -> None:
    owner = state.sides[side]
    level = state.grid.level
    heights = 0.0
    in_blocks = 0.0
    block_heights = 0.0
    wading = float(owner.is_housed_on(level + 1))
    for cell in owner.posts:
        heights += _floor_vp(state, cell)
        wading += _flag(row_of(cell) == level + 1)
        if has(blocks, cell):
            in_blocks += 1.0
            block_heights += _floor_vp(state, cell)
    prizes = 0.0
    last: i64 = NONE
    for floor in owner.tower:
        prizes += _flag(
            floor != last and floor < state.box.floors and state.awards[floor + 1] != NONE
        )
        last = floor
    traits += [float(count_bits(owner.barracks)), wading, float(owner.whirlpool)]
    traits += [float(len(owner.posts)), heights, in_blocks, block_heights]
    traits += [float(len(owner.tower)), prizes]


def _orders_due(state: Canyon, action: i64, which: i64) -> float:
    """How many of the Outlaws' face-up cards give an order."""
    return _orders_among(state, state.slots, action, which)


def _orders_among(state: Canyon, cards: list[int], action: i64, which: i64) -> float:
    count = 0.0
    for card in cards:
        for index in pieces.orders_of(card):
            order = state.box.orders[index]
            if order.action == action and (which == NONE or order.which == which):
                count += 1.0
    return count


def gang_traits(state: Canyon, room: i64, blocks: list[int]) -> list[float]:
    gang = state.sides[state.gang]
    traits: list[float] = []
    _add_crew(state, state.gang, blocks, traits)
    left = state.slots + state.gang_deck
    climbs = _orders_among(state, left, pieces.DO_CLIMB, NONE)
    promotions = _orders_among(state, left, pieces.DO_PROMOTE, NONE)
    highest = _floor_vp(state, gang.posts[-1]) + 5.0 if gang.posts else 0.0
    for size in range(pieces.SIZES):
        fits = float(bits.has(room, size))
        builds = _orders_among(state, left, pieces.DO_MACHINE, size)
        traits += [fits, builds, fits * builds, fits * _orders_due(state, pieces.DO_MACHINE, size)]
    return [
        *traits,
        climbs * float(len(gang.tower)),
        climbs * float(len(gang.posts)),
        climbs,
        promotions,
        promotions * highest,
        _orders_due(state, pieces.DO_PROMOTE, NONE) * highest,
        _orders_among(state, left, pieces.DO_SCAFFOLD, NONE),
        float(scoring.loot_vp(gang.stock)),
        float(state.grid.peak),
        float(state.grid.level),
    ]
