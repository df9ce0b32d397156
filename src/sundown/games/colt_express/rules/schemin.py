# Compiled by mypyc.
"""Planning: the deal, the round card's turns, and what happens to the cards left in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, has, push
from sundown.games.colt_express.rules import cards, packed, pieces, piles
from sundown.games.colt_express.rules.actions import DISCARD, DRAW, HIDE, PASS, played_card
from sundown.games.colt_express.rules.cards import one, size
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def start(s: Heist) -> None:
    """Deal, and reveal the round card (CE-17)."""
    for seat in range(s.players):
        player = s.seats[seat]
        wanted = s.setup.hand + i64(s.has_power(seat, pieces.DOC))  # CE-18, CE-54
        wanted = max(wanted - size(player.hand), 0)  # CE-96
        player.deck -= player.choice  # CE-85
        player.hand += player.choice
        player.choice = 0
        piles.draw(s, seat, wanted)
    s.card = _draw_round_card(s)
    s.phase = pieces.SCHEMIN
    if s.watched:
        events.round_began(s)


def _draw_round_card(s: Heist) -> i64:
    setup = s.setup
    if s.round + 1 == setup.rounds and not setup.intro:  # CE-13, CE-16
        return setup.ordinary_cards + s.rng.below(len(setup.round_cards) - setup.ordinary_cards)
    while True:
        card = s.rng.below(setup.ordinary_cards)
        if not has(s.past_cards, card):
            return card


def actions_in(s: Heist, kind: i64) -> i64:
    """How many actions a turn of this kind has, all players together."""
    return s.setup.ring * 2 if kind == pieces.SPEEDING_UP else s.setup.ring


def player_to_act(s: Heist, kind: i64, acted: i64) -> i64:
    if kind == pieces.SPEEDING_UP:  # CE-25, BE-16
        return s.player_at(acted // 2)
    return s.player_at(s.setup.ring - acted if kind == pieces.SWITCHING else acted)  # CE-19, CE-26


def go_on(s: Heist) -> None:
    """Ask the next player, or play Belle's card."""
    kind = s.turn_kind()
    player = player_to_act(s, kind, s.acted)
    if player < s.setup.players:
        s.waiting = bit(player)
        return
    belle = s.seats[player]
    card = cards.any_card(belle.deck, s.rng)  # BE-13, BE-14
    belle.deck -= one(card)
    push(s.pile, cards.laid(card, player, kind == pieces.TUNNEL, s.turn, 0))  # BE-15
    if s.watched:
        events.played(s)
    _next_action(s, kind)


def act(s: Heist, seat: i64, action: i64) -> None:
    kind = s.turn_kind()
    if action == DRAW:
        drawn = piles.draw(s, seat, s.setup.draw)
        if s.watched:
            events.drew(s, seat, drawn)
    elif action == PASS:
        if s.watched:
            events.no_cover(s, seat)
    else:
        card = played_card(action)
        hidden = action >= HIDE or kind == pieces.TUNNEL  # CE-23, CE-24
        _lay(s, seat, card, hidden)
        covers = (
            s.setup.teams
            and kind == pieces.STANDARD
            and cards.kind_of(card) == cards.FIRE
            and not hidden
        )
        if covers and s.phase == pieces.SCHEMIN:  # CE-86, CE-87
            # Asked even without a card to add, as silence would give the hand away.
            s.phase = pieces.COVERING
            return
    s.phase = pieces.SCHEMIN
    _next_action(s, kind)


def _lay(s: Heist, seat: i64, card: i64, hidden: bool) -> None:
    barred: i64 = 0
    if s.setup.expert:
        if hidden:
            barred = piles.note_hidden(s, seat)
        else:
            piles.note_shown(s, seat, card)
    s.seats[seat].hand -= one(card)
    push(s.pile, cards.laid(card, seat, hidden, s.turn, barred))
    if s.watched:
        events.played(s)


def _next_action(s: Heist, kind: i64) -> None:
    s.acted += 1
    if s.acted < actions_in(s, kind):
        return
    s.acted = 0
    if not s.is_last_turn(s.turn):
        s.turn += 1
        if s.watched:
            events.turn_began(s)
    elif s.setup.expert:
        s.phase = pieces.DISCARDING
        s.waiting = packed.span(0, s.players)  # CE-101
    else:
        for player in s.seats:  # CE-27
            player.deck += player.hand
            player.hand = 0
        _start_stealin(s)


def _start_stealin(s: Heist) -> None:
    s.phase = pieces.STEALIN
    s.turn = 0
    if s.watched:
        events.stealin_began(s)


def discard(s: Heist, seat: i64, action: i64) -> None:
    if action == PASS:
        s.waiting -= bit(seat)
        if s.watched:
            events.sealed(s, seat)
    else:
        s.seats[seat].choice += one(action - DISCARD)


def show_discards(s: Heist) -> None:
    for seat in range(s.players):
        player = s.seats[seat]
        gone = player.choice + player.hand - cards.action_cards(player.hand)  # CE-93
        for card in cards.cards_in(player.choice):
            piles.note_shown(s, seat, card)
        player.choice = 0
        player.hand -= gone
        player.discards += gone
        player.known_cards = cards.action_cards(player.known_cards)
        player.known_actions = size(player.hand + piles.face_down(s, seat))
        if s.watched:
            events.discarded(s, seat, gone)
    _start_stealin(s)
