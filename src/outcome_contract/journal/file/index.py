"""A SQLite cache of where a journal's outcomes are, so that no request reads the whole file.

The journal alone is the truth. After each write we *seal* it: we copy its stamp (inode, size and
times) to a small side file. While the two agree, nothing else has changed the journal, so the index
need only catch up with the lines after its end. Otherwise it is built again, from a full check.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

import msgspec

from outcome_contract import _json
from outcome_contract.journal.errors import DamagedJournal, ReadOnlyJournal
from outcome_contract.journal.file.locking import LockedFile, Stamp, beside, open_private
from outcome_contract.journal.file.scan import Place, Scan

# Catching up with this many of our own appends at once is far cheaper than a commit for each.
_MOST_UNINDEXED = 256
_SEAL_BYTES = 200
_TABLES = """
    CREATE TABLE state (json BLOB);
    INSERT INTO state VALUES (NULL);
    CREATE TABLE outcomes (position INTEGER PRIMARY KEY, operation_id BLOB, start INT, stop INT);
"""
_BY_OPERATION = "CREATE INDEX by_operation ON outcomes (operation_id)"
# With a write-ahead log this never corrupts, and a commit does not wait for the disk.
_SAFE = "PRAGMA synchronous = NORMAL"


class _Stored(msgspec.Struct, tag="1", tag_field="format"):
    """How far the index goes, and the journal's stamp when it was built, which identifies it."""

    built_from: Stamp
    place: Place


class Index:
    """Kept beside a journal of ours, and otherwise in memory. Use it under the journal's lock."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._db: sqlite3.Connection | None = None
        self.close()

    def __del__(self) -> None:
        if self._db:
            self._db.close()

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None
        self._pid = os.getpid()
        self._scan: Scan | None = None  # Only for an index in memory: where to resume reading.
        self._built_from: Stamp | None = None  # Only for an index on disk: see `_Stored`.
        # The journal as we last left it, and the operations that we appended but have not indexed.
        self._stamp: Stamp | None = None
        self._place = Place()
        self._unindexed: set[str] = set()

    def discard(self) -> None:
        """Forget everything, so that the next request reads the journal itself."""
        self.close()
        with suppress(OSError):
            self._remove()

    def refresh(self, file: LockedFile) -> Place:
        """Get ready for a request on `file`, which must be a valid journal, and give its end."""
        if self._pid != os.getpid() or (file.writing and self._scan):
            self.close()
        may_lag_by = _MOST_UNINDEXED if file.writing else 0
        if self._stamp != file.stamp or len(self._unindexed) > may_lag_by:
            try:
                self._place = self._caught_up(file) or self._built(file)
            except BaseException:
                self.close()
                raise
            self._stamp, self._unindexed = file.stamp, set()
        return self._place

    def holds(self, operation_id: str) -> bool:
        query = "SELECT 1 FROM outcomes WHERE operation_id = ?"
        return operation_id in self._unindexed or bool(self._query(query, _key(operation_id)))

    def spans(self, start: int, limit: int) -> list[tuple[int, int]]:
        """The byte ranges of up to `limit` outcomes, from position `start`."""
        query = "SELECT start, stop FROM outcomes WHERE position >= ? ORDER BY position LIMIT ?"
        return self._query(query, start, limit)

    def wrote(self, file: LockedFile, operation_ids: Iterable[str], place: Place) -> None:
        """Note outcomes that are already durable. A failure here costs only a rebuild."""
        if self._db:
            self._stamp, self._place = file.stamp, place
            self._unindexed.update(operation_ids)
            with suppress(OSError):
                self._seal(file)

    def _query(self, query: str, *values: object) -> list[tuple[int, int]]:
        return self._db.execute(query, values).fetchall() if self._db else []

    def _caught_up(self, file: LockedFile) -> Place | None:
        """Index the new lines and give the end, or None if the index must be built again."""
        if self._db and self._scan:
            has_only_grown = self._scan.continues(file.stream(0))
            return self._fill(self._db, self._scan, file) if has_only_grown else None
        if self._db and (place := self._if_sealed(self._db, file)):
            return place
        self.close()  # If another process has rebuilt the index, it is a new file.
        with suppress(sqlite3.Error):
            return self._if_sealed(self._connect(), file)
        return None

    def _if_sealed(self, db: sqlite3.Connection, file: LockedFile) -> Place | None:
        """`_caught_up` for an index on disk, which anything may have damaged."""
        with suppress(sqlite3.Error, OSError, ValueError, TypeError, DamagedJournal):
            [(text,)] = db.execute("SELECT json FROM state").fetchall()
            stored = msgspec.json.decode(text, type=_Stored)
            self._built_from = stored.built_from
            if self._seal_path.read_bytes() == self._seal_of(file):
                return self._fill(db, Scan(self._path.name, stored.place), file)
        return None

    def _built(self, file: LockedFile) -> Place:
        """Start again. A reader that cannot write beside the journal makes do with memory."""
        self.close()
        if not file.size:
            return Place()
        if Scan(self._path.name).read_header(file.stream(0)).is_ours:
            try:
                return self._built_on_disk(file)
            except (sqlite3.Error, OSError):
                self.discard()
                if file.writing:
                    raise
        elif file.writing:
            raise ReadOnlyJournal(self._path.name)
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.executescript(_TABLES)
        self._scan = Scan(self._path.name)
        return self._fill(self._db, self._scan, file)

    def _built_on_disk(self, file: LockedFile) -> Place:
        self._remove()
        os.close(open_private(beside(self._path, "index"), os.O_RDWR | os.O_CREAT | os.O_EXCL))
        db, self._built_from = self._connect(), file.stamp
        # An index is not used until it is sealed, so a crash while filling it does no harm.
        db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {_TABLES}")
        place = self._fill(db, Scan(self._path.name), file)
        db.executescript(f"{_SAFE}; {_BY_OPERATION}; PRAGMA journal_mode = WAL")
        self.spans(0, 1)  # The first read makes the log's files, for which there may be no room.
        self._seal(file)
        return place

    def _fill(self, db: sqlite3.Connection, scan: Scan, file: LockedFile) -> Place:
        before = scan.place
        with db:
            located = chain.from_iterable(scan.located(file.stream(before.end)))
            rows = (
                (position, _key(each.operation_id), start, stop)
                for position, (each, start, stop) in enumerate(located, before.total)
            )
            db.executemany("INSERT INTO outcomes VALUES (?, ?, ?, ?)", rows)
            if self._built_from and scan.place != before:
                stored = _json.encode(_Stored(self._built_from, scan.place))
                db.execute("UPDATE state SET json = ?", (stored,))
        return scan.place

    def _connect(self) -> sqlite3.Connection:
        self._seal_path = beside(self._path, "index-seal")
        uri = f"{beside(self._path, 'index').as_uri()}?mode=rw"
        self._db = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._db.execute(_SAFE)
        return self._db

    def _seal_of(self, file: LockedFile) -> bytes:
        return _json.encode((self._built_from, file.stamp)).ljust(_SEAL_BYTES)

    def _seal(self, file: LockedFile) -> None:
        # Overwritten in place: truncating or renaming makes some file systems wait for the disk.
        fd = open_private(self._seal_path, os.O_WRONLY | os.O_CREAT)
        try:
            os.write(fd, self._seal_of(file))
        finally:
            os.close(fd)

    def _remove(self) -> None:
        for extension in ("index-seal", "index", "index-wal", "index-shm"):
            beside(self._path, extension).unlink(missing_ok=True)


def _key(operation_id: str) -> bytearray:
    """Not text, which cannot hold a lone surrogate, nor bytes, which sqlite3 is slower to bind."""
    return bytearray(operation_id, "utf-8", "surrogatepass")
