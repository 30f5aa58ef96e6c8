"""What the second stored format changes for transcripts."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    Text,
    false,
)

from outcome_contract.store.columns import Id

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _measure_sessions()
    _mark_masked_pages()
    _create_tool_tallies()
    _create_imported_files()


def _measure_sessions() -> None:
    for name in ("agent_s", "cost_usd"):
        op.add_column("sessions", Column(name, Double))
    for name in ("input", "output", "cache_read", "cache_write"):
        op.add_column("sessions", Column(f"{name}_tokens", BigInteger))
    for name in ("unpriced", "tool_calls", "tool_failures"):
        op.add_column("sessions", Column(name, Integer))
    version = Column("transcript_version", Integer, nullable=False, server_default="0")
    op.add_column("sessions", version)
    op.add_column("sessions", Column("forked_from", Text))


def _mark_masked_pages() -> None:
    masked = Column("masked", Boolean, nullable=False, server_default=false())
    op.add_column("transcript_pages", masked)


def _create_tool_tallies() -> None:
    op.create_table(
        "tool_tallies",
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        *(Column(name, Text, primary_key=True) for name in ("tool", "model", "week")),
        *(
            Column(name, Integer, nullable=False)
            for name in ("total", "succeeded", "failed", "cancelled", "timed")
        ),
        Column("total_ms", BigInteger, nullable=False),
        Column("longest_ms", BigInteger, nullable=False),
        Column("first_failed_at", DateTime),
        Column("last_failed_at", DateTime),
        sqlite_with_rowid=False,
    )


def _create_imported_files() -> None:
    op.create_table(
        "imported_files",
        Column("path_digest", Text, primary_key=True),
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
        Column("reading", Text, nullable=False),
    )
    op.create_index("imported_files_session", "imported_files", ["session_id"])
