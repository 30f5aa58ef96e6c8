"""A run in the database: an analysis session that is opened, taken by one runner, and ended."""

import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.analyzer.output import Rejected
from outcome_contract.analyses.runs.liveness import shared_now
from outcome_contract.analyses.sessions.session import LIVE_FOR
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.store import Store
from outcome_contract.store.tables import OPEN, analyses, runs, sessions

WITH_SESSION = runs.join(sessions, sessions.c.id == runs.c.id)
#: The condition on runs that are in flight: open, and not overdue. It takes `live_at`'s parameters.
LIVE = OPEN & (runs.c.created_at > bindparam("overdue_at"))

_TARGET = sessions.c.analysis_target_id
_IN_FLIGHT = (
    select(_TARGET, runs.c.id, runs.c.created_at)
    .select_from(WITH_SESSION)
    .where(LIVE, _TARGET.in_(bindparam("ids", expanding=True)))
)


class Origin(NamedTuple):
    """Where the request for a run came from."""

    via: str
    by_agent: bool
    genesis: str
    session_id: int | None
    batch_id: int | None = None


def live_at(now: datetime) -> dict[str, Any]:
    """The parameters of a query that has `LIVE` in it."""
    return {"overdue_at": now - LIVE_FOR}


def open_run(
    db: Connection, target_id: int, origin: Origin, analyzer: Analyzer, now: datetime
) -> int:
    """Record a run. Nothing starts until a runner is handed its id, after the commit."""
    session = {
        "slug": f"analysis-of-{target_id}-{secrets.token_hex(6)}",
        "title": f"Outcome analysis of session {target_id}",
        "status": "running",
        "agent_root": analyzer.agent_root,
        "created_at": now,
        "updated_at": now,
        "analysis_target_id": target_id,
        "genesis": origin.genesis,
        "requested_via": origin.via,
        "requesting_session_id": origin.session_id,
    }
    run_id: int = db.execute(insert(sessions).returning(sessions.c.id), session).scalar_one()
    run = {
        "id": run_id,
        "batch_id": origin.batch_id,
        "by_agent": origin.by_agent,
        "created_at": now,
        "seen_at": shared_now(db),
        "command": analyzer.shown,
        "command_digest": analyzer.digest,
    }
    db.execute(insert(runs), run)
    return run_id


def untaken_by(analyzer_digest: str | None) -> ColumnElement[bool]:
    """The condition on open runs that have no runner, and were asked of this analyzer."""
    return OPEN & runs.c.runner.is_(None) & (runs.c.command_digest == (analyzer_digest or ""))


def take_run(db: Connection, run_id: int, runner: str, analyzer: Analyzer, **read: object) -> bool:
    """Claim a run for `runner`, and record what it `read`. It is safe to repeat.

    False if the run has ended, another runner has it, or it was asked of another analyzer.
    """
    free = untaken_by(analyzer.digest) | (OPEN & (runs.c.runner == runner))
    taken = {"runner": runner, "seen_at": shared_now(db), **read}
    return bool(db.execute(update(runs).where(runs.c.id == run_id, free), taken).rowcount)


def pop_rejection(db: Connection, run_id: int) -> Rejected | None:
    """The run's last save that was refused since this was last asked, if there is one."""
    this = runs.c.id == run_id
    rejection = db.scalar(select(runs.c.rejection).where(this))
    db.execute(update(runs).where(this), {"rejection": None})
    return Rejected(*rejection) if rejection else None


def has_saved(db: Connection, run_id: int) -> bool:
    """Whether this run has saved an analysis."""
    saved = select(analyses.c.id).where(analyses.c.analyzer_session_id == run_id).limit(1)
    return db.scalar(saved) is not None


def end_run(
    db: Connection,
    run_id: int,
    now: datetime,
    error: str | None = None,
    exit_status: int | None = None,
) -> None:
    """Archive a run that saved an analysis, or else fail it with `error`, unless it has ended."""
    saved = has_saved(db, run_id)
    failure = {} if saved else {"error": error, "exit_status": exit_status}
    ending = {"ended_at": now, "event_ids": None, "rejection": None, **failure}
    if db.execute(update(runs).where(runs.c.id == run_id, OPEN), ending).rowcount:
        state = {"status": "archived", "archived_at": now} if saved else {"status": "failed"}
        db.execute(update(sessions).where(sessions.c.id == run_id).values(updated_at=now, **state))


def analyses_in_flight(store: Store, session_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """The run that is working on each of these sessions, where one is: its id and its start."""
    if not session_ids:
        return {}
    with store.read() as db:
        found = db.execute(_IN_FLIGHT, live_at(store.now()) | {"ids": list(session_ids)})
        return {
            target_id: {"id": run_id, "started_at": iso(started)}
            for target_id, run_id, started in found
        }
