"""A batch as callers see it, with its live counts."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from outcome_contract.analyses.analyzer.command import configured_digest
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.errors import Refused
from outcome_contract.store.tables import batches, items

ITEM_STATES = ("queued", "running", "succeeded", "failed", "canceled")
#: A pump fills a free slot far sooner than this, so a batch that stands still for it has none.
NEGLECT = timedelta(seconds=3)

_THIS_BATCH = items.c.batch_id == batches.c.id
#: Every batch, with its count of running items and the position of its next queued one.
PROGRESS = select(
    batches,
    select(func.count()).where(_THIS_BATCH, items.c.state == "running").label("in_flight"),
    select(func.min(items.c.position)).where(_THIS_BATCH, items.c.state == "queued").label("next"),
)
_ONE_BATCH = PROGRESS.where(batches.c.id == bindparam("id"))
_COUNTS = (
    select(items.c.state, items.c.batch_id, func.count())
    .where(items.c.state.in_(ITEM_STATES), items.c.batch_id.in_(bindparam("ids", expanding=True)))
    .group_by(items.c.state, items.c.batch_id)
)


def free_slots(batch: Row[Any]) -> int:
    """How many items a row of `PROGRESS` could start now."""
    return 0 if batch.next is None else int(max(batch.concurrency - batch.in_flight, 0))


def find_batch(
    db: Connection, batch_id: int, now: datetime, *, operator: bool = False
) -> dict[str, Any]:
    """One batch as `describe_batches` gives it, or a refusal."""
    batch = db.execute(_ONE_BATCH, {"id": batch_id}).first()
    if batch is None:
        raise Refused(
            "batch-not-found",
            f"batch {batch_id}",
            "there is no such batch",
            "find its id in the batches view (`outcomes analysis batches`)",
            status=404,
        )
    return describe_batches(db, [batch], now, operator=operator)[0]


def describe_batches(
    db: Connection, rows: Sequence[Row[Any]], now: datetime, *, operator: bool
) -> list[dict[str, Any]]:
    """Rows of `PROGRESS` as every surface gives them, each with the counts of its items."""
    counts = {batch.id: dict.fromkeys(ITEM_STATES, 0) for batch in rows}
    for state, batch_id, count in db.execute(_COUNTS, {"ids": list(counts)}) if rows else ():
        counts[batch_id][state] = count
    return [
        _describe(batch, counts[batch.id]) | {"waiting": _why_waiting(batch, now, operator)}
        for batch in rows
    ]


def _why_waiting(batch: Row[Any], now: datetime, operator: bool) -> str | None:
    if not free_slots(batch) or now - (batch.moved_at or batch.created_at) < NEGLECT:
        return None
    gone, restart = "The process that ran it has gone", "stop it and run Analyze All again"
    if batch.command_digest is None:
        return f"{gone}, and no record says which analyzer was confirmed, so {restart}."
    confirmed = "the analyzer that was confirmed" + f" (`{batch.command}`)" * operator
    other = "" if batch.command_digest == configured_digest() else ", which is not the one set here"
    return (
        f"{gone}. Its transcripts go only to {confirmed}{other}. "
        f"Start `outcomes serve` with that in OUTCOMES_ANALYZER, or {restart}."
    )


def _describe(batch: Row[Any], counts: dict[str, int]) -> dict[str, Any]:
    existing = sum(counts.values())
    deleted = batch.total_count - existing  # An item goes when its session does.
    finished = existing - counts["queued"] - counts["running"]
    percent = (200 * finished + existing) // (2 * existing) if existing else 100  # Halves go up.
    return {
        "id": batch.id,
        "status": batch.status,
        "started_via": batch.started_via,
        "started_by_session_id": batch.started_by_session_id,
        "concurrency": batch.concurrency,
        "filters": batch.filters,
        "filter_summary": batch.filter_summary,
        "total_count": batch.total_count,
        "held_count": batch.held_count or 0,
        "counts": counts | ({"deleted": deleted} if deleted else {}),
        "progress_percent": percent,
        "created_at": iso(batch.created_at),
        "finished_at": iso(batch.finished_at),
        "stop_reason": batch.stop_reason,
    }
