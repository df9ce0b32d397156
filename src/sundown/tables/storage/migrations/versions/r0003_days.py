"""Chat and turn notices, and the winners of finished games where a list of tables can see them."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_FINISHED = sa.text("""
    SELECT tables.id, tables.party, rounds.record FROM tables
    JOIN rounds ON rounds.table_id = tables.id AND rounds.round = tables.round
    WHERE tables.party LIKE '%"over"%'
""")
_SET_PARTY = sa.text("UPDATE tables SET party = :party WHERE id = :id")


def upgrade() -> None:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "extras",
        sa.Column("table_id", sa.String(32), owner, primary_key=True),
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table("push_key", sa.Column("pem", sa.Text, nullable=False))
    connection, changed = op.get_bind(), []
    for table_id, party, record in connection.execute(_FINISHED):
        with suppress(ValueError, TypeError, LookupError):  # A damaged table stays as it is.
            winners = json.loads(record)["result"]["winners"]
            party = json.dumps({**json.loads(party), "winners": winners})
            changed.append({"id": table_id, "party": party})
    if changed:
        connection.execute(_SET_PARTY, changed)
