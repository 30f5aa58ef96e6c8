"""The stored format's versions. `versions/0007_what_changed.py` is Alembic's revision "0007"."""

from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

_FOLDER = Path(__file__).parent

# Taken from the file names, so that opening an up-to-date database never imports Alembic.
REVISIONS = sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9]*.py"))

revision = table("outcomes_revision", column("version_num"))


def stored_revision(connection: Connection) -> str | None:
    """The format that the database is in, or None if it holds no store yet."""
    if not inspect(connection).has_table(revision.name):
        return None
    found: str | None = connection.scalar(select(revision.c.version_num))
    return found


def upgrade(connection: Connection) -> None:
    """Run the missing migrations inside the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
