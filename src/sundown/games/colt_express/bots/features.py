# Compiled by mypyc.
"""What a seat knows, as numbers from 0 to 1. Players and bandits count from the seat's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from sundown.games.colt_express.rules import loot
from sundown.games.colt_express.rules.cards import (
    BULLET,
    ONE_BULLET,
    card_of,
    copies,
    is_face_down,
    player_of,
    size,
)
from sundown.games.colt_express.rules.pieces import (
    CARRIED,
    JEWEL,
    MOST_BANDITS,
    NOBODY,
    PHASE_WORDS,
    PURSE,
    SPEEDING_UP,
    STANDARD,
    STRONGBOX,
    TUCO,
    Bandit,
    Setup,
)

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

CARD_KINDS: Final = BULLET + 1


def _longest(setup: Setup) -> tuple[int, int]:
    """The most turns that a round can have, and the most cards that its pile can."""
    turns = plays = 0
    for card in setup.round_cards:
        covers = card.turns.count(STANDARD) if setup.teams else 0
        turns = max(turns, len(card.turns))
        plays = max(plays, len(card.turns) + card.turns.count(SPEEDING_UP) + covers)
    return turns, plays * int(setup.ring)


def layout(setup: Setup) -> list[tuple[str, int]]:
    turns, pile = _longest(setup)
    spots = (setup.caboose + 1) * 2
    return [
        ("phase", len(PHASE_WORDS)),
        ("round", setup.rounds),
        ("round card", len(setup.round_cards)),
        ("past round cards", len(setup.round_cards)),
        ("turn", turns),
        ("first player", setup.ring),
        ("pairs", 9),
        ("marshal", setup.caboose + 1),
        ("victim", setup.bandits),
        ("neutral bullets, Belle's bullets, own worth", 3),
        ("loot at each spot", spots * 3),
        ("each bandit: name, spot, loot, bullets, shots, hits", setup.bandits * (spots + 12)),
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
        self.share(loot.count(s, place, PURSE), 8)
        self.share(loot.count(s, place, JEWEL), 8)
        self.share(loot.count(s, place, STRONGBOX), 2)

    def heap(self, heap: i64) -> None:
        for card in range(BULLET):
            self.share(copies(heap, card), 2)
        self.share(copies(heap, BULLET), 16)


def _relative(s: Heist, seat: i64, player: i64) -> i64:
    """How many seats clockwise the player is. Belle stays last."""
    return player if player == s.players else (player - seat + s.players) % s.players


def features(s: Heist, seat: i64, runs: list[int]) -> list[float]:
    """`runs` are the lengths that `layout` gave."""
    setup = s.setup
    out = _Writer(sum(runs))
    out.mark(s.phase, runs[0])
    out.mark(s.round, runs[1])
    out.mark(s.card, runs[2])
    for card in range(len(setup.round_cards)):
        out.share((s.past_cards >> card) & 1, 1)
    out.mark(s.turn, runs[4])
    out.mark(_relative(s, seat, s.player_at(0)), setup.ring)
    for pair in range(3):
        out.mark(s.partners[pair] - TUCO if setup.teams else NOBODY, 3)
    out.mark(s.marshal, setup.caboose + 1)
    bandits = _from_seat(s, seat)
    out.mark(NOBODY if s.victim == NOBODY else bandits.index(s.bandits[s.victim]), setup.bandits)
    out.share(s.neutral_bullets, setup.neutral_bullets)
    out.share(s.belle_bullets, setup.bullets_to_cancel * 2)
    worth: i64 = 0
    for slot in range(setup.team_size):
        worth += loot.worth(s, CARRIED + bandits[slot].number)
    out.share(worth, setup.strongbox * 8)
    spots = (setup.caboose + 1) * 2
    for spot in range(spots):
        out.tokens(s, spot)
    for bandit in bandits:
        out.mark(bandit.name, MOST_BANDITS)
        out.mark(bandit.spot, spots)
        out.tokens(s, CARRIED + bandit.number)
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
    out.heap(own.deck + own.bullets_on_top * ONE_BULLET)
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
            known = not is_face_down(entry) or player_of(entry) == seat
            out.mark(_relative(s, seat, player_of(entry)), s.setup.ring)
            out.mark(card_of(entry) if known else NOBODY, CARD_KINDS)
