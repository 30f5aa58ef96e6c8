"""A SQLite cache of where a journal's outcomes are, so that no request reads the whole file.

The journal alone is the truth. The index remembers the stamp of the file that it describes, and
is built again, from a full check of the journal, if that differs or anything else is amiss.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from outcome_contract.checking import jsontext
from outcome_contract.journal._file import LockedFile, Stamp, beside, open_private
from outcome_contract.journal._scan import Located, Scan
from outcome_contract.journal.errors import ReadOnlyJournal

_TABLES = """
    PRAGMA page_size = 1024;
    CREATE TABLE state (json BLOB);
    INSERT INTO state VALUES (NULL);
    CREATE TABLE outcomes (position INTEGER PRIMARY KEY, operation_id BLOB, start INT, stop INT);
"""
_BY_OPERATION = "CREATE INDEX IF NOT EXISTS by_operation ON outcomes (operation_id)"
_INSERT = "INSERT INTO outcomes VALUES (?, ?, ?, ?)"


class State(msgspec.Struct, tag="1", tag_field="format"):
    """What a journal holds, as of `stamp`. `end` is where its last whole record stops."""

    stamp: Stamp
    journal_id: str | None = None
    last_id: str | None = None
    total: int = 0
    end: int = 0


class Index:
    """Kept beside a journal of ours, and otherwise in memory. Use it under the journal's lock."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._db: sqlite3.Connection | None = None
        self._state: State | None = None
        self._scan: Scan | None = None  # Kept for an index in memory, to go on from.
        self._pid = os.getpid()

    def state(self, file: LockedFile) -> State:
        """Bring the index up to date with `file`, which must be a valid journal."""
        if self._pid != os.getpid() or (file.writing and self._scan):
            self.close()
        if self._state is None or self._state.stamp != file.stamp:
            try:
                self._state = self._stored(file) or self._built(file)
            except BaseException:
                self.close()
                raise
        return self._state

    def holds(self, operation_id: str) -> bool:
        query = "SELECT 1 FROM outcomes WHERE operation_id = ?"
        return bool(self._query(query, _key(operation_id)))

    def spans(self, start: int, limit: int) -> list[tuple[int, int]]:
        """The byte ranges of up to `limit` outcomes, from position `start`."""
        query = "SELECT start, stop FROM outcomes WHERE position >= ? ORDER BY position LIMIT ?"
        return self._query(query, start, limit)

    def add(self, rows: Iterable[Located], first: int, state: State) -> None:
        """Note outcomes that are already durable. Failing here costs only a rebuild."""
        try:
            self._db = self._db or self._create()
            with self._db:
                _insert(self._db, rows, first)
                _save(self._db, state)
            self._state = state
        except (sqlite3.Error, OSError):
            self.close()

    def discard(self) -> None:
        """Forget everything, so that the next request reads the journal itself."""
        self.close()
        with suppress(OSError):
            self._remove()

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._state = self._scan = None
        self._pid = os.getpid()

    def _query(self, query: str, *values: object) -> list[tuple[int, int]]:
        return self._db.execute(query, values).fetchall() if self._db else []

    def _stored(self, file: LockedFile) -> State | None:
        if self._scan:
            return None
        # Another process has probably appended. If it had to rebuild, the index is a new file.
        if self._db and (state := _load(self._db, file.stamp)):
            return state
        self.close()
        with suppress(sqlite3.Error):
            self._db = _connect(beside(self._path, "index"))
            return _load(self._db, file.stamp)
        return None

    def _built(self, file: LockedFile) -> State:
        if self._db and self._scan and self._scan.continues_in(file.stream(0)):
            return _fill(self._db, self._scan, file)
        self.close()
        if not file.size:
            return State(file.stamp)
        scan = Scan(self._path, file.stream(0))
        if scan.is_ours:
            try:
                self._db = self._create()
            except (sqlite3.Error, OSError):
                if file.writing:
                    raise
            else:
                return _fill(self._db, scan, file)
        elif file.writing:
            raise ReadOnlyJournal(self._path)
        self._db, self._scan = sqlite3.connect(":memory:", check_same_thread=False), scan
        self._db.executescript(_TABLES)
        return _fill(self._db, scan, file)

    def _create(self) -> sqlite3.Connection:
        self._remove()
        path = beside(self._path, "index")
        os.close(open_private(path, os.O_RDWR | os.O_CREAT | os.O_EXCL))
        db = _connect(path)
        db.executescript(f"{_TABLES} {_BY_OPERATION}; PRAGMA journal_mode = WAL;")
        return db

    def _remove(self) -> None:
        for extension in ("index", "index-wal", "index-shm", "index-journal"):
            beside(self._path, extension).unlink(missing_ok=True)


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, check_same_thread=False)
    # With a write-ahead log this never corrupts, and a commit does not wait for the disk.
    db.execute("PRAGMA synchronous = NORMAL")
    return db


def _fill(db: sqlite3.Connection, scan: Scan, file: LockedFile) -> State:
    with db:
        for rows in scan.located(file.stream(scan.end)):
            _insert(db, rows, scan.total - len(rows))
        state = State(file.stamp, scan.header.id, scan.last_id, scan.total, scan.end)
        _save(db, state)
    return state


def _insert(db: sqlite3.Connection, rows: Iterable[Located], first: int) -> None:
    numbered = enumerate(rows, first)
    db.executemany(_INSERT, [(n, _key(name), start, stop) for n, (name, start, stop) in numbered])


def _key(operation_id: str) -> bytes:
    return operation_id.encode(errors="surrogatepass")


def _save(db: sqlite3.Connection, state: State) -> None:
    db.execute("UPDATE state SET json = ?", (jsontext.encode(state),))


def _load(db: sqlite3.Connection, stamp: Stamp) -> State | None:
    with suppress(sqlite3.Error, ValueError, TypeError):
        [(text,)] = db.execute("SELECT json FROM state").fetchall()
        state = msgspec.json.decode(text, type=State)
        if state.stamp == stamp:
            return state
    return None
