"""Sessions, the agent runs that get analyzed: finding, showing, archiving and deleting one."""

import re
import shlex
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, select, update

from outcome_contract._text import show
from outcome_contract.analyses.sessions.goal_checks import describe_goal_check
from outcome_contract.analyses.sessions.measured import describe_measures
from outcome_contract.analyses.sessions.names import name_fault
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.fts import purge
from outcome_contract.store.tables import analyses, sessions

SessionRef = int | str
"""A session's id, as a number or as digits, or else its slug."""

LIVE_STATUSES = ("running", "waiting", "needs_input")
LIVE_FOR = timedelta(hours=3)
_ID = re.compile(r"[0-9]{1,18}")  # No id is longer, and more digits could overflow the column.
_BY_ID = select(sessions).where(sessions.c.id == bindparam("ref"))
_BY_SLUG = select(sessions).where(sessions.c.slug == bindparam("ref"))
_LIVE_ANALYZER = (
    select(sessions)
    .where(
        sessions.c.analysis_target_id == bindparam("target"),
        sessions.c.status.in_(LIVE_STATUSES),
        sessions.c.created_at > bindparam("overdue_at"),
    )
    .order_by(sessions.c.id.desc())
    .limit(1)
)


def lookup_session(db: Connection, ref: SessionRef) -> Row[Any] | None:
    """The session that `ref` names, if there is one."""
    if _ID.fullmatch(str(ref)):
        return db.execute(_BY_ID, {"ref": int(ref)}).first()
    if isinstance(ref, str) and not name_fault(ref):
        return db.execute(_BY_SLUG, {"ref": ref}).first()
    return None


def find_session(db: Connection, ref: SessionRef) -> Row[Any]:
    """The session that `ref` names, or a refusal."""
    session = lookup_session(db, ref)
    if session is None:
        raise Refused(
            "session-not-found",
            f"session {show(int(ref) if _ID.fullmatch(str(ref)) else ref)}",
            "no session has that id or slug",
            "look it up with `outcomes analysis ledger`, or add it with `outcomes sessions add`",
            status=404,
        )
    return session


def session_name(session: Row[Any]) -> str:
    """What a message calls a session."""
    return f"session {session.id} ({session.slug})"


def session_url(session_id: int) -> str:
    """The path of a session's page."""
    return f"/outcomes/{session_id}"


def command_on(command: str, ref: SessionRef) -> str:
    """An `outcomes` command on one session, safe to paste into a shell whatever the slug."""
    return f"outcomes {command} {'-- ' * str(ref).startswith('-')}{shlex.quote(str(ref))}"


def count_analyses(count: int) -> str:
    """`1 analysis`, `2 analyses`."""
    return f"{count:,} {'analysis' if count == 1 else 'analyses'}"


def require_reachable(store: Store, ref: object, only: int | None) -> None:
    """In a run, refuse any session but its target, `only`, without saying if that one exists."""
    if only is None:
        return
    with store.read() as db:
        session = lookup_session(db, str(ref)) if ref is not None else None
    if session is None or session.id != only:
        raise Refused(
            "outside-run",
            "this connection",
            f"it belongs to a run of the analyzer, and reaches only session {only}",
            f"give session_id {only}, and no view but analysis",
            status=403,
        )


def require_analyzable(session: Row[Any]) -> None:
    """Refuse a session that is unfinished, or is itself an analysis."""
    if session.analysis_target_id is not None:
        problem = f"it is itself an analysis, of session {session.analysis_target_id}"
        fix = f"use session {session.analysis_target_id}"
    elif session.status != "archived":
        problem = f"its status is {session.status}, and only an archived session has an outcome"
        fix = f"once it has finished, run `outcomes sessions archive {session.id}`"
    else:
        return
    raise Refused("unanalyzable-session", session_name(session), problem, fix)


def require_editable(session: Row[Any]) -> None:
    """Refuse to change an analysis session: its status says whether its run is in flight."""
    if (target := session.analysis_target_id) is not None:
        raise Refused(
            "analysis-session",
            session_name(session),
            "it records a run of the analyzer, and only that run changes it",
            f"use another session, or end the run with `outcomes analysis cancel-run {target}`",
            status=409,
        )


def live_analyzer(db: Connection, session_id: int, now: datetime) -> Row[Any] | None:
    """The newest analysis session that is still at work on this one, if any."""
    return db.execute(_LIVE_ANALYZER, {"target": session_id, "overdue_at": now - LIVE_FOR}).first()


def describe_session(session: Row[Any]) -> dict[str, Any]:
    """A session as every surface gives it. Its transcript is read apart, a page at a time."""
    goal_check = session.goal_check
    return {
        "id": session.id,
        "slug": session.slug,
        "title": session.title,
        "url": session_url(session.id),
        "status": session.status,
        "archived": session.status == "archived",
        "agent_root": session.agent_root,
        "agent_runtime": session.agent_runtime,
        "model": session.model,
        "created_at": iso(session.created_at),
        "updated_at": iso(session.updated_at),
        "archived_at": iso(session.archived_at),
        "transcript_events": session.transcript_events,
        "transcript_bytes": session.transcript_bytes,
        "measured": describe_measures(session),
        "forked_from": session.forked_from,
        "goal_check": goal_check and describe_goal_check(goal_check, session.status),
        "genesis": session.genesis,
        "analysis_target_id": session.analysis_target_id,
        "requested_via": session.requested_via,
        "requesting_session_id": session.requesting_session_id,
    }


def show_session(store: Store, ref: SessionRef) -> dict[str, Any]:
    """The session that `ref` names."""
    with store.read() as db:
        return describe_session(find_session(db, ref))


def archive_session(store: Store, ref: SessionRef) -> tuple[dict[str, Any], bool]:
    """Mark a session as finished. Gives the session, and whether that changed anything."""
    with store.write(command_on("sessions show", ref), sessions=[ref]) as db:
        session = find_session(db, ref)
        if session.status == "archived":
            return describe_session(session), False
        require_editable(session)
        now = store.now()
        archive = update(sessions).values(status="archived", archived_at=now, updated_at=now)
        archived = db.execute(archive.where(sessions.c.id == session.id).returning(sessions)).one()
        return describe_session(archived), True


def delete_session(
    store: Store, ref: SessionRef, *, with_analyses: bool = False
) -> tuple[dict[str, Any], int]:
    """Delete a session with its transcript. Gives what it was, and how many analyses went too."""
    with store.write(command_on("sessions show", ref)) as db:
        session = find_session(db, ref)
        saved = select(func.count()).where(analyses.c.session_id == session.id)
        count = db.execute(saved).scalar_one()
        if count and not with_analyses:
            raise Refused(
                "session-has-analyses",
                session_name(session),
                f"it has {count_analyses(count)}, which would be lost",
                "add --with-analyses to delete both",
                status=409,
            )
        db.execute(delete(sessions).where(sessions.c.id == session.id))
        purge(db)
    store.scrub()
    return describe_session(session), count
