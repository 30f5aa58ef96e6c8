"""What Alembic runs for `upgrade`, which supplies the connection."""

from alembic import context

from outcome_contract.store.migrations import revision

context.configure(connection=context.config.attributes["connection"], version_table=revision.name)
context.run_migrations()
