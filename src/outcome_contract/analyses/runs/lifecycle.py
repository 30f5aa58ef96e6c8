"""A run in the database: an analysis session that is opened, taken by one runner, and ended."""

import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, insert, select, update

from outcome_contract.analyses.sessions.session import LIVE_FOR
from outcome_contract.analyses.trees.saving import add_note
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, OPEN, analyses, runs, sessions

_WITH_SESSION = runs.join(sessions, sessions.c.id == runs.c.id)


class Origin(NamedTuple):
    """Where the request for a run came from."""

    via: str
    by_agent: bool
    genesis: str
    session_id: int | None
    batch_id: int | None = None


def live(now: datetime) -> ColumnElement[bool]:
    """The condition on runs that are in flight: not ended, and younger than `LIVE_FOR`."""
    return OPEN & (runs.c.created_at > now - LIVE_FOR)


def open_run(db: Connection, target_id: int, origin: Origin, agent_root: str, now: datetime) -> int:
    """Record a run. Nothing starts until a runner is handed its id, after the commit."""
    session = {
        "slug": f"analysis-of-{target_id}-{secrets.token_hex(6)}",
        "title": f"Outcome analysis of session {target_id}",
        "status": "running",
        "agent_root": agent_root,
        "created_at": now,
        "updated_at": now,
        "analysis_target_id": target_id,
        "genesis": origin.genesis,
        "requested_via": origin.via,
        "requesting_session_id": origin.session_id,
    }
    run_id: int = db.execute(insert(sessions).returning(sessions.c.id), session).scalar_one()
    run = {"id": run_id, "batch_id": origin.batch_id, "by_agent": origin.by_agent}
    db.execute(insert(runs), run | {"created_at": now})
    return run_id


def take_run(db: Connection, run_id: int, runner: str, cuts: str | None) -> bool:
    """Claim a run for `runner`. False if it has ended or another has it; safe to repeat."""
    free = runs.c.runner.is_(None) | (runs.c.runner == runner)
    untaken = update(runs).where(runs.c.id == run_id, OPEN, free)
    return bool(db.execute(untaken.values(runner=runner, cuts=cuts)).rowcount)


def has_saved(db: Connection, run_id: int) -> bool:
    """Whether this run has saved an analysis."""
    saved = select(analyses.c.id).where(analyses.c.analyzer_session_id == run_id).limit(1)
    return db.scalar(saved) is not None


def end_run(db: Connection, run_id: int, now: datetime, error: str | None = None) -> None:
    """Archive a run that saved an analysis, or else fail it with `error`, unless it has ended."""
    saved = has_saved(db, run_id)
    ending = update(runs).where(runs.c.id == run_id, OPEN)
    if db.execute(ending.values(ended_at=now, error=None if saved else error)).rowcount:
        state = {"status": "archived", "archived_at": now} if saved else {"status": "failed"}
        db.execute(update(sessions).where(sessions.c.id == run_id).values(updated_at=now, **state))
        note_cuts(db, run_id)


def note_cuts(db: Connection, run_id: int) -> None:
    """Say on each analysis by this run, once, what its prompt left out of the transcript."""
    unnoted = (
        select(analyses.c.id, analyses.c.notes, runs.c.cuts)
        .join_from(runs, analyses, analyses.c.analyzer_session_id == runs.c.id)
        .where(runs.c.id == run_id, runs.c.cuts.is_not(None))
    )
    for analysis_id, notes, cuts in db.execute(unnoted).all():
        if cuts not in (notes or ""):
            add_note(db, analysis_id, cuts)


def analyses_in_flight(store: Store, session_ids: Collection[int]) -> dict[int, int]:
    """The analysis session that is working on each of these sessions, where one is."""
    target = sessions.c.analysis_target_id
    query = select(target, runs.c.id).select_from(_WITH_SESSION)
    with store.read() as db:
        found = db.execute(query.where(live(store.now()), target.in_(session_ids)))
        return {target_id: run_id for target_id, run_id in found}  # noqa: C416


def last_failures(store: Store, session_ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """Why each session's latest run failed, where it did and nothing has been saved since."""
    target = sessions.c.analysis_target_id
    latest = select(func.max(sessions.c.id)).where(target.in_(session_ids)).group_by(target)
    saved_since = exists().where(
        CURRENT, analyses.c.session_id == target, analyses.c.analyzed_at > runs.c.ended_at
    )
    failed = (
        select(target, runs.c.id, runs.c.error)
        .select_from(_WITH_SESSION)
        .where(runs.c.id.in_(latest.correlate(None)), runs.c.error.is_not(None), ~saved_since)
    )
    with store.read() as db:
        return {
            target_id: {"analysis_session_id": run_id, "error": error}
            for target_id, run_id, error in db.execute(failed)
        }


def last_failure(store: Store, session_id: int) -> dict[str, Any] | None:
    """`last_failures` for one session."""
    return last_failures(store, [session_id]).get(session_id)
