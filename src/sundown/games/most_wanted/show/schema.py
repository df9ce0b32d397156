"""The shapes of views, events and action details, from which the page's types are generated.

A card is a rank and a colour, such as "Q red". The Sheriff is the seat after the last player.
"""

from typing import Literal, NotRequired

from sundown.core.schema import Happening, TypedDict
from sundown.games.most_wanted.rules.actions import Phase


class Outlaw(TypedDict):
    name: str
    space: int
    bags: int
    bail: int
    missed: int
    cards: int
    played: list[str]


class Sheriff(TypedDict):
    cards: int
    played: list[str]
    spare: list[str]


class RobberyTile(TypedDict):
    kind: Literal["robbery"]
    name: str
    cards: int
    points: int
    flipped: bool


class RestTile(TypedDict):
    kind: Literal["church", "saloon"]
    name: str
    price: int
    cards: int


class LaborTile(TypedDict):
    kind: Literal["honest-labor", "dishonest-labor"]
    name: str
    bags: int


class FightTile(TypedDict):
    kind: Literal["duel", "shootout"]
    name: str
    cards: int
    points: int | None


Tile = RobberyTile | RestTile | LaborTile | FightTile


class Deed(TypedDict):
    """The action under way. The opening duel has no tile."""

    tile: str | None
    size: int
    stake: int
    entrants: list[int]
    contenders: list[int]


class Scene(TypedDict):
    phase: Phase
    actor: int
    action: Deed | None
    outlaws: list[Outlaw]
    sheriff: Sheriff | None
    tiles: list[Tile]
    deck: int
    discards: list[str]
    reshuffles: int


class Public(Scene):
    turns: int
    waiting: list[int]
    bail: list[int]
    goal: int
    copies: dict[str, int]


class Private(TypedDict):
    hand: list[str]
    picked: list[int]  # Places in `hand`.
    picked_name: str | None
    aye: bool  # The reader's sealed answer is "in", or "challenge".


class View(Public, Private):
    pass


class BestHand(TypedDict):
    """The hand that the seat could bring, and its name."""

    cards: list[str]
    best: str


class PickCard(TypedDict):
    kind: Literal["pick"]
    card: str


class PlayCards(TypedDict):
    kind: Literal["confirm", "suggested"]
    cards: list[str]
    worst: NotRequired[list[str]]  # Unopposed, the cards to throw in instead.


class AnswerCall(BestHand):
    kind: Literal["in", "out"]


class AnswerClaim(TypedDict):
    kind: Literal["challenge", "believe"]


class ChooseTile(TypedDict):
    kind: Literal["tile"]
    tile: str


class ChooseRobbery(ChooseTile, BestHand):
    pass


class ChooseSize(BestHand):
    kind: Literal["size"]
    size: int


class ChooseTarget(TypedDict):
    kind: Literal["target"]
    seat: int


Details = (
    PickCard | PlayCards | AnswerCall | AnswerClaim
    | ChooseTile | ChooseRobbery | ChooseSize | ChooseTarget
)  # fmt: skip


class OwnHand(TypedDict):
    """The secret of an event that changes hands: each of their owners is told theirs."""

    hand: NotRequired[list[str]]


class BySeat(Happening):
    seat: int


class Remark(Happening):
    kind: Literal["opening-duel", "sheriff", "shown"]


class Deal(Happening, OwnHand):
    kind: Literal["deal"]


StepKind = Literal["starts", "turn", "missed", "choose", "declare", "claim"]


class Step(BySeat):
    kind: StepKind


class Answers(Happening):
    kind: Literal["answers"]
    joined: list[int]
    left: list[int]


class Fight(BySeat):
    kind: Literal["fight"]
    targets: list[int]


class Shown(TypedDict):
    seat: int
    cards: list[str]
    name: str


class Reveal(Happening, OwnHand):
    kind: Literal["reveal"]
    hands: list[Shown]
    tie_break: bool


VerdictKind = Literal["verdict", "tie", "double-cross"]


class Verdict(Happening):
    kind: VerdictKind
    hands: list[Shown]
    tie_break: bool
    best: list[int]
    kicker: NotRequired[str]  # The rank that decided between hands of one name, such as "King".


class Dry(Happening):
    kind: Literal["dry"]
    best: list[int]


class Payment(BySeat):
    kind: Literal["bail", "pay"]
    bags: int
    back: int


class Score(BySeat):
    kind: Literal["score"]
    points: int


class Discard(BySeat, OwnHand):
    kind: Literal["discard"]
    cards: list[str]


class Draw(BySeat, OwnHand):
    kind: Literal["draw"]
    count: int


class Work(BySeat, OwnHand):
    kind: Literal["work"]
    cards: list[str]
    bags: int


class Expose(BySeat, OwnHand):
    kind: Literal["expose"]
    cards: list[str]
    challengers: list[int]
    honest: bool
    bags: int


class Refill(Happening, OwnHand):
    kind: Literal["refill"]
    seats: list[int]


class Reshuffle(Happening):
    kind: Literal["reshuffle"]
    flipped: list[str]


class End(Happening):
    kind: Literal["end"]
    winners: list[int]


Event = (
    Remark | Deal | Step | Answers | Fight | Reveal | Verdict | Dry | Payment | Score
    | Discard | Draw | Work | Expose | Refill | Reshuffle | End
)  # fmt: skip
