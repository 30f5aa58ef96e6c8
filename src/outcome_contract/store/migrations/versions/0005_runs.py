"""What the second stored format changes for runs."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_BATCHES = "outcome_analysis_batches"
_RUNS = "outcome_analysis_runs"


def upgrade() -> None:
    _record_the_analyzer()
    _track_batches()
    _track_runs()


def _record_the_analyzer() -> None:
    for table in (_BATCHES, _RUNS):
        op.add_column(table, sa.Column("command", sa.Text))
        op.add_column(table, sa.Column("command_digest", sa.Text))


def _track_batches() -> None:
    op.add_column(_BATCHES, sa.Column("held_count", sa.BigInteger))
    op.add_column(_BATCHES, sa.Column("moved_at", sa.DateTime))
    op.add_column(_BATCHES, sa.Column("stop_reason", sa.Text))


def _track_runs() -> None:
    op.add_column(_RUNS, sa.Column("seen_at", sa.DateTime))
    op.add_column(_RUNS, sa.Column("exit_status", sa.Integer))
    op.add_column(_RUNS, sa.Column("read_version", sa.BigInteger))
    op.add_column(_RUNS, sa.Column("event_ids", sa.Text))
    op.add_column(_RUNS, sa.Column("rejection", sa.Text))
    op.create_index("runs_batch", _RUNS, ["batch_id", "id"])
    # An open run's silence is counted from the upgrade.
    runs = sa.table(_RUNS, sa.column("seen_at", sa.DateTime), sa.column("ended_at"))
    now = datetime.now(UTC).replace(tzinfo=None)
    op.execute(runs.update().where(runs.c.ended_at.is_(None)).values(seen_at=now))
