"""What the second stored format changes for journals."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, Text, text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _create_journal_lines()


def _create_journal_lines() -> None:
    op.create_table(
        "journal_lines",
        Column("journal", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("summary", Text, nullable=False),
        Column("measures", LargeBinary),
        Column("operation_key", LargeBinary),
        Column("last_id", Text, nullable=False),
        Column("text", LargeBinary, nullable=False),
    )
    op.create_index("journal_lines_by_operation", "journal_lines", ["operation_key"], unique=True)
    header = text("number = 0")
    op.create_index(
        "journal_headers",
        "journal_lines",
        ["journal"],
        sqlite_where=header,
        postgresql_where=header,
    )
