"""Creating and updating sessions by slug, one or many, in a few statements."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from outcome_contract.analyses.sessions.derived import Written, refresh
from outcome_contract.analyses.sessions.edits import Change, Edit, SessionRecord
from outcome_contract.analyses.sessions.session import command_on, describe_session, find_session
from outcome_contract.analyses.sessions.threads import load_threads
from outcome_contract.store import Store
from outcome_contract.store.fts import purge
from outcome_contract.store.tables import CURRENT, analyses, sessions, transcript_pages
from outcome_contract.store.tables.session import tool_tallies

_GROUP_SIZE = 1000


class Upserted(NamedTuple):
    """What became of one record. `stale` says that it outdated the session's analysis."""

    id: int
    slug: str
    change: Change
    stale: bool
    secrets: int


def upsert_session(store: Store, record: SessionRecord) -> tuple[dict[str, Any], Upserted]:
    """Create or update one session, and give it as it then is."""
    edit = Edit.of(record)
    with store.write(command_on("sessions show", edit.slug), sessions=[edit.slug]) as db:
        [result] = apply_edits(db, [edit], store.now())
        session = describe_session(find_session(db, result.id))
    if edit.erases:
        store.scrub()
    return session, result


def upsert_sessions(store: Store, records: Sequence[SessionRecord]) -> list[Upserted]:
    """Create or update sessions from checked records, all or none. Fields left out are kept."""
    edits = [Edit.of(record) for record in records]
    if not edits:
        return []
    slugs = [edit.slug for edit in edits]
    with store.write(command_on("sessions show", slugs[-1]), sessions=slugs) as db:
        results = apply_edits(db, edits, store.now())
    if any(edit.erases for edit in edits):
        store.scrub()
    return results


def apply_edits(db: Connection, edits: Sequence[Edit], now: datetime) -> list[Upserted]:
    """Write `edits` in the caller's transaction, which has locked their sessions."""
    return [result for group in _groups(edits) for result in _apply(db, group, now)]


def _groups(edits: Sequence[Edit]) -> Iterator[list[Edit]]:
    """The edits in order, in groups of limited size that each name no session twice."""
    group: dict[str, Edit] = {}
    for edit in edits:
        if len(group) == _GROUP_SIZE or edit.slug in group:
            yield list(group.values())
            group = {}
        group[edit.slug] = edit
    if group:
        yield list(group.values())


def _apply(db: Connection, edits: list[Edit], now: datetime) -> list[Upserted]:
    found = db.execute(select(sessions).where(sessions.c.slug.in_([e.slug for e in edits])))
    existing = {session.slug: session for session in found}
    for edit in edits:
        if (session := existing.get(edit.slug)) is None:
            edit.create(now)
        else:
            compared = edit.threads and session.transcript_events
            edit.revise(session, load_threads(db, session.id) if compared else {}, now)
    changed = [edit for edit in edits if edit.change in ("created", "updated")]
    _write_sessions(db, changed, now)
    _write_threads(db, [edit for edit in changed if edit.threads])
    stale = _outdate(db, [edit.id for edit in changed if edit.outdates])
    refresh(db, [Written(e.id, e.change == "created", e.timeline) for e in changed])
    if any(edit.erases for edit in changed):
        purge(db)
    return [Upserted(e.id, e.slug, e.change, e.id in stale, e.secrets) for e in edits]


def _write_sessions(db: Connection, edits: list[Edit], now: datetime) -> None:
    if created := {edit.slug: edit for edit in edits if edit.change == "created"}:
        rows = [edit.values | {"updated_at": now} for edit in created.values()]
        for row in db.execute(insert(sessions).returning(sessions.c.id, sessions.c.slug), rows):
            created[row.slug].id = row.id
    by_columns = defaultdict(list)
    for edit in edits:
        if edit.change == "updated":
            values = edit.values | {"updated_at": now, "session": edit.id}
            by_columns[frozenset(values)].append(values)
    for rows in by_columns.values():
        db.execute(update(sessions).where(sessions.c.id == bindparam("session")), rows)


def _write_threads(db: Connection, edits: list[Edit]) -> None:
    pages = transcript_pages
    if updated := [edit for edit in edits if edit.change == "updated"]:
        old = (pages.c.session_id == bindparam("session"), pages.c.agent == bindparam("thread"))
        keys = [{"session": edit.id, "thread": name} for edit in updated for name in edit.threads]
        db.execute(delete(pages).where(*old), keys)
        ids = [edit.id for edit in updated]
        db.execute(delete(tool_tallies).where(tool_tallies.c.session_id.in_(ids)))
    rows = [
        {"session_id": edit.id, "agent": agent, "position": at, "masked": True, **page._asdict()}
        for edit in edits
        for agent in edit.threads
        for at, page in enumerate(edit.pages.get(agent, ()))
    ]
    if rows:
        db.execute(insert(pages), rows)
    if rows := [tally | {"session_id": edit.id} for edit in edits for tally in edit.tallies]:
        db.execute(insert(tool_tallies), rows)


def _outdate(db: Connection, session_ids: list[int]) -> set[int]:
    """Mark the sessions' current analyses as stale. Gives the sessions that have one."""
    if not session_ids:
        return set()
    outdate = update(analyses).where(CURRENT, analyses.c.session_id.in_(session_ids))
    return set(db.scalars(outdate.values(stale=True).returning(analyses.c.session_id)))
