"""Analyze: admitting a request for one session, and starting its run."""

from datetime import datetime
from shlex import quote
from typing import Any

from sqlalchemy import Connection, select

from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.analyzer.preview import cost
from outcome_contract.analyses.runs import limits
from outcome_contract.analyses.runs.launcher import Launcher
from outcome_contract.analyses.runs.lifecycle import open_run
from outcome_contract.analyses.runs.limits import Requester
from outcome_contract.analyses.runs.reconciling import reconcile
from outcome_contract.analyses.sessions.session import (
    find_session,
    live_analyzer,
    require_analyzable,
)
from outcome_contract.store import Store
from outcome_contract.store.tables import runs, sessions


def analyze(store: Store, session: int | str, requester: Requester) -> dict[str, Any]:
    """Start one analysis. An operator who asks twice is given the run that is in flight."""
    analyzer = ready_analyzer(store, requester)
    with store.write(check=f"outcomes analysis show {quote(str(session))}") as db:
        now, origin = store.now(), requester.origin(db)
        target_id, in_flight = _admit(db, session, requester, now)
        run_id = in_flight or open_run(db, target_id, origin, analyzer.agent_root, now)
        # A run in flight has no runner if the process that opened it died before launching it.
        untaken = db.scalar(select(runs.c.runner).where(runs.c.id == run_id)) is None
    if untaken:
        with Launcher(store, analyzer) as launcher:
            launcher.start([run_id])
    return {
        "session_id": target_id,
        "analyzer_session_id": run_id,
        "already_running": bool(in_flight),
    }


def plan(store: Store, session: int | str, requester: Requester) -> dict[str, Any]:
    """What `analyze` would send, and to which command. It is refused as `analyze` would be."""
    analyzer = ready_analyzer(store, requester)
    with store.read() as db:
        requester.origin(db)
        target_id, in_flight = _admit(db, session, requester, store.now())
        sent = select(sessions.c.id).where(sessions.c.id.in_([] if in_flight else [target_id]))
        return cost(db, sent, analyzer)


def ready_analyzer(store: Store, requester: Requester) -> Analyzer:
    """The analyzer that `requester` may use. Reconciles first, so ended runs hold no slot."""
    analyzer = Analyzer.from_environment()
    requester.require_root(analyzer.agent_root)
    reconcile(store)
    return analyzer


def _admit(
    db: Connection, session: int | str, requester: Requester, now: datetime
) -> tuple[int, int | None]:
    """Refuse a run that may not start, or else give the ids of its session and any live run."""
    target = find_session(db, session)
    require_analyzable(target)
    run = live_analyzer(db, target.id, now)
    in_flight = run.id if run else None
    if requester.is_agent:
        limits.require_single_slot(db, target.id, in_flight, now)
    return target.id, in_flight
