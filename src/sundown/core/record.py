"""`Record`: a game as its options, components, seed and moves."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sundown.core.data import Json, as_whole, decode
from sundown.core.errors import IllegalAction, OptionError, RecordError, SundownError
from sundown.core.fields import Field, reading
from sundown.core.info import Options
from sundown.core.names import INVISIBLE, STRAIGHT, fold, quoted
from sundown.core.registry import build, find
from sundown.core.rng import SEED_BITS

if TYPE_CHECKING:
    from sundown.core.game import Game
    from sundown.core.state import State

RECORD_FORMAT = 1
MAX_MOVES = 200_000
_MOST = 10**12
_SLIP = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*+[\]}])|[^\S\n]|(?i:(true|false|null))')


def write_move(game: Game[Any], seat: int, action: int) -> str:
    """A move in the frozen notation: the seat, a space and the action."""
    return f"{seat} {game.notation(action)}"


def read_move(game: Game[Any], move: str) -> tuple[int, int]:
    """The seat and action of a written move, or `IllegalAction`."""
    first, _, rest = move.strip().partition(" ")
    seat, action = as_whole(first), game.action(rest)
    if seat is None or action is None:
        raise IllegalAction(f"it is not a seat followed by a move of {game.info.title}")
    return seat, action


@dataclass(frozen=True)
class Record:
    """All that is needed to play a game again. It holds every seat's secrets.

    >>> import sundown
    >>> state = sundown.load("colt-express").new(seed=7)
    >>> _ = state.playout(seed=1)
    >>> text = state.record().dumps()
    >>> Record.loads(text).replay().result() == state.result()
    True

    Attributes:
        seed: Where play began; if it is None, play began at `position`.
        result: The scores, winners and reason of a finished game. A replay must reach them.
        notes: Whatever its maker adds, such as the players' names. A replay ignores them.
    """

    game: str
    revision: int
    players: int
    options: Options
    components: Json = field(repr=False)
    seed: int | None
    position: Json | None = field(repr=False)
    moves: list[str] = field(repr=False)
    result: Json | None = None
    notes: Json = field(default_factory=dict)

    @classmethod
    def of(cls, state: State, position: Json | None) -> Record:
        game = state.game
        return cls(
            game=game.id,
            revision=game.revision,
            players=game.players,
            options=game.options,
            components=game.components,
            seed=state.seed,
            position=position,
            moves=[write_move(game, seat, action) for seat, action in state.history()],
            result=state.result().summary() if state.is_over else None,
        )

    def dumps(self) -> str:
        """The record as JSON, with one move on each line."""
        # A seed is a string, as many JSON readers round large numbers.
        start = {"position": self.position} if self.seed is None else {"seed": str(self.seed)}
        fields = {
            "format": RECORD_FORMAT,
            "game": self.game,
            "revision": self.revision,
            "players": self.players,
            "options": self.options,
            **start,
            "result": self.result,
            "notes": self.notes,
            "components": self.components,
        }
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items()]
        lines.append(f'"moves": {json.dumps(self.moves, indent=1)}')
        return "{\n" + ",\n".join(lines) + "\n}\n"

    @classmethod
    def loads(cls, text: str | bytes) -> Record:
        """Read what `dumps` wrote, in any common encoding and with any line ends.

        Raises:
            RecordError: If it is damaged, not a Sundown record, or from a newer Sundown.
        """
        with reading(_parse(text), "the record is damaged", RecordError) as data:
            if data["format"].whole(1, _MOST) > RECORD_FORMAT:
                raise RecordError(
                    f"the record has format {data['format'].value}, and this Sundown reads up to"
                    f" {RECORD_FORMAT}: upgrade to open it"
                )
            if data["seed"].given == data["position"].given:
                data.fail("it needs either a seed or a position")
            limit = 2**SEED_BITS - 1
            record = cls(
                game=data["game"].text(),
                revision=data["revision"].whole(1, _MOST),
                players=data["players"].whole(0, _MOST),
                options=_table(data["options"]),
                components=_table(data["components"]),
                seed=data["seed"].whole(-limit, limit) if data["seed"].given else None,
                position=_table(data["position"]) if data["position"].given else None,
                moves=[move.text() for move in data["moves"].items(most=MAX_MOVES)],
                result=_result(data["result"]) if data["result"].given else None,
                notes=_table(data["notes"]) if data["notes"].given else {},
            )
        try:
            find(record.game)
        except SundownError as fault:
            raise RecordError(f"the record cannot be played: {fault}") from None
        return record

    def replay(self, upto: int | None = None) -> State:
        """The state after `upto` moves, or after all of them.

        Raises:
            OptionError: If the record does not have that many moves.
            RecordError: If a move is illegal, or the game misses its stored result.
        """
        count = len(self.moves) if upto is None else as_whole(upto)
        if count is None or not 0 <= count <= len(self.moves):
            raise OptionError(f"upto must be from 0 to {len(self.moves)}, not {quoted(upto)}")
        try:
            game = build(self.game, self.players, self.options, self.components, self.revision)
            state: State = (
                game.new(self.seed) if self.position is None else game.from_position(self.position)
            )
        except SundownError as fault:
            raise RecordError(f"the record cannot be played: {fault}") from None
        for number, move in enumerate(self.moves[:count], 1):
            try:
                state.apply(*read_move(game, move))
            except IllegalAction as fault:
                where = f"move {number}, {quoted(move)}"
                raise RecordError(f"the record is damaged at {where}: {fault}") from None
        if count == len(self.moves) and self.result is not None:
            reached = state.result().summary() if state.is_over else "an unfinished game"
            if reached != self.result:
                raise RecordError(
                    f"the record is damaged: it stores the result {self.result},"
                    f" but its moves lead to {reached}"
                )
        return state


def _parse(content: str | bytes) -> Json:
    text = decode(content, "the record", RecordError)
    if not text.strip():
        raise RecordError("the record is empty: expected the JSON that Sundown saves")
    try:
        data = _loads(text)
    except RecordError:
        raise
    except RecursionError:
        raise RecordError("the record is nested too deeply to be one of Sundown's") from None
    except ValueError as fault:
        raise RecordError(
            f"the record is damaged or not Sundown's: {_flaw(fault)} (not valid JSON)"
        ) from None
    keys = {fold(key) for key in data} if isinstance(data, dict) else set()
    if len(keys & {"format", "game", "moves", "components", "revision"}) < 3:
        raise RecordError(
            "this is not a Sundown record: expected a JSON object with format, game and moves"
        )
    return dict(data)


def _flaw(fault: ValueError) -> str:
    if not isinstance(fault, json.JSONDecodeError):
        return "it holds a number that is too long"
    if not fault.doc.lstrip().startswith(("{", "[")):
        return "it is another kind of file"
    if fault.pos >= len(fault.doc.rstrip()) or fault.msg.startswith("Unterminated"):
        return f"it is cut short at line {fault.lineno}"
    return f"it cannot be read at line {fault.lineno}, column {fault.colno}"


def _loads(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_constant=str)
    except json.JSONDecodeError:
        # It may have been through a word processor, or lost its last move but not the comma.
        straight = text.translate(STRAIGHT | INVISIBLE)
        mended = _SLIP.sub(lambda part: part[1] or (part[2] or " ").lower(), straight)
        return json.loads(
            mended, object_pairs_hook=_without_repeats, parse_constant=str, strict=False
        )


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if table.setdefault(key, value) != value:
            raise RecordError(f"the record is damaged: {quoted(key)} is given twice")
    return table


def _table(data: Field) -> Json:
    if isinstance(data.value, dict):
        return data.value
    data.fail("must be a table of keys and values" if data.given else "is missing")
    return {}


def _result(result: Field) -> Json:
    return {
        "scores": [score.whole(-_MOST, _MOST) for score in result["scores"].items()],
        "winners": [seat.whole(0, _MOST) for seat in result["winners"].items()],
        "reason": result["reason"].text().lower(),
    }
