# Compiled by mypyc.
"""Deals a world that fits what one seat knows: other hands, face-down cards and purses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import copied
from sundown.core.errors import PositionError
from sundown.games.colt_express import decks, loot
from sundown.games.colt_express.cards import (
    ACTION_CARDS,
    any_card,
    barred_of,
    card_of,
    is_face_down,
    one,
    player_of,
    size,
    some_cards,
)
from sundown.games.colt_express.pieces import BANK, BOARDING, PICKING, SUPPLY, is_sealed

if TYPE_CHECKING:
    from sundown.games.colt_express.state import Heist

# Play needs a few tries at most. Only a made-up position can need more than this.
MOST_TRIES: Final = 50_000
UNKNOWN: Final = -1
OPEN: Final = 255  # The token or grade of a purse that nobody has seen yet.
_BLANK: Final = bytearray([OPEN]) * (1 << 13)  # More than any trail needs.


def redeal(s: Heist, seat: i64) -> None:
    hiding: i64 = 0
    for entry in s.pile:
        hiding |= i64(is_face_down(entry)) << player_of(entry)
    for player in range(s.setup.ring):
        if player != seat:
            _redeal_cards(s, player, decks.face_down(s, player) if (hiding >> player) & 1 else 0)
            _redeal_choice(s, player)
    eyes = loot.PUBLIC if seat < 0 else loot.PUBLIC | 1 << seat
    for _ in range(MOST_TRIES):
        if _redeal_purses(s, eyes):
            return
    raise PositionError("the position's purse_trail is too unlikely to deal another world from")


def _redeal_cards(s: Heist, seat: i64, hidden: i64) -> None:
    player = s.seats[seat]
    unseen = player.hand + hidden
    if not unseen:
        return
    pool = unseen + player.deck
    clean = max(player.clean, size(hidden)) - size(player.sure & ACTION_CARDS)
    for _ in range(MOST_TRIES):
        dealt = player.sure + some_cards((pool - player.sure) & ACTION_CARDS, clean, s.rng)
        dealt += some_cards(pool - dealt, size(unseen) - size(dealt), s.rng)
        hand = _lay_face_down(s, seat, dealt) if hidden else dealt
        if hand != UNKNOWN:
            player.hand = hand
            player.deck = pool - dealt
            return
    raise PositionError("the position's hidden cards are too unlikely to deal another world from")


def _lay_face_down(s: Heist, seat: i64, hand: i64) -> i64:
    """Fill the player's face-down cards from a hand. Returns the rest, or UNKNOWN on a misfit."""
    for at in range(len(s.pile)):
        entry: i64 = s.pile[at]
        if is_face_down(entry) and player_of(entry) == seat:
            card = any_card(hand & ACTION_CARDS, s.rng)
            if (barred_of(entry) >> card) & 1:
                return UNKNOWN
            hand -= one(card)
            s.pile[at] = entry - card_of(entry) + card
    return hand


def _redeal_choice(s: Heist, seat: i64) -> None:
    player = s.seats[seat]
    player.choice = 0
    if not is_sealed(s.phase) or seat == s.players or (s.waiting >> seat) & 1:
        return
    if s.phase == BOARDING:
        player.choice = s.rng.below(2)
    elif s.phase == PICKING:
        player.choice = one(any_card(player.deck, s.rng))
    else:
        held = player.hand & ACTION_CARDS
        player.choice = some_cards(held, s.rng.below(size(held) + 1), s.rng)


def _redeal_purses(s: Heist, eyes: i64) -> bool:
    """Walk the trail with purses whose value stays open until it is seen. False at a dead end."""
    trail = loot.trail(s)
    purses = _Purses(s)
    for entry in trail:
        if not purses.follow(entry, eyes):
            return False
    purses.write(s, eyes)
    return True


@final
@mypyc_attr(acyclic=True)
class _Purses:
    """The purses that a trail brings into play. Each is open until it is matched with a token."""

    def __init__(self, s: Heist) -> None:
        self.rng = s.rng
        self.setup = s.setup
        self.bag = bytearray(s.setup.supplied)  # The first `left` are the tokens not yet matched.
        self.left: i64 = len(self.bag)
        self.ransom: i64 = -1  # The last token to leave the bank.
        self.count: i64 = 0
        self.legs: i64 = 0
        # Three bytes a row: a purse's place, its token, and the purse that a leg moved.
        self.rows = _BLANK[0 : 3 * len(s.purse_trail)]

    def follow(self, entry: i64, eyes: i64) -> bool:
        source = loot.source_of(entry)
        seen = loot.grade_of(entry) if loot.seen_of(entry) & eyes else OPEN
        purse = self.count
        if source >= SUPPLY:
            self.count += 1
            if source == BANK:
                self.ransom = self.setup.homes.index(BANK, self.ransom + 1)
                self.rows[3 * purse + 1] = self.ransom
        else:
            purse = self.cheapest(source) if loot.is_cheapest(entry) else self.likely(source, seen)
        if purse == UNKNOWN or (seen != OPEN and not self.fits(purse, seen)):
            return False
        self.rows[3 * purse] = loot.target_of(entry)
        self.rows[3 * self.legs + 2] = purse
        self.legs += 1
        return True

    def grade(self, purse: i64) -> i64:
        token: i64 = self.rows[3 * purse + 1]
        return OPEN if token == OPEN else self.setup.grades[token]

    def fits(self, purse: i64, grade: i64) -> bool:
        """Whether the purse has that grade. An open one gets it, if there is a token left."""
        if self.grade(purse) != OPEN:
            return self.grade(purse) == grade
        for at in range(self.left):
            if self.setup.grades[self.bag[at]] == grade:
                self.match(purse, at)
                return True
        return False

    def match(self, purse: i64, at: i64) -> None:
        self.left -= 1
        self.rows[3 * purse + 1] = self.bag[at]
        self.bag[at] = self.bag[self.left]

    def token(self, purse: i64) -> i64:
        """An open purse gets a random one."""
        if self.rows[3 * purse + 1] == OPEN:
            self.match(purse, self.rng.below(self.left))
        return self.rows[3 * purse + 1]

    def likely(self, source: i64, seen: i64) -> i64:
        """A purse at the source, each as likely as it is to have the grade that was seen."""
        possible: i64 = 0
        if seen != OPEN:
            for at in range(self.left):
                possible += i64(self.setup.grades[self.bag[at]] == seen)
        total: i64 = 0
        chosen: i64 = UNKNOWN
        for purse in range(self.count):
            if self.rows[3 * purse] == source:
                weight: i64 = 1
                if seen != OPEN:
                    grade = self.grade(purse)
                    weight = possible if grade == OPEN else max(self.left, 1) * i64(grade == seen)
                total += weight
                if self.rng.below(total) < weight:
                    chosen = purse
        return chosen

    def cheapest(self, source: i64) -> i64:
        chosen: i64 = UNKNOWN
        least: i64 = OPEN
        for purse in range(self.count):
            if self.rows[3 * purse] == source and self.token(purse) < least:
                chosen = purse
                least = self.token(purse)
        return chosen

    def write(self, s: Heist, eyes: i64) -> None:
        trail = s.purse_trail
        s.purse_places = copied(self.setup.homes)
        for at in range(self.legs):
            entry: i64 = trail[at]
            purse: i64 = self.rows[3 * at + 2]
            token = self.token(purse)
            s.purse_places[token] = self.rows[3 * purse]
            if not loot.seen_of(entry) & eyes:
                trail[at] = loot.with_grade(entry, self.setup.grades[token])
