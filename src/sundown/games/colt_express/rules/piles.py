# Compiled by mypyc.
"""Drawing cards and getting them back, and what the expert variant's discards give away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.games.colt_express.rules import cards, packed
from sundown.games.colt_express.rules.cards import card_of, one, size
from sundown.games.colt_express.rules.pieces import Player
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def draw(s: Heist, seat: i64, count: i64) -> i64:
    """Draw up to `count` cards into the hand (CE-22), and return them as a heap."""
    player = s.seats[seat]
    before = player.hand
    on_top = min(count, player.bullets_on_top)  # CE-95
    player.bullets_on_top -= on_top
    player.hand += cards.bullets(on_top)
    player.known_cards += cards.bullets(on_top)
    _take(player, cards.some_cards(player.deck, count - on_top, s.rng))
    if player.discards and size(player.hand - before) < count:  # CE-97
        # With the deck gone, what the discards and the table do not show must be in the hand.
        player.known_cards = player.hand + face_down(s, seat)
        player.known_actions = size(cards.action_cards(player.known_cards))
        player.deck = player.discards
        player.discards = 0
        if s.watched:
            events.reshuffled(s, seat)
        _take(player, cards.some_cards(player.deck, count - size(player.hand - before), s.rng))
    return player.hand - before


def _take(player: Player, heap: i64) -> None:
    player.deck -= heap
    player.hand += heap


def face_down(s: Heist, seat: i64) -> i64:
    """The heap of a player's hidden cards in the common pile."""
    return face_down_between(s, seat, 0, len(s.pile))


def face_down_between(s: Heist, seat: i64, first: i64, end: i64) -> i64:
    heap: i64 = 0
    for at in range(first, end):
        entry: i64 = s.pile[at]
        heap += packed.only_if(cards.is_hidden_by(entry, seat), one(card_of(entry)))
    return heap


def note_shown(s: Heist, seat: i64, card: i64) -> None:
    """One of the player's unseen action cards has been shown."""
    player = s.seats[seat]
    if cards.copies(player.known_cards, card):
        player.known_cards -= one(card)
    player.known_actions = max(
        player.known_actions - 1, size(cards.action_cards(player.known_cards))
    )


def note_hidden(s: Heist, seat: i64) -> i64:
    """A card is about to go face down. Returns the kinds that everyone knows it is not."""
    player = s.seats[seat]
    hidden = face_down(s, seat)
    unseen = player.hand + hidden
    player.known_actions = max(player.known_actions, size(hidden) + 1)
    possible = unseen if unseen == player.known_cards else unseen + player.deck
    return packed.without(packed.span(0, cards.PLAYABLE), cards.kinds(possible))


def put_back(s: Heist, seat: i64, card: i64) -> None:
    """A card has resolved (CE-28, CE-94, BE-18)."""
    if s.setup.expert and seat < s.players:
        s.seats[seat].discards += one(card)
    else:
        s.seats[seat].deck += one(card)
