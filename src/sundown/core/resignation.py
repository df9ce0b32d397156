"""Resigning. The rules know nothing of it, so a record keeps it in its notes."""

from dataclasses import replace

from sundown.core.data import Json, as_whole
from sundown.core.record import Record
from sundown.core.result import Result
from sundown.core.state import State

# For each seat that has resigned, how many moves had been made by then.
Resigned = dict[int, int]


def as_notes(resigned: Resigned) -> Json:
    entries = [{"seat": seat, "move": move} for seat, move in resigned.items()]
    return {"resigned": entries} if entries else {}


def resigned_in(record: Record) -> Resigned:
    """Notes are free-form, so an entry that makes no sense is left out."""
    entries, found = record.notes.get("resigned"), {}
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict):
            seat, move = as_whole(entry.get("seat")), as_whole(entry.get("move"))
            if seat is not None and move is not None and 0 <= seat < record.players and move >= 0:
                found[seat] = move
    return found


def conceded(players: int, resigned: Resigned) -> Json | None:
    """As `Result.summary`, if resigning has ended the game. With more seats a bot plays on."""
    if not resigned or players > 2:
        return None
    scores = [int(seat not in resigned) for seat in range(players)]
    winners = [seat for seat in range(players) if seat not in resigned]
    return {"scores": scores, "winners": winners, "reason": "resigned"}


def ending_of(record: Record) -> Json | None:
    """`Record.result`, for a game that was resigned too."""
    return record.result or conceded(record.players, resigned_in(record))


def outcome(state: State, resigned: Resigned) -> Result | None:
    """The result, which says who resigned. None while the game goes on."""
    names = [name[:1].upper() + name[1:] for name in map(state.seat_name, resigned)]
    if state.is_over:
        result = state.result()
        notes = [f"{name} resigned, and a bot played on." for name in names]
        return replace(result, text=" ".join([result.text, *notes]))
    if summary := conceded(state.players, resigned):
        return Result(**summary, text=f"{names[0]} resigned.", lines=[])
    return None


def outcome_data(state: State, resigned: Resigned) -> Json | None:
    """`outcome` as JSON data. It lists the seats that `resigned`, if any did."""
    if (result := outcome(state, resigned)) is None:
        return None
    return {**result.data(), **({"resigned": list(resigned)} if resigned else {})}
