"""What the last import found in each file, so that an untouched one is not read again."""

import os
from collections.abc import Iterable, Sequence
from datetime import datetime
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from outcome_contract._version import __version__
from outcome_contract.analyses.importing.families import Family
from outcome_contract.analyses.importing.runtimes import Identified, identify
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions
from outcome_contract.store.tables.session import imported_files

_AT_ONCE = 500
# Raised when the same file would now be read otherwise, so that every file is read once more.
_REVISION = 2


class Reading(Struct):
    """One file, and what its session's files gave together. Reasons hold for this file alone."""

    stamp: str
    identified: Identified
    slug: str
    name_digest: str  # Of a title kept apart from the files, which is not masked yet.
    is_main: bool
    transcript_version: int
    last_active: datetime
    shorter: bool
    unknown: int
    skipped: list[str]
    warnings: list[str]
    opening: str | None = None  # The provider's id of the session's first reply.
    later_replies: str = ""  # The `fingerprints` of the others' ids, for its main file.


class Known(Struct):
    """A reading of a file that has not changed since, with its session as it now is."""

    reading: Reading
    session_id: int
    status: str


class Memory:
    """The readings of the files of one import."""

    def __init__(self, store: Store, files: Sequence[Path]) -> None:
        self._store = store
        self._stamps: dict[Path, str] = {}
        self._known: dict[Path, Known] = {}
        self._recall(files)

    def identify(self, path: Path) -> Identified:
        """Whose the file is."""
        if path not in self._stamps:
            self._recall([path])
        return self._known[path].reading.identified if path in self._known else identify(path)

    def untouched(self, family: Family) -> dict[Path, Known] | None:
        """The readings of a family's files, if they all still hold."""
        known = {path: self._known[path] for path in family.paths if path in self._known}
        readings = [each.reading for each in known.values()]
        holds = all(
            (each.slug, each.name_digest) == (family.slug, family.name_digest) for each in readings
        )
        whole = len(known) == len(family.paths) and any(each.is_main for each in readings)
        return known if holds and whole else None

    def stamp(self, path: Path) -> str:
        """The state that the file was in before it was read."""
        return self._stamps[path]

    def _recall(self, files: Sequence[Path]) -> None:
        self._stamps |= {path: _stamp(path) for path in files}
        table = imported_files
        query = select(table, *sessions.c["status", "transcript_version"]).join(sessions)
        with self._store.read() as db:
            for start in range(0, len(files), _AT_ONCE):
                paths = {_digest(path): path for path in files[start : start + _AT_ONCE]}
                for row in db.execute(query.where(table.c.path_digest.in_(paths))):
                    path, stored = paths[row.path_digest], row.reading
                    if (stored["stamp"], stored["transcript_version"]) == (
                        self._stamps[path],
                        row.transcript_version,
                    ):
                        reading = msgspec.convert(stored, Reading)
                        self._known[path] = Known(reading, row.session_id, row.status)


def remember(db: Connection, readings: Iterable[tuple[Path, int, Reading]]) -> None:
    """Store each file's reading, under the id of its session."""
    rows = {
        _digest(path): {"session_id": session_id, "reading": msgspec.to_builtins(reading)}
        for path, session_id, reading in readings
    }
    digests = list(rows)
    for start in range(0, len(digests), _AT_ONCE):
        some = digests[start : start + _AT_ONCE]
        db.execute(delete(imported_files).where(imported_files.c.path_digest.in_(some)))
        db.execute(insert(imported_files), [rows[key] | {"path_digest": key} for key in some])


def with_replies(db: Connection) -> list[Reading]:
    """A reading of each session whose replies have ids, the first to fall silent first."""
    stored = db.scalars(select(imported_files.c.reading))
    mains = [each for each in stored if each["is_main"] and each.get("opening")]
    readings = sorted(msgspec.convert(mains, list[Reading]), key=lambda each: each.last_active)
    latest = {reading.slug: reading for reading in readings}  # A session may have had other files.
    return [reading for reading in readings if latest[reading.slug] is reading]


def _digest(path: Path) -> str:
    return sha256(os.fsencode(path.absolute())).hexdigest()[:32]


def _stamp(path: Path) -> str:
    """It differs after an upgrade, and once the file is touched: no program can set `ctime`."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{__version__}/{_REVISION} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
