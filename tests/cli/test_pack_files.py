"""The kinds of file that `sundown pack` writes and reads, and their warnings."""

from pathlib import Path

import pytest

import sundown


def test_a_workbook_is_exported_checked_and_turned_into_text(sundown_command):
    assert sundown_command("pack", "export", "most-wanted", "--out", "mine.XLSX").status == 0
    assert "pack is sound." in sundown_command("pack", "check", "mine.XLSX", "--games", 1).out
    sundown_command("pack", "export", "most-wanted", "--pack", "mine.XLSX", "--out", "mine.toml")
    for file in ("mine.XLSX", "mine.toml"):
        loaded = sundown.load("most-wanted", pack=file)
        assert loaded.components == sundown.load("most-wanted").components


@pytest.mark.parametrize(("name", "status"), [("a.csv", 2), ("a.ods", 2), ("a.txt", 0), ("a", 0)])
def test_a_name_of_another_kind_is_told_what_would_work(sundown_command, name, status):
    done = sundown_command("pack", "export", "revolver", "--out", name)
    assert (done.status, Path(name).exists()) == (status, not status)
    assert ".xlsx for a spreadsheet, or in .toml for text" in done.err


def test_a_pack_with_a_warning_is_not_called_sound(sundown_command):
    text = 'game = "most-wanted"\nbased_on = "default"\nname = "Café"'
    Path("mine.toml").write_bytes(text.encode("cp1252"))
    checked = sundown_command("pack", "check", "mine.toml", "--games", 1)
    assert checked.status == 0
    assert "Windows-1252, in which a name reads 'Café'" in checked.out
    assert "sound" not in checked.out
    used = sundown_command("pack", "export", "most-wanted", "--pack", "mine.toml")
    assert used.err.startswith("sundown: warning: the file is not UTF-8")
