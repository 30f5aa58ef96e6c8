"""After an import: finding the stored sessions that repeat another's history, and trimming them.

A Claude Code copy need not name its origin. It keeps the provider's id of each reply, though, so
its first reply is one that its origin has too.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b

from sqlalchemy import Connection, bindparam, delete, insert, select

from outcome_contract.analyses.importing import forks
from outcome_contract.analyses.importing.memory import Reading, with_replies
from outcome_contract.analyses.sessions.upsert import apply_edits
from outcome_contract.store import Store
from outcome_contract.store.tables import backlog, sessions

_LIKELY_ORIGINS = 20  # Of each kind, since each must be read to be compared.
_JOB = "copies"
_QUEUE = insert(backlog).values(job=_JOB, session_id=bindparam("session"))
_UNQUEUE = delete(backlog).filter_by(job=_JOB, session_id=bindparam("session"))
_QUEUED = select(*sessions.c["id", "slug"]).join(backlog).where(backlog.c.job == _JOB)


def fingerprints(reply_ids: Iterable[str]) -> str:
    """A short word for each id. Two ids may share one, so it shows only where to compare."""
    digests = (blake2b(id_.encode(errors="surrogatepass"), digest_size=5) for id_ in reply_ids)
    return " ".join(digest.hexdigest() for digest in digests)


def queue_comparison(db: Connection, session_ids: Sequence[int]) -> None:
    """Leave these sessions for `trim_copies`, which a later import runs if this one is stopped."""
    rows = [{"session": session_id} for session_id in session_ids]
    db.execute(_UNQUEUE, rows)
    db.execute(_QUEUE, rows)


def trim_copies(store: Store) -> set[str]:
    """Drop the history that the queued sessions share with any. Gives those that lost some."""
    with store.read() as db:
        queued = db.execute(_QUEUED).all()
    if not queued:
        return set()
    trimmed = _trim(store, {session.slug for session in queued})
    with store.write(sessions=[session.id for session in queued]) as db:
        db.execute(_UNQUEUE, [{"session": session.id} for session in queued])
    return trimmed


def _trim(store: Store, just_read: set[str]) -> set[str]:
    with store.read() as db:
        origins, readings = forks.stored_origins(db), with_replies(db)
    forks_of = defaultdict(list)
    for fork, origin in origins.items():
        forks_of[origin].append(fork)
    pending = [(fork, [origin]) for origin in just_read for fork in forks_of.pop(origin, ())]
    pending += [
        (slug, likely)
        for slug, likely in _likely_origins(readings, origins)
        if not just_read.isdisjoint([slug, *likely])
    ]
    trimmed = set()
    for slug, likely in pending:
        with store.write(sessions=[slug]) as db:
            edit = forks.trimming(db, slug, likely)
            if edit and apply_edits(db, [edit], store.now())[0].change == "updated":
                trimmed.add(slug)
                # Its own forks now have a longer history to be held to.
                pending += [(fork, [slug]) for fork in forks_of.pop(slug, ())]
    return trimmed


def _likely_origins(
    readings: Sequence[Reading], origins: Mapping[str, str]
) -> Iterator[tuple[str, list[str]]]:
    """Each session that has no origin, with those that may be it.

    Of sessions that begin with the same reply, the first to fall silent is taken for the original.
    """
    opened_by = defaultdict(list)
    for reading in readings:
        opened_by[fingerprints([reading.opening or ""])].append(reading.slug)
    began_earlier = defaultdict(list)  # By opening: the sessions that have it as a later reply.
    began_later: defaultdict[str, list[str]] = defaultdict(list)  # The reverse, by slug.
    for reading in readings:
        for opening in opened_by.keys() & reading.later_replies.split():
            began_earlier[opening].append(reading.slug)
            began_later[reading.slug] += opened_by[opening]
    for opening, group in opened_by.items():
        for place, slug in enumerate(group):
            if slug in origins:
                continue
            # A later one that is trimmed already may hold a part of this one's history.
            later = [other for other in (*group[place:], *began_later[slug]) if other in origins]
            kinds = began_earlier[opening], group[:place], later
            if likely := [other for kind in kinds for other in kind[-_LIKELY_ORIGINS:]]:
                yield slug, likely
