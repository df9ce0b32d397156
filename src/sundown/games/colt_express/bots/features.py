# Compiled by mypyc.
"""What a seat knows, as numbers from 0 to 1. Players and bandits count from the seat's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from sundown.core.features import Writer
from sundown.games.colt_express.rules import cards, loot, pieces
from sundown.games.colt_express.rules.cards import card_of, player_of, size
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit, Setup

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

CARD_KINDS: Final = cards.BULLET + 1


@final
class Longest:
    """The most turns that a round can have, and the most cards that its pile can."""

    def __init__(self, setup: Setup) -> None:
        turns = plays = 0
        for card in setup.round_cards:
            covers = card.turns.count(pieces.STANDARD) if setup.teams else 0
            turns = max(turns, len(card.turns))
            plays = max(plays, len(card.turns) + card.turns.count(pieces.SPEEDING_UP) + covers)
        self.turns: i64 = turns
        self.pile: i64 = plays * int(setup.ring)


def layout(setup: Setup) -> list[tuple[str, int]]:
    longest = Longest(setup)
    return [
        ("phase", pieces.OVER + 1),
        ("round", setup.rounds),
        ("round card", len(setup.round_cards)),
        ("past round cards", len(setup.round_cards)),
        ("turn", longest.turns),
        ("first player", setup.ring),
        ("pairs", pieces.PAIRS * pieces.PAIRS),
        ("marshal", setup.caboose + 1),
        ("victim", setup.bandits),
        ("neutral bullets, Belle's bullets, own worth", 3),
        ("loot at each spot", setup.spots * pieces.LOOT_KINDS),
        ("each bandit: name, spot, loot, bullets, shots, hits", setup.bandits * (setup.spots + 12)),
        ("each player: hand, deck, discards", setup.ring * (2 + CARD_KINDS)),
        ("own hand, deck and sealed choice", CARD_KINDS * 3),
        ("each card still to resolve: player, card", longest.pile * (setup.ring + CARD_KINDS)),
    ]


def _tokens(s: Heist, place: i64, out: Writer) -> None:
    out.share(loot.count(s, place, pieces.PURSE), 8)
    out.share(loot.count(s, place, pieces.JEWEL), 8)
    out.share(loot.count(s, place, pieces.STRONGBOX), 2)


def _heap(heap: i64, out: Writer) -> None:
    for card in range(i64(cards.BULLET)):
        out.share(cards.copies(heap, card), 2)
    out.share(cards.copies(heap, cards.BULLET), 16)


def _relative(s: Heist, seat: i64, player: i64) -> i64:
    """How many seats clockwise the player is. Belle stays last."""
    return player if player == s.players else (player - seat + s.players) % s.players


def write(s: Heist, seat: i64, longest: Longest, out: Writer) -> None:
    setup = s.setup
    out.one_of(s.phase, pieces.OVER + 1)
    out.one_of(s.round, setup.rounds)
    out.one_of(s.card, len(setup.round_cards))
    out.flags(s.past_cards, len(setup.round_cards))
    out.one_of(s.turn, longest.turns)
    out.one_of(_relative(s, seat, s.player_at(0)), setup.ring)
    for pair in range(pieces.PAIRS):
        out.one_of(s.partners[pair] - pieces.TUCO if setup.teams else NOBODY, pieces.PAIRS)
    out.one_of(s.marshal, setup.caboose + 1)
    bandits = _from_seat(s, seat)
    out.one_of(NOBODY if s.victim == NOBODY else bandits.index(s.bandits[s.victim]), setup.bandits)
    out.share(s.neutral_bullets, setup.neutral_bullets)
    out.share(s.belle_bullets, setup.bullets_to_cancel * 2)
    worth: i64 = 0
    for slot in range(setup.team_size):
        worth += loot.worth(s, bandits[slot].pocket)
    out.share(worth, setup.strongbox * 8)
    for spot in range(setup.spots):
        _tokens(s, spot, out)
    for bandit in bandits:
        out.one_of(bandit.name, pieces.MOST_BANDITS)
        out.one_of(bandit.spot, setup.spots)
        _tokens(s, bandit.pocket, out)
        out.share(bandit.bullets, setup.bullets)
        out.share(bandit.shots, setup.bullets)
        out.share(bandit.hits, 16)
    for place in range(setup.ring):
        player = s.seats[bandits[place * setup.team_size].player]
        out.share(size(player.hand), 16)
        out.share(size(player.deck) + player.bullets_on_top, 32)
        _heap(player.discards, out)
    own = s.seats[seat]
    _heap(own.hand, out)
    _heap(own.deck + cards.bullets(own.bullets_on_top), out)
    _heap(own.choice, out)
    _pile(s, seat, longest.pile, out)


def _from_seat(s: Heist, seat: i64) -> list[Bandit]:
    first = seat * s.setup.team_size
    last = s.players * s.setup.team_size
    return s.bandits[first:last] + s.bandits[:first] + s.bandits[last:]


def _pile(s: Heist, seat: i64, most: i64, out: Writer) -> None:
    shown = min(i64(len(s.pile)) - s.cursor, most)
    for at in range(s.cursor, s.cursor + shown):
        entry: i64 = s.pile[at]
        known = not cards.is_face_down(entry) or player_of(entry) == seat
        out.one_of(_relative(s, seat, player_of(entry)), s.setup.ring)
        out.one_of(card_of(entry) if known else NOBODY, CARD_KINDS)
    out.run((most - max(shown, 0)) * (s.setup.ring + CARD_KINDS))
