"""Counting inherited history once: it is dropped where the store has its original."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, select

from outcome_contract.analyses.events import MAIN, Event
from outcome_contract.analyses.importing.assembling import Assembled
from outcome_contract.analyses.importing.inheritance import inherited_by_fork
from outcome_contract.analyses.importing.titles import title_of
from outcome_contract.analyses.sessions.differences import Hints
from outcome_contract.analyses.sessions.edits import Edit
from outcome_contract.analyses.sessions.session import lookup_session
from outcome_contract.analyses.sessions.threads import load_threads
from outcome_contract.analyses.trees.segments import walk
from outcome_contract.store.tables import analyses, sessions, trees

_MARK = "forked-from"  # The id of the event that stands in place of what was dropped.


def drop_inherited(db: Connection, session: Assembled) -> None:
    """Take out what another thread or session holds. What a tree cites stays, uncounted."""
    values, main = session.values, session.threads[MAIN]
    for agent, history in _history(db, values.get("forked_from"), values["slug"]).items():
        if agent == MAIN:
            copied = _ids(_copied(main, history))
        else:  # The copied lines may repeat a sub-agent's.
            copied = _ids(session.threads.get(agent, ())) & _ids(history)
        if copied:
            session.inherited.setdefault(agent, set()).update(copied)
    if not any(session.inherited.values()):
        return
    cited, title = _cited(db, values["slug"]), title_of(main)
    for agent, ids in session.inherited.items():
        events = session.threads[agent]
        if cited.isdisjoint(ids):
            session.threads[agent] = [event for event in events if event["id"] not in ids]
            session.hints.setdefault(agent, Hints()).dropped.update(ids)
        else:
            marked = [e | {"inherited": True} if e["id"] in ids else e for e in events]
            session.threads[agent] = marked
    if "forked_from" in values and session.inherited.get(MAIN):
        text = f"This session was forked from {values['forked_from']}, which has what came before."
        rest = [event for event in session.threads[MAIN] if event["id"] != _MARK]
        session.threads[MAIN] = [{"id": _MARK, "role": "system", "text": text}, *rest]
        session.hints.setdefault(MAIN, Hints()).dropped.add(_MARK)
    if values.get("title") == title:
        values["title"] = title_of(session.threads[MAIN]) or title


def stored_origins(db: Connection) -> dict[str, str]:
    """The origin of each stored fork, by their slugs."""
    query = select(*sessions.c["slug", "forked_from"]).where(sessions.c.forked_from.is_not(None))
    return {fork.slug: fork.forked_from for fork in db.execute(query)}


def trimming(db: Connection, slug: str, origins: Sequence[str]) -> Edit | None:
    """What makes a stored session a fork of the first of `origins` that it repeats the most of."""
    session = lookup_session(db, slug)
    stored = load_threads(db, session.id) if session else {}
    if session is None or MAIN not in stored:
        return None
    threads = {agent: thread.events for agent, thread in stored.items()}
    shared = {
        origin: _copied(threads[MAIN], _history(db, origin, slug).get(MAIN, []))
        for origin in origins
    }
    origin = max(shared, key=lambda origin: len(shared[origin]))
    if all(event["role"] == "system" for event in shared[origin]):
        return None
    values = {"slug": slug, "forked_from": origin, "title": session.title}
    fork = Assembled(values=values, threads=threads)
    drop_inherited(db, fork)
    return Edit(fork.values, fork.threads, fork.hints)


def _copied(main: Sequence[Event], history: Sequence[Event]) -> list[Event]:
    """What is left of a trimmed fork is likely its own, so there only the same records count."""
    if main and main[0]["id"] == _MARK:
        return inherited_by_fork(main[1:], history, same_ids=True)
    return inherited_by_fork(main, history)


def _history(db: Connection, slug: str | None, fork: str) -> dict[str, list[Event]]:
    """A session's threads, after those of the sessions that it was itself forked from."""
    history: dict[str, list[Event]] = {}
    seen = {fork}
    while slug and slug not in seen and (session := lookup_session(db, slug)):
        seen.add(slug)
        for agent, thread in load_threads(db, session.id).items():
            own = [event for event in thread.events if not event.get("inherited")]
            history[agent] = own + history.get(agent, [])
        slug = session.forked_from
    return {} if slug in seen else history  # In a ring of forks, none is the original.


def _ids(events: Iterable[Event]) -> set[str]:
    return {event["id"] for event in events}


def _cited(db: Connection, slug: str) -> set[str]:
    """The events at the ends of any range in any tree of this session, superseded or not."""
    owner = select(sessions.c.id).where(sessions.c.slug == slug).scalar_subquery()
    saved = select(analyses.c.id).where(analyses.c.session_id == owner)
    roots = db.scalars(select(trees.c.root).where(trees.c.analysis_id.in_(saved)))
    segments = (segment for root in roots for segment, _ in walk(root))
    return {id_ for segment in segments for id_ in segment["meta"]["event_range"] or ()}
