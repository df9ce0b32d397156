"""The key that signs turn notices. Browsers subscribe to it, so it must outlast a restart."""

from collections.abc import Callable

from sqlalchemy import Connection, select

from sundown.tables.storage.database import Database
from sundown.tables.storage.schema import push_key


def kept_key(database: Database, make: Callable[[], str]) -> str:
    def read_or_make(connection: Connection) -> str:
        key: str | None = connection.scalar(select(push_key.c.pem))
        if key is None:
            connection.execute(push_key.insert().values(pem=(key := make())))
        return key

    return database.run(read_or_make)
