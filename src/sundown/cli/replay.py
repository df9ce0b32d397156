"""`sundown replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sundown.cli.options import AsJson
from sundown.cli.output import show_events, show_result, show_table, terminal
from sundown.core.data import read_file
from sundown.core.errors import RecordError
from sundown.core.record import Record
from sundown.core.resignation import outcome, outcome_data, resigned_in
from sundown.core.state import State


def _read(file: Path) -> Record:
    return Record.loads(read_file(file, "the record", RecordError))


def open_record(file: Path) -> State:
    return _read(file).replay()


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record that Sundown saved.")],
    as_json: AsJson = False,
) -> None:
    """Play a record again, check it, and show what happened."""
    record = _read(file)
    state, resigned = record.replay(), resigned_in(record)
    game = state.game
    if as_json:
        result = outcome_data(state, resigned)
        head = {"game": game.id, "players": game.players, "options": game.options}
        print(json.dumps({**head, "moves": state.move_count, "result": result}, indent=2))
        return
    console = terminal()
    console.print(f"{game.info.title}, {state.move_count} moves", style="bold")
    show_events(console, state.events(None))
    show_table(console, state, None)
    if ending := outcome(state, resigned):
        show_result(console, ending)
    else:
        console.print("The game is not finished.")
