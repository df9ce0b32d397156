# Compiled by mypyc.
"""The components as numbers, and the numbers that the rules are written in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

if TYPE_CHECKING:
    from sundown.games.revolver.rules.parts import Components
    from sundown.games.revolver.rules.script import Cardplay

GANG: Final = 0
LAW: Final = 1
NONE: Final = -1

# Kinds of card
FIREPOWER: Final = 0
BLOCKER: Final = 1
ONE_SHOT: Final = 2

# Marks on a card
MOVEABLE: Final = 1
GRITTY: Final = 2
PADLOCK: Final = 4
IMPERVIOUS: Final = 8
RANDOM_COST: Final = 16
HASTENS: Final = 32  # Not written in packs: the card moves the marker on (RV-66).

# The plain effect words, in the order of `parts.WORDS`
DRAW: Final = 0
DISCARD: Final = 1
DESTROY: Final = 2
UNBLOCK: Final = 3
KILL: Final = 4
POWER: Final = 5
GRIT: Final = 6
MARKER: Final = 7
BORDER: Final = 8
FIRE: Final = 9
STEP: Final = 31  # Any other phrase of `words.py`.
LAST_SETBACK: Final = 99  # The last round in which such a pack can move the marker back (RV-74).
ANY: Final = 100  # As the amount of DESTROY: above every card's firepower.

# Where an effect came from. The cards, bandits and ambushes follow these two.
FROM_ATTACK: Final = 0
FROM_PRISON: Final = 1

# Phases. Those of the Prison Phase are its seven steps.
LAYING_AMBUSHES: Final = 0
ADVANCE: Final = 1
GATE: Final = 2
GANG_PLAY: Final = 3
LAW_PLAY: Final = 4
ATTACK: Final = 5
ESCAPED: Final = 6
WOUND: Final = 7
GANG_DRAWS: Final = 8
LAW_DRAWS: Final = 9
PRISON_AMBUSH: Final = 10
BREAKOUT: Final = 11
SHOWDOWN: Final = 12
CLEARING: Final = 13

# How the breakout went
UNTRIED: Final = 0
FREED: Final = 1
TIED: Final = 2
FOILED: Final = 3

# Endings
PLAYING: Final = 0
SHOT: Final = 1
BY_TRAIN: Final = 2
BY_BORDER: Final = 3
GANG_BY_CARD: Final = 4
LAW_BY_CARD: Final = 5


def opponent(seat: i64) -> i64:
    return LAW - seat


@final
class Masks:
    """Sets of one side's cards, with a bit for each, as in `Side.kinds`."""

    def __init__(self) -> None:
        # The action of each verb with the side's first card.
        self.play: i64 = 0
        self.lay: i64 = 0
        self.pick: i64 = 0
        self.affordable: list[int] = []  # By the size of the hand, until all are.
        self.slotted: i64 = 0  # Those that need a slot of the Gang's.
        self.hastening: i64 = 0
        self.padlocks: i64 = 0
        self.bids: i64 = 0  # Those that go face up at the prison (PR-33 to PR-37).


@final
class Pieces:
    """What the rules need of a pack. `formats.numbering` fills it in; it never changes after.

    The tables that every move reads are bytes, which compiled code indexes fastest.
    """

    def __init__(self, parts: Components) -> None:
        self.parts = parts
        self.script: Cardplay | None = None  # None if the pack has only plain words.
        self.opening_hand: i64 = parts.opening_hand
        self.draws: i64 = parts.draws
        self.slots: i64 = parts.slots
        self.shift_cost: i64 = parts.shift_cost
        self.border: i64 = parts.border
        self.border_limit: i64 = parts.border_limit

        # By battlefield. The prison, when played, is one of them.
        self.fields: i64 = len(parts.battlefields)
        self.train: i64 = self.fields - 1
        self.spaces = bytes([field.spaces for field in parts.battlefields])
        self.hourglasses = [field.hourglasses for field in parts.battlefields]
        self.defence = [field.defence for field in parts.battlefields]

        # By card: the Gang's, then the Law's.
        self.first_law_card: i64 = 0
        self.kind = b""
        self.cost = b""
        self.firepower = b""  # For a one-shot, what it counts as at the prison.
        self.marks = b""
        self.effects: list[list[int]] = []
        self.decks: list[list[int]] = []
        self.gang_masks = Masks()
        self.law_masks = Masks()

        # By bandit, and masks of bandits.
        self.rating: list[int] = []
        self.death_effects: list[list[int]] = []
        self.ranks: list[int] = []  # Those who share a rating, lowest first.
        self.gang: i64 = 0
        self.gritty: i64 = 0
        self.leader: i64 = 0
        self.prisoner: i64 = 0
        self.prisoner_has_grit = False

        # By ambush card; empty in the base game.
        self.ambush_effects: list[list[int]] = []
        self.fire: list[int] = []

        self.prison: i64 = NONE
        self.wound: i64 = 0
        self.prison_draws: list[int] = []
        self.kills_if_tied: i64 = 0
        self.kills_if_foiled: i64 = 0

        # By action, and the first action of each verb.
        self.verb = b""
        self.index = b""
        self.price = b""
        self.picks = b""  # The price, unless it is paid blindly (RV-68).
        self.first: list[int] = []

    def masks(self, seat: i64) -> Masks:
        return self.gang_masks if seat == GANG else self.law_masks

    def owner(self, card: i64) -> i64:
        return LAW if card >= self.first_law_card else GANG

    def has(self, card: i64, mark: i64) -> bool:
        marks: i64 = self.marks[card]
        return marks & mark != 0

    def action(self, verb: i64, index: i64) -> i64:
        first: i64 = self.first[verb]
        return first + index
