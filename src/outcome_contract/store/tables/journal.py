"""Named journals. They are kept here only on PostgreSQL; with SQLite they are files."""

from sqlalchemy import BigInteger, Column, Index, LargeBinary, Table, Text, literal_column

from outcome_contract.store.tables.common import metadata, partial_index

# Rows are only ever added. A journal's texts, joined in order, are its file.
journal_lines = Table(
    "journal_lines",
    metadata,
    Column("journal", Text, primary_key=True),
    # 0 for the header, and then the outcomes from 1. As the key, it keeps the chain from forking.
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    # The header's id, cwd and whether it is ours, as JSON; or else what a report groups by: the
    # outcome's day, capability, operation and result, with spaces between them.
    Column("summary", Text, nullable=False),
    # An outcome's time in UTC (24 bytes), number and duration (8 each, little-endian). With one
    # width for all, a report takes a whole group's as one string.
    Column("measures", LargeBinary),
    # The journal's name, a slash and the operation id, in UTF-8: one column, so that no planner
    # looks for it by walking the journal. Null in a header, and if the journal can only be read.
    Column("operation_key", LargeBinary),
    # As JSON, the id of the last entry up to the end of `text`.
    Column("last_id", Text, nullable=False),
    # The line and, if the journal was imported, any lines between it and the next outcome.
    Column("text", LargeBinary, nullable=False),
)
Index("journal_lines_by_operation", journal_lines.c.operation_key, unique=True)
partial_index(
    "journal_headers", journal_lines, "journal", journal_lines.c.number == literal_column("0")
)
