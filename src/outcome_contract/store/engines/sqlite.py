"""SQLite: one private file, with one writer at a time."""

import os
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, select

from outcome_contract.errors import Failed, needs_extra
from outcome_contract.store import migrations
from outcome_contract.store.addresses import SETTING
from outcome_contract.store.engines import common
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
            raise Failed(
                "database",
                self.name,
                f"it cannot be created ({error.strerror})",
                f"set OUTCOMES_HOME or {SETTING} to a place that you can write to",
            ) from error
        self._abandoned = False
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
        with self._writer.connect() as connection:
            yield common.Write(connection, connection.scalar(_FORMAT), "transaction")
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
        with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Close the idle connections."""
        with suppress(Failed):
            self._require_in_place()
        self.engine.dispose()

    def _require_in_place(self) -> None:
        """Fail once the file has gone from its path. SQLite would go on writing to the old one."""
        if not self._abandoned:
            with suppress(OSError):
                if os.path.samestat(self._path.stat(), self._opened):
                    return
            self._abandoned = True
            # The old file's log is still at this path, where the next process would play it
            # into the new file. Only a connection that is already open can empty it.
            if self.engine.pool.checkedin():  # type: ignore[attr-defined]
                self.scrub()
        raise Failed(
            "database-replaced",
            self.name,
            "it was moved, deleted or replaced while this process had it open",
            "restart this process, and stop it before you replace the file again",
            status=503,
        )


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # Deleted transcripts are overwritten.


def _begin(connection: Connection) -> None:
    # By default, sqlite3 begins no transaction for a SELECT or for DDL.
    connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))
