"""SQLite: one private file, with one writer at a time.

SQLite assumes that nobody touches a file that it has open, but people restore backups under running
servers. So the log is moved into the file after each write, which leaves nothing to be played into
the wrong file, and each transaction first looks at what is at the path.
"""

import os
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, select

from outcome_contract.errors import Failed, needs_extra
from outcome_contract.store import migrations
from outcome_contract.store.engines import common, failures
from outcome_contract.store.locks import Locks

_FORMAT = select(migrations.revision.c.version_num)


class Sqlite:
    """A `Database` in a file."""

    remedy = "check that it is an outcomes database, writable, on a disk with room"
    error: type[Exception] = sqlite3.Error

    def __init__(self, url: URL) -> None:
        self._path = Path(url.database or "")
        self.name = f"the database {self._path}"
        try:
            with suppress(FileExistsError):  # SQLite gives its side files the same mode.
                self._path.touch(mode=0o600, exist_ok=False)
            self._opened = self._path.stat()
        except OSError as error:
            raise failures.not_created(self.name, error) from error
        self._abandoned = False
        #: The file's time when we last looked. None during a write of ours, which changes it.
        self._changed_at: int | None = None
        self.engine = create_engine(
            url,
            connect_args={"timeout": common.BUSY_SECONDS, "isolation_level": None},
            max_overflow=-1,
            hide_parameters=True,
        )
        self._writer = self.engine.execution_options(begin="BEGIN IMMEDIATE")
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One snapshot."""
        self._require_in_place()
        with self.engine.begin() as connection:
            yield connection

    @contextmanager
    def writing(self, locks: Locks) -> Iterator[common.Write]:
        """A transaction that holds the file's one lock, which covers any `locks`."""
        self._require_in_place()
        self._changed_at = None
        try:
            with self._writer.connect() as connection:
                yield common.Write(connection, connection.scalar(_FORMAT), "transaction")
        finally:
            self._checkpoint("PASSIVE")
            self._require_in_place()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        """A transaction that one process holds at a time."""
        with needs_extra("analyses"):
            from filelock import FileLock
        # Changing the journal mode cannot be part of a transaction, and does not wait for a rival.
        with FileLock(f"{self._path}.lock"):
            with closing(self.engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL")
            with self._writer.connect() as connection:
                connection.begin()
                yield connection

    def queue(self, locks: Locks) -> Hashable:
        """All writes take turns."""
        return None

    def scrub(self) -> None:
        """Move the log into the file and empty it: it still holds whatever has been deleted."""
        self._checkpoint("TRUNCATE")

    def close(self) -> None:
        """Close the idle connections."""
        with suppress(Failed):
            self._require_in_place()
        self.engine.dispose()

    def _checkpoint(self, mode: str) -> None:
        # Only with a connection that is open already: a new one might be to another file.
        if self.engine.pool.checkedin():  # type: ignore[attr-defined]
            with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as raw:
                raw.cursor().execute(f"PRAGMA wal_checkpoint({mode})")

    def _require_in_place(self) -> None:
        """Fail once the file has gone from its path. SQLite would go on writing to the old one."""
        with suppress(OSError):
            if not self._abandoned and os.path.samestat(now := self._path.stat(), self._opened):
                if self._changed_at not in (None, now.st_mtime_ns):
                    # It may have been copied over, which leaves each connection's cache stale.
                    self.engine.dispose()
                self._changed_at = now.st_mtime_ns
                return
        if not self._abandoned:
            self._abandoned = True
            self.scrub()  # Or the next process would play the old file's log into the new one.
        raise failures.replaced(self.name)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # Deleted transcripts are overwritten.
    connection.execute("PRAGMA cache_size=-16000")  # 16 MB holds an index of 100,000 sessions.


def _begin(connection: Connection) -> None:
    # By default, sqlite3 begins no transaction for a SELECT or for DDL.
    connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))
