"""A table, as its readers get it."""

from typing import Any, Literal

from pydantic import Field

from sundown.server.schema.base import Model, Open, Options, Status


class Created(Model):
    id: str
    host_token: str


class Seated(Model):
    seat: int | None
    """Null only if a repeated request finds its person on the bench."""
    token: str


class Gathered(Model):
    people: list[int | None]
    """For each token its person's id, or null if it has ended."""


class Moved(Model):
    token: str


class Person(Model):
    id: int
    """It ends with the person's token."""
    name: str
    seat: int | None
    shared: bool
    ready: bool
    host: bool
    """Their own token runs the table."""


class Awaited(Model):
    seat: int
    why: Literal["unready", "lost"]


class TurnClock(Model):
    seat: int
    ms: int
    """The time that is left."""
    total_ms: int
    running: bool


class Seat(Model):
    seat: int
    kind: Literal["open", "human", "bot"]
    name: str
    """The person's or the bot's name; empty while the seat is open."""
    role: str
    """The game's name for the seat, as events use it. In the lobby it is empty unless known."""
    bot: str | None
    """The bot that plays the seat. In a `human` seat it stands in for the person."""
    acting: bool
    resigned: bool
    connected: bool
    """The person has a WebSocket open."""
    shared: bool


class Action(Open):
    id: int
    text: str


class Prompt(Model):
    id: str
    text: str
    actions: list[Action]
    ms: int | None = None
    """The time that is left, if the prompt is timed."""
    race: bool = False
    """The move should carry `elapsed_ms`."""


class Event(Open):
    kind: str
    text: str
    rule: str


class ScoreItem(Model):
    label: str
    points: int


class ScoreLine(Model):
    name: str
    seat: int | None
    total: int
    items: list[ScoreItem]


class Result(Model):
    scores: list[int]
    winners: list[int]
    reason: str
    text: str
    lines: list[ScoreLine]
    """Empty if resigning ended the game."""
    resigned: list[int] = Field(default=[], exclude_if=lambda seats: not seats)


class ChatLine(Model):
    seat: int | None
    """The speaker's seat at the time; null on the bench."""
    name: str
    text: str


class Clock(Model):
    """The countdown, or a phase that the rules time."""

    id: str
    ms: int
    """The time that is left."""
    total_ms: int
    race: bool


class Undo(Model):
    """The reader's last whole choice, which may take several steps, while it can be taken back."""

    prompt: str
    """That of its first step. Send it to `/back`."""
    text: str
    half_made: bool
    """The reader is still in the middle of it."""


class TableAnswer(Model):
    """A table as one reader may know it."""

    id: str
    round: int
    """Counts the games at this table, from 1."""
    game: str
    options: Options
    asked_options: Options
    """Those that the set-up named."""
    custom_pack: bool
    daily: str | None
    """The date whose daily deal this is."""
    practice: bool
    """The game began at a point in a record."""
    turn_seconds: int | None
    auto_start: bool
    hints: bool
    """The host allows hints, and the game has them."""
    status: Status
    held: bool
    """Somebody asked for a pause, so play waits until somebody ends it."""
    held_by: str | None
    """Their name."""
    awaited: list[Awaited]
    """Who holds up a real-time game, or their own turn clock."""
    seat: int | None
    person: int | None
    """The reader's id among `people`."""
    seats: list[Seat]
    people: list[Person]
    bench: list[str]
    """People who have joined, but have no seat in this game."""
    version: int
    view: dict[str, Any] | None
    """Null in the lobby."""
    log: int
    """Rises when this reader's events are rewritten, by an undo or a new game."""
    since: int
    """Where `events` start. Cut your list to this length, then add them."""
    events: list[Event]
    prompt: Prompt | None
    back: str | None
    """The prompt whose answer this reader may take back: their last step."""
    undo: Undo | None
    clock: Clock | None
    turn_clocks: list[TurnClock]
    result: Result | None
    chat: list[ChatLine]
    """The latest messages, oldest first."""
    chat_count: int
    """How many there have ever been."""


class TableSummary(Model):
    id: str
    round: int
    game: str
    status: Literal["lobby", "playing", "over", "unreadable"]
    names: list[str]
    """By seat; empty for an open one."""
    acting: list[int]
    people: list[int]
    """The seats that people play, with no bot standing in."""
    yours: list[int]
    """The seats whose tokens the request sent."""
    winners: list[int] | None
    """Null until the game is over."""
    resigned: list[int]
    updated: float
    """Seconds since 1970."""
    due: float | None
    """The date, likewise, at which a clock of an hour or more runs out."""


class TableList(Model):
    tables: list[TableSummary]


class PastGame(Model):
    round: int
    game: str
    asked_options: Options
    names: list[str]
    scores: list[int]
    """By seat; empty if the game was abandoned."""
    winners: list[int]


class PastGames(Model):
    games: list[PastGame]


class Cleared(Model):
    deleted: int


class Invitation(Model):
    url: str | None
    """Null while no other device can reach the server."""
    qr: str | None
    """The path of the same link as a QR code, in SVG."""


class QrCode(Model):
    rows: list[str]
    """From the top, with the margin: `1` for a dark square and `0` for a light one."""
