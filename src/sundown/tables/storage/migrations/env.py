"""Alembic runs this file, with the connection that `Database` hands it."""

from alembic import context

from sundown.tables.storage.schema import metadata

if hasattr(context, "config"):  # Not when a tool merely imports it.
    context.configure(
        connection=context.config.attributes["connection"],
        target_metadata=metadata,
        render_as_batch=True,
    )
    context.run_migrations()
