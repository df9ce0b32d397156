"""The shapes of views, events and action details, from which the page's types are generated.

A `player` is a seat, or Belle after the last seat. A `bandit` or `target` indexes `bandits`.
"""

from typing import Literal, NotRequired

from sundown.core.schema import Happening, TypedDict

# The order of these words is that of the numbers in `rules/pieces.py` and `rules/cards.py`.
Name = Literal["Ghost", "Doc", "Belle", "Tuco", "Django", "Cheyenne"]
LootKind = Literal["purse", "jewel", "strongbox"]
TurnKind = Literal["standard", "tunnel", "speeding-up", "switching"]
RoundEvent = Literal[
    "none", "angry-marshal", "swivel-arm", "braking", "take-it-all", "rebellion",
    "pickpocketing", "marshals-revenge", "hostage-taking",
]  # fmt: skip
Phase = Literal[
    "pairing", "boarding", "picking", "schemin", "covering", "discarding",
    "stealin", "punch-loot", "punch-way", "pickpocketing", "over",
]  # fmt: skip
CardKind = Literal["move", "floor", "fire", "rob", "punch", "marshal", "charm", "theft", "bullet"]

Spot = str  # `i2` is inside car 2, and `r2` its roof.


class Face(TypedDict):
    card: CardKind
    bandit: int


class HiddenCard(Face):
    index: int


class PileCard(TypedDict):
    player: int
    turn: int
    card: CardKind | None
    bandit: int | None


class Loot(TypedDict):
    purse: int
    jewel: int
    strongbox: int


class Car(TypedDict):
    inside: Loot
    roof: Loot


class Bandit(TypedDict):
    name: Name | None
    player: int
    spot: Spot | None
    loot: Loot
    purses: list[int] | None  # Shown once the game is over.
    bullets: int
    hits: int


class Player(TypedDict):
    name: str
    seat: int | None  # None for Belle, when the game runs her.
    hand: int
    deck: int
    bullets_on_top: int
    discards: list[Face]
    shots: int


class Explained(TypedDict):
    rule: str
    text: str


class RoundCard(Explained):
    name: str
    turns: list[TurnKind]
    event: RoundEvent


class Round(TypedDict):
    number: int
    order: list[int]
    past: list[str]
    card: RoundCard | None


class Purses(TypedDict):
    bandit: int
    values: list[int]


class Own(TypedDict):
    hand: list[Face]
    deck: list[Face]
    chosen: list[Face]
    caboose: int | None
    face_down: list[HiddenCard]
    purses: list[Purses]
    worth: int


class Rules(TypedDict):
    belle: bool
    teams: bool
    expert: bool
    rounds: int
    draw: int
    bullets: int
    bullets_to_cancel: int
    gunslinger: int
    purse: list[int]  # The least and the most that one holds.
    jewel: int
    strongbox: int


class Legend(TypedDict):
    powers: dict[Name, Explained]


class Scene(TypedDict):
    phase: Phase
    round: Round
    turn: int | None
    train: list[Car]
    marshal: int
    neutral_bullets: int
    spare_strongboxes: int
    belle_bullets: int
    bandits: list[Bandit]
    players: list[Player]
    pile: list[PileCard]
    resolving: int | None


class Public(Scene):
    rules: Rules
    pairs: list[list[Name]]
    deciding: list[int]
    victim: int | None


class Private(TypedDict):
    seat: int | None
    you: Own | None


class Seen(Public, Private):
    pass


class View(Legend, Seen):
    pass


# Actions


class PairChoice(TypedDict):
    kind: Literal["pair"]
    pair: int


class CardChoice(Face):
    kind: Literal["pick", "play", "hide", "discard"]


class DrawChoice(TypedDict):
    kind: Literal["draw"]
    count: int


class PassChoice(TypedDict):
    kind: Literal["pass"]


class SpotChoice(TypedDict):
    kind: Literal["move", "marshal", "knock"]
    spot: Spot


class BanditChoice(TypedDict):
    kind: Literal["board", "shoot", "punch"]
    bandit: int


class RobChoice(TypedDict):
    kind: Literal["rob"]
    loot: LootKind
    spot: Spot


class PrizeChoice(TypedDict):
    kind: Literal["drop", "keep"]
    loot: LootKind
    bandit: int


Details = (
    PairChoice | CardChoice | DrawChoice | PassChoice
    | SpotChoice | BanditChoice | RobChoice | PrizeChoice
)  # fmt: skip


# Parts of events

Path = TypedDict("Path", {"from": Spot, "to": Spot})


class Journey(Path):
    bandit: int


class Credit(TypedDict, total=False):
    seat: int  # Belle has none, when the game runs her.
    why: str


class Doer(Credit):
    bandit: int


# What only some seats are told


class Retold(TypedDict, total=False):
    text: str


class HandSecret(TypedDict, total=False):
    hand: list[str]


class CardSecret(TypedDict, total=False):
    card: CardKind
    bandit: int


class PurseSecret(TypedDict, total=False):
    value: int


class CardRetold(CardSecret, Retold):
    pass


class PurseRetold(PurseSecret, Retold):
    pass


# Events


class Notice(Happening):
    kind: Literal["pairs", "board", "stealin", "end"]


class SeatNotice(Happening):
    kind: Literal["pair", "sealed", "reshuffle", "discard"]
    seat: int


class RoundBegan(Happening, HandSecret):
    kind: Literal["round"]
    round: int


class TurnBegan(Happening):
    kind: Literal["turn"]
    turn: TurnKind


class Played(Happening, Credit, CardSecret):
    kind: Literal["play"]
    player: int
    index: int


class Drew(Happening):
    kind: Literal["draw"]
    seat: int
    count: int


class Passed(Happening, Credit):
    kind: Literal["pass"]
    bandit: NotRequired[int]


class CameUp(Happening, Doer):
    kind: Literal["card"]
    card: CardKind
    index: int
    was_hidden: bool


class Wasted(Happening, Doer):
    kind: Literal["nothing", "cancel"]
    card: CardKind


class Moved(Happening, Doer, Path):
    kind: Literal["move", "climb"]


class MarshalMoved(Happening, Path):
    kind: Literal["marshal"]


class Knocked(Happening):
    kind: Literal["knock"]
    moves: list[Journey]


class Charmed(Happening, Doer):
    kind: Literal["charm"]
    moves: list[Journey]


class Volley(Happening):
    kind: Literal["flee", "volley"]
    bandits: list[int]
    hit: bool


class Shot(Happening, Doer):
    kind: Literal["shot"]
    target: int


class Punched(Happening, Doer):
    kind: Literal["punch"]
    targets: list[int]
    marshal: bool


class LootMoved(Happening, Doer, PurseSecret):
    kind: Literal["rob", "drop"]
    loot: LootKind


class Snatched(Happening, Doer, PurseSecret):
    kind: Literal["snatch"]
    loot: LootKind
    target: int


class EventBegan(Happening):
    kind: Literal["event"]
    event: RoundEvent


class StrongboxAppeared(Happening):
    kind: Literal["strongbox"]
    to: Spot


class Ransomed(Happening):
    kind: Literal["ransom"]
    bandit: int


Event = (
    Notice | SeatNotice | RoundBegan | TurnBegan | Played | Drew | Passed | CameUp | Wasted
    | Moved | MarshalMoved | Knocked | Charmed | Volley | Shot | Punched | LootMoved | Snatched
    | EventBegan | StrongboxAppeared | Ransomed
)  # fmt: skip
