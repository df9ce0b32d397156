"""The database's tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()

# One row: the server that last took the database over.
server = Table("server", metadata, Column("id", String(32), primary_key=True))

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("host", String(64), nullable=False),
    Column("round", Integer, nullable=False),
    Column("busy", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Column("party", Text, nullable=False),
    Column("marks", Text, nullable=False),
    Column("clocks", Text),
    Column("due", Double),
)

rounds = Table(
    "rounds",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("setup", Text, nullable=False),
    Column("record", Text),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
    Column("prompt", String(32), nullable=False),
    Column("asked", Integer),
    Column("undone", Boolean, nullable=False),
    Column("timed_out", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

extras = Table(
    "extras",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("data", Text, nullable=False),
)

# One row, once the server has had an HTTPS address.
push_key = Table("push_key", metadata, Column("pem", Text, nullable=False))
