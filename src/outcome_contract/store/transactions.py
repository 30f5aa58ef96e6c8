"""Opening the database, and its two kinds of transaction."""

import atexit
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime

from sqlalchemy import Connection, func, update
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from outcome_contract.errors import Failed, Refused, Uncertain
from outcome_contract.store import engines, migrations

Clock = Callable[[], datetime]

_HEAD = migrations.REVISIONS[-1]
# The one row that names the format is also the write lock. `FOR UPDATE` does nothing on SQLite,
# and a unique index alone would make racing writers fail rather than take turns.
_LOCK = (
    update(migrations.revision)
    .where(migrations.revision.c.version_num == _HEAD)
    .values(version_num=_HEAD)
)


def _system_clock() -> datetime:
    return datetime.now(UTC)


class Store:
    """An open database, created or migrated as needed. Threads may share one.

    `url` defaults to the configured database. `now` is the clock behind every stored time.
    """

    def __init__(self, url: str | None = None, *, clock: Clock = _system_clock) -> None:
        self.url = url or engines.configured_url()
        self.now = clock
        self.engine = engines.connect(self.url)
        self._reader, self._lock = self.engine, _LOCK.returning(migrations.revision.c.version_num)
        if self.engine.name == "postgresql":
            self._reader = self.engine.execution_options(isolation_level="REPEATABLE READ")
            self._lock = _LOCK.returning(func.txid_current())
        self._turn = threading.Lock()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One snapshot of the database. It neither waits for a writer nor holds one up."""
        with self._explaining(), self._reader.begin() as connection:
            yield connection

    @contextmanager
    def write(self, check: str = "outcomes analysis ledger") -> Iterator[Connection]:
        """A write transaction. One runs at a time, across all processes, and commits whole.

        Read the clock and check inside it, so that the answers still hold at the commit.
        It cannot be nested. A connection lost during the commit raises `Uncertain`, which
        names `check` as the command that shows whether the write is there.
        """
        # Threads queue here, where waiting takes no connection and needs no polling.
        with self._turn, self._explaining(), self.engine.connect() as connection:
            if (transaction := connection.scalar(self._lock)) is None:
                raise self._too_new(migrations.stored_revision(connection))
            yield connection
            try:
                connection.commit()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                raise Uncertain(
                    "commit-unconfirmed",
                    engines.describe(self.engine),
                    "the connection was lost during the commit, so the write may have happened",
                    receipt=f"transaction-{transaction}",
                    check=check,
                ) from error

    def scrub(self) -> None:
        """Empty SQLite's log, which still holds whatever has just been deleted."""
        if self.engine.name == "sqlite":
            with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        """Close the idle connections."""
        self.engine.dispose()

    def _migrate(self) -> None:
        with self.read() as connection:
            if self._is_current(connection):
                return
        with self._explaining(), engines.migrating(self.engine) as connection:
            if not self._is_current(connection):
                migrations.upgrade(connection)

    def _is_current(self, connection: Connection) -> bool:
        found = migrations.stored_revision(connection)
        if found is not None and found not in migrations.REVISIONS:
            raise self._too_new(found)
        return found == _HEAD

    def _too_new(self, found: str | None) -> Refused:
        return Refused(
            "database-too-new",
            engines.describe(self.engine),
            f"a newer release wrote it (format {found}; this release reads up to {_HEAD}),"
            " so it was left untouched",
            "upgrade outcome-contract",
            status=409,
        )

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise  # A broken constraint is the caller's to interpret.
        except (DBAPIError, PoolTimeout, sqlite3.Error) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise Failed(
                "database",
                engines.describe(self.engine),
                f"it cannot be used ({cause})",
                self._remedy(cause),
                status=503,
            ) from error

    def _remedy(self, cause: str) -> str:
        if cause.endswith(("database is locked", "lock timeout")):
            return "try again once the process that is writing to it has finished"
        if self.engine.name == "postgresql":
            return f"check {engines.SETTING}, that the server is up, and that the database exists"
        return "check that it is an outcomes database, writable, on a disk with room"


_open: dict[str, Store] = {}
_opening = threading.Lock()


def open_store() -> Store:
    """The configured database. A process opens it once, and shares it from then on."""
    url = engines.configured_url()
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
