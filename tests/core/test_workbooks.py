"""Packs as workbooks, as people really keep them."""

import datetime
import io
import shutil
import subprocess
import zipfile
from functools import cache

import openpyxl
import pytest

import sundown
from sundown.core.own_packs import own_pack
from sundown.core.packs import as_toml, as_workbook, open_pack
from sundown.core.registry import build, find

GAMES = ["colt-express", "most-wanted", "motley-west", "revolver", "whistle-mountain"]
NAMES = [
    "=1+1",
    "+Doc",
    "-Doc",
    "@Doc",
    "#N/A",
    "007",
    "3:15",
    "TRUE",
    "[x]",
    "\U0001f469\u200d\U0001f3a8",
]


@cache
def exported(game):
    return as_workbook(own_pack(find(game)), find(game))


def book_of(game):
    return openpyxl.load_workbook(io.BytesIO(exported(game)))


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def problems(content):
    with pytest.raises(sundown.PackError) as caught:
        open_pack(content)
    return " ".join(caught.value.problems)


def with_odd_names():
    pack = own_pack(find("revolver"))
    for card, name in zip(pack["gang_cards"], NAMES, strict=False):
        card |= {"name": name, "text": name}
    return pack | {"name": "=A1"}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_own_pack_comes_back_the_same(game):
    own, opened = own_pack(find(game)), open_pack(exported(game))
    assert (opened.data, opened.warnings) == (own, [])
    assert open_pack(as_toml(own)).data == own


@pytest.mark.parametrize(
    ("game", "pack"), [(info.id, own.id) for info in sundown.catalog() for own in info.packs]
)
def test_the_other_packs_make_the_same_game(game, pack):
    own = own_pack(find(game), pack)
    back = open_pack(as_workbook(own, find(game))).data
    assert build(game, None, {}, back).legend() == build(game, None, {}, own).legend()


@pytest.mark.parametrize("game", GAMES)
def test_titles_gaps_capitals_notes_and_numbers_as_text_change_nothing(game):
    book = openpyxl.Workbook()
    for clean in book_of(game):
        sheet = book.create_sheet(clean.title.upper().replace("_", " "))
        header, *rows = clean.iter_rows(values_only=True)
        sheet.append(["Name", None, "from my box"])
        sheet.append([])
        sheet.append([None, *(f" {head.title()}" for head in header[::-1]), "Comment"])
        for row in rows:
            sheet.append([None, *(None if c is None else f"{c} " for c in row[::-1]), "checked"])
            sheet.append([" "])
        sheet.merge_cells("C1:D1")
    opened = open_pack(saved(book))
    assert (opened.data, opened.warnings) == (own_pack(find(game)), [])


def test_tiles_that_go_by_their_ids_need_no_names():
    pack = {"game": "whistle-mountain", "cards": {"Ace": {"effect": "vp 1", "copies": 10**400}}}
    opened = open_pack(as_workbook(pack, find("whistle-mountain")))
    assert ([*opened.data["cards"]["Ace"]], opened.warnings) == (["copies", "effect"], [])


def test_text_is_never_a_formula():
    content = as_workbook(with_odd_names(), find("revolver"))
    book = openpyxl.load_workbook(io.BytesIO(content))
    kinds = {cell.data_type for sheet in book for row in sheet.iter_rows() for cell in row}
    assert kinds <= {"s", "n", "b"}
    assert open_pack(content).data == with_odd_names()


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_workbooks_survive_libreoffice(tmp_path):
    packs = {game: own_pack(find(game)) for game in GAMES} | {"revolver": with_odd_names()}
    for game, pack in packs.items():
        (tmp_path / f"{game}.xlsx").write_bytes(as_workbook(pack, find(game)))
    book = book_of("colt-express")
    book["wagons"]["B3"] = "=1+2"
    book.save(tmp_path / "colt-express.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    files = [f"{game}.xlsx" for game in GAMES]
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "out", *files]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=300)
    for game, pack in packs.items():
        opened = open_pack((tmp_path / "out" / f"{game}.xlsx").read_bytes())
        assert (opened.data, opened.warnings) == (pack, [])


@pytest.mark.parametrize(
    ("game", "sheet", "row"),
    [
        ("revolver", "gang_cards", {"name": 1873, "firepower": 2}),
        ("whistle-mountain", "cards", {"name": 1873, "effect": "vp 1"}),
    ],
)
def test_a_card_without_an_id_can_stand_first(game, sheet, row):
    book = book_of(game)
    book[sheet].insert_rows(2)
    for head in book[sheet][1]:
        book[sheet].cell(2, head.column, row.get(head.value))
    assert b'"1873"' in build(game, None, {}, open_pack(saved(book)).data).encoded_legend


def test_a_workbook_may_hold_only_what_differs():
    book = book_of("colt-express")
    book["settings"].delete_rows(5, 100)
    book["settings"]["B4"] = "default"
    book["settings"].append(["Loot.Purses", "250, " * 20 + "1,250"])
    book["wagons"].title = "waggons"
    del book["round_cards"]
    opened = open_pack(saved(book))
    own = own_pack(find("colt-express"))
    own["loot"]["purses"] = [250] * 20 + [1, 250]
    assert build("colt-express", None, {}, opened.data).components == own
    assert "1,250 was read as two numbers" in opened.warnings[0]
    assert "'waggons' was not read" in opened.warnings[1]
    assert "did you mean 'wagons'?" in opened.warnings[1]


@pytest.mark.parametrize(
    ("sheet", "cell", "value", "problem"),
    [
        ("wagons", "B2", "=1+1", "sheet wagons, cell B2: is a formula without a result"),
        ("wagons", "A2", "#NAME?", "cell A2: shows the error '#NAME?'"),
        ("wagons", "A2", datetime.time(3, 15), "cell A2: has become a date or a time"),
        ("wagons", "B2:B3", None, "cell B2: is merged"),
        ("wagons", "A3", "A", "cell A3: an earlier row has the name 'A' too"),
        ("wagons", "A3", None, "cell B3: the name in this row must not be empty"),
        ("wagons", "B1", "purse", "cell B1: unknown column 'purse': did you mean 'purses'?"),
        ("wagons", "D1", "Purses", "cell D1: the column 'Purses' is given twice"),
        ("wagons", "XFD1048576", 1, "cell XFD1048576: its column has no heading"),
        ("wagons", "B2", "1.000", "wagons.A.purses: 1.000 is ambiguous"),
        ("settings", "A5", "runds", "unknown setting 'runds': did you mean 'rounds'?"),
        ("settings", "A6", "rounds", "cell A6: 'rounds' is given twice"),
    ],
)
def test_a_cell_that_could_be_misread_is_named(sheet, cell, value, problem):
    book = book_of("colt-express")
    if ":" in cell:
        book[sheet].merge_cells(cell)
    else:
        book[sheet][cell] = value
    assert problem in problems(saved(book))


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_other_files_are_told_what_would_work():
    assert "10 MB once unpacked" in problems(zipped({"xl/workbook.xml": bytes(10_000_001)}))
    assert "as an .xlsx workbook" in problems(zipped({"content.xml": "<ods/>"}))
    assert "an old .xls file" in problems(b"\xd0\xcf\x11\xe0\xa1\xb1")
    assert "damaged" in problems(exported("revolver")[:-200])
    for text in ("id,name\nG1,Gun", "My cards\n\nid;name\nG1;Gun #9", "sep=;\nid;name", "a\tb"):
        assert "is a CSV file" in problems(text.encode("utf-8-sig"))
    assert "write key = value" in problems('Oh, a title\ngame = "revolver"')
