"""Turn clocks that outlast a restart, and the moves that they played."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("clocks", sa.Text))
    op.add_column("tables", sa.Column("due", sa.Double))
    op.add_column(
        "moves", sa.Column("timed_out", sa.Boolean, nullable=False, server_default=sa.false())
    )
