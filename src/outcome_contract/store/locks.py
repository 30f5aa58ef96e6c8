"""What a write locks on PostgreSQL, and the order that keeps two writes from deadlocking.

Every lock is an advisory lock that ends with its transaction, so nothing is left on a connection
that a pooler lends to another client. A write takes all of its locks before it does anything:

1. the format, shared; a migration takes it alone
2. the journal
3. the runs
4. all sessions: alone if the write may change any of them, and shared if it names its own
5. the slugs that it names, which keeps two writes from creating one session
6. the ids of those sessions, so that a session has one lock however it was named
"""

import re
from collections.abc import Collection
from enum import Enum
from hashlib import blake2b
from typing import Final, Literal, NamedTuple

FORMAT_KEY = int.from_bytes(b"outcomes")
# A write that names more locks all sessions instead. By default, PostgreSQL has room for 64 locks
# for each connection, and a slug takes two.
_MOST_SESSIONS = 16
_ID = re.compile(r"[0-9]{1,18}")
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
# A session's lock has a key in two halves: this, and its id wrapped to 31 bits.
_SESSION_SPACE = int.from_bytes(b"outc")


class _Every(Enum):
    SESSION = "every session"


ALL: Final = _Every.SESSION
"""As `sessions`: every session, for a write that cannot name its own beforehand."""

Sessions = Collection[int | str] | Literal[_Every.SESSION]


class Locks(NamedTuple):
    """What one write locks. Writes with equal locks are equal, so they can share a queue."""

    journal: str | None
    runs: bool
    sessions: frozenset[str] | Literal[_Every.SESSION]

    @classmethod
    def of(cls, sessions: Sessions | None, *, runs: bool, journal: str | None) -> "Locks":
        """The locks for the arguments of `Store.write`."""
        if sessions is None and not runs and journal is None:
            return cls(None, runs=True, sessions=ALL)
        if sessions is ALL or len(sessions or ()) > _MOST_SESSIONS:
            return cls(journal, runs, ALL)
        return cls(journal, runs, frozenset(map(str, sessions or ())))

    def statements(self) -> list[str]:
        """SQL that takes the locks. It has no parameters, so that it can be sent in one trip."""
        calls = [f"pg_advisory_xact_lock_shared({FORMAT_KEY})"]
        if self.journal is not None:
            calls.append(f"pg_advisory_xact_lock({journal_key(self.journal)})")
        if self.runs:
            calls.append(_alone("runs"))
        if self.sessions is ALL:
            calls.append(_alone("sessions"))
        elif self.sessions:
            calls.append(f"pg_advisory_xact_lock_shared({_key('sessions')})")
            calls += _session_calls(self.sessions)
        return [f"SELECT {call}" for call in calls]


def journal_key(name: str) -> int:
    """The key of a journal's lock."""
    return _key("journal", name)


def _session_calls(names: frozenset[str]) -> list[str]:
    ids = [name for name in names if _ID.fullmatch(name)]
    slugs = sorted(name for name in names.difference(ids) if not _UNSTORABLE.search(name))
    found = [f"SELECT {name}::bigint AS id" for name in ids]
    found += [f"SELECT id FROM sessions WHERE slug = {_literal(slug)}" for slug in slugs]
    if not found:
        return []
    keys = f"SELECT DISTINCT mod(id, {2**31})::int AS key FROM ({' UNION '.join(found)}) AS named"
    return [
        *(_alone("slug", slug) for slug in slugs),
        f"pg_advisory_xact_lock({_SESSION_SPACE}, key) FROM ({keys} ORDER BY key) AS keys",
    ]


def _alone(kind: str, name: str = "") -> str:
    return f"pg_advisory_xact_lock({_key(kind, name)})"


def _key(kind: str, name: str = "") -> int:
    digest = blake2b(f"outcomes {kind} {name}".encode(errors="surrogatepass"), digest_size=8)
    return int.from_bytes(digest.digest()) >> 1


def _literal(text: str) -> str:
    """`text` as an SQL expression in which none of its characters appears."""
    return f"convert_from(decode('{text.encode().hex()}', 'hex'), 'UTF8')"
