# Compiled by mypyc.
"""Planning: the deal, the round card's turns, and what happens to the cards left in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import bit, has, push
from sundown.games.colt_express.rules import piles as decks
from sundown.games.colt_express.rules.actions import DISCARD, DRAW, HIDE, PASS, PLAY
from sundown.games.colt_express.rules.cards import (
    ACTION_CARDS,
    FIRE,
    any_card,
    cards_in,
    kind_of,
    kinds,
    laid,
    one,
    size,
)
from sundown.games.colt_express.rules.pieces import (
    COVERING,
    DISCARDING,
    DOC,
    GHOST,
    SCHEMIN,
    SPEEDING_UP,
    STANDARD,
    STEALIN,
    SWITCHING,
    TUNNEL,
)
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def start(s: Heist) -> None:
    """Deal, and reveal the round card (CE-17)."""
    for seat in range(s.players):
        player = s.seats[seat]
        wanted = s.setup.hand + i64(s.has_power(seat, DOC))  # CE-18, CE-54
        wanted = max(wanted - size(player.hand), 0)  # CE-96
        player.deck -= player.choice  # CE-85
        player.hand += player.choice
        player.choice = 0
        decks.draw(s, seat, wanted)
    s.card = _draw_round_card(s)
    s.phase = SCHEMIN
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


def turn_kind(s: Heist) -> i64:
    return ((s.turn_kinds >> (3 * s.turn & 63)) & 7) - 1


def actions_in(s: Heist, kind: i64) -> i64:
    """How many actions a turn of this kind has, all players together."""
    return s.setup.ring * 2 if kind == SPEEDING_UP else s.setup.ring


def player_to_act(s: Heist, kind: i64, acted: i64) -> i64:
    if kind == SPEEDING_UP:  # CE-25, BE-16
        return s.player_at(acted >> 1)
    return s.player_at(s.setup.ring - acted if kind == SWITCHING else acted)  # CE-19, CE-26


def go_on(s: Heist) -> None:
    """Ask the next player, or play Belle's card."""
    kind = turn_kind(s)
    player = player_to_act(s, kind, s.acted)
    if player < s.setup.players:
        s.waiting = bit(player)
        return
    belle = s.seats[player]
    card = any_card(belle.deck, s.rng)  # BE-13, BE-14
    belle.deck -= one(card)
    push(s.pile, laid(card, player, kind == TUNNEL, s.turn, 0))  # BE-15
    if s.watched:
        events.played(s)
    _next_action(s, kind)


def plays(s: Heist, seat: i64) -> i64:
    held = kinds(s.seats[seat].hand)  # CE-21
    legal = held << PLAY | 1 << DRAW  # CE-20, CE-22
    if s.turn == 0 and turn_kind(s) != TUNNEL:
        legal |= i64(s.has_power(seat, GHOST)) * held << HIDE  # CE-53, CE-88
    return legal


def act(s: Heist, seat: i64, action: i64) -> None:
    kind = turn_kind(s)
    if action == DRAW:
        drawn = decks.draw(s, seat, s.setup.draw)
        if s.watched:
            events.drew(s, seat, drawn)
    elif action == PASS:
        if s.watched:
            events.no_cover(s, seat)
    else:
        card = action - HIDE if action >= HIDE else action - PLAY
        hidden = action >= HIDE or kind == TUNNEL  # CE-23, CE-24
        _lay(s, seat, card, hidden)
        covers = s.setup.teams and kind == STANDARD and kind_of(card) == FIRE and not hidden
        if covers and s.phase == SCHEMIN:  # CE-86, CE-87
            # Asked even without a card to add, as silence would give the hand away.
            s.phase = COVERING
            return
    s.phase = SCHEMIN
    _next_action(s, kind)


def _lay(s: Heist, seat: i64, card: i64, hidden: bool) -> None:
    barred: i64 = 0
    if s.setup.expert:
        if hidden:
            barred = decks.note_hidden(s, seat)
        else:
            decks.note_shown(s, seat, card)
    s.seats[seat].hand -= one(card)
    push(s.pile, laid(card, seat, hidden, s.turn, barred))
    if s.watched:
        events.played(s)


def _next_action(s: Heist, kind: i64) -> None:
    s.acted += 1
    if s.acted < actions_in(s, kind):
        return
    s.acted = 0
    if s.turn_kinds >> (3 * (s.turn + 1) & 63):
        s.turn += 1
        if s.watched:
            events.turn_began(s)
    elif s.setup.expert:
        s.phase = DISCARDING
        s.waiting = bit(s.players) - 1  # CE-101
    else:
        for player in s.seats:  # CE-27
            player.deck += player.hand
            player.hand = 0
        _start_stealin(s)


def _start_stealin(s: Heist) -> None:
    s.phase = STEALIN
    s.turn = 0
    if s.watched:
        events.stealin_began(s)


def discards(s: Heist, seat: i64) -> i64:
    player = s.seats[seat]
    return kinds(player.hand - player.choice) << DISCARD | 1 << PASS


def discard(s: Heist, seat: i64, action: i64) -> None:
    if action == PASS:
        s.waiting &= ~bit(seat)
        if s.watched:
            events.sealed(s, seat)
    else:
        s.seats[seat].choice += one(action - DISCARD)


def show_discards(s: Heist) -> None:
    for seat in range(s.players):
        player = s.seats[seat]
        gone = player.choice + (player.hand & ~ACTION_CARDS)  # CE-93
        for card in cards_in(player.choice):
            decks.note_shown(s, seat, card)
        player.choice = 0
        player.hand -= gone
        player.discards += gone
        player.sure &= ACTION_CARDS
        player.clean = size(player.hand + decks.face_down(s, seat))
        if s.watched:
            events.discarded(s, seat, gone)
    _start_stealin(s)
