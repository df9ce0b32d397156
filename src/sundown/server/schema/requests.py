"""The bodies of requests."""

from typing import Annotated, Any, Literal

from pydantic import Field

from sundown.server.schema.base import Body, Model, Options, Whole
from sundown.tables.seating import MOST_PEOPLE
from sundown.tables.turns import LONGEST_SECONDS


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
