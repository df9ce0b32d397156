"""One game in progress at a table: its state, its open prompts and its moves."""

from collections import defaultdict
from dataclasses import replace
from itertools import islice

from sundown.core.data import Json
from sundown.core.record import Record, write_move
from sundown.core.resignation import Resigned, conceded
from sundown.core.state import State
from sundown.tables.errors import Conflict
from sundown.tables.rows import MoveRow, Unsaved
from sundown.tables.timeouts import Timeout, events_with, timeouts_in
from sundown.tables.tokens import new_id


def whole_record(head: str, moves: list[MoveRow]) -> Record:
    """A stored record with its moves put back."""
    return replace(Record.loads(head), moves=[row.move for row in moves if not row.undone])


class Match:
    """A state, and the prompt that each of its actors holds.

    Attributes:
        state: Replaced, never wound back, by an undo.
        prompts: The id of each actor's open prompt, by seat.
        resigned: With two seats that ends the match, though the state goes no further.
        thought: By seat, the seconds that its bot has spent on the steps of its present choice.
    """

    def __init__(
        self,
        state: State,
        round: int,
        unsaved: Unsaved,
        prompts: dict[int, str] | None = None,
        moves: list[MoveRow] | None = None,
        resigned: Resigned | None = None,
    ) -> None:
        self.state = state
        self.prompts = prompts or {}
        self.resigned = resigned or {}
        self.thought: defaultdict[int, float] = defaultdict(float)
        self._round = round
        self._unsaved = unsaved
        self._answered = {row.prompt: row for row in moves or []}
        self._standing = [row for row in moves or [] if not row.undone]
        self._timeouts = timeouts_in(state, self._standing)
        self._prompt_actors()

    def adopt_past(self) -> None:
        """Store the moves that a practice game starts with, which nobody can take back."""
        for number, (seat, action) in enumerate(self.state.history()):
            text = write_move(self.state.game, seat, action)
            self._note(MoveRow(self._round, number, seat, text, new_id(), None))

    def play(self, seat: int, action: int, asked: int | None = None) -> None:
        """Answer the seat's open prompt, or raise `IllegalAction`."""
        shown = self.state.event_count(None)
        self.state.apply(seat, action)
        # A choice ends when all can see that something happened, or the seat has to wait.
        if self.state.event_count(None) > shown or seat not in self.state.actors:
            self.thought.pop(seat, None)
        text = write_move(self.state.game, seat, action)
        row = MoveRow(self._round, len(self._answered), seat, text, self.prompts.pop(seat), asked)
        self._note(row)
        self._prompt_actors()

    def play_safely(self, seat: int, action: int | None, asked: int | None = None) -> None:
        """`play`, with the safe default in place of an action that is missing or not legal."""
        if action is None or action not in self.state.legal_actions(seat):
            action = self.state.default_action(seat)
        self.play(seat, action, asked)

    def time_out(self, seat: int) -> None:
        """Play the safe default for a person whose time is up, and say so in the log."""
        self._timeouts.append(Timeout.of(self.state, seat))
        self.play_safely(seat, None)
        self._standing[-1].timed_out = True

    def clocks_moves(self) -> list[int]:
        """Which of the record's moves a clock played, counting from 0."""
        found: list[int] = []
        seat = None
        for at, row in enumerate(self._standing, self.state.move_count - len(self._standing)):
            seat = row.seat if row.timed_out or (row.seat == seat and row.asked is None) else None
            if seat is not None:
                found.append(at)
        return found

    def events(self, seat: int | None, since: int) -> list[bytes]:
        """A reader's log from `since` on, each event as JSON."""
        if not self._timeouts:
            return self.state.encoded_events(seat, since)
        return events_with(self._timeouts, self.state, seat, since)

    def is_repeat(self, seat: int, prompt: str, action: int) -> bool:
        """True if the seat has made this very move, and False if the prompt is open.

        Raises:
            Conflict: If the prompt is spent in another way, or was never this seat's.
        """
        if self.prompts.get(seat) == prompt:
            return False
        row = self._own_answer(seat, prompt)
        if row is None:
            raise Conflict("that prompt has lapsed, or is not this seat's: read the table again")
        if row.asked != action:
            raise Conflict("that prompt was already answered with another action")
        return True

    def resign(self, seat: int) -> None:
        self.resigned[seat] = self.state.move_count
        self._prompt_actors()

    def moves_of(self, seat: int) -> int:
        return sum(row.seat == seat for row in self._standing)

    def renew_prompts(self) -> None:
        """Let every open prompt lapse, and ask again."""
        self.prompts.clear()
        self._prompt_actors()

    def has_recent_move(self, seat: int) -> bool:
        """False for most seats at most times, and then they have nothing to take back."""
        journal = self.state.journal
        return journal is None or journal.trail.holds(seat)

    def last_to_take_back(self, seat: int, *, free: bool, steps: int = 1) -> str | None:
        """The prompt from which the seat may take back its last `steps` answers, if it may."""
        own = (row for row in reversed(self._standing) if row.seat == seat)
        rows = list(islice(own, steps))
        if not rows or any(row.asked is None for row in rows) or not self.prompts:
            return None
        return rows[-1].prompt if free or self.state.can_take_back(seat, steps=steps) else None

    def choice_to_take_back(self, seat: int, *, free: bool) -> Json | None:
        """The seat's last whole choice, as an answer's `undo`, if it may be taken back."""
        choice = self.state.last_choice(seat)
        prompt = choice and self.last_to_take_back(seat, free=free, steps=choice.steps)
        if not choice or not prompt:
            return None
        first, *rest = choice.texts
        text = " … ".join([first, *rest[-1:]])
        return {"prompt": prompt, "text": text, "half_made": choice.half_made}

    def take_back(self, seat: int, prompt: str, *, free: bool) -> bool:
        """Drop the seat's answers from a prompt on, and with `free` everyone's. False if gone.

        It plays the game again from its start, so call it off the event loop.
        """
        row = self._own_answer(seat, prompt)
        if row is None:
            raise Conflict("this seat has not answered that prompt, so it has nothing to take back")
        if row.undone:
            return False
        if not self.prompts:
            raise Conflict("it is too late to take that move back: the game is over")
        if seat in self.resigned:
            raise Conflict("it is too late to take that move back: you have resigned")
        at = self._standing.index(row)
        own = [later for later in self._standing[at:] if later.seat == seat]
        if free:
            self.state, dropped = self.state.rewound(at), self._standing[at:]
            self.prompts.clear()
        elif self.last_to_take_back(seat, free=False, steps=len(own)):
            self.state, dropped = self.state.taken_back(seat, len(own)), own
            self.prompts.pop(seat, None)
        else:
            raise Conflict(
                "it is too late to take that move back:"
                " something was drawn or revealed, or a later move rests on it"
            )
        for gone in dropped:
            gone.undone = True
        self._standing[at:] = [later for later in self._standing[at:] if not later.undone]
        self._unsaved.undone += dropped
        self._timeouts = timeouts_in(self.state, self._standing)
        self.thought.clear()
        self._prompt_actors()
        return True

    def _note(self, row: MoveRow) -> None:
        self._answered[row.prompt] = row
        self._standing.append(row)
        self._unsaved.moves.append(row)

    def _own_answer(self, seat: int, prompt: str) -> MoveRow | None:
        row = self._answered.get(prompt)
        return row if row and row.seat == seat and row.asked is not None else None

    def _prompt_actors(self) -> None:
        actors = [] if conceded(self.state.players, self.resigned) else self.state.actors
        self.prompts = {seat: self.prompts.get(seat) or new_id() for seat in actors}
