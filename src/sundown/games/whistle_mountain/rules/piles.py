# Compiled by mypyc.
"""Taking from the markets, the stacks and the deck, and filling them again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import pieces
from sundown.games.whistle_mountain.rules.side import minus, plus
from sundown.games.whistle_mountain.show import events

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def take_from_market(state: Canyon, tile: i64) -> None:
    market = state.box.tiles[tile].pile
    state.markets[market] = minus(state.markets[market], tile)


def refill(state: Canyon, market: i64) -> None:
    """At once (WM-32), but against the Outlaws only when it is empty (OU-13)."""
    shown = state.markets[market]
    pile = state.piles[market]
    wanted = min(int(state.box.market_size) - len(shown), len(pile))
    if wanted <= 0 or (state.box.solo and shown):
        return
    new = pile[len(pile) - wanted :]
    state.markets[market] = shown + new
    state.piles[market] = pile[: len(pile) - wanted]
    if state.watched:
        events.refilled(state, market, new)


def acquire(state: Canyon, side: i64, tile: i64) -> None:
    """Move a machine to a player's supply, or an upgrade to anyone's board."""
    piece = state.box.tiles[tile]
    if tile not in state.markets[piece.pile]:
        return
    take_from_market(state, tile)
    owner = state.sides[side]
    if piece.kind == pieces.UPGRADE:
        owner.upgrades = plus(owner.upgrades, tile)
    else:
        owner.supply = plus(owner.supply, tile)
    if state.watched:
        events.acquired(state, side, tile)
    refill(state, piece.pile)


def lift_scaffold(state: Canyon, shape: i64) -> i64:
    """Take the top tile off a stack."""
    stack = state.stacks[shape]
    state.stacks[shape] = stack[:-1]
    return stack[-1]


def take_scaffold(state: Canyon, side: i64, shape: i64) -> None:
    tile = lift_scaffold(state, shape)
    state.sides[side].supply = plus(state.sides[side].supply, tile)
    if state.watched:
        events.took_scaffold(state, side, tile)


def scaffolds_left(state: Canyon) -> i64:
    left: i64 = 0
    for stack in state.stacks:
        left += len(stack)
    return left


def draw(state: Canyon, side: i64, wanted: i64) -> None:
    """Draw what is there, shuffling the discards when the deck is empty (WM-31)."""
    owner = state.sides[side]
    cards: list[int] = []
    while len(cards) < wanted and (state.deck or state.discards):
        if not state.deck:
            _reshuffle(state)
        card = state.deck[-1]
        state.deck = state.deck[:-1]
        owner.hand = plus(owner.hand, card)
        owner.drawn = plus(owner.drawn, card)
        cards.append(card)
    if state.watched and cards:
        events.drew(state, side, cards)


def _reshuffle(state: Canyon) -> None:
    state.shuffled = sorted(state.discards)
    state.deck = state.shuffled.copy()
    state.rng.shuffle(state.deck)
    state.discards = []
    for side in state.sides:
        side.drawn = []
    if state.watched:
        events.reshuffled(state)
