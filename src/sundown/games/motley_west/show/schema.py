"""The shapes of views, events and action details, from which the page's types are generated."""

from typing import Literal, NotRequired

from sundown.core.schema import Happening, TypedDict
from sundown.games.motley_west.rules.cards import Item, Pattern
from sundown.games.motley_west.rules.pieces import Phase


class Colour(TypedDict):
    name: str
    paint: str
    pattern: Pattern


class Top(TypedDict):
    seat: int
    text: str


class OutlawFace(Top):
    kind: Literal["outlaw"]
    hat: Colour
    scarf: Colour
    armed: bool
    look: int


class BountyFace(Top):
    kind: Literal["bounty"]
    item: Item
    colour: Colour | None
    reward: int


class Glimpse(TypedDict):
    """All that shows only briefly. Nothing else in a view tells a face."""

    ms: int
    faces: list[OutlawFace | BountyFace]
    why: NotRequired[str]
    rule: NotRequired[str]


class Outcome(TypedDict):
    match: bool
    points: int


class Player(TypedDict):
    name: str
    stack: int
    pile: int
    fame: int
    lock: int
    arrests: int
    points: int


class View(TypedDict):
    phase: Phase
    serial: int
    ms: int | None
    cards_left: int
    pot: int
    revealer: int
    caller: int | None
    named: list[int]
    verdict: Outcome | None
    seats: list[Player]
    glimpse: Glimpse | None


class HitOrWait(TypedDict):
    kind: Literal["hit", "wait"]


class NamePiles(TypedDict):
    kind: Literal["name"]
    seats: list[int]


Details = HitOrWait | NamePiles


class BySeat(Happening):
    seat: int


StepKind = Literal["deal", "reveal", "unlock", "time-out", "fine", "lock"]


class Step(BySeat):
    kind: StepKind


class Freeze(BySeat):
    kind: Literal["freeze"]
    ms: int


class Verdict(BySeat):
    kind: Literal["verdict"]
    named: list[int]
    match: bool


class Arrest(BySeat):
    kind: Literal["arrest"]
    points: int


class Pot(BySeat):
    kind: Literal["pot"]
    tokens: int


class Chain(Happening):
    kind: Literal["chain"]
    exposed: list[int]


class End(Happening):
    kind: Literal["end"]


Event = Step | Freeze | Verdict | Arrest | Pot | Chain | End
