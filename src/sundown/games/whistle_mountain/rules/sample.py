# Compiled by mypyc.
"""Deals a world that agrees with all that one seat knows (WM-16, OU-66)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.whistle_mountain.rules import choices, pieces, steps
from sundown.games.whistle_mountain.rules.pieces import NONE

if TYPE_CHECKING:
    from sundown.games.whistle_mountain.rules.state import Canyon


def _mixed(state: Canyon, items: list[int]) -> list[int]:
    mixed = sorted(items)
    state.rng.shuffle(mixed)
    return mixed


def redeal(state: Canyon, seat: i64) -> None:
    for market in range(pieces.MARKETS):
        state.piles[market] = _mixed(state, state.piles[market])
    for shape in range(len(state.stacks)):
        stack = state.stacks[shape]
        state.stacks[shape] = _mixed(state, stack[:-1]) + stack[-1:]
    state.gang_deck = _mixed(state, state.gang_deck)
    _redeal_cards(state, seat)
    if state.ending == NONE:
        step = state.steps[-1]
        if state.looking and step.side != seat:
            hand = _mixed(state, state.sides[step.side].hand)
            state.looking = sorted(hand[: len(state.looking)])
        if step.kind in (steps.TURN, steps.CHOOSE) and step.side != seat:
            state.options = choices.options(state, step)


def _redeal_cards(state: Canyon, seat: i64) -> None:
    """The deck holds only cards that were shuffled into it, and that the seat has not drawn."""
    room = [0] * len(state.box.tiles)
    for card in state.shuffled:
        room[card] += 1
    unseen = state.deck.copy()
    for side in range(state.players):
        if side == seat:
            for card in state.sides[side].drawn:
                room[card] -= 1
        else:
            unseen += state.sides[side].hand
    deck: list[int] = []
    held: list[int] = []
    for card in _mixed(state, unseen):
        if len(deck) < len(state.deck) and room[card] > 0:
            room[card] -= 1
            deck.append(card)
        else:
            held.append(card)
    state.rng.shuffle(held)
    state.deck = deck
    for side in range(state.players):
        if side != seat:
            rival = state.sides[side]
            rival.hand = sorted([held.pop() for _ in rival.hand])
            rival.drawn = []
