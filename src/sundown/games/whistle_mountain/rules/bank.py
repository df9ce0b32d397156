# Compiled by mypyc.
"""Gaining resources, and paying prices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import goods, pieces, steps
from sundown.games.whistle_mountain.rules.pieces import NONE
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
    script = state.box.script
    if script is not None and len(script.ways(state, side, price)) > 1:
        state.push(Step(steps.SETTLE, side, price=price))
    else:
        pay(state, side, price)


def pay(state: Canyon, side: i64, price: i64) -> None:
    """`charge`, once it is settled which resources stand in for others (WM-91)."""
    if price == 0:
        return
    paid = goods.spend(state.sides[side].stock, price)
    if state.watched:
        events.paid(state, side, paid)
    wild = goods.count(price, goods.ANY)
    if wild:
        state.push(Step(steps.PAY, side, count=wild))


def shortfall(state: Canyon, side: i64, price: i64) -> i64:
    """How many resources a player lacks for a price, paid in the best way."""
    stock = state.sides[side].stock
    least = goods.shortfall(stock, price)
    script = state.box.script
    if script is not None and least:
        for way in script.ways(state, side, price):
            least = min(least, goods.shortfall(stock, way))
    return least


def affords(state: Canyon, side: i64, price: i64) -> bool:
    return shortfall(state, side, price) == 0


def price_of(state: Canyon, side: i64, tile: i64, dock: i64) -> i64:
    """What a machine or an upgrade costs a player at a dock, or through an effect (dock NONE)."""
    box = state.box
    piece = box.tiles[tile]
    price = piece.price
    if dock != NONE:
        price += box.docks[dock].prices[0]
    elif piece.kind == pieces.MACHINE:
        price = box.machine_prices[piece.pile]
    script = box.script
    if script is not None:
        price = script.figure(state, side, "price", price, tile)
    return price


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
            if shortfall(state, side, price_of(state, side, tile, dock)) <= unpaid:
                found.append(tile)
    return found
