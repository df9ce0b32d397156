"""Tables on disk, in SQLite or PostgreSQL."""

from sundown.tables.storage.database import Database
from sundown.tables.storage.store import Store

__all__ = ["Database", "Store"]
