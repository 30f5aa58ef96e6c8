"""What differs between SQLite and PostgreSQL: addresses, connections and the migration lock."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from outcome_contract.errors import Failed, needs_extra
from outcome_contract.settings import ensure_home, home

SETTING = "OUTCOMES_DATABASE_URL"
_FILE_NAME = "outcomes.db"
_BUSY_SECONDS = 30
_CONNECT_SECONDS = 10
_FROZEN_SECONDS = 120
_MIGRATION_LOCK = int.from_bytes(b"outcomes")


def configured_url() -> str:
    """`OUTCOMES_DATABASE_URL`, or the SQLite file in the data folder."""
    return os.environ.get(SETTING) or sqlite_url(ensure_home() / _FILE_NAME)


def store_exists() -> bool:
    """Whether a database is configured, or the default one has been made. It creates nothing."""
    return bool(os.environ.get(SETTING)) or (home() / _FILE_NAME).exists()


def sqlite_url(path: Path) -> str:
    """The URL of the SQLite file at `path`, whatever characters its name holds."""
    return URL.create("sqlite", database=str(path)).render_as_string()


def connect(address: str) -> Engine:
    """An engine for `address`. Its errors never quote parameters, which may be transcripts."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise _bad_url("it is not a database URL") from None
    match url.get_backend_name():
        case "sqlite":
            return _sqlite(url)
        case "postgresql" | "postgres":
            return _postgresql(url)
        case other:
            raise _bad_url(f"it names {other}, and only PostgreSQL and SQLite are supported")


def describe(engine: Engine) -> str:
    """The database's name in a message, without its password."""
    url = engine.url
    if engine.name == "sqlite":
        return f"the database {url.database}"
    return f"the database {url.set(drivername='postgresql', query={})}"


@contextmanager
def migrating(engine: Engine) -> Iterator[Connection]:
    """A transaction that one process holds at a time, even before there is a table to lock."""
    if engine.name == "postgresql":
        with engine.begin() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection
        return
    with needs_extra("analyses"):
        from filelock import FileLock
    # Changing the journal mode cannot be part of a transaction, and does not wait for a rival.
    with FileLock(f"{engine.url.database}.lock"):
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode=WAL")
        with engine.execution_options(begin="BEGIN IMMEDIATE").begin() as connection:
            yield connection


def _sqlite(url: URL) -> Engine:
    if not url.database or url.database == ":memory:":
        raise _bad_url("it names no file, so nothing would be kept")
    path = Path(url.database).expanduser().absolute()
    try:
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)  # SQLite gives its side files the same mode.
    except OSError as error:
        raise Failed(
            "database",
            f"the database {path}",
            f"it cannot be created ({error.strerror})",
            f"set OUTCOMES_HOME or {SETTING} to a place that you can write to",
        ) from error
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        max_overflow=-1,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")  # Deleted transcripts are overwritten.

    # By default, sqlite3 begins no transaction for a SELECT or for DDL.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))

    return engine


def _postgresql(url: URL) -> Engine:
    if "@" in (url.host or ""):  # Part of the password would be taken as the host, and shown.
        raise _bad_url("its password has an @, which a URL needs written as %40")
    query = {"connect_timeout": str(_CONNECT_SECONDS), "client_encoding": "utf8", **url.query}
    with needs_extra("postgres"):
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=query),
            isolation_level="READ COMMITTED",  # A writer that waited for the lock sees new rows.
            pool_pre_ping=True,
            hide_parameters=True,
        )

    # Without these, a server that froze while it held the write lock would stop all the others.
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{_BUSY_SECONDS}s'")
        connection.execute(f"SET idle_in_transaction_session_timeout = '{_FROZEN_SECONDS}s'")
        connection.commit()

    return engine


def _bad_url(problem: str) -> Failed:
    return Failed(
        "database-url",
        SETTING,
        problem,
        "set it to postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///PATH,"
        " or unset it to use the data folder",
    )
