# Compiled by mypyc.
"""Gaining resources, and paying prices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import goods, pieces, steps
from sundown.games.whistle_mountain.rules.pieces import NONE, Box
from sundown.games.whistle_mountain.rules.steps import Step
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def gain(state: Canyon, side: i64, bundle: i64, source: i64 = NONE) -> None:
    """Take a bundle. The player then names each resource of their choice."""
    goods.add(state.sides[side].stock, bundle)
    wild = goods.count(bundle, goods.ANY)
    if state.watched:
        events.gained(state, side, bundle - wild * goods.one(goods.ANY), source)
    if wild:
        state.push(Step(steps.GAIN, side, count=wild))


def charge(state: Canyon, side: i64, price: i64) -> None:
    """Pay a price. The player then names each resource of their choice."""
    if price == 0:
        return
    paid = goods.spend(state.sides[side].stock, price)
    if state.watched:
        events.paid(state, side, paid)
    wild = goods.count(price, goods.ANY)
    if wild:
        state.push(Step(steps.PAY, side, count=wild))


def affords(state: Canyon, side: i64, price: i64) -> bool:
    return goods.shortfall(state.sides[side].stock, price) == 0


def price_of(box: Box, tile: i64, dock: i64) -> i64:
    """What a machine or an upgrade costs at a dock, or through an effect (dock NONE)."""
    piece = box.tiles[tile]
    if dock != NONE:
        return piece.price + box.docks[dock].prices[0]
    return piece.price if piece.kind == pieces.UPGRADE else box.machine_prices[piece.pile]


def for_sale(state: Canyon, side: i64, market: i64, unpaid: i64, dock: i64) -> list[int]:
    """The tiles that a player can buy in one market, or in all of machines (market NONE)."""
    found: list[int] = []
    buyer = state.sides[side]
    if market == pieces.UPGRADES and len(buyer.upgrades) >= state.box.most_upgrades:
        return found
    first = 0 if market == NONE else market
    last = pieces.SIZES - 1 if market == NONE else market
    for each in range(first, last + 1):
        for tile in state.markets[each]:
            if goods.shortfall(buyer.stock, price_of(state.box, tile, dock)) <= unpaid:
                found.append(tile)
    return found
