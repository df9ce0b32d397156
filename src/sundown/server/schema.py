"""What travels over HTTP and WebSocket. The page's types are generated from these models."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from sundown.companions.screen import Screen
from sundown.tables.seating import MOST_PEOPLE
from sundown.tables.turns import LONGEST_SECONDS

Options = dict[str, bool | int]
Status = Literal["lobby", "countdown", "playing", "paused", "over"]
Whole = Annotated[int, Field(strict=True, ge=0, lt=2**31)]


class Model(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Body(Model):
    """A request's body. A misspelt key is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class Open(Model):
    """Each game adds keys of its own."""

    model_config = ConfigDict(extra="allow")


# Requests


class Resumption(Body):
    """Where a practice game begins. It has the record's options and pack."""

    record: str
    """The text of a record."""
    moves: Whole
    """How many of its moves have been made."""
    fresh_for: Whole | None = None
    """A seat: what it could not see is dealt afresh. Without it, the deal is the same."""


class Setup(Body):
    """A game to play at a table."""

    game: str
    options: dict[str, Any] = {}
    seats: list[str] = Field(max_length=16)
    """For each seat, `human` or a bot's name."""
    pack: str | dict[str, Any] | None = None
    """Components: TOML text, data, or a file's bytes as a `data:` URL; never a file's name."""
    turn_seconds: int | None = Field(default=None, ge=1, le=LONGEST_SECONDS)
    """After this long, the rest of a person's turn is played by safe defaults."""
    auto_start: bool = True
    """Play starts as soon as all seats are filled. Otherwise the host starts it."""
    hints: bool = True
    """Players may ask for hints."""
    roles: list[str | None] = Field(default=[], max_length=16)
    """By seat, a name from the game's `cast`, or null to leave it to the deal."""
    start: Resumption | None = None


class NextSetup(Setup):
    """Changes the lobby, or moves everyone on to another game."""

    keep_pack: bool = False
    """Keep the table's pack, if the game stays the same."""
    abandon: bool = False
    """Needed to leave a game that is not over."""


class Fit(Body):
    """A set-up that is being filled in."""

    game: str
    players: Whole
    options: Options = Field(max_length=32)
    keep: list[str] = Field(default=[], max_length=32)
    """The options that must stay as they are."""


class PackUpload(Body):
    file: str
    """TOML text, or the bytes of any pack file as a `data:` URL in base64."""
    game: str | None = None
    """For a pack that names no game."""


class PackDownload(Body):
    game: str
    kind: Literal["toml", "xlsx"]
    pack: dict[str, Any] | None = None
    """It may be unfinished. The default is the game's own."""


class Join(Body):
    name: str
    seat: Whole | None = None
    """The default is the first open seat."""
    shared: bool = False
    """This person plays on the device of one who has already joined."""
    retry_key: str | None = Field(default=None, min_length=16, max_length=64)
    """Random text. Sending it again gives the same seat, and does not take a second one."""
    ready: bool = True
    """With false, clocks and races wait in each game until this person says `Ready`."""


class Ready(Body):
    round: Whole
    ready: bool = True


class Device(Body):
    tokens: list[str] = Field(max_length=MOST_PEOPLE)
    """Of everyone who plays on one device, its owner first."""


class MoveHere(Body):
    retry_key: str = Field(min_length=16, max_length=64)
    """Random text. Sending it again gives the same new token."""


class PersonSeat(Body):
    seat: Whole


class Start(Body):
    bot: str | None = None
    """Open seats go to this bot. Without it they are removed, as far as the game allows."""


class Rematch(Body):
    round: Whole
    """The round that has ended, so that two taps start one game."""
    swap: bool = False
    """Everyone moves one seat on, so two players change sides."""


class SeatPlayer(Body):
    player: str
    """`human` or a bot's name."""


class SeatName(Body):
    name: str


class SeatRole(Body):
    role: str | None
    """A name from the game's `cast`, or null to leave it to the deal."""


class SeatSwap(Body):
    other: Whole


class Move(Body):
    prompt: str
    action: Whole
    elapsed_ms: float | None = Field(default=None, allow_inf_nan=False)
    """In a race, the time since the screen showed the prompt."""


class Back(Body):
    prompt: str


class Pause(Body):
    paused: bool


class Resign(Body):
    round: Whole | None = None
    """The game that is meant, so that a late request cannot give up the next one."""


class Say(Body):
    text: str


class PushKeys(Model):
    p256dh: str = Field(max_length=128)
    auth: str = Field(min_length=22, max_length=24)


class Subscription(Model):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: str = Field(max_length=2048)
    keys: PushKeys


class OwnTables(Body):
    tokens: dict[str, list[str]]
    """By table id, the seats' tokens that a device holds."""


class HintWanted(Body):
    prompt: str


class HintsAllowed(Body):
    allowed: bool


class ReviewWanted(Body):
    seat: Whole


class RecordUpload(Body):
    record: str
    """The text of a record."""


class CompanionRequest(Body):
    save: str | None = None
    """From the last answer. Without one, a new game begins."""
    do: Literal["show", "answer", "undo", "redo", "redo-all", "restart"] = "show"
    press: str = ""
    values: dict[str, Any] = {}
    revision: int | Literal["latest"] | None = None
    """The steps of a game that has not begun. Without one they are the save's, or the first."""


class Clear(Body):
    days: Annotated[float, Field(ge=0, allow_inf_nan=False, strict=True)]
    """Tables go that have not changed for so long."""
    games: bool = False
    """Without it, only lobbies where no game was ever started."""


class Hello(Body):
    """The first message on a WebSocket."""

    token: str | None = None
    also: list[str] = Field(default=[], max_length=MOST_PEOPLE)
    """The tokens of everyone at this device, who then count as connected too."""
    since: Whole | None = 0
    log: Whole | None = None
    """The `log` that `since` counts in."""
    patches: bool = False
    """After its first answer, the client takes patches."""
    probes: bool = False
    """The client sends each `{"probe": n}` back at once, which keeps its delay known in races."""


# A table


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
    resigned: list[int] = []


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


# Replays


class ReplaySeat(Model):
    seat: int
    name: str
    role: str


class Replay(Model):
    id: str
    game: str
    options: Options
    seats: list[ReplaySeat]
    moves: int
    """Frames run from 0 to this number."""
    undos: int
    practice: bool
    result: Result | None
    """Null if the record stops before the end."""


class Frame(Model):
    """The game after `move` moves."""

    move: int
    actor: int | None
    """The seat that made the move."""
    view: dict[str, Any]
    events: list[Event]
    """What that move made happen."""
    views: list[dict[str, Any]] | None
    """With all cards shown: each seat's own view."""
    position: dict[str, Any] | None
    """With all cards shown: the whole truth."""
    patch: bool = False
    """With `patches=true`: the views and the position hold only the keys that have changed."""


class Frames(Model):
    frames: list[Frame]


# Hints and reviews


class AdviceStep(Model):
    id: int
    text: str


class Advice(Model):
    steps: list[AdviceStep]
    """An action, then any that would complete the same choice."""
    chance: float
    """Of winning, from 0 to 1."""
    reason: str


class Hint(Model):
    moves: list[Advice]
    """Best first."""
    deals: int
    """In how many ways the hidden cards were dealt to find them."""


class ChartPoint(Model):
    move: int
    chance: float


class Mistake(Model):
    move: int
    """How many moves had been made before it."""
    prompt: str
    """What the seat was asked; in real time, when it was and what went wrong."""
    played: str
    chance: float
    """What the move that was played left."""
    better: Advice
    situation: str
    """The round, and how the seat stood."""
    action: int
    """The move that was played."""
    actions: list[Action]
    """What the seat was offered."""
    solutions: list[int]
    """If it is clear enough for a puzzle, every action as good as `better`; else empty."""


class Verdict(Model):
    given_away: float
    """`cost` as a share of what hung on the choices, from 0 to 1."""
    error: float
    """Its standard error."""
    grade: Literal["sharp", "sound", "loose", "costly"]
    cost: float
    """The chances of winning that all the seat's choices cost, summed, apart from luck."""


class Report(Model):
    chart: list[ChartPoint]
    decisions: int
    """How many were judged."""
    mistakes: list[Mistake]
    """At most three, the costliest first."""
    verdict: Verdict | None
    """Null if there was no decision to judge."""


class Review(Model):
    progress: float
    """From 0 to 1."""
    report: Report | None
    """Null until the work is done: ask again."""


# The catalog and the server


class OptionEntry(Model):
    name: str
    label: str
    help: str
    default: bool | int | None
    """Null if it depends on the player count."""
    minimum: int
    maximum: int | None
    """Null for a switch."""
    unit: str


class PresetEntry(Model):
    label: str
    help: str
    options: Options


class PlayNow(Model):
    players: int
    options: Options


class PackEntry(Model):
    """A pack that comes with the game. `text` is what a set-up's `pack` takes."""

    name: str
    help: str
    text: str


class GameEntry(Model):
    id: str
    title: str
    tagline: str
    publisher: str
    minutes: int
    players: list[int]
    player_limits: tuple[int, int]
    players_text: str
    default_players: int
    options: list[OptionEntry]
    presets: list[PresetEntry]
    packs: list[PackEntry]
    play_now: PlayNow
    first_game: PlayNow
    """Its gentlest form."""
    sides: list[str]
    """By seat, where the seats play different sides."""
    stand_ins: str
    live: bool
    has_review: bool


class BotEntry(Model):
    name: str
    help: str


class Catalog(Model):
    games: list[GameEntry]
    bots: list[BotEntry]


class CheckedSetup(Model):
    game: str
    players: int
    options: Options
    """Every option's value, defaults included."""
    warnings: list[str] = []
    """What in the pack may not have been read as it was meant."""


class OpenedPack(Model):
    """A file's data. Whether it makes a game is for a set-up's check to say."""

    game: str
    name: str
    pack: dict[str, Any]
    """With all that it left to `based_on`."""
    text: str
    """The same as TOML."""
    warnings: list[str]


class PackFile(Model):
    filename: str
    media_type: str
    base64: str


class OwnPack(Model):
    id: str
    name: str
    pack: dict[str, Any]


class OwnPacks(Model):
    packs: list[OwnPack]
    """Those that come with the game, `default` first."""


class FittedSetup(Model):
    """The nearest set-up that can be played."""

    players: int
    asked: Options
    """The options to ask for."""
    options: Options
    """Every option's value, defaults included."""
    cast: list[str]
    """The roles that seats may ask for."""


class Rule(Model):
    id: str
    text: str
    standing: str
    section: str
    title: str
    why: str


class Rules(Model):
    rules: list[Rule]


class CompanionEntry(Model):
    game: str
    game_title: str
    title: str
    tagline: str
    options: Options
    """Those of the game that it is for."""


class Companions(Model):
    companions: list[CompanionEntry]


class CompanionAnswer(Model):
    save: str
    screen: Screen
    is_over: bool
    can_undo: bool
    can_redo: bool
    later: int
    """How many undone answers are kept for this screen and those after it."""
    place: str
    """The same whenever this screen comes back."""


class ServerInfo(Model):
    version: str
    address: str | None
    """What invitations start with; null while no other device can reach the server."""
    lan: bool
    """The server is open to the local network."""
    guests: bool = True
    """Other devices can be let in at all. It is false in the static site."""
    needs_key: bool
    """Creating a table or opening a record needs the host's key."""
    key: str | None
    """The host's key. It is repeated to a request that sends it, and told to no other."""
    name_length: int
    chat_length: int
    push_key: str | None
    """What a browser subscribes to turn notices with; null without an HTTPS address."""


class Error(Model):
    error: str
    problems: list[str] = []
    """Each fault of a pack that has several, when a set-up is checked."""
