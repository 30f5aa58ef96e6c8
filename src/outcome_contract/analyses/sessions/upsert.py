"""Creating and updating sessions by slug, one or many, in a few statements."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from outcome_contract.analyses.sessions.session import (
    command_on,
    describe_session,
    find_session,
    require_editable,
)
from outcome_contract.analyses.sessions.times import whole_seconds
from outcome_contract.analyses.sessions.transcript import (
    MAIN,
    Length,
    Thread,
    is_stored,
    stored_lengths,
)
from outcome_contract.catalogue import schema
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions, transcript_pages

SessionRecord = Mapping[str, Any]
Change = Literal["created", "updated", "unchanged", "shorter"]

_GROUP_SIZE = 1000
# Each key that a caller may give is the column of that name, except for the transcript.
_GIVEN = [key for key in schema("session-input")["properties"] if key != "transcript"]
_WRITTEN = (*_GIVEN, "archived_at", "transcript_events", "transcript_bytes")
_NOTHING = Length(0, 0)


class Upserted(NamedTuple):
    """What became of one record. `stale` says that it outdated the session's analysis."""

    id: int
    slug: str
    change: Change
    stale: bool


@dataclass
class _Edit:
    """One record's effect: the session's new columns, and the threads to replace."""

    values: dict[str, Any]
    threads: dict[str, Thread]
    change: Change = "created"
    id: int = 0
    kept: dict[str, Length] = field(default_factory=dict)


def upsert_session(store: Store, record: SessionRecord) -> tuple[dict[str, Any], Upserted]:
    """Create or update one session, and give it as it then is."""
    edit = _edit(record)
    with store.write(command_on("sessions show", record["slug"])) as db:
        [result] = _apply(db, [edit], store.now(), keep_longer=False)
        return describe_session(find_session(db, result.id)), result


def upsert_sessions(
    store: Store, records: Sequence[SessionRecord], *, keep_longer: bool = False
) -> list[Upserted]:
    """Create or update sessions from checked records, all or none. Fields left out are kept.

    A record's `transcript`, with its `subagents` by name, replaces the stored one. With
    `keep_longer`, a thread is replaced only by a longer one, so reading an old copy loses nothing.
    """
    edits = [_edit(record) for record in records]
    if not records:
        return []
    with store.write(command_on("sessions show", records[-1]["slug"])) as db:
        now = store.now()
        return [result for some in _groups(edits) for result in _apply(db, some, now, keep_longer)]


def _edit(record: SessionRecord) -> _Edit:
    values = {name: record[name] for name in _GIVEN if name in record}
    if created_at := values.pop("created_at", None):
        values["created_at"] = whole_seconds(created_at)
    threads = dict(record.get("subagents", {}))
    if "transcript" in record:
        threads[MAIN] = record["transcript"] or []
    return _Edit(values, {agent: Thread.of(events) for agent, events in threads.items()})


def _groups(edits: list[_Edit]) -> Iterator[list[_Edit]]:
    """The edits in order, in groups of limited size that each name no session twice."""
    group: dict[str, _Edit] = {}
    for edit in edits:
        if len(group) == _GROUP_SIZE or edit.values["slug"] in group:
            yield list(group.values())
            group = {}
        group[edit.values["slug"]] = edit
    if group:
        yield list(group.values())


def _apply(db: Connection, edits: list[_Edit], now: datetime, keep_longer: bool) -> list[Upserted]:
    slugs = [edit.values["slug"] for edit in edits]
    found = db.execute(select(sessions).where(sessions.c.slug.in_(slugs))).all()
    existing = {session.slug: session for session in found}
    lengths = stored_lengths(db, [session.id for session in found]) if found else {}
    new = dict.fromkeys(_WRITTEN) | {"status": "running", "created_at": whole_seconds(now)}
    for edit in edits:
        if (session := existing.get(edit.values["slug"])) is None:
            _complete(edit, new, now)
        else:
            _revise(db, edit, session, lengths[session.id], now, keep_longer)
    _write_sessions(db, edits, now)
    stale = _write_threads(db, [edit for edit in edits if edit.threads])
    return [Upserted(edit.id, edit.values["slug"], edit.change, edit.id in stale) for edit in edits]


def _revise(
    db: Connection,
    edit: _Edit,
    session: Row[Any],
    stored: dict[str, Length],
    now: datetime,
    keep_longer: bool,
) -> None:
    """Drop from `edit` whatever `session` already has, and record what kind of change is left."""
    require_editable(session)
    given = edit.threads
    shorter = keep_longer and MAIN in given and given[MAIN].length < stored.get(MAIN, _NOTHING)
    if keep_longer:
        edit.threads = {
            agent: thread
            for agent, thread in given.items()
            if thread.length > stored.get(agent, _NOTHING)
        }
        if shorter:
            edit.values = {}
        elif session.status == "archived" and not edit.threads:
            edit.values.pop("status", None)  # Without new events, it stays archived.
    elif given:
        edit.threads = {
            agent: thread
            for agent, thread in (dict.fromkeys(stored, Thread.of([])) | given).items()
            if thread.length != stored.get(agent, _NOTHING)
            or not is_stored(db, session.id, agent, thread)
        }
    before = {name: getattr(session, name) for name in _WRITTEN}
    edit.id, edit.kept = session.id, stored
    _complete(edit, before, now)
    if edit.threads or edit.values != before:
        edit.change = "updated"
    else:
        edit.change = "shorter" if shorter else "unchanged"


def _complete(edit: _Edit, before: dict[str, Any], now: datetime) -> None:
    """Fill in the columns that the record leaves out, and those that follow from the rest."""
    values = edit.values = before | edit.values
    lengths = edit.kept | {agent: thread.length for agent, thread in edit.threads.items()}
    values["transcript_events"] = sum(length.events for length in lengths.values())
    values["transcript_bytes"] = sum(length.text_bytes for length in lengths.values())
    values["archived_at"] = (
        (values["archived_at"] or now) if values["status"] == "archived" else None
    )


def _write_sessions(db: Connection, edits: list[_Edit], now: datetime) -> None:
    if created := {edit.values["slug"]: edit for edit in edits if edit.change == "created"}:
        rows = [edit.values | {"updated_at": now} for edit in created.values()]
        for row in db.execute(insert(sessions).returning(sessions.c.id, sessions.c.slug), rows):
            created[row.slug].id = row.id
    if updated := [edit for edit in edits if edit.change == "updated"]:
        rows = [edit.values | {"updated_at": now, "session": edit.id} for edit in updated]
        db.execute(update(sessions).where(sessions.c.id == bindparam("session")), rows)


def _write_threads(db: Connection, edits: list[_Edit]) -> set[int]:
    """Replace the edits' threads. Gives the sessions whose current analysis that outdated."""
    pages = transcript_pages
    keyed = [
        ({"session_id": edit.id, "agent": agent}, thread, agent in edit.kept)
        for edit in edits
        for agent, thread in edit.threads.items()
    ]
    if replaced := [key for key, _, was_stored in keyed if was_stored]:
        old = (pages.c.session_id == bindparam("session_id"), pages.c.agent == bindparam("agent"))
        db.execute(delete(pages).where(*old), replaced)
    if rows := [key | page for key, thread, _ in keyed for page in thread.pages]:
        db.execute(insert(pages), rows)
    if not (changed := [edit.id for edit in edits if edit.change == "updated"]):
        return set()
    outdate = update(analyses).where(CURRENT, analyses.c.session_id.in_(changed)).values(stale=True)
    return set(db.scalars(outdate.returning(analyses.c.session_id)))
