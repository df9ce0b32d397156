"""The shapes of views, events and action details, from which the page's types are generated."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType

from sundown.core.schema import Happening, TypedDict

Cell = TypeAliasType("Cell", str)  # Such as "c4".
Goods = TypeAliasType("Goods", str)  # Resources by letter, such as "CCI".
Shape = TypeAliasType("Shape", list[list[int]])  # Cells as [right, up].
Size = TypeAliasType("Size", Literal["small", "medium", "large"])
Market = TypeAliasType("Market", Literal["small", "medium", "large", "upgrade"])

Picture = TypeAliasType("Picture", Literal[
    "water", "coal", "iron", "gold", "whistle", "card", "scaffold", "machine", "upgrade", "move",
    "promote", "tower", "climb", "rescue", "build", "dunk", "flood", "toll", "copy", "award",
    "robbed", "forge", "dock", "field", "end", "bandit", "banker", "bruiser", "cowgirl", "doctor",
    "drifter", "engineer", "gambler", "gunslinger", "kid", "marshal", "prospector", "scout",
    "singer", "vaquero", "widow",
])  # fmt: skip

# These are in the order of their numbers in `rules/`.
TileKind = Literal["ship", "scaffold", "machine", "upgrade", "card", "award", "ability"]
DockAction = Literal["small", "medium", "large", "upgrade", "rescue", "cards", "scaffolds"]
OrderAction = Literal[
    "airship", "scaffold", "machine", "upgrade", "move", "rescue", "promote", "climb", "rotate"
]
StepKind = Literal[
    "ability", "opening", "turn", "place", "forge", "build", "move", "post", "pay", "waive", "gain",
    "offer", "buy", "count", "take", "fire", "promote", "climb", "dunk", "toll", "copy", "rob",
    "choose", "settle",
    "term", "harvest", "docked", "draw", "acquire", "order", "rotate", "cover", "repeat",
]  # fmt: skip


class Tile(TypedDict):
    """`icons` go with the cells of `shape`. `effect` and `bonus` are in a pack's effect words."""

    kind: TileKind
    name: str
    shape: NotRequired[Shape]
    icons: NotRequired[str]
    text: NotRequired[str]
    effect: NotRequired[str]
    bonus: NotRequired[str]
    trigger: NotRequired[str]
    size: NotRequired[Size]
    span: NotRequired[list[int]]
    vp: NotRequired[int]
    price: NotRequired[Goods]
    types: NotRequired[list[str]]
    picture: NotRequired[Picture]


class Dock(TypedDict):
    id: str
    name: str
    action: DockAction
    prices: list[Goods]
    beside: list[int]


class Measures(TypedDict):
    columns: int
    rows: int
    top_level: int
    danger_row: int
    springs: list[int]
    barracks: int
    floor_of_row: list[int]
    floor_vp: list[int]
    storage: int
    upgrades: int
    builds: list[Goods]
    move: Goods
    rescue: Goods
    rounds: int
    docks: list[Dock]
    whirlpool_vp: int
    loot_vp: int
    award_vp: int


class Order(TypedDict):
    action: OrderAction
    which: int  # The airship, the stack or the size.


class Legend(TypedDict):
    board: Measures
    tiles: dict[str, Tile]
    orders: dict[str, Order]


class Side(TypedDict):
    name: str
    vp: int
    total: int  # The score if the game ended now.
    stock: dict[str, int]
    ability: str | None
    copied: str | None
    supply: list[str]
    upgrades: list[str]
    awards: list[str]
    cards: int


class Ship(TypedDict):
    """Empty while it is at home."""

    cells: NotRequired[list[Cell]]
    dock: NotRequired[int]


class Crew(TypedDict):
    barracks: list[int]
    scaffolds: list[Cell]
    tower: list[int]
    whirlpool: int


class Built(TypedDict):
    tile: str
    cells: list[Cell]


class Stall(TypedDict):
    tiles: list[str]
    left: int


class Stack(TypedDict):
    shape: str
    top: str | None
    left: int


class Cards(TypedDict):
    deck: int
    discards: list[str]


class OutlawCard(TypedDict):
    number: int
    orders: list[str]


class Hideout(TypedDict):
    slots: list[OutlawCard]
    deck: int
    used: list[int]
    roll: int | None
    blockers: list[int]
    scrapped: list[str]
    default_ties: bool


class Scene(TypedDict):
    round: int
    turn: int
    last_turns: int | None
    level: int
    scaffolds: list[Built]
    machines: list[Built]
    sides: list[Side]
    ships: list[list[Ship]]
    crews: list[Crew]
    awards: list[str | None]
    abilities: list[str]
    markets: dict[Market, Stall]
    stacks: list[Stack]
    cards: Cards
    outlaws: Hideout | None


class Step(TypedDict):
    kind: StepKind
    side: int
    refused: dict[str, str]  # Why a move is not on offer, by its notation.
    tile: NotRequired[str]
    turned: NotRequired[bool]  # A step back would offer the piece's other turns.
    dock: NotRequired[int]
    acted: NotRequired[bool]  # The turn's main action is spent.
    builds: NotRequired[int]
    shifted: NotRequired[bool]


class Public(Scene):
    step: Step | None
    activated: list[str]


class Private(TypedDict):
    hand: list[str]


class Present(Public, Private):
    """All of a view but the legend."""


class View(Legend, Present):
    """What the page gets."""


class Promotion(TypedDict):
    side: int
    floor: int


class Spot(TypedDict):
    """A place for a piece, and what it would bring. Empty values are left out."""

    at: Cell
    gain: NotRequired[Goods]
    icons: NotRequired[list[Cell]]
    machines: NotRequired[list[str]]
    robbed: NotRequired[bool]
    vp: NotRequired[int]
    promotes: NotRequired[list[Promotion]]
    floods: NotRequired[bool]
    sinks: NotRequired[list[int]]


class PlainMove(TypedDict):
    kind: Literal["forge", "trust", "ask"]


class PricedMove(TypedDict):
    kind: Literal["done", "accept", "barracks", "whirlpool"]
    price: Goods


class TileMove(TypedDict):
    kind: Literal["tile"]
    tile: str
    price: Goods


class WorkerMove(TypedDict):
    kind: Literal["post", "worker"]
    cell: Cell
    price: Goods


class FloorMove(TypedDict):
    kind: Literal["floor"]
    floor: int


class StackMove(TypedDict):
    kind: Literal["stack"]
    stack: int


class CountMove(TypedDict):
    kind: Literal["count"]
    count: int
    price: Goods


class GoodMove(TypedDict):
    kind: Literal["good"]
    good: Goods


class DockMove(TypedDict):
    kind: Literal["dock"]
    dock: int
    robbed: bool


class PlaceMove(TypedDict):
    kind: Literal["turn", "spot"]
    turn: int
    shape: Shape
    spots: list[Spot]


class OptionMove(TypedDict):
    """An answer to a tile's question, or a way to pay."""

    kind: Literal["option"]
    tile: NotRequired[str]
    price: NotRequired[Goods]


Details = (
    OptionMove
    | PlainMove
    | PricedMove
    | TileMove
    | WorkerMove
    | FloorMove
    | StackMove
    | CountMove
    | GoodMove
    | DockMove
    | PlaceMove
)


class Notice(Happening):
    kind: Literal["setup", "refill", "shuffle", "last-turns", "end"]


class Flooded(Happening):
    kind: Literal["flood"]
    sunk: list[int]


class Deed(Happening):
    """`seat` marks a seat's own doing: the log counts "since your last move" from it."""

    side: int
    seat: NotRequired[int]


class Acted(Deed):
    kind: Literal["turn", "spill", "forge", "skip", "ties"]


class Handled(Deed):
    kind: Literal["ability", "buy", "take", "card", "cash", "fire", "scrap", "copy", "effect"]
    tile: str


class Gained(Deed):
    kind: Literal["gain"]
    goods: Goods
    tile: NotRequired[str]


class Handed(Deed):
    kind: Literal["pay", "rob", "toll"]
    goods: Goods


class Scored(Deed):
    kind: Literal["score"]
    vp: int
    tile: str


class Drew(Deed):
    kind: Literal["draw"]
    tiles: NotRequired[list[str]]


class Discarded(Deed):
    kind: Literal["discard"]
    tiles: list[str]


class Docked(Deed):
    kind: Literal["dock"]
    ship: int
    dock: int


class Landed(Deed):
    kind: Literal["land"]
    ship: int
    cells: list[Cell]


class Scaffolded(Deed):
    kind: Literal["scaffold"]
    cells: list[Cell]
    vp: int


class Machined(Deed):
    kind: Literal["machine"]
    tile: str
    cells: list[Cell]
    vp: int


class Shifted(Deed):
    kind: Literal["post", "dunk"]
    cells: list[Cell]


class Promoted(Deed):
    kind: Literal["promote"]
    cells: list[Cell]
    floor: int


class Climbed(Deed):
    kind: Literal["climb"]
    floor: int


class Awarded(Deed):
    kind: Literal["award"]
    tile: str
    floor: int


class Rolled(Deed):
    kind: Literal["roll"]
    roll: int
    slot: int
    orders: list[str]


class Rotated(Deed):
    kind: Literal["rotate"]
    dock: int


class Covered(Deed):
    kind: Literal["cover"]
    slot: int


class DrawnCards(TypedDict):
    """What only the seat that drew is told."""

    text: str
    tiles: list[str]


SideEvent = (
    Acted | Handled | Gained | Handed | Scored | Drew | Docked | Landed | Scaffolded
    | Machined | Shifted | Promoted | Climbed | Awarded | Rolled | Rotated | Covered | Discarded
)  # fmt: skip
Event = Notice | Flooded | SideEvent
