"""A SQLite file with one page zeroed."""

import sqlite3
from contextlib import closing

import pytest

from sundown import SundownError
from sundown.tables.storage import Database
from tests.server.harness import bearing, finish, ok, refused

PAGE = 4096
TABLES = 16


@pytest.fixture
def night(start, tmp_path):
    """A stopped server, its file, and the host and people of each of its finished tables."""
    server = start(file := tmp_path / "tables.db")
    tables = [
        server.play(seats=["human", "easy"], pack="hand = 10\ncards = 40") for _ in range(TABLES)
    ]
    ends = [finish(person) for _, person in tables]
    server.stop()
    return server, file, tables, ends


def zero(file, page):
    with file.open("r+b") as stream:
        stream.seek((page - 1) * PAGE)
        stream.write(bytes(PAGE))


def leaf_of(file, name):
    """The number of the last page that holds rows of that SQL table or index."""
    with closing(sqlite3.connect(file)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    content = file.read_bytes()
    while (head := content[(page - 1) * PAGE :][:12])[0] in (2, 5):  # An interior page.
        page = int.from_bytes(head[8:])
    return page


def test_only_the_tables_on_the_page_are_lost_and_they_can_be_deleted(night, caplog):
    server, file, tables, ends = night
    sound = file.read_bytes()
    for name in ("moves", "rounds", "tables", "sqlite_autoindex_tables_1", "server"):
        file.write_bytes(sound)
        zero(file, leaf_of(file, name))
        damaged = file.read_bytes()
        caplog.clear()
        server.restart()
        lost = []
        for (host, person), end in zip(tables, ends, strict=True):
            if (response := person.send("GET")).is_success:
                assert response.json()["events"] == end["events"]
            else:
                assert "cannot be read" in refused(response, 500)
                lost.append(host)
        assert len(lost) < TABLES and bool(lost) == (name in ("moves", "rounds", "tables")), name
        for host in lost:
            # With a table's own row goes the hash of its host's token.
            token = server.key if name == "tables" else host.token
            deleted = server.http.delete(f"/api/tables/{host.table}", headers=bearing(token))
            assert deleted.status_code == 204
        listed = ok(server.http.get("/api/tables", headers=server.as_host))["tables"]
        assert len(listed) == TABLES - len(lost)
        assert finish(*server.play()[1:])["result"]
        server.stop()

        (kept,) = file.parent.glob("*.damaged-*")
        assert str(kept) in caplog.text
        assert len(kept.read_bytes()) == len(damaged)
        kept.unlink()
        with closing(sqlite3.connect(file)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_file_that_cannot_be_rebuilt_is_left_as_it_was(tmp_path, monkeypatch, caplog):
    def no_room(*_):
        raise OSError("No space left on device")

    Database(str(file := tmp_path / "tables.db")).close()
    zero(file, leaf_of(file, "server"))
    before = file.read_bytes()
    monkeypatch.setattr("shutil.copy", no_room)
    with pytest.raises(SundownError, match="file is damaged"):
        Database(str(file))
    assert "No space left" in caplog.text
    assert file.read_bytes() == before
    assert not [*tmp_path.glob("*.rebuilding"), *tmp_path.glob("*.damaged-*")]
