"""The same promises on SQLite and on a real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import sundown
from sundown import SundownError
from sundown.tables.storage import Database
from sundown.tables.storage.schema import metadata
from tests.server.harness import Reader, finish, free_port, refused, until
from tests.server.postgres import running
from tests.server.push_service import PushService, Subscriber


@pytest.fixture(scope="module")
def postgres():
    with running() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'new folder' / 'tables.db'}"
    return request.getfixturevalue("postgres").new_database()


def rows(db):
    with closing(Database(db)) as database, database.transaction() as connection:
        kept = (table for table in metadata.sorted_tables if table.name != "server")
        return [row for table in kept for row in connection.execute(table.select())]


def test_the_migrations_make_the_schema(db):
    with closing(Database(db)) as database, database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_game_night_outlasts_restarts_and_is_deleted_whole(start, db):
    server = start(db)
    host = server.create()
    ann, bob = host.join("Zoë'); DROP TABLE moves;-- 🤠"), host.join("%s \\x00")
    first = finish(ann, bob)
    ann.post("/rematch", round=1)
    ann.post("/back", prompt=ann.move()["back"])
    move = bob.first_move()
    bob.post("/moves", **move)
    before = [reader.get() for reader in (ann, bob, host)]
    server.restart()
    assert bob.post("/moves", **move) == before[1]
    assert [reader.get() for reader in (ann, bob, host)] == before
    record = sundown.Record.loads(host.send("GET", "/record", round=1).text)
    assert record.replay().events(0) == first["events"]
    assert finish(ann, bob)["result"]
    assert host.send("DELETE").status_code == 204
    server.stop()
    assert rows(db) == []


def test_tables_that_save_together_are_all_kept(start, db):
    server = start(db)
    tables = [server.play()[1:] for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        ends = list(pool.map(lambda people: finish(*people), tables))
    server.restart()
    assert [people[0].get() for people in tables] == ends


def test_a_second_server_is_refused_and_damages_nothing(start, db):
    server = start(db)
    _, ann, bob = server.play()
    ann.move()
    with pytest.raises(SundownError, match="another Sundown server is using the database"):
        start(db)
    end = finish(ann, bob)
    server.stop()
    assert Reader(start(db), ann.table, ann.token).get() == end


def test_a_database_from_a_newer_release_is_left_alone(db):
    with closing(Database(db)) as database, database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    for _ in range(2):
        with pytest.raises(SundownError, match="newer Sundown"):
            Database(db)


def test_the_first_request_after_postgresql_restarts_is_answered(start, postgres):
    _, ann, bob = start(postgres.new_database()).play()
    move = ann.first_move()
    postgres.cut_connections()
    ann.post("/moves", **move)
    assert finish(ann, bob)["result"]


def test_a_database_out_of_reach_loses_nothing(start, postgres):
    db = postgres.new_database()
    _, ann, bob = start(db).play()
    before, move = ann.get(), ann.first_move()
    allow = f"ALTER DATABASE {db.rpartition('/')[2]} ALLOW_CONNECTIONS"
    postgres.run(f"{allow} false")
    postgres.cut_connections()
    assert "nothing was changed" in refused(ann.send("POST", "/moves", move), 503)
    assert ann.get() == before
    postgres.run(f"{allow} true")
    ann.post("/moves", **move)
    assert finish(ann, bob)["result"]


def test_a_database_in_sql_ascii_keeps_any_name(start, postgres):
    server = start(postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0"))
    zoe = server.create().join("Zoë 🤠")
    server.restart()
    assert zoe.get()["seats"][0]["name"] == "Zoë 🤠"


def test_sqlite_syncs_all_the_way_to_the_disk(tmp_path):
    with closing(Database(str(tmp_path / "t.db"))) as database, database.transaction() as db:
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_server_that_lost_its_lock_never_writes_again(start, postgres):
    db = postgres.new_database()
    _, ann, _ = start(db).play()
    move = ann.first_move()
    postgres.cut_connections()
    second = start(db)
    moved = Reader(second, ann.table, ann.token).post("/moves", **move)
    refused(ann.send("POST", "/moves", move), 503)
    second.stop()
    assert "taken this one's database over" in refused(ann.send("POST", "/moves", move), 503)
    assert Reader(start(db), ann.table, ann.token).get() == moved


def test_a_database_that_cannot_be_used_is_named_without_its_password(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    for location, cause in {
        str(tmp_path): "it is a folder",
        str(tmp_path / "notes.txt"): "not a database",
        "mysql://127.0.0.1/tables": "--db takes",
        f"postgresql://ann:hush@127.0.0.1:{free_port()}/tables": "cannot open",
    }.items():
        with pytest.raises(SundownError, match=cause) as refusal:
            Database(location)
        assert "hush" not in str(refusal.value)
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 20


def test_chat_notices_and_a_resignation_outlast_a_restart(start, db):
    with closing(PushService()) as service:
        server = start(db, public_url="https://sundown.test", push_services=(service.url,))
        key = server.http.get("/api/server").json()["push_key"]
        host, ann, bo = server.play(key=server.key)
        browser = Subscriber(service, "phone")
        bo.send("PUT", "/notices", browser.subscription)
        said = ann.post("/chat", text="Draw! 🤠")["chat"]
        bo.move()
        server.restart()
        assert server.http.get("/api/server").json()["push_key"] == key
        ann.move()
        until(lambda: browser.notices)
        server.restart()
        result = bo.post("/resign")["result"]
        server.restart()
        assert (ann.get()["chat"], ann.get()["result"], len(browser.notices)) == (said, result, 1)
        assert host.send("DELETE").status_code == 204
        server.stop()
    assert [row._fields for row in rows(db)] == [("pem",)]
