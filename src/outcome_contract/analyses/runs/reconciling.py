"""Ending the runs that no runner will end, and settling their batches. Nothing starts here."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from outcome_contract.analyses.runs.failures import TIMED_OUT
from outcome_contract.analyses.runs.items import UNSETTLED, settle
from outcome_contract.analyses.runs.lifecycle import LIVE, end_run, live_at
from outcome_contract.analyses.runs.liveness import is_silent, shared_now
from outcome_contract.analyses.runs.workspace import Workspace
from outcome_contract.store import Store
from outcome_contract.store.tables import OPEN, runs

_ABANDONED = "The process that supervised the analyzer died, so the run was ended."
_SILENT = "Nothing was heard from the run's machine for two minutes, so the run was ended."

_STATE = select(UNSETTLED, exists().where(OPEN))
_OPEN_RUNS = select(runs.c.id, runs.c.runner, runs.c.seen_at, LIVE.label("is_live")).where(OPEN)


def reconcile(store: Store) -> None:
    """End the runs that are overdue or abandoned, then settle. With nothing due, it only reads."""
    with store.read() as db:
        is_unsettled, has_open_runs = db.execute(_STATE).one()
        if not (is_unsettled or (has_open_runs and _lost_runs(db, store.now()))):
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


def _lost_runs(db: Connection, now: datetime) -> list[tuple[Row[*tuple[Any, ...]], str]]:
    """The open runs that will never land, each with the reason."""
    open_runs = db.execute(_OPEN_RUNS, live_at(now)).all()
    if not open_runs:
        return []
    alive = {name: Workspace(name).is_alive() for name in {r.runner for r in open_runs} if name}
    database_now = shared_now(db)

    def reason(run: Row[*tuple[Any, ...]]) -> str | None:
        if not run.is_live:
            return TIMED_OUT
        # A runner on this machine is known by its lock, which it holds even while a laptop sleeps.
        if (is_alive := alive.get(run.runner)) is not None:
            return None if is_alive else _ABANDONED
        return _SILENT if is_silent(db, run.seen_at, database_now) else None

    return [(run, why) for run in open_runs if (why := reason(run))]


def halt_run(db: Connection, run: Row[*tuple[Any, ...]], now: datetime, reason: str) -> None:
    """End a run from outside. A runner on another machine notices within a second."""
    if run.runner:
        # Killed inside the transaction, so that it is gone before its slot is free.
        files = Workspace(run.runner).of_run(run.id)
        files.end_analyzer()
        reason = files.explain(reason)
    end_run(db, run.id, now, reason)
