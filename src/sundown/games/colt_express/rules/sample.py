# Compiled by mypyc.
"""Deals a world that fits what one seat knows: other hands, face-down cards and purses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from sundown.core.bits import any_of, bit, copied, count_bits, has, lowest, put
from sundown.core.errors import PositionError
from sundown.games.colt_express.rules import cards, loot, packed, piles, refusals
from sundown.games.colt_express.rules.cards import one, size
from sundown.games.colt_express.rules.pieces import BANK, BOARDING, PICKING, SUPPLY, is_sealed

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

# Play needs a few tries at most. Only a made-up position can need more than this.
MOST_TRIES: Final = 50_000
UNKNOWN: Final = -1
OPEN: Final = 255  # The token or grade of a purse that nobody has seen yet.
_BLANK: Final = bytearray([OPEN]) * 4096  # More than any trail needs.


def redeal(s: Heist, seat: i64) -> None:
    pile = s.pile
    first: i64 = len(pile)  # The face-down cards lie from here up to `end`.
    end: i64 = 0
    for at in range(i64(len(pile))):
        if cards.is_face_down(pile[at]):
            first = min(first, at)
            end = at + 1
    for player in range(s.setup.ring):
        if player != seat:
            _redeal_cards(s, player, first, end)
            _redeal_choice(s, player)
    eyes = packed.PUBLIC if seat < 0 else packed.PUBLIC | bit(seat)
    for _ in range(MOST_TRIES):
        if _redeal_purses(s, eyes):
            return
    raise PositionError(refusals.UNLIKELY_PURSES)


def _redeal_cards(s: Heist, seat: i64, first: i64, end: i64) -> None:
    player = s.seats[seat]
    hidden = piles.face_down_between(s, seat, first, end)
    unseen = player.hand + hidden
    if not unseen:
        return
    pool = unseen + player.deck
    playable = max(player.known_actions, size(hidden)) - size(
        cards.action_cards(player.known_cards)
    )
    for _ in range(MOST_TRIES):
        dealt = player.known_cards + cards.some_cards(
            cards.action_cards(pool - player.known_cards), playable, s.rng
        )
        dealt += cards.some_cards(pool - dealt, size(unseen) - size(dealt), s.rng)
        hand = _lay_face_down(s, seat, dealt, first, end) if hidden else dealt
        if hand != UNKNOWN:
            player.hand = hand
            player.deck = pool - dealt
            return
    raise PositionError(refusals.UNLIKELY_CARDS)


def _lay_face_down(s: Heist, seat: i64, hand: i64, first: i64, end: i64) -> i64:
    """Fill the player's face-down cards from a hand. Returns the rest, or UNKNOWN on a misfit."""
    for at in range(first, end):
        entry: i64 = s.pile[at]
        if cards.is_hidden_by(entry, seat):
            card = cards.any_card(cards.action_cards(hand), s.rng)
            if has(cards.barred_of(entry), card):
                return UNKNOWN
            hand -= one(card)
            put(s.pile, at, cards.with_card(entry, card))
    return hand


def _redeal_choice(s: Heist, seat: i64) -> None:
    player = s.seats[seat]
    player.choice = 0
    if not is_sealed(s.phase) or seat == s.players or has(s.waiting, seat):
        return
    if s.phase == BOARDING:
        player.choice = s.rng.below(2)
    elif s.phase == PICKING:
        player.choice = one(cards.any_card(player.deck, s.rng))
    else:
        held = cards.action_cards(player.hand)
        player.choice = cards.some_cards(held, s.rng.below(size(held) + 1), s.rng)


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
        self.rng: Final = s.rng
        self.setup: Final = s.setup
        self.grades: Final = s.setup.grades
        self.bag = packed.span(0, len(s.setup.supplied))  # The ranks of the tokens not yet matched.
        self.ransom: i64 = -1  # The last token to leave the bank.
        self.count: i64 = 0
        self.moves: i64 = 0  # The legs that brought no new purse.
        self.places: Final = _BLANK[0 : len(s.purse_trail)]  # Of each purse.
        self.tokens: Final = _BLANK[0 : len(s.purse_trail)]
        self.moved: Final = _BLANK[0 : len(s.purse_trail)]  # The purse of each move.

    def follow(self, entry: i64, eyes: i64) -> bool:
        source = packed.source_of(entry)
        seen = packed.grade_of(entry) if packed.seen_of(entry) & eyes else OPEN
        purse = self.count
        if source >= SUPPLY:
            self.count += 1
            if source == BANK:
                self.ransom = self.setup.homes.index(BANK, self.ransom + 1)
                self.tokens[purse] = self.ransom
        else:
            purse = (
                self.cheapest(source) if packed.is_cheapest(entry) else self.likely(source, seen)
            )
            if purse == UNKNOWN:
                return False
            self.moved[self.moves] = purse
            self.moves += 1
        self.places[purse] = packed.target_of(entry)
        return seen == OPEN or self.fits(purse, seen)

    def grade(self, purse: i64) -> i64:
        token: i64 = self.tokens[purse]
        return OPEN if token == OPEN else self.grades[token]

    def left_of(self, grade: i64) -> i64:
        """The ranks in the bag that have that grade."""
        starts = self.setup.grade_starts
        return self.bag & packed.span(starts[grade], starts[grade + 1] - starts[grade])

    def fits(self, purse: i64, grade: i64) -> bool:
        """Whether the purse has that grade. An open one gets it, if there is a token left."""
        own = self.grade(purse)
        if own != OPEN:
            return own == grade
        left = self.left_of(grade)
        if left:
            self.tokens[purse] = self.take(lowest(left))
        return left != 0

    def take(self, rank: i64) -> i64:
        self.bag -= bit(rank)
        return self.setup.supplied[rank]

    def token(self, purse: i64) -> i64:
        """An open purse gets a random one."""
        token: i64 = self.tokens[purse]
        if token == OPEN:
            token = self.tokens[purse] = self.take(any_of(self.bag, self.rng))
        return token

    def next_at(self, place: i64, purse: i64) -> i64:
        """The first purse there after this one, or else `count`."""
        purse += 1
        while purse < self.count and i64(self.places[purse]) != place:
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
            if self.rng.below(total) < weight:
                chosen = purse
            purse = self.next_at(source, purse)
        return chosen

    def weight(self, purse: i64, grade: i64) -> i64:
        own = self.grade(purse)
        if own == OPEN:
            return count_bits(self.left_of(grade))
        return max(count_bits(self.bag), 1) if own == grade else 0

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
            if packed.source_of(entry) < SUPPLY:
                purse = self.moved[moves]
                moves += 1
            token = self.token(purse)
            places[token] = packed.target_of(entry)
            if not packed.seen_of(entry) & eyes:
                put(trail, at, packed.with_grade(entry, self.grades[token]))
