# Compiled by mypyc.
"""The words of the game as small numbers, and the objects that a state is made of."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

NOBODY: Final = -1

GHOST: Final = 0
DOC: Final = 1
BELLE: Final = 2
TUCO: Final = 3
DJANGO: Final = 4
CHEYENNE: Final = 5

PURSE: Final = 0
JEWEL: Final = 1
STRONGBOX: Final = 2
LOOT_KINDS: Final = 3
LOOT_WORDS: Final = ("purse", "jewel", "strongbox")

MOST_ROUNDS: Final = 10
MOST_CARS: Final = 7
MOST_BANDITS: Final = 6
PAIRS: Final = 3  # In a team game, those of Ghost, Doc and Belle.

# Loot lies at a place: a spot (see `spots.py`), or one of these.
CARRIED: Final = 14  # + bandit
SUPPLY: Final = 20
BANK: Final = 21  # Ransoms come from outside the supply (CE-69).
PLACES: Final = 22

STANDARD: Final = 0
TUNNEL: Final = 1
SPEEDING_UP: Final = 2
SWITCHING: Final = 3
TURN_LETTERS: Final = "STDW"

NO_EVENT: Final = 0
ANGRY_MARSHAL: Final = 1
SWIVEL_ARM: Final = 2
BRAKING: Final = 3
TAKE_IT_ALL: Final = 4
REBELLION: Final = 5
PICKPOCKETING: Final = 6
MARSHALS_REVENGE: Final = 7
HOSTAGE_TAKING: Final = 8

PAIRING: Final = 0
BOARDING: Final = 1
PICKING: Final = 2
SCHEMIN: Final = 3
COVERING: Final = 4
DISCARDING: Final = 5
STEALIN: Final = 6
PUNCH_LOOT: Final = 7
PUNCH_WAY: Final = 8
POCKETING: Final = 9
OVER: Final = 10


def is_sealed(phase: i64) -> bool:
    """Whether the players of this phase choose in secret and at once."""
    return phase in (BOARDING, PICKING, DISCARDING)


@final
class RoundCard:
    def __init__(self, name: str, turns: list[int], event: i64) -> None:
        self.name = name
        self.turns = turns
        self.event = event


@final
class Wagon:
    def __init__(self, name: str, purses: i64, jewels: i64) -> None:
        self.name = name
        self.purses = purses
        self.jewels = jewels


def _seating(first: int, players: int, ring: int) -> bytes:
    """The players clockwise from the opening seat, with Belle last, lap after lap."""
    lap = [(first + place) % players if place < players else place for place in range(ring)]
    return bytes(lap * (MOST_ROUNDS + 1))


@final
class Setup:
    """The options and components, as the rules need them. `formats/components.py` fills it in."""

    def __init__(self, players: i64, belle: bool, teams: bool, expert: bool, intro: bool) -> None:
        self.players = players
        self.belle = belle
        self.teams = teams
        self.expert = expert
        self.intro = intro
        # Belle is the player and the bandit after the last seat's.
        self.ring: i64 = players + 1 if belle else players
        self.seatings: Final = [_seating(first, players, self.ring) for first in range(players)]
        self.team_size: i64 = 2 if teams else 1
        self.bandits: i64 = self.ring * self.team_size
        self.caboose: i64 = max(players + 1 if teams else self.ring, 3)  # CE-8, CE-78, BE-4, BE-12
        self.spots: i64 = (self.caboose + 1) * 2
        self.rounds: i64 = 0
        self.hand: i64 = 0
        self.draw: i64 = 0
        self.bullets: i64 = 0
        self.neutral_bullets: i64 = 0
        self.gunslinger: i64 = 0
        self.jewel: i64 = 0
        self.strongbox: i64 = 0
        self.strongboxes: i64 = 0
        self.deck: i64 = 0
        self.belle_deck: i64 = 0
        self.belle_jewels: i64 = 0
        self.belle_jewels_per_wagon: i64 = 0
        self.bullets_to_cancel: i64 = 0
        self.wagons: list[Wagon] = []
        self.round_cards: list[RoundCard] = []
        self.ordinary_cards: i64 = 0  # The station cards come after these.
        # A purse's grade indexes `values`, which ascend. Purses are numbered by grade.
        self.values: list[int] = []
        self.grades = b""
        self.homes = bytearray()
        self.supplied = b""  # The purses whose home is the supply. An index of it is a rank.
        self.grade_starts = b""  # The first rank of each grade, and then one past the last.
        self.starting_grade: i64 = 0
        self.starters: i64 = 0  # Those of `supplied` that the bandits begin with, as a mask.
        self.ransom_grade: i64 = 0
        self.mean_purse: i64 = 0


@final
@mypyc_attr(acyclic=True)
class Bandit:
    def __init__(self, number: i64, player: i64, bullets: i64) -> None:
        self.number = number
        self.player = player
        self.pocket: i64 = CARRIED + number  # The place of the loot that the bandit carries.
        self.name: i64 = NOBODY
        self.power: i64 = NOBODY
        self.spot: i64 = NOBODY
        self.bullets = bullets
        self.shots: i64 = 0  # At other players' bandits (CE-91).
        self.hits: i64 = 0

    def copy(self) -> Bandit:
        twin = Bandit(self.number, self.player, self.bullets)
        twin.name = self.name
        twin.power = self.power
        twin.spot = self.spot
        twin.shots = self.shots
        twin.hits = self.hits
        return twin


@final
@mypyc_attr(acyclic=True)
class Player:
    """A seat's cards, or Belle's. See `cards.py` for heaps."""

    def __init__(self, deck: i64) -> None:
        self.deck = deck
        self.hand: i64 = 0
        self.choice: i64 = 0  # Sealed: a heap, or the slot of the bandit who takes the caboose.
        # The expert variant only. The last two are what everyone can work out about the hand and
        # the face-down cards together: cards that are among them, and how many are not bullets.
        self.discards: i64 = 0
        self.bullets_on_top: i64 = 0
        self.known_cards: i64 = 0
        self.known_actions: i64 = 0

    def copy(self) -> Player:
        twin = Player(self.deck)
        twin.hand = self.hand
        twin.choice = self.choice
        twin.discards = self.discards
        twin.bullets_on_top = self.bullets_on_top
        twin.known_cards = self.known_cards
        twin.known_actions = self.known_actions
        return twin
