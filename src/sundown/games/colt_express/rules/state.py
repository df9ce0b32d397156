# Compiled by mypyc.
"""The state of a train robbery."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, SupportsIndex, final

from mypy_extensions import i64

from sundown.core.bits import any_of, has, members
from sundown.core.rng import Rng
from sundown.core.state import State
from sundown.games.colt_express.rules import (
    actions,
    choices,
    flow,
    packed,
    pieces,
    sample,
    scoring,
)
from sundown.games.colt_express.rules.cards import card_of, kind_of, player_of, slot_of
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit, Player, RoundCard, Setup

if TYPE_CHECKING:
    from sundown.core.game import Game

# `set_up` or `copy` gives a state its lists. Making empty ones first would slow every copy.
_UNSET: Final[list[Any]] = []
_NO_BYTES: Final = bytearray()


@final
class Heist(State):
    def __init__(self, game: Game[Any], setup: Setup) -> None:
        super().__init__(game, setup.players)
        self.setup: Final = setup
        self.phase: i64 = pieces.PAIRING
        self.waiting: i64 = 0  # The set of the seats that must decide.
        self.opening: i64 = 0  # The seat of the first round's First Player.
        self.round: i64 = 0
        self._card: i64 = NOBODY
        self.turn_kinds: i64 = 0  # As in the round card, but nearer to hand.
        self.past_cards: i64 = 0
        self.turn: i64 = 0
        self.acted: i64 = 0  # How many actions this turn has had.
        self.cursor: i64 = 0  # The pile's card that is resolving, or the pickpocket.
        self.choices: i64 = 0  # The actions open to the one seat that decides in public.
        self.victim: i64 = NOBODY
        self.prize: i64 = NOBODY  # The action that named what the victim drops.
        self.marshal: i64 = 0
        self.neutral_bullets: i64 = setup.neutral_bullets
        self.spare_strongboxes: i64 = setup.strongboxes - 1
        self.belle_bullets: i64 = 0
        self.wagons: list[int] = _UNSET
        self.partners: list[int] = _UNSET  # Of Ghost, Doc and Belle, in a team game.
        self.pile: list[int] = _UNSET
        self.tokens = _NO_BYTES  # These five are explained in `loot.py`.
        self.stocked: i64 = 0
        self.purse_places = _NO_BYTES
        self.purse_trail: list[int] = _UNSET
        self.shares_loot = False
        self.bandits: list[Bandit] = _UNSET
        self.seats: list[Player] = _UNSET

    def copy(self) -> Heist:
        twin = Heist(self.game, self.setup)
        twin.phase = self.phase
        twin.waiting = self.waiting
        twin.opening = self.opening
        twin.round = self.round
        twin._card = self._card
        twin.turn_kinds = self.turn_kinds
        twin.past_cards = self.past_cards
        twin.turn = self.turn
        twin.acted = self.acted
        twin.cursor = self.cursor
        twin.choices = self.choices
        twin.victim = self.victim
        twin.prize = self.prize
        twin.marshal = self.marshal
        twin.neutral_bullets = self.neutral_bullets
        twin.spare_strongboxes = self.spare_strongboxes
        twin.belle_bullets = self.belle_bullets
        twin.wagons = self.wagons  # Neither of these two changes after set-up.
        twin.partners = self.partners
        twin.pile = self.pile.copy()
        twin.shares_loot = self.shares_loot = True
        twin.tokens = self.tokens
        twin.stocked = self.stocked
        twin.purse_places = self.purse_places
        twin.purse_trail = self.purse_trail
        twin.bandits = [bandit.copy() for bandit in self.bandits]
        twin.seats = [player.copy() for player in self.seats]
        return twin

    @property
    def card(self) -> i64:
        """The round card. The next is drawn only when it is needed."""
        return self._card

    @card.setter
    def card(self, card: i64) -> None:
        self._card = card
        self.turn_kinds = 0 if card == NOBODY else packed.packed_turns(self.round_card().turns)

    def round_card(self) -> RoundCard:
        return self.setup.round_cards[self.card]

    def turn_kind(self) -> i64:
        return packed.turn_at(self.turn_kinds, self.turn)

    def is_last_turn(self, turn: i64) -> bool:
        return packed.turn_at(self.turn_kinds, turn + 1) == NOBODY

    def player_at(self, place: i64) -> i64:
        """Who sits so many places clockwise from this round's First Player (CE-31, BE-6, BE-17)."""
        seating = self.setup.seatings[self.opening]
        return seating[self.round + place]  # The First Player moves on one place each round.

    def teammate(self, player: i64, slot: i64) -> Bandit:
        """A player's first bandit, or in a team game the second."""
        return self.bandits[player * self.setup.team_size + slot]

    def team(self, player: i64) -> i64:
        """The set of a player's bandits."""
        return packed.span(player * self.setup.team_size, self.setup.team_size)

    def bandit_for(self, player: i64, card: i64) -> Bandit:
        return self.teammate(player, slot_of(card))

    def resolving(self) -> i64:
        """The kind of the card that is resolving."""
        return kind_of(card_of(self.pile[self.cursor]))

    def resolver(self) -> Bandit:
        """The bandit whose card is resolving."""
        entry: i64 = self.pile[self.cursor]
        return self.bandit_for(player_of(entry), card_of(entry))

    def has_power(self, player: i64, power: i64) -> bool:
        first = player * self.setup.team_size
        last = first + self.setup.team_size - 1
        return (self.bandits[first].power == power) | (self.bandits[last].power == power)

    def is_automa(self, bandit: Bandit) -> bool:
        return bandit.player == self.setup.players

    # Python has a quicker way to call a method of the object's very own class.

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        return super().legal_actions(seat)

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        super().apply(seat, action)

    def set_up(self) -> None:
        flow.set_up(self)

    def actor_mask(self) -> i64:
        return self.waiting

    def legal(self, seat: i64) -> list[int]:
        return members(choices.legal(self, seat))

    def allows(self, seat: i64, action: i64) -> bool:
        return action < actions.NUM_ACTIONS and has(choices.legal(self, seat), action)

    def random_action(self, seat: i64, rng: Rng) -> i64:
        return any_of(choices.legal(self, seat), rng)

    def perform(self, seat: i64, action: i64) -> None:
        flow.perform(self, seat, action)

    def winner_mask(self) -> i64:
        return scoring.winners(self)

    def redeal(self, seat: i64) -> None:
        sample.redeal(self, seat)
