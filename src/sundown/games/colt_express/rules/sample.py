# Compiled by mypyc.
"""Deals a world that fits what one seat knows: other hands, face-down cards and purses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import any_of, bit, copied, count_bits, has, lowest, put
from sundown.core.errors import PositionError
from sundown.games.colt_express.rules import loot
from sundown.games.colt_express.rules import piles as decks
from sundown.games.colt_express.rules.cards import (
    ACTION_CARDS,
    any_card,
    barred_of,
    card_of,
    is_face_down,
    is_hidden_by,
    one,
    size,
    some_cards,
)
from sundown.games.colt_express.rules.pieces import BANK, BOARDING, PICKING, SUPPLY, is_sealed

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

# Play needs a few tries at most. Only a made-up position can need more than this.
MOST_TRIES: Final = 50_000
UNKNOWN: Final = -1
OPEN: Final = 255  # The token or grade of a purse that nobody has seen yet.
_MOST_BYTES: Final = (1 << 13) - 1  # More than any trail needs.
_BLANK: Final = bytearray([OPEN]) * _MOST_BYTES
_PLACE: Final = 0
_TOKEN: Final = 1
_MOVED: Final = 2


def redeal(s: Heist, seat: i64) -> None:
    pile = s.pile
    first: i64 = len(pile)  # The face-down cards lie from here up to `end`.
    end: i64 = 0
    for at in range(i64(len(pile))):
        if is_face_down(pile[at]):
            first = min(first, at)
            end = at + 1
    for player in range(s.setup.ring):
        if player != seat:
            _redeal_cards(s, player, first, end)
            _redeal_choice(s, player)
    eyes = loot.PUBLIC if seat < 0 else loot.PUBLIC | bit(seat)
    for _ in range(MOST_TRIES):
        if _redeal_purses(s, eyes):
            return
    raise PositionError("the position's purse_trail is too unlikely to deal another world from")


def _redeal_cards(s: Heist, seat: i64, first: i64, end: i64) -> None:
    player = s.seats[seat]
    hidden = decks.face_down_between(s, seat, first, end)
    unseen = player.hand + hidden
    if not unseen:
        return
    pool = unseen + player.deck
    clean = max(player.clean, size(hidden)) - size(player.sure & ACTION_CARDS)
    for _ in range(MOST_TRIES):
        dealt = player.sure + some_cards((pool - player.sure) & ACTION_CARDS, clean, s.rng)
        dealt += some_cards(pool - dealt, size(unseen) - size(dealt), s.rng)
        hand = _lay_face_down(s, seat, dealt, first, end) if hidden else dealt
        if hand != UNKNOWN:
            player.hand = hand
            player.deck = pool - dealt
            return
    raise PositionError("the position's hidden cards are too unlikely to deal another world from")


def _lay_face_down(s: Heist, seat: i64, hand: i64, first: i64, end: i64) -> i64:
    """Fill the player's face-down cards from a hand. Returns the rest, or UNKNOWN on a misfit."""
    for at in range(first, end):
        entry: i64 = s.pile[at]
        if is_hidden_by(entry, seat):
            card = any_card(hand & ACTION_CARDS, s.rng)
            if has(barred_of(entry), card):
                return UNKNOWN
            hand -= one(card)
            put(s.pile, at, entry - card_of(entry) + card)
    return hand


def _redeal_choice(s: Heist, seat: i64) -> None:
    player = s.seats[seat]
    player.choice = 0
    if not is_sealed(s.phase) or seat == s.players or has(s.waiting, seat):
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


def _at(row: i64, column: i64) -> i64:
    return (3 * row + column) & _MOST_BYTES  # The mask spares a check.


@final
@mypyc_attr(acyclic=True)
class _Purses:
    """The purses that a trail brings into play. Each is open until it is matched with a token."""

    def __init__(self, s: Heist) -> None:
        self.rng: Final = s.rng
        self.setup: Final = s.setup
        self.grades: Final = s.setup.grades
        self.bag = bit(len(s.setup.supplied)) - 1  # The ranks of the tokens not yet matched.
        self.ransom: i64 = -1  # The last token to leave the bank.
        self.count: i64 = 0
        self.moves: i64 = 0  # The legs that brought no new purse.
        # Three bytes a row: a purse's place, its token, and the purse of a move.
        self.rows: Final = _BLANK[0 : 3 * len(s.purse_trail)]

    def follow(self, entry: i64, eyes: i64) -> bool:
        source = loot.source_of(entry)
        seen = loot.grade_of(entry) if loot.seen_of(entry) & eyes else OPEN
        purse = self.count
        if source >= SUPPLY:
            self.count += 1
            if source == BANK:
                self.ransom = self.setup.homes.index(BANK, self.ransom + 1)
                self.rows[_at(purse, _TOKEN)] = self.ransom
        else:
            purse = self.cheapest(source) if loot.is_cheapest(entry) else self.likely(source, seen)
            if purse == UNKNOWN:
                return False
            self.rows[_at(self.moves, _MOVED)] = purse
            self.moves += 1
        self.rows[_at(purse, _PLACE)] = loot.target_of(entry)
        return seen == OPEN or self.fits(purse, seen)

    def grade(self, purse: i64) -> i64:
        token: i64 = self.rows[_at(purse, _TOKEN)]
        return OPEN if token == OPEN else self.grades[token & 127]

    def left_of(self, grade: i64) -> i64:
        """The ranks in the bag that have that grade."""
        starts = self.setup.grade_starts
        return self.bag & (bit(starts[grade + 1]) - bit(starts[grade]))

    def fits(self, purse: i64, grade: i64) -> bool:
        """Whether the purse has that grade. An open one gets it, if there is a token left."""
        own = self.grade(purse)
        if own != OPEN:
            return own == grade
        left = self.left_of(grade)
        if left:
            self.rows[_at(purse, _TOKEN)] = self.take(lowest(left))
        return left != 0

    def take(self, rank: i64) -> i64:
        self.bag -= bit(rank)
        return self.setup.supplied[rank & 63]

    def token(self, purse: i64) -> i64:
        """An open purse gets a random one."""
        token: i64 = self.rows[_at(purse, _TOKEN)]
        if token == OPEN:
            token = self.rows[_at(purse, _TOKEN)] = self.take(any_of(self.bag, self.rng))
        return token

    def next_at(self, place: i64, purse: i64) -> i64:
        """The first purse there after this one, or else `count`."""
        purse += 1
        while purse < self.count and i64(self.rows[_at(purse, _PLACE)]) != place:
            purse += 1
        return purse

    def likely(self, source: i64, seen: i64) -> i64:
        """A purse at the source, each as likely as it is to have the grade that was seen."""
        total: i64 = 0
        chosen: i64 = UNKNOWN
        purse = self.next_at(source, UNKNOWN)
        while purse < self.count:
            weight = 1 if seen == OPEN else self.weight(purse, seen)
            total += weight
            chosen += (purse - chosen) * i64(self.rng.below(total) < weight)
            purse = self.next_at(source, purse)
        return chosen

    def weight(self, purse: i64, grade: i64) -> i64:
        own = self.grade(purse)
        if own == OPEN:
            return count_bits(self.left_of(grade))
        return max(count_bits(self.bag), 1) * i64(own == grade)

    def cheapest(self, source: i64) -> i64:
        chosen: i64 = UNKNOWN
        purse = self.next_at(source, UNKNOWN)
        while purse < self.count:
            if chosen == UNKNOWN or self.token(purse) < self.token(chosen):
                chosen = purse
            purse = self.next_at(source, purse)
        return chosen

    def write(self, s: Heist, eyes: i64) -> None:
        trail = s.purse_trail = s.purse_trail.copy()
        places = s.purse_places = copied(self.setup.homes)
        moves: i64 = 0
        for at in range(i64(len(trail))):
            entry: i64 = trail[at]
            purse = at - moves
            if loot.source_of(entry) < SUPPLY:
                purse = self.rows[_at(moves, _MOVED)]
                moves += 1
            token = self.token(purse)
            places[token & 127] = loot.target_of(entry)
            if not loot.seen_of(entry) & eyes:
                put(trail, at, loot.with_grade(entry, self.grades[token & 127]))
