"""A game as a row of CSV, and back."""

import csv
import io

from sundown.lab.plan import ITEM_SEPARATOR, Outcome, Plan, tallies

PACKS = ("base", "versus")
# A spreadsheet runs a cell that starts with one of the first four, unless an apostrophe leads it.
GUARDED = ("=", "+", "-", "@", "'")


class Sheet:
    """The columns of a plan's games.

    Attributes:
        delimiter: A comma, until `read_header` finds that a spreadsheet has saved another.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.delimiter = ","
        self._kinds: list[dict[str, None]] = [{} for _ in range(plan.players)]
        for game in plan.games:
            state = game.new(seed=0)
            state.playout(seed=0)
            for kinds, tally in zip(self._kinds, tallies(state), strict=True):
                kinds.update(dict.fromkeys(tally))
        self.columns = ["number", "pack", "seed", "moves", "ending"]
        for seat, kinds in enumerate(self._kinds):
            self.columns += [_column(name, seat) for name in ("bot", "score", "won", *kinds)]

    def header(self) -> bytes:
        """With a byte-order mark, without which Excel does not read UTF-8."""
        return "\ufeff".encode() + self._line(list(self.columns))

    def read_header(self, line: str) -> None:
        """Raises `ValueError` unless it names these columns."""
        self.delimiter = next((mark for mark in ";\t" if mark in line), ",")
        if self._cells(line) != self.columns:
            raise ValueError("its columns have been changed")

    def row(self, outcome: Outcome, pack: int) -> bytes:
        cells: list[object] = [outcome.number, PACKS[pack], outcome.seed, outcome.moves]
        cells.append(_guarded(outcome.ending))
        for seat, kinds in enumerate(self._kinds):
            name, tally = self._plan.bots[outcome.seating[seat]], outcome.tallies[seat]
            cells += [_guarded(name), outcome.scores[seat], int(seat in outcome.winners)]
            cells += [_guarded(ITEM_SEPARATOR.join(tally.get(kind, []))) for kind in kinds]
        return self._line(cells)

    def read_row(self, line: str, number: int, pack: int) -> Outcome:
        """Raises `ValueError` unless it is that game's row."""
        cells, seed = self._cells(line), self._plan.seed_of(number)
        if len(cells) != len(self.columns) or cells[:3] != [str(number), PACKS[pack], str(seed)]:
            raise ValueError(f"it should be the row of game {number}, with seed {seed}")
        row = {name: cell.removeprefix("'") for name, cell in zip(self.columns, cells, strict=True)}
        seats = range(len(self._kinds))
        return Outcome(
            number,
            seed,
            self._plan.seating(number),
            int(row["moves"]),
            row["ending"],
            [int(row[f"score_{seat}"]) for seat in seats],
            [seat for seat in seats if int(row[f"won_{seat}"])],
            [{kind: _items(row[_column(kind, s)]) for kind in self._kinds[s]} for s in seats],
        )

    def _line(self, cells: list[object]) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerow(cells)
        return text.getvalue().encode()

    def _cells(self, line: str) -> list[str]:
        try:
            return next(csv.reader([line], delimiter=self.delimiter))
        except csv.Error as fault:
            raise ValueError(fault) from None


def _column(name: str, seat: int) -> str:
    return f"{name.lower().replace(' ', '_')}_{seat}"


def _guarded(text: str) -> str:
    return f"'{text}" if text.startswith(GUARDED) else text


def _items(cell: str) -> list[str]:
    return cell.split(ITEM_SEPARATOR) if cell else []
