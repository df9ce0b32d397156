"""What cards, hands, tiles and outlaws are called."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.names import listed
from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.rules.actions import FIGHT, LABOR, REST
from sundown.games.most_wanted.rules.hands import COLOURS, RANKS, colour_of, rank_of

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town

OUTLAWS = ("Dusty", "Pearl", "Slim", "Ruby", "Tex", "Juno", "Boone", "Wren")
SHERIFF = "the Sheriff"
RANK_WORDS = ("6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace")


def name_of(town: Town, seat: int) -> str:
    return OUTLAWS[seat] if seat < town.players else SHERIFF


def names_of(town: Town, seats: int) -> str:
    return listed(name_of(town, seat) for seat in members(seats))


def tile_name(town: Town, tile: int) -> str:
    setup = town.setup
    if tile == REST:
        return "Saloon" if setup.saloon else "Church"
    if tile == LABOR:
        return "Dishonest Labor" if setup.dishonest else "Honest Labor"
    if tile == FIGHT:
        return "Shootout" if setup.shootout else "Duel"
    return setup.robbery(tile).name


@cache
def card_name(card: int) -> str:
    """As views, positions and records write it, such as `Q red`."""
    return f"{RANKS[rank_of(card)]} {COLOURS[colour_of(card)]}"


def card_names(cards: list[int]) -> list[str]:
    return list(map(card_name, cards))


@cache
def spoken(card: int) -> str:
    return f"{COLOURS[colour_of(card)]} {RANK_WORDS[rank_of(card)]}"


def ranks_of(cards: list[int], between: str = " ") -> str:
    return between.join(RANKS[rank_of(card)] for card in cards)


def telling_order(cards: list[int]) -> list[int]:
    """Sets first, then from the top down."""
    ranks = [rank_of(card) for card in cards]
    return sorted(cards, key=lambda card: (ranks.count(rank_of(card)), card), reverse=True)


def hand_name(cards: list[int]) -> str:
    """A hand of one to four cards, by its ordinary class.

    >>> hand_name([4, 5, 24, 26])
    'two pair, Queens and 7s'
    """
    words = [RANK_WORDS[rank_of(card)] for card in telling_order(cards)]
    top = words[0]
    if len(cards) == 1:
        return f"{'an' if top in ('8', 'Ace') else 'a'} {top}"
    kind = hands.class_of(hands.strength(cards, hands.EVERY_SLOT, len(cards)))
    return (
        f"{top} high",
        f"a pair of {top}s",
        f"two pair, {top}s and {words[-1]}s",
        f"three {top}s",
        f"four {top}s",
    )[kind]
