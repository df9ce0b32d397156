"""Tables, their rounds and their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(32), owner, primary_key=True)


def upgrade() -> None:
    op.create_table("server", sa.Column("id", sa.String(32), primary_key=True))
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("host", sa.String(64), nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("busy", sa.Boolean, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("party", sa.Text, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
    )
    op.create_table(
        "rounds",
        _table_id(),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("setup", sa.Text, nullable=False),
        sa.Column("record", sa.Text),
    )
    op.create_table(
        "moves",
        _table_id(),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("prompt", sa.String(32), nullable=False),
        sa.Column("asked", sa.Integer),
        sa.Column("undone", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
