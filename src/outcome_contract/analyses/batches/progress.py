"""A batch as callers see it, with its live counts."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, func, select

from outcome_contract.analyses.sessions.times import iso
from outcome_contract.errors import Refused
from outcome_contract.store.tables import batches, items

ITEM_STATES = ("queued", "running", "succeeded", "failed", "canceled")


def find_batch(db: Connection, batch_id: int) -> dict[str, Any]:
    """One batch as `describe_batches` gives it, or a refusal."""
    batch = db.execute(select(batches).where(batches.c.id == batch_id)).first()
    if batch is None:
        raise Refused(
            "batch-not-found",
            f"batch {batch_id}",
            "there is no such batch",
            "find its id in the batches view (`outcomes analysis batches`)",
            status=404,
        )
    return describe_batches(db, [batch])[0]


def describe_batches(db: Connection, rows: Sequence[Row[Any]]) -> list[dict[str, Any]]:
    """Rows of `batches` as every surface gives them, each with the counts of its items."""
    counts = {batch.id: dict.fromkeys(ITEM_STATES, 0) for batch in rows}
    query = (
        select(items.c.state, items.c.batch_id, func.count())
        .where(items.c.state.in_(ITEM_STATES), items.c.batch_id.in_(counts))
        .group_by(items.c.state, items.c.batch_id)
    )
    for state, batch_id, count in db.execute(query):
        counts[batch_id][state] = count
    return [_describe(batch, counts[batch.id]) for batch in rows]


def _describe(batch: Row[Any], counts: dict[str, int]) -> dict[str, Any]:
    existing = sum(counts.values())  # Fewer than at first, if sessions have been deleted since.
    finished = existing - counts["queued"] - counts["running"]
    return {
        "id": batch.id,
        "status": batch.status,
        "started_via": batch.started_via,
        "started_by_session_id": batch.started_by_session_id,
        "concurrency": batch.concurrency,
        "filters": batch.filters,
        "filter_summary": batch.filter_summary,
        "total_count": batch.total_count,
        "counts": counts,
        "progress_percent": (200 * finished + existing) // (2 * existing) if existing else 100,
        "created_at": iso(batch.created_at),
        "finished_at": iso(batch.finished_at),
    }
