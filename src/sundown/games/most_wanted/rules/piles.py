# Compiled by mypyc.
"""Moving cards between the deck, the hands, the table and the discards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.games.most_wanted.rules.hands import KINDS
from sundown.games.most_wanted.rules.pieces import spot
from sundown.games.most_wanted.show import events

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def top_card(town: Town) -> i64:
    if not town.deck:
        _reshuffle(town)
    return town.deck.pop()


def draw_up(town: Town, seat: i64, size: i64) -> i64:
    """Returns how many cards were drawn."""
    outlaw = town.outlaws[seat]
    count = max(size - i64(len(outlaw.hand)), i64(0))
    for _ in range(count):
        outlaw.take(top_card(town))
    return count


def lay_down(town: Town, seat: i64, pile: list[int]) -> None:
    """Move the seat's picked cards to a face-up pile."""
    outlaw = town.outlaws[seat]
    hand = outlaw.hand
    count: i64 = len(hand)
    kept: i64 = 0
    for slot in range(count):
        card: i64 = hand[slot]
        if has(outlaw.picked, slot):
            pile.append(card)
            if town.spotted:
                _unspot(town, seat, card)
        else:
            hand[kept] = card
            kept += 1
    for _ in range(count - kept):
        hand.pop()
    outlaw.picked = 0
    outlaw.carried = min(outlaw.carried, kept)


def clear_table(town: Town) -> None:
    """MW-15."""
    for outlaw in town.outlaws:
        if outlaw.played:
            town.discards.extend(outlaw.played)
            outlaw.played = []
    if town.spare:
        town.discards.extend(town.spare)
        town.spare = []


def _reshuffle(town: Town) -> None:
    """MW-50, MW-51."""
    town.deck, town.discards = town.discards, town.deck
    town.rng.shuffle(town.deck)
    town.reshuffles += 1
    held = [0] * KINDS
    for outlaw in town.outlaws:
        outlaw.carried = len(outlaw.hand)
        for card in outlaw.hand:
            held[card] += 1
    town.spotted = held * (town.players + 1)
    for seat in range(town.players):
        for card in town.outlaws[seat].hand:
            town.spotted[spot(seat, card)] -= 1
    if town.watched:
        events.reshuffled(town)


def _unspot(town: Town, seat: i64, card: i64) -> None:
    """To everyone else, this may be the copy that they knew to be in a hand."""
    spotted = town.spotted
    for viewer in range(i64(-1), town.players):
        place = spot(viewer, card)
        count: i64 = spotted[place]
        if count != 0 and viewer != seat:
            spotted[place] = count - 1
