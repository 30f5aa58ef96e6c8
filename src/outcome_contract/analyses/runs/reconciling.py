"""Bringing runs, items and batches up to date with what has happened. Nothing starts here."""

import time
from datetime import datetime

from sqlalchemy import Connection, exists, select, update

from outcome_contract.analyses.runs.lifecycle import end_run, live, note_cuts
from outcome_contract.analyses.runs.workspace import Workspace
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, OPEN, RUNNING, analyses, batches, items, runs

TIMED_OUT = "The analyzer was still running after three hours, so it was ended."
_ABANDONED = "The process that supervised the analyzer died, so the run was ended."
_DELETED = "Its analysis session was deleted."
_LOOK_SECONDS = 0.2

ANALYZED = exists().where(analyses.c.session_id == items.c.session_id, CURRENT)

_SETTLED_ITEMS = (
    select(items, ANALYZED.label("analyzed"), runs.c.error.label("run_error"))
    .outerjoin(runs, runs.c.id == items.c.analysis_session_id)
    .where(items.c.state == "running", ANALYZED | runs.c.id.is_(None) | ~OPEN)
)
_FINISHED = RUNNING & ~exists().where(
    items.c.batch_id == batches.c.id, items.c.state.in_(["queued", "running"])
)
_UNSETTLED = select(_SETTLED_ITEMS.exists() | select(batches.c.id).where(_FINISHED).exists())
_COMPLETE = update(batches).where(_FINISHED).values(status="completed")


def reconcile(store: Store) -> None:
    """End the runs that are overdue or abandoned, then settle. With nothing due, it only reads."""
    with store.read() as db:
        query = select(runs.c.id, runs.c.runner, live(store.now()).label("is_live")).where(OPEN)
        open_runs = db.execute(query).all()
        unsettled = db.scalar(_UNSETTLED)
    runners = {run.runner for run in open_runs if run.runner}
    dead = {name for name in runners if Workspace(name).is_abandoned()}
    lost = [run for run in open_runs if not run.is_live or run.runner in dead]
    if not (lost or unsettled):
        return
    with store.write() as db:
        now = store.now()
        for run in lost:
            reason = _ABANDONED if run.is_live else TIMED_OUT
            if run.runner:
                # Killed inside the transaction, so that it is gone before its slot is free.
                files = Workspace(run.runner).of_run(run.id)
                files.end_analyzer()
                reason = files.explain(reason)
            end_run(db, run.id, now, reason)
        settle(db, now)
    for name in dead:
        Workspace(name).remove()


def settle(db: Connection, now: datetime) -> None:
    """Mark running items as succeeded or failed where that is known, and complete batches."""
    for item in db.execute(_SETTLED_ITEMS).all():
        if item.analyzed:
            note_cuts(db, item.analysis_session_id)
            set_item(db, item.batch_id, item.position, state="succeeded")
        else:
            error = item.run_error or _DELETED
            set_item(db, item.batch_id, item.position, state="failed", error=error)
    db.execute(_COMPLETE, {"finished_at": now})


def set_item(db: Connection, batch_id: int, position: int, **values: object) -> None:
    """Change one item."""
    this = (items.c.batch_id == batch_id) & (items.c.position == position)
    db.execute(update(items).where(this).values(**values))


def wait_for_run(store: Store, run_id: int) -> str | None:
    """Wait until a run has ended, and give the reason if it failed."""
    while True:
        reconcile(store)
        with store.read() as db:
            run = db.execute(select(runs).where(runs.c.id == run_id)).first()
        if run is None or run.ended_at:
            return run.error if run else _DELETED
        time.sleep(_LOOK_SECONDS)
