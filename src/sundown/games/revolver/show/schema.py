"""The shapes of views, events and action details, from which the page's types are generated."""

from typing import Literal, NotRequired

from sundown.core.schema import Happening, TypedDict
from sundown.games.revolver.rules.parts import Kind, Mark, Portrait, Thing, WordName

# These three are in the order of their numbers in `rules.pieces` and `rules.actions`.
Phase = Literal[
    "ambushes", "advance", "gate", "gang", "law", "attack", "escaped",
    "wound", "gang-draws", "law-draws", "prison-ambush", "breakout", "showdown", "clearing",
]  # fmt: skip
Outcome = Literal["untried", "freed", "tied", "foiled"]
PlainVerb = Literal["end", "confirm", "enter", "skip", "derail"]

Ending = Literal["shot", "train", "border", "gang-card", "law-card"]
Purpose = Literal["play", "shift", "bypass", "derail", "discard"]


class Entry(TypedDict):
    """What cards, bandits and ambushes share. An ambush has no more than this."""

    name: str
    marks: list[Mark]
    text: str
    words: list[WordName]
    types: NotRequired[list[str]]
    picture: NotRequired[Thing | Portrait]
    lasting: NotRequired[bool]  # Its text also matters while it is in play.


class Design(Entry):
    side: int
    kind: Kind
    cost: int
    firepower: int  # For a one-shot, what it counts as at the prison.


class Bandit(Entry):
    id: str
    rating: int


class Battlefield(TypedDict):
    name: str
    spaces: int
    defence: int
    hourglasses: int


class Prison(TypedDict):
    name: str
    place: int
    wound: int
    draws: list[int]
    kills_if_tied: int
    kills_if_foiled: int


class Box(TypedDict):
    stand_in: bool
    slots: int
    shift_cost: int
    border_limit: int
    battlefields: list[Battlefield]
    cards: dict[str, Design]
    bandits: list[Bandit]
    ambushes: dict[str, Entry]
    prison: Prison | None


class Legend(TypedDict):
    box: Box


class Marker(TypedDict):
    field: int
    space: int


class Placed(TypedDict):
    card: str | None  # None while it lies face down.
    grit: bool
    power: int
    firepower: NotRequired[int]  # Without the tokens, in a pack whose effects can change it.


class Part(TypedDict):
    name: str
    amount: int


class Field(TypedDict):
    columns: list[list[Placed]]
    totals: list[int]
    parts: list[list[Part]]  # They add up to each total, which never falls below 0.
    ambush: str | None  # "?" while it lies face down.
    fire: int
    wound: int


class Piles(TypedDict):
    hand: int
    deck: int
    reshuffled: bool


class Breakout(TypedDict):
    open: bool
    step: int | None
    passed: bool
    wounded: bool
    outcome: Outcome
    prisoner: Literal["locked", "freed", "left"]


class Scene(TypedDict):
    round: int
    phase: Phase
    marker: Marker
    border: int
    alive: list[str]
    grit: list[str]
    fields: list[Field]
    piles: list[Piles]
    gang_discard: list[str]
    law_discard: list[str]
    resolving: str | None
    derailed: bool
    prison: Breakout | None
    ending: Ending | None


class Plan(TypedDict):
    laid: list[str]
    left: list[str]


class Shift(TypedDict):
    card: str
    to: int


Paying = TypedDict(
    "Paying",
    {
        "for": Purpose,
        "card": str | None,
        "wanted": int,
        "picked": list[str],
        "saved": list[str],
        "shift": Shift | None,
    },
)


class Private(TypedDict):
    seat: int | None
    hand: list[str] | None
    laid: list[str]
    plan: Plan | None
    paying: Paying | None
    why_not: dict[str, str]
    costs: NotRequired[dict[str, int]]  # Of the hand, in a pack whose effects can change them.


class SeatView(Scene, Private):
    pass


class View(SeatView, Legend):
    pass


class PlainMove(TypedDict):
    kind: PlainVerb


class CardMove(TypedDict):
    kind: Literal["play", "lay", "pick"]
    card: str
    futile: NotRequired[bool]  # It would find no target.


class ShiftMove(TypedDict):
    kind: Literal["shift"]
    field: int
    place: int
    to: int


class TargetMove(TypedDict):
    kind: Literal["target"]
    side: int
    place: int


class BanditMove(TypedDict):
    kind: Literal["bandit", "save"]
    bandit: str


class AmbushMove(TypedDict):
    kind: Literal["ambush"]
    ambush: str


class OptionMove(TypedDict):
    """An answer to a card's question."""

    kind: Literal["option"]
    card: NotRequired[str]


Details = OptionMove | PlainMove | CardMove | ShiftMove | TargetMove | BanditMove | AmbushMove


class Deed(Happening):
    seat: int


class FromHand(Deed):
    """A deed that changes a hand. Only its owner is told the new hand."""

    hand: NotRequired[list[str]]


class Noted(Happening):
    kind: Literal["start", "advance", "fizzle", "gate", "breakout", "clear", "effect"]


class Acted(Deed):
    kind: Literal["ambushes", "reshuffle", "pass"]


class Drew(FromHand):
    kind: Literal["draw"]
    count: int
    cards: NotRequired[list[str]]


class Discarded(FromHand):
    kind: Literal["pay", "discard"]
    cards: list[str]


class Searched(FromHand):
    kind: Literal["search"]
    card: str | None


class Played(FromHand):
    kind: Literal["play"]
    card: str


class Laid(FromHand):
    kind: Literal["lay"]
    card: NotRequired[str]


Route = TypedDict("Route", {"from": int, "to": int})


class Shifted(Deed, Route):
    kind: Literal["shift"]
    card: str


class Derailed(Deed):
    kind: Literal["derail"]
    bandits: list[str]


class Ambushed(Happening):
    kind: Literal["ambush"]
    ambush: str


class AtCard(Deed):
    kind: Literal["power", "dent", "destroy", "reveal"]
    card: str
    place: int


class AtBandit(Happening):
    kind: Literal["grit", "graze", "death"]
    bandit: str


class MarkerMoved(Happening):
    kind: Literal["marker"]
    steps: int


class BorderMoved(Happening):
    kind: Literal["border"]
    change: int


class Attacked(Deed):
    kind: Literal["attack"]
    hit: bool


class Ended(Happening):
    kind: Literal["end"]
    ending: Ending


class Skipped(Deed):
    kind: Literal["skip"]
    cards: list[str]


class Entered(Deed):
    kind: Literal["enter"]
    bandit: str


class Showdown(Happening):
    kind: Literal["showdown"]
    outcome: Outcome


Event = (
    Noted | Acted | Drew | Discarded | Played | Laid | Shifted | Derailed | Ambushed | AtCard
    | AtBandit | MarkerMoved | BorderMoved | Attacked | Ended | Skipped | Entered | Showdown
    | Searched
)  # fmt: skip
