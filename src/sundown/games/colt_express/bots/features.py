# Compiled by mypyc.
"""What a seat knows, as numbers from 0 to 1. Players and bandits count from the seat's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.core.bits import has
from sundown.games.colt_express.rules import cards, loot, pieces
from sundown.games.colt_express.rules.cards import card_of, player_of, size
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit, Setup

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

CARD_KINDS: Final = cards.BULLET + 1


def _longest(setup: Setup) -> tuple[int, int]:
    """The most turns that a round can have, and the most cards that its pile can."""
    turns = plays = 0
    for card in setup.round_cards:
        covers = card.turns.count(pieces.STANDARD) if setup.teams else 0
        turns = max(turns, len(card.turns))
        plays = max(plays, len(card.turns) + card.turns.count(pieces.SPEEDING_UP) + covers)
    return turns, plays * int(setup.ring)


def layout(setup: Setup) -> list[tuple[str, int]]:
    turns, pile = _longest(setup)
    return [
        ("phase", pieces.OVER + 1),
        ("round", setup.rounds),
        ("round card", len(setup.round_cards)),
        ("past round cards", len(setup.round_cards)),
        ("turn", turns),
        ("first player", setup.ring),
        ("pairs", pieces.PAIRS * pieces.PAIRS),
        ("marshal", setup.caboose + 1),
        ("victim", setup.bandits),
        ("neutral bullets, Belle's bullets, own worth", 3),
        ("loot at each spot", setup.spots * pieces.LOOT_KINDS),
        ("each bandit: name, spot, loot, bullets, shots, hits", setup.bandits * (setup.spots + 12)),
        ("each player: hand, deck, discards", setup.ring * (2 + CARD_KINDS)),
        ("own hand, deck and sealed choice", CARD_KINDS * 3),
        ("each card still to resolve: player, card", pile * (setup.ring + CARD_KINDS)),
    ]


class _Writer:
    def __init__(self, size: int) -> None:
        self.numbers = [0.0] * size
        self.at: i64 = 0

    def mark(self, which: i64, length: i64) -> None:
        if 0 <= which < length:
            self.numbers[self.at + which] = 1.0
        self.at += length

    def share(self, count: i64, full: i64) -> None:
        if count:
            self.numbers[self.at] = min(float(count) / float(max(full, 1)), 1.0)
        self.at += 1

    def tokens(self, s: Heist, place: i64) -> None:
        self.share(loot.count(s, place, pieces.PURSE), 8)
        self.share(loot.count(s, place, pieces.JEWEL), 8)
        self.share(loot.count(s, place, pieces.STRONGBOX), 2)

    def heap(self, heap: i64) -> None:
        for card in range(cards.BULLET):
            self.share(cards.copies(heap, card), 2)
        self.share(cards.copies(heap, cards.BULLET), 16)


def _relative(s: Heist, seat: i64, player: i64) -> i64:
    """How many seats clockwise the player is. Belle stays last."""
    return player if player == s.players else (player - seat + s.players) % s.players


def features(s: Heist, seat: i64, runs: dict[str, int]) -> list[float]:
    """`runs` is what `layout` gave."""
    setup = s.setup
    out = _Writer(sum(runs.values()))
    out.mark(s.phase, runs["phase"])
    out.mark(s.round, runs["round"])
    out.mark(s.card, runs["round card"])
    for card in range(len(setup.round_cards)):
        out.share(i64(has(s.past_cards, card)), 1)
    out.mark(s.turn, runs["turn"])
    out.mark(_relative(s, seat, s.player_at(0)), setup.ring)
    for pair in range(pieces.PAIRS):
        out.mark(s.partners[pair] - pieces.TUCO if setup.teams else NOBODY, pieces.PAIRS)
    out.mark(s.marshal, setup.caboose + 1)
    bandits = _from_seat(s, seat)
    out.mark(NOBODY if s.victim == NOBODY else bandits.index(s.bandits[s.victim]), setup.bandits)
    out.share(s.neutral_bullets, setup.neutral_bullets)
    out.share(s.belle_bullets, setup.bullets_to_cancel * 2)
    worth: i64 = 0
    for slot in range(setup.team_size):
        worth += loot.worth(s, bandits[slot].pocket)
    out.share(worth, setup.strongbox * 8)
    for spot in range(setup.spots):
        out.tokens(s, spot)
    for bandit in bandits:
        out.mark(bandit.name, pieces.MOST_BANDITS)
        out.mark(bandit.spot, setup.spots)
        out.tokens(s, bandit.pocket)
        out.share(bandit.bullets, setup.bullets)
        out.share(bandit.shots, setup.bullets)
        out.share(bandit.hits, 16)
    for place in range(setup.ring):
        player = s.seats[bandits[place * setup.team_size].player]
        out.share(size(player.hand), 16)
        out.share(size(player.deck) + player.bullets_on_top, 32)
        out.heap(player.discards)
    own = s.seats[seat]
    out.heap(own.hand)
    out.heap(own.deck + cards.bullets(own.bullets_on_top))
    out.heap(own.choice)
    _pile(s, seat, out)
    return out.numbers


def _from_seat(s: Heist, seat: i64) -> list[Bandit]:
    first = seat * s.setup.team_size
    last = s.players * s.setup.team_size
    return s.bandits[first:last] + s.bandits[:first] + s.bandits[last:]


def _pile(s: Heist, seat: i64, out: _Writer) -> None:
    for entry in s.pile[s.cursor :]:
        if out.at < len(out.numbers):
            known = not cards.is_face_down(entry) or player_of(entry) == seat
            out.mark(_relative(s, seat, player_of(entry)), s.setup.ring)
            out.mark(card_of(entry) if known else NOBODY, CARD_KINDS)
