"""Bringing runs, items and batches up to date with what has happened. Nothing starts here."""

import time
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, exists, select, update

from outcome_contract.analyses.runs.lifecycle import end_run, live
from outcome_contract.analyses.runs.liveness import is_silent, shared_now
from outcome_contract.analyses.runs.workspace import Workspace
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, OPEN, RUNNING, analyses, batches, items, runs

TIMED_OUT = "The analyzer was still running after three hours, so it was ended."
_ABANDONED = "The process that supervised the analyzer died, so the run was ended."
_SILENT = "Nothing was heard from the run's machine for two minutes, so the run was ended."
_DELETED = "Its analysis session was deleted."
_LOOK_SECONDS = 0.2
_FAILURES_THAT_STOP = 10

ANALYZED = exists().where(analyses.c.session_id == items.c.session_id, CURRENT)

_SETTLED_ITEMS = (
    select(items.c.batch_id, items.c.position, ANALYZED.label("analyzed"), runs.c.error)
    .outerjoin(runs, runs.c.id == items.c.analysis_session_id)
    .where(items.c.state == "running", ANALYZED | runs.c.id.is_(None) | ~OPEN)
)
_FINISHED = RUNNING & ~exists().where(
    items.c.batch_id == batches.c.id, items.c.state.in_(["queued", "running"])
)
_UNSETTLED = select(_SETTLED_ITEMS.exists() | select(batches.c.id).where(_FINISHED).exists())
_COMPLETE = update(batches).where(_FINISHED).values(status="completed")
_OPEN_RUNS = select(runs.c.id, runs.c.runner, runs.c.seen_at).where(OPEN)


def reconcile(store: Store) -> None:
    """End the runs that are overdue or abandoned, then settle. With nothing due, it only reads."""
    with store.read() as db:
        if not (_lost_runs(db, store.now()) or db.scalar(_UNSETTLED)):
            return
    with store.write(runs=True) as db:
        now = store.now()
        lost = _lost_runs(db, now)
        for run, reason in lost:
            halt_run(db, run, now, reason)
        settle(db, now)
    for name in {run.runner for run, _ in lost if run.runner}:
        if Workspace(name).is_alive() is False:
            Workspace(name).remove()


def _lost_runs(db: Connection, now: datetime) -> list[tuple[Row[Any], str]]:
    """The open runs that will never land, each with the reason."""
    open_runs = db.execute(_OPEN_RUNS.add_columns(live(now).label("is_live"))).all()
    if not open_runs:
        return []
    alive = {name: Workspace(name).is_alive() for name in {r.runner for r in open_runs} if name}
    heard_by = shared_now(db)

    def reason(run: Row[Any]) -> str | None:
        if not run.is_live:
            return TIMED_OUT
        if (is_alive := alive.get(run.runner)) is not None:  # Surer than a beat, after a sleep.
            return None if is_alive else _ABANDONED
        return _SILENT if is_silent(db, run.seen_at, heard_by) else None

    return [(run, why) for run in open_runs if (why := reason(run))]


def halt_run(db: Connection, run: Row[*tuple[Any, ...]], now: datetime, reason: str) -> None:
    """End a run from outside. A runner on another machine notices within a second."""
    if run.runner:
        # Killed inside the transaction, so that it is gone before its slot is free.
        files = Workspace(run.runner).of_run(run.id)
        files.end_analyzer()
        reason = files.explain(reason)
    end_run(db, run.id, now, reason)


def settle(db: Connection, now: datetime) -> None:
    """Mark running items as succeeded or failed where that is known, and end batches."""
    settled = db.execute(_SETTLED_ITEMS).all()
    for item in settled:
        if item.analyzed:
            set_item(db, item.batch_id, item.position, state="succeeded")
        else:
            set_item(db, item.batch_id, item.position, state="failed", error=item.error or _DELETED)
    for batch_id in {item.batch_id for item in settled}:
        mark_moved(db, batch_id, now)
    for batch_id in {item.batch_id for item in settled if not item.analyzed}:
        if reason := _why_hopeless(db, batch_id):
            stop_batch(db, batch_id, now, reason)
    db.execute(_COMPLETE, {"finished_at": now})


def _why_hopeless(db: Connection, batch_id: int) -> str | None:
    """The reason to stop a batch whose first runs all failed in one way."""
    first = select(runs.c.exit_status).where(runs.c.batch_id == batch_id).order_by(runs.c.id)
    statuses = db.scalars(first.limit(_FAILURES_THAT_STOP)).all()
    if (status := next(iter(statuses), None)) is None or statuses != [status] * _FAILURES_THAT_STOP:
        return None
    how = f"exited with status {status}" if status >= 0 else f"died of signal {-status}"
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


def wait_for_run(store: Store, run_id: int) -> str | None:
    """Wait until a run has ended, and give the reason if it failed."""
    while True:
        reconcile(store)
        with store.read() as db:
            run = db.execute(
                select(runs.c.ended_at, runs.c.error).where(runs.c.id == run_id)
            ).first()
        if run is None or run.ended_at:
            return run.error if run else _DELETED
        time.sleep(_LOOK_SECONDS)
