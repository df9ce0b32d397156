"""A crowd of tables shares transactions, and a few never wait for one."""

import asyncio
from contextlib import closing

import pytest

from sundown.tables.rows import TableRow, Unsaved
from sundown.tables.storage import Database, Store, store

PATIENCE = 60


@pytest.fixture
def saves(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "CROWD_SECONDS", 10**6)
    with closing(Database(str(tmp_path / "tables.db"))) as database:
        yield Store(database)


def save(saves, table, new=True):
    return saves.save(TableRow(str(table), "", 1, False, 0, "", ""), Unsaved(), new=new)


def test_a_few_tables_never_wait(saves, monkeypatch):
    monkeypatch.setattr(store, "GATHER_SECONDS", 10**6)

    async def play():
        for turn in range(3):
            for table in range(store.CROWD_TABLES - 1):
                await save(saves, table, new=not turn)
        await saves.close()

    asyncio.run(asyncio.wait_for(play(), PATIENCE))
    assert saves.transactions == 3 * (store.CROWD_TABLES - 1)


def test_in_a_crowd_a_save_waits_for_company_and_then_is_on_disk(saves, monkeypatch):
    async def play():
        for table in range(store.CROWD_TABLES):
            await save(saves, table)
        gathering, gathered = asyncio.Event(), asyncio.Event()
        monkeypatch.setattr(asyncio, "sleep", lambda _: gathering.set() or gathered.wait())
        first = asyncio.create_task(save(saves, "first"))
        await gathering.wait()
        second = asyncio.create_task(save(saves, "second"))
        assert await saves.count() == store.CROWD_TABLES
        assert not first.done()
        gathered.set()
        await asyncio.gather(first, second)
        assert await saves.count() == store.CROWD_TABLES + 2
        await saves.close()

    asyncio.run(asyncio.wait_for(play(), PATIENCE))
    assert saves.transactions == store.CROWD_TABLES + 1
