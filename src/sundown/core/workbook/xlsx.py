"""The `.xlsx` format: sheets of cells from bytes and into bytes, within stated limits."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from sundown.core.errors import PackError
from sundown.core.names import quoted

MAX_UNPACKED = 10_000_000
MOST_PARTS = 500
MOST_SHEETS = 40
MOST_CELLS = 20_000
WIDEST = 70
_LONGEST_MENU = 253  # The format's limit.
_AS_TEXT = "@"


@dataclass(frozen=True)
class Unreadable:
    """A cell that does not hold what was typed into it."""

    cause: str


Plain = str | int | float | bool
Cell = Plain | Unreadable
Rows = dict[int, dict[int, Cell]]  # The cells that are filled, by row and column from 1.


@dataclass
class Page:
    """A sheet to write. Its first row is the header, and columns count from 1."""

    title: str
    rows: list[list[Plain | None]]
    text_columns: set[int] = field(default_factory=set)
    menus: dict[int, Sequence[str]] = field(default_factory=dict)


def address(row: int, column: int) -> str:
    return f"{get_column_letter(column)}{row}"


def load(content: bytes) -> dict[str, Rows]:
    """Each sheet by its title."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and such that it drops.
            return dict(_sheets(_unpacked(content)))
    except PackError:
        raise
    except Exception:  # A damaged file can raise nearly anything in zipfile and openpyxl.
        raise PackError(
            "the pack is a damaged workbook or document: save it as plain text, or as .xlsx again"
        ) from None


def _too_large(limit: str) -> PackError:
    return PackError(f"the workbook is too large: the limit is {limit}")


def _unpacked(content: bytes) -> io.BytesIO:
    """The same archive without compression, so that no part can be larger than it claims."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise _too_large(f"{MAX_UNPACKED // 1_000_000} MB once unpacked")
        if len(parts) > MOST_PARTS:
            raise _too_large(f"{MOST_PARTS} parts")
        usual = all(p.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for p in parts)
        if not usual or "xl/workbook.xml" not in packed.namelist():
            raise PackError(
                "the pack is a formatted document or a spreadsheet of another kind:"
                " save it as plain text, or as an .xlsx workbook"
            )
        for part in parts:
            with packed.open(part) as file:
                plain.writestr(part.filename, file.read(part.file_size))
    return copy


def _sheets(archive: io.BytesIO) -> Iterator[tuple[str, Rows]]:
    # `load_workbook` would make an object for each cell of a range, however vast and empty.
    book: Any = ExcelReader(archive, keep_links=False)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    apply_stylesheet(book.archive, book.wb)
    parts = {link.target: sheet.name for sheet, link in book.parser.find_sheets()}
    if len(parts) > MOST_SHEETS:
        raise _too_large(f"{MOST_SHEETS} sheets")
    room = MOST_CELLS
    for part, title in parts.items():
        rows: Rows = {}
        for row, column, value in _cells(book, part):
            rows.setdefault(row, {})[column] = value
            if (room := room - 1) < 0:
                raise _too_large(f"{MOST_CELLS:,} filled cells")
        yield title, rows


class _Parser(WorkSheetParser):
    """Gives a formula's last result, and tells when there is none."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        if cell["data_type"] == "e":
            cell["value"] = Unreadable(f"shows the error {quoted(cell['value'])}: type it again")
        elif cell["data_type"] == "d":
            cell["value"] = Unreadable("has become a date or a time: type it again after a '")
        elif cell["value"] is None and element.get("t") != "str" and element.findall("{*}f"):
            cell["value"] = Unreadable("is a formula without a result: type the value itself")
        return cell


def _cells(book: Any, part: str) -> Iterator[tuple[int, int, Cell]]:
    source, dates = book.archive.open(part), book.wb._date_formats
    parser: Any = _Parser(source, book.shared_strings, data_only=True, date_formats=dates)
    for _, cells in parser.parse():
        for cell in cells:
            if cell["value"] is not None and str(cell["value"]).strip():
                yield cell["row"], cell["column"], cell["value"]
    for span in parser.merged_cells.mergeCell if parser.merged_cells else ():
        yield span.min_row, span.min_col, Unreadable("is merged with other cells: unmerge them")


def dump(pages: Sequence[Page]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Sundown"
    for page in pages:
        _fill(book.create_sheet(page.title), page)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, page: Page) -> None:
    wrapped = Alignment(vertical="top", horizontal="left", wrap_text=True)
    widths: dict[int, int] = {}
    for row, values in enumerate(page.rows, 1):
        for column, value in enumerate(values, 1):
            if value is None:
                continue
            if isinstance(value, str) and ILLEGAL_CHARACTERS_RE.search(value):
                raise PackError(f"{quoted(value)} has a control character, which no cell can hold")
            cell = sheet.cell(row, column, value)
            cell.alignment = wrapped
            if isinstance(value, str):
                # Never a formula: neither now, nor once someone has edited the cell.
                cell.data_type, cell.number_format = "s", _AS_TEXT
                cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
            widths[column] = max(widths.get(column, 8), *map(len, str(value).split("\n")))
    for heading in sheet[1]:
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="F3E2C0")
    sheet.freeze_panes = "A2"
    for column, width in widths.items():
        letter = get_column_letter(column)
        sheet.column_dimensions[letter].width = min(width + 3, WIDEST)
        if column in page.text_columns:
            sheet.column_dimensions[letter].number_format = _AS_TEXT
        if 0 < len(menu := ",".join(page.menus.get(column, ()))) <= _LONGEST_MENU:
            cells = f"{letter}2:{letter}{len(page.rows) + 200}"
            sheet.add_data_validation(DataValidation("list", f'"{menu}"', sqref=cells))
