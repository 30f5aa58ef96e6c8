"""Opening the database, and its two kinds of transaction."""

import atexit
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from outcome_contract.store import addresses, engines, fts, migrations
from outcome_contract.store.engines import common, failures
from outcome_contract.store.locks import Locks, Sessions

Clock = Callable[[], datetime]

_HEAD = migrations.REVISIONS[-1]


def _system_clock() -> datetime:
    return datetime.now(UTC)


class Store:
    """An open database, created or migrated as needed. Threads may share one.

    `url` defaults to the configured database. `now` is the clock behind every stored time.
    """

    def __init__(self, url: str | None = None, *, clock: Clock = _system_clock) -> None:
        self.url = url or addresses.configured_url()
        self.now = clock
        self._database = engines.connect(self.url)
        self.engine = self._database.engine
        self.name = self._database.name
        self._empty_queues()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One snapshot of the database. It neither waits for a writer nor holds one up."""
        with self._explaining(), self._database.reading() as connection:
            yield connection

    @contextmanager
    def write(
        self,
        check: str = "outcomes analysis ledger",
        *,
        sessions: Sessions | None = None,
        runs: bool = False,
        journal: str | None = None,
    ) -> Iterator[Connection]:
        """A write transaction, which commits whole. It names all that it will change.

        `sessions` are ids or slugs, stored yet or not, or `ALL`; each covers a session with its
        transcript and analyses. `runs` covers runs, their own sessions, batches and the agent
        limits. `journal` is a journal's name. A write that names nothing has every session and
        the runs. Writes that share a name take turns, across all processes; on SQLite all do.

        Read the clock and check inside it, so that the answers still hold at the commit. What
        it has not named may change between two statements. It cannot be nested. A connection
        lost during the commit raises `Uncertain`, which names `check` as the command that shows
        whether the write is there.
        """
        locks = Locks.of(sessions, runs=runs, journal=journal)
        with self._turn(locks), self._explaining(), self._database.writing(locks) as write:
            if write.revision in migrations.REVISIONS[:-1]:
                raise failures.replaced(self.name)  # by a backup in an older format
            if write.revision != _HEAD:
                raise failures.too_new(self.name, write.revision, _HEAD)
            yield write.connection
            try:
                write.connection.commit()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                raise failures.unconfirmed(self.name, write.receipt, check) from error

    def scrub(self) -> None:
        """Empty SQLite's log, which still holds whatever has just been deleted."""
        self._database.scrub()

    def close(self) -> None:
        """Close the idle connections."""
        self._database.close()

    def after_fork(self) -> None:
        """In a child process, leave the parent's connections and queues to the parent."""
        self.engine.dispose(close=False)
        self._empty_queues()

    def _empty_queues(self) -> None:
        self._queues: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()
        self._joining = threading.Lock()

    @contextmanager
    def _turn(self, locks: Locks) -> Iterator[None]:
        """Queue in this process, where waiting takes no connection and needs no polling."""
        with self._joining:
            queue = self._queues.setdefault(self._database.queue(locks), threading.Lock())
        if not queue.acquire(timeout=common.BUSY_SECONDS):
            raise failures.busy(self.name)
        try:
            yield
        finally:
            queue.release()

    def _migrate(self) -> None:
        with self.read() as connection:
            if self._is_current(connection) and not fts.broken_indexes(connection):
                return
        with self._explaining(), self._database.migrating() as connection:
            if not self._is_current(connection):
                migrations.upgrade(connection)
            fts.mend(connection)
            connection.commit()

    def _is_current(self, connection: Connection) -> bool:
        found = migrations.stored_revision(connection)
        if found is not None and found not in migrations.REVISIONS:
            raise failures.too_new(self.name, found, _HEAD)
        return found == _HEAD

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Turn a driver's error into one that names the database and what to do."""
        try:
            yield
        except IntegrityError:
            raise  # A broken constraint is the caller's to interpret.
        except (DBAPIError, PoolTimeout, self._database.error) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            if cause.endswith(("database is locked", "lock timeout")):
                raise failures.busy(self.name) from error
            raise failures.unusable(self.name, cause, self._database.remedy) from error


_open: dict[str, Store] = {}
_opening = threading.Lock()


def open_store() -> Store:
    """The configured database. A process opens it once, and shares it from then on."""
    url = addresses.configured_url()
    with _opening:
        if url not in _open:
            _open[url] = Store(url)
        return _open[url]


@atexit.register  # Until a SQLite file is closed, a copy of it may lack what was written.
def close_stores() -> None:
    """Close and forget every database that `open_store` has opened."""
    with _opening:
        while _open:
            _open.popitem()[1].close()


def _after_fork() -> None:
    global _opening
    _opening = threading.Lock()  # One of the parent's threads may have held it.
    for store in _open.values():
        store.after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
