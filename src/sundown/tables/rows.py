"""What passes between a table and the store."""

from dataclasses import dataclass, field


@dataclass
class TableRow:
    """The part of a table that is small, and written whole at each change.

    Attributes:
        host: The hash of the host's token.
        busy: A bot is to move, so the table must be woken after a restart.
        party: JSON: the seating and the open prompts.
        marks: JSON: each reader's version.
        clocks: JSON: what is left on the turn clocks.
        due: The date at which a long clock runs out, so the table must be awake by then.
    """

    id: str
    host: str
    round: int
    busy: bool
    updated: float
    party: str
    marks: str
    clocks: str | None = None
    due: float | None = None


@dataclass
class RoundRow:
    """One game at a table. `record` lacks the moves, and is None until play starts."""

    round: int
    setup: str
    record: str | None


@dataclass
class MoveRow:
    """One move. It stays after an undo, so that a repeated request is known for what it is.

    Attributes:
        move: In the notation of records.
        asked: The action that a person sent; None if a bot or the clock moved.
        timed_out: The seat's time ran out, and from this move on the clock played its turn.
    """

    round: int
    number: int
    seat: int
    move: str
    prompt: str
    asked: int | None
    undone: bool = False
    timed_out: bool = False


@dataclass
class Unsaved:
    """The rows that a table has made or changed since it last saved.

    Attributes:
        extras: By name, JSON that outlasts a game and is written only when it changes.
    """

    rounds: dict[int, RoundRow] = field(default_factory=dict)
    moves: list[MoveRow] = field(default_factory=list)
    undone: list[MoveRow] = field(default_factory=list)
    extras: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.rounds or self.moves or self.undone or self.extras)

    def take(self) -> "Unsaved":
        taken = Unsaved(self.rounds, self.moves, self.undone, self.extras)
        self.rounds, self.moves, self.undone, self.extras = {}, [], [], {}
        return taken


@dataclass
class Stored:
    """All that is needed to bring one round of a table back."""

    table: TableRow
    round: RoundRow
    moves: list[MoveRow]
    extras: dict[str, str] = field(default_factory=dict)
