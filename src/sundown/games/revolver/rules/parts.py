"""What is printed on the components, as a pack gives it."""

from dataclasses import dataclass
from typing import Literal, get_args

from sundown.effects.faces import Face
from sundown.effects.grammar import Node
from sundown.effects.wording import Voice
from sundown.games.revolver.rules import pieces
from sundown.games.revolver.rules.packed import amount_of, side_of, word_of

Kind = Literal["firepower", "blocker", "one-shot"]
Mark = Literal[
    "moveable", "grit", "padlock", "impervious", "random", "leader", "prisoner", "prison"
]
WordName = Literal[
    "DRAW", "DISCARD", "DESTROY", "UNBLOCK", "KILL", "POWER", "GRIT", "MARKER", "BORDER", "FIRE"
]
Portrait = Literal[
    "bandit", "banker", "bruiser", "cowgirl", "doctor", "dog", "drifter", "engineer", "gambler",
    "gunslinger", "kid", "marshal", "prospector", "scout", "singer", "vaquero", "widow",
]  # fmt: skip
Thing = Literal[
    "derringer", "six-gun", "rifle", "shotgun", "gatling", "bullets", "dynamite", "nitro", "rider",
    "horse", "rocks", "pickaxe", "hourglass", "flag", "cards", "sights", "heart", "badge",
    "padlock", "strongbox", "horseshoe",
]  # fmt: skip

PORTRAITS: tuple[str, ...] = get_args(Portrait)
PICTURES: tuple[str, ...] = (*get_args(Thing), *PORTRAITS)
KINDS: tuple[Kind, ...] = get_args(Kind)
SIDES = ("Gang", "Law")
# What an effect comes from when it is no card, bandit or ambush.
OTHER_SOURCES = ("attack", "prison")
MOST = 20  # Of an effect's amount, and of most other numbers on a card.


def voice_of(side: int, owner: int | None) -> Voice:
    """For an effect of this side, on a card of that owner."""
    names = {"own": SIDES[side], "other": SIDES[pieces.opponent(side)]}
    return Voice("" if side == owner else f"the {SIDES[side]}", names, owner)


@dataclass(frozen=True)
class Word:
    """`amount` is "" for none, "n" for a count and "+n" for a number with a sign."""

    name: WordName
    amount: Literal["", "n", "+n"]
    rule: str


# In the order of their numbers in `pieces`.
WORDS = (
    Word("DRAW", "n", "RV-54"),
    Word("DISCARD", "n", "RV-55"),
    Word("DESTROY", "n", "RV-56"),
    Word("UNBLOCK", "", "RV-57"),
    Word("KILL", "", "RV-58"),
    Word("POWER", "n", "RV-59"),
    Word("GRIT", "", "RV-60"),
    Word("MARKER", "+n", "RV-61"),
    Word("BORDER", "+n", "RV-62"),
    Word("FIRE", "n", "RV-63"),
)


@dataclass(frozen=True)
class Effect:
    """A plain word that waits on the stack."""

    word: int
    side: int
    amount: int = 1

    @classmethod
    def of(cls, code: int) -> "Effect":
        return cls(word_of(code), side_of(code), amount_of(code))

    @property
    def rule(self) -> str:
        return "RV-73" if self.word == pieces.STEP else WORDS[self.word].rule

    def __str__(self) -> str:
        """As a position writes it."""
        word = WORDS[self.word]
        count = "any" if self.amount == pieces.ANY else str(self.amount)
        amount = {"": "", "n": f" {count}", "+n": f" {self.amount:+}"}[word.amount]
        return f"{SIDES[self.side]}: {word.name}{amount}"


@dataclass(frozen=True)
class Battlefield:
    name: str
    spaces: int
    defence: int = 0
    hourglasses: int = 0


@dataclass(frozen=True)
class Entry:
    """What cards, bandits and ambushes share. An ambush has no more than this."""

    id: str
    name: str
    marks: tuple[Mark, ...]
    effects: tuple[Node, ...]
    face: Face


@dataclass(frozen=True)
class Card(Entry):
    side: int
    kind: int
    copies: int
    cost: int
    firepower: int


@dataclass(frozen=True)
class Bandit(Entry):
    rating: int


@dataclass(frozen=True)
class Prison:
    name: str
    place: int
    wound: int
    draws: tuple[int, int]
    kills_if_tied: int
    kills_if_foiled: int


@dataclass(frozen=True)
class Components:
    """What is on the table with the chosen options. The prison is among the battlefields."""

    stand_in: bool
    opening_hand: int
    draws: int
    slots: int
    shift_cost: int
    border: int
    border_limit: int
    battlefields: tuple[Battlefield, ...]
    cards: tuple[Card, ...]
    bandits: tuple[Bandit, ...]
    ambushes: tuple[Entry, ...]
    prison: Prison | None

    @property
    def entries(self) -> tuple[Entry, ...]:
        """All that has effects, in the order in which effects number their sources."""
        return self.cards + self.bandits + self.ambushes

    def marked(self, mark: Mark) -> Bandit:
        return next(bandit for bandit in self.bandits if mark in bandit.marks)
