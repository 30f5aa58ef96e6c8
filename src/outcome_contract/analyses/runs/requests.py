"""Analyze and End: admitting a request for one session, and starting or ending its run."""

import time
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.analyzer.preview import to_be_sent
from outcome_contract.analyses.runs import limits
from outcome_contract.analyses.runs.failures import DELETED
from outcome_contract.analyses.runs.items import settle
from outcome_contract.analyses.runs.launcher import Launcher
from outcome_contract.analyses.runs.lifecycle import open_run, untaken_by
from outcome_contract.analyses.runs.limits import Requester
from outcome_contract.analyses.runs.reconciling import halt_run, reconcile
from outcome_contract.analyses.sessions.session import (
    command_on,
    find_session,
    live_analyzer,
    require_analyzable,
    session_name,
)
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, OPEN, analyses, runs, sessions

_ENDED_ON_REQUEST = "The run was ended on request."
_LOOK_SECONDS = 0.2


def analyze(
    store: Store, session: int | str, requester: Requester, expected_analysis_id: int | None = None
) -> dict[str, Any]:
    """Start one analysis. An operator who asks twice is given the run that is in flight.

    `expected_analysis_id` is the current analysis as the caller last saw it, or 0 for none.
    """
    analyzer = ready_analyzer(store, requester)
    with store.write(command_on("analysis show", session), runs=True) as db:
        now, origin = store.now(), requester.origin(db)
        target_id, in_flight = _admit(db, session, requester, expected_analysis_id, now)
        run_id = in_flight or open_run(db, target_id, origin, analyzer, now)
        # A run in flight has no runner if the process that opened it died before launching it.
        this = runs.c.id == run_id
        untaken = db.scalar(select(runs.c.id).where(this, untaken_by(analyzer.digest)))
    if untaken:
        with Launcher(store, analyzer) as launcher:
            launcher.start([run_id])
    return {
        "session_id": target_id,
        "analyzer_session_id": run_id,
        "already_running": bool(in_flight),
    }


def plan(
    store: Store, session: int | str, requester: Requester, expected_analysis_id: int | None = None
) -> dict[str, Any]:
    """What `analyze` would send, and to which command. It is refused as `analyze` would be."""
    analyzer = ready_analyzer(store, requester)
    with store.read() as db:
        requester.origin(db)  # It refuses a requesting session that does not exist.
        target_id, in_flight = _admit(db, session, requester, expected_analysis_id, store.now())
        sent = select(sessions.c.id).where(sessions.c.id.in_([] if in_flight else [target_id]))
        return to_be_sent(db, sent, analyzer)


def wait_for_run(store: Store, run_id: int) -> str | None:
    """Wait until a run has ended, and give the reason if it failed."""
    ending = select(runs.c.ended_at, runs.c.error).where(runs.c.id == run_id)
    while True:
        reconcile(store)
        with store.read() as db:
            run = db.execute(ending).first()
        if run is None or run.ended_at:
            return run.error if run else DELETED
        time.sleep(_LOOK_SECONDS)


def cancel_run(store: Store, session: int | str) -> dict[str, Any]:
    """End the run in flight on a session, or the run that is that session. It counts as failed."""
    reconcile(store)
    with store.write(command_on("analysis show", session), runs=True) as db:
        now, named = store.now(), find_session(db, session)
        own = named if named.analysis_target_id else live_analyzer(db, named.id, now)
        in_flight = select(runs.c.id, runs.c.runner).where(OPEN)
        if own is None or not (run := db.execute(in_flight.where(runs.c.id == own.id)).first()):
            raise Refused(
                "no-run-in-flight",
                session_name(named),
                "it has no run in flight, so there is nothing to end",
                f"see how it stands with `outcomes analysis show {named.id}`",
                status=409,
            )
        halt_run(db, run, now, _ENDED_ON_REQUEST)
        settle(db, now)
    return {"session_id": own.analysis_target_id, "analyzer_session_id": own.id}


def ready_analyzer(store: Store, requester: Requester) -> Analyzer:
    """The analyzer that `requester` may use. Reconciles first, so ended runs hold no slot."""
    analyzer = Analyzer.from_environment()
    requester.require_root(analyzer.agent_root)
    reconcile(store)
    return analyzer


def _admit(
    db: Connection, session: int | str, requester: Requester, expected: int | None, now: datetime
) -> tuple[int, int | None]:
    """Refuse a run that may not start, or else give the ids of its session and any live run."""
    target = find_session(db, session)
    require_analyzable(target)
    run = live_analyzer(db, target.id, now)
    in_flight = run.id if run else None
    if requester.is_agent:
        limits.require_single_slot(db, target.id, in_flight, now)
    if expected is not None and in_flight is None:
        current = select(analyses.c.id).where(CURRENT, analyses.c.session_id == target.id)
        if (found := db.scalar(current)) not in (None, expected):
            raise Refused(
                "already-analyzed",
                session_name(target),
                f"analysis {found} of it has been saved since you looked, so nothing was started",
                f"read it first; to replace it, give expected_analysis_id {found}",
                status=409,
            )
    return target.id, in_flight
