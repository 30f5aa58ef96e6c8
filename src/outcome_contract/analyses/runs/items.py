"""What the end of a run does to batches, in the transaction that records it."""

from datetime import datetime

from sqlalchemy import Connection, exists, select, update

from outcome_contract.analyses.runs.failures import DELETED, how_it_ended
from outcome_contract.store.tables import CURRENT, OPEN, RUNNING, analyses, batches, items, runs

_FAILURES_THAT_STOP = 10

#: Conditions on an item: its session has an analysis; it has yet to finish.
ANALYZED = exists().where(analyses.c.session_id == items.c.session_id, CURRENT)
PENDING = items.c.state.in_(["queued", "running"])

_ENDED_ITEMS = (
    select(items.c.batch_id, items.c.position, ANALYZED.label("analyzed"), runs.c.error)
    .outerjoin(runs, runs.c.id == items.c.analysis_session_id)
    .where(items.c.state == "running", ANALYZED | runs.c.id.is_(None) | ~OPEN)
)
_FINISHED = RUNNING & ~exists().where(items.c.batch_id == batches.c.id, PENDING)
_COMPLETE = update(batches).where(_FINISHED).values(status="completed")

#: Whether `settle` has anything to do.
UNSETTLED = _ENDED_ITEMS.exists() | select(batches.c.id).where(_FINISHED).exists()


def settle(db: Connection, now: datetime) -> None:
    """Mark running items as succeeded or failed where that is known, and end batches."""
    ended = db.execute(_ENDED_ITEMS).all()
    for item in ended:
        if item.analyzed:
            set_item(db, item.batch_id, item.position, state="succeeded")
        else:
            set_item(db, item.batch_id, item.position, state="failed", error=item.error or DELETED)
    for batch_id in {item.batch_id for item in ended}:
        mark_moved(db, batch_id, now)
    for batch_id in {item.batch_id for item in ended if not item.analyzed}:
        if reason := _why_hopeless(db, batch_id):
            stop_batch(db, batch_id, now, reason)
    db.execute(_COMPLETE, {"finished_at": now})


def _why_hopeless(db: Connection, batch_id: int) -> str | None:
    """The reason to stop a batch whose first runs all failed in one way."""
    first = select(runs.c.exit_status).where(runs.c.batch_id == batch_id).order_by(runs.c.id)
    statuses = db.scalars(first.limit(_FAILURES_THAT_STOP)).all()
    if (status := next(iter(statuses), None)) is None or statuses != [status] * _FAILURES_THAT_STOP:
        return None
    how = how_it_ended(status)
    return f"Its first {_FAILURES_THAT_STOP} runs all {how} and gave no tree, so it stopped itself."


def stop_batch(db: Connection, batch_id: int, now: datetime, reason: str | None = None) -> int:
    """Cancel a batch if it is running, and give the number of items that were still queued."""
    stopped = {"status": "canceled", "finished_at": now, "stop_reason": reason}
    db.execute(update(batches).where(batches.c.id == batch_id, RUNNING), stopped)
    queued = update(items).where(items.c.batch_id == batch_id, items.c.state == "queued")
    return db.execute(queued.values(state="canceled")).rowcount


def mark_moved(db: Connection, batch_id: int, now: datetime) -> None:
    """Record that a batch has just advanced."""
    db.execute(update(batches).where(batches.c.id == batch_id), {"moved_at": now})


def set_item(db: Connection, batch_id: int, position: int, **values: object) -> None:
    """Change one item."""
    this = (items.c.batch_id == batch_id) & (items.c.position == position)
    db.execute(update(items).where(this).values(**values))
