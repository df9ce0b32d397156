"""A run's folder. Its rows are written as the games finish, and are all that resuming needs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from sundown.core.data import Json, decode, read_file
from sundown.core.errors import DataError, SundownError
from sundown.core.names import listed
from sundown.lab.plan import Deal, Plan
from sundown.lab.sheet import Sheet

RUN_FORMAT = 1
SETTINGS, ROWS, SUMMARY, RECORDS = "run.json", "games.csv", "summary.json", "records"


class Folder:
    def __init__(self, path: Path, plan: Plan, rows: BinaryIO) -> None:
        self._path, self._plan, self._rows = path, plan, rows
        self._sheet = Sheet(plan)

    def kept(self) -> Iterator[Deal]:
        """The games that are here already. Read them all before you `add` one."""
        rows, sheet = self._rows, self._sheet
        rows.seek(0)
        deal: Deal = []
        number = whole = 0
        for at, line in enumerate(iter(rows.readline, b"")):
            if not line.endswith(b"\n"):
                break
            text = decode(line, ROWS, DataError).strip("\n")
            try:
                if at == 0:
                    sheet.read_header(text)
                elif text.strip(f" {sheet.delimiter}"):
                    deal.append(sheet.read_row(text, number, len(deal)))
            except ValueError as fault:
                raise DataError(
                    f"cannot resume from line {at + 1} of {self._path / ROWS}: {fault}."
                    " Undo the change, or choose another folder"
                ) from None
            if len(deal) == len(self._plan.games):
                yield deal
                deal, number = [], number + 1
            if not deal:
                whole = rows.tell()
        # A run that was killed may have left part of a game, which will be played again.
        with writing(self._path):
            rows.truncate(whole)
            if not whole:
                rows.write(sheet.header())

    def add(self, deal: Deal) -> None:
        with writing(self._path):
            for outcome, suffix in zip(deal, ("", "-versus"), strict=False):
                if outcome.record:
                    file = self._path / RECORDS / f"{outcome.number:06}{suffix}.json"
                    file.parent.mkdir(exist_ok=True)
                    file.write_text(outcome.record, "utf-8")
            self._rows.write(b"".join(map(self._sheet.row, deal, range(len(deal)))))
            self._rows.flush()

    def finish(self, summary: Json) -> None:
        replace_file(self._path / SUMMARY, json.dumps(summary, indent=1) + "\n")


@contextmanager
def open_folder(path: Path, plan: Plan) -> Iterator[Folder]:
    """A new run's folder, or that of the same run begun earlier."""
    lock = FileLock(path / ".lock", blocking=False)
    with writing(path):
        path.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise SundownError(f"another run is writing to {path}") from None
    try:
        _claim(path, _settings(plan))
        with writing(path):
            rows = (path / ROWS).open("a+b")
        try:
            yield Folder(path, plan, rows)
        finally:
            with writing(path):
                rows.close()
    finally:
        lock.release()


def _settings(plan: Plan) -> Json:
    game = plan.games[0]
    return {
        "format": RUN_FORMAT,
        "game": game.id,
        "revision": game.revision,
        "players": game.players,
        "options": [each.options for each in plan.games],
        "schedule": plan.schedule,
        "bots": list(plan.bots),
        "seed": str(plan.seed),
        "records": plan.records,
        "packs": [each.components for each in plan.games],
    }


def _claim(path: Path, settings: Json) -> None:
    if not (path / SETTINGS).exists():
        if taken := [name for name in (ROWS, SUMMARY, RECORDS) if (path / name).exists()]:
            raise SundownError(f"{path} holds {taken[0]} but no {SETTINGS}: choose another folder")
        replace_file(path / SETTINGS, json.dumps(settings) + "\n")
        return
    text = read_file(path / SETTINGS, "the run's settings", DataError)
    try:
        earlier = dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        raise DataError(f"{path / SETTINGS} is damaged: choose another folder") from None
    if changed := [key for key in settings if earlier.get(key) != settings[key]]:
        raise SundownError(
            f"{path} holds a run that differs in its {listed(changed)}:"
            " repeat that run's command to resume it, or choose another folder"
        )


def replace_file(file: Path, text: str) -> None:
    """In one step, so that a failure leaves the old file whole."""
    draft = file.parent / f"{file.name}.part"
    with writing(file):
        draft.write_text(text, "utf-8")
        draft.replace(file)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise SundownError(f"cannot write to {path}: {fault.strerror}") from None
