# Compiled by mypyc.
"""The components of one game as the rules read them, and what each outlaw has."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import bit, has
from sundown.games.most_wanted.rules.actions import FIGHT, LABOR, REST, ROB
from sundown.games.most_wanted.rules.hands import KINDS


def spot(seat: i64, card: i64) -> i64:
    """Where `Town.spotted` counts that card for a seat, or for the spectator (-1)."""
    return (seat + 1) * KINDS + card


@final
class Robbery:
    def __init__(self, name: str, cards: i64, points: i64, flipped: i64, flips_at: i64) -> None:
        self.name = name
        self.cards = cards
        self.points = points
        self.flipped = flipped
        self.flips_at = flips_at

    def value(self, reshuffles: i64) -> i64:
        return self.flipped if reshuffles >= self.flips_at else self.points


@final
class Setup:
    """The pack, with each two-sided tile on its chosen side. `components.read` fills it in."""

    def __init__(self, players: i64) -> None:
        self.players = players
        self.has_sheriff = players == 2
        self.saloon = False
        self.dishonest = False
        self.shootout = False
        self.opening_duel = False
        self.cards: list[int] = []
        self.robberies: list[Robbery] = []
        self.bail: list[int] = []  # By space, the goal included.
        self.goal: i64 = 0
        self.turn_limit: i64 = 0
        self.hand: i64 = 0
        self.rest_price: i64 = 0
        self.rest_hand: i64 = 0
        self.wage: i64 = 0
        self.fight_cards: i64 = 0
        self.shootout_points: i64 = 0
        self.sheriff_draws: i64 = 0

    def tiles(self) -> list[int]:
        return [*range(ROB, ROB + len(self.robberies)), REST, LABOR, FIGHT]

    def robbery(self, tile: i64) -> Robbery:
        return self.robberies[tile - ROB]


@final
@mypyc_attr(acyclic=True)
class Outlaw:
    """A seat's pawn, bags and cards. The Sheriff has one too, for his cards alone."""

    def __init__(self, hand: list[int], played: list[int]) -> None:
        self.hand = hand  # Sorted. Picked cards stay in it until they are shown.
        self.picked: i64 = 0  # Slots of the hand.
        self.played = played  # Face up in this action, tie-break cards last.
        self.carried: i64 = 0  # At most so many of its cards date from before the last reshuffle.
        self.space: i64 = 0
        self.bags: i64 = 0
        self.missed: i64 = 0  # Turns still to miss.
        # For the itemised score.
        self.robbed: i64 = 0
        self.fought: i64 = 0
        self.retreated: i64 = 0

    def copy(self) -> Outlaw:
        twin = Outlaw(self.hand.copy(), self.played.copy())
        twin.picked = self.picked
        twin.carried = self.carried
        twin.space = self.space
        twin.bags = self.bags
        twin.missed = self.missed
        twin.robbed = self.robbed
        twin.fought = self.fought
        twin.retreated = self.retreated
        return twin

    def take(self, card: i64) -> None:
        hand = self.hand
        slot: i64 = len(hand)
        hand.append(card)
        while slot > 0 and i64(hand[slot - 1]) > card:
            hand[slot] = hand[slot - 1]
            slot -= 1
        hand[slot] = card

    def pick(self, card: i64) -> None:
        """Pick the first copy of the card that is not picked yet."""
        slot: i64 = 0
        while i64(self.hand[slot]) != card or has(self.picked, slot):
            slot += 1
        self.picked |= bit(slot)

    def pay(self, bags: i64) -> None:
        """MW-24, MW-25: a space back for each bag missing."""
        paid = min(bags, self.bags)
        back = min(bags - paid, self.space)
        self.bags -= paid
        self.space -= back
        self.retreated += back
