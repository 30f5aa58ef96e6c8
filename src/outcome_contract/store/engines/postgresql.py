"""PostgreSQL, reached directly or through a pooler that lends a connection for each transaction.

So nothing outlives a transaction: no prepared statement, no setting and no lock.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Semaphore
from typing import Any

from sqlalchemy import URL, Connection, create_engine

from outcome_contract.errors import needs_extra
from outcome_contract.settings import DATABASE_VARIABLE
from outcome_contract.store import migrations
from outcome_contract.store.engines import common, failures
from outcome_contract.store.locks import FORMAT_KEY, Locks

_CONNECT_SECONDS = 10
_FROZEN_SECONDS = 120
_CONNECTIONS = 20
# Writes that wait for a lock hold a connection. Those to journals may have this many, and so may
# the others, so that neither kind can keep the other, or a read, from getting one.
_WRITERS = 8
_FORMAT = f"SELECT (SELECT version_num FROM {migrations.revision.name}), txid_current()"


class Postgresql:
    """A `Database` on a PostgreSQL server."""

    remedy = f"check {DATABASE_VARIABLE}, that the server is up, and that the database exists"

    def __init__(self, url: URL) -> None:
        with needs_extra("postgres"):
            import psycopg
        self.error: type[Exception] = psycopg.Error
        self.name = f"the database {_shown(url)}"
        query = {"connect_timeout": str(_CONNECT_SECONDS), "client_encoding": "utf8", **url.query}
        self.engine = create_engine(
            url.set(query=query),
            connect_args={"prepare_threshold": None},
            isolation_level="AUTOCOMMIT",  # Or psycopg would spend a trip on a BEGIN of its own.
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        self._journal_writers, self._other_writers = Semaphore(_WRITERS), Semaphore(_WRITERS)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One snapshot."""
        with self._begun("REPEATABLE READ") as (connection, _):
            yield connection

    @contextmanager
    def writing(self, locks: Locks) -> Iterator[common.Write]:
        """A transaction in which each statement sees what the lock's last holder wrote."""
        writers = self._other_writers if locks.journal is None else self._journal_writers
        if not writers.acquire(timeout=common.BUSY_SECONDS):
            raise failures.busy(self.name)
        try:
            with self._begun("READ COMMITTED", *locks.statements(), _FORMAT) as (connection, row):
                yield common.Write(connection, row[0], f"transaction-{row[1]}")
        finally:
            writers.release()

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        """A transaction that waits for every write, and that every write waits for."""
        lock = f"SELECT pg_advisory_xact_lock({FORMAT_KEY})"
        with self._begun("READ COMMITTED", lock) as (connection, _):
            yield connection

    def queue(self, locks: Locks) -> Hashable:
        """Writes with the same locks take turns."""
        return locks

    def scrub(self) -> None:
        """Nothing: the server's vacuum decides when deleted rows go."""

    def close(self) -> None:
        """Close the idle connections."""
        self.engine.dispose()

    @contextmanager
    def _begun(self, isolation: str, *statements: str) -> Iterator[tuple[Connection, Any]]:
        """A transaction that has run `statements` in one trip, and the last one's first row."""
        script = [
            f"BEGIN ISOLATION LEVEL {isolation}",
            # Without these, a process that froze while it held a lock would stop all the others.
            f"SET LOCAL lock_timeout = '{common.BUSY_SECONDS}s'",
            f"SET LOCAL idle_in_transaction_session_timeout = '{_FROZEN_SECONDS}s'",
            "SET LOCAL jit = off",  # A subquery that never runs can set off a long compilation.
            *statements,
        ]
        for may_retry in (True, False):
            with self.engine.connect() as connection:
                try:
                    row = self._run(connection, script)
                except self.error:
                    if not (connection.invalidated and may_retry):
                        raise
                else:
                    yield connection, row
                    return
            # It died in the pool, and so have the others, if the server has restarted.
            self.engine.dispose()

    def _run(self, connection: Connection, script: list[str]) -> Any:
        connection.begin()
        driver: Any = connection.connection.driver_connection
        try:
            cursor = driver.execute(";".join(script))
        except self.error:
            if driver.broken:
                connection.invalidate()
            raise
        while cursor.nextset():
            pass
        return cursor.fetchone() if cursor.description else None


def _shown(url: URL) -> str:
    hosts = str(url.query.get("host", "")).split(",")
    ports = str(url.query.get("port", "," * len(hosts))).split(",")
    places = ",".join(
        f"{host}:{port}".rstrip(":") for host, port in zip(hosts, ports, strict=False)
    )
    return f"postgresql://{url.username + '@' if url.username else ''}{places}/{url.database or ''}"
