"""Fixtures that run a test on SQLite and on a throw-away PostgreSQL."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import event

from outcome_contract.store import Store, close_stores, open_store
from tests.support.programs import absent

_names = itertools.count(1)


class FakeClock:
    """A clock that moves only when it is told to."""

    def __init__(self, now=datetime(2026, 3, 10, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


class Postgres:
    """A server that listens only on a Unix socket in `folder`."""

    def __init__(self, folder, command, owner):
        self.folder = folder
        self._command, self._owner = command, owner

    def start(self):
        """Start the server, and wait until it answers."""
        log = Path(self.folder, "log")
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                self._command, stdout=output, stderr=output, **self._owner
            )
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")

    def crash(self):
        """Stop at once, with no checkpoint: the next start has to recover."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def url(self, database):
        return f"postgresql://outcomes@/{database}?host={self.folder}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def database(self, options=""):
        """The URL of a new, empty database."""
        name = f"scratch_{next(_names)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        try:
            yield self.url(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")


def postgres_programs():
    """The folder that holds `initdb` and `postgres`, or None."""
    folders = os.get_exec_path()
    if shutil.which("pg_config"):
        asked = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders += asked.stdout.splitlines()
    folders += map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    return initdb and Path(initdb).resolve().parent


@contextmanager
def running_postgres(programs, *, durable=False):
    """Start a server in a temporary folder, and remove both afterwards."""
    with tempfile.TemporaryDirectory(prefix="pg-") as folder:
        owner = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            owner["user"] = "nobody"
            shutil.chown(folder, "nobody")
        data = Path(folder, "data")
        create = ["--username=outcomes", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        subprocess.run(
            [programs / "initdb", *create, "--no-sync", data],
            check=True,
            stdout=subprocess.DEVNULL,
            **owner,
        )
        serve = [programs / "postgres", "-D", data, "-k", folder, "-h", ""]
        server = Postgres(folder, serve if durable else [*serve, "-F"], owner)
        try:
            server.start()
            yield server
        finally:
            server.crash()


def statements_of(store, action):
    """The queries that `action` sends to `store`, each as its SQL and its parameters."""
    sent = []

    def record(_connection, _cursor, statement, parameters, _context, _many):
        if statement.startswith("SELECT"):
            sent.append((statement, parameters))

    event.listen(store.engine, "before_cursor_execute", record)
    try:
        action()
    finally:
        event.remove(store.engine, "before_cursor_execute", record)
    return sent


def plan(store, statement):
    """How the database would run one of `statements_of`, a step on each line."""
    sql, parameters = statement
    explain = "EXPLAIN QUERY PLAN" if store.engine.name == "sqlite" else "EXPLAIN"
    with store.read() as db:
        return "\n".join(step[-1] for step in db.exec_driver_sql(f"{explain} {sql}", parameters))


@pytest.fixture(scope="session")
def postgres():
    with running_postgres(postgres_programs() or absent("PostgreSQL")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path_factory, monkeypatch):
    """An empty database of each kind, which `OUTCOMES_DATABASE_URL` names during the test."""
    with _empty_database(request, tmp_path_factory) as url:
        monkeypatch.setenv("OUTCOMES_DATABASE_URL", url)
        yield url
        close_stores()


@contextmanager
def _empty_database(request, tmp_path_factory):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path_factory.mktemp('database')}/outcomes.db"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
def store(database_url) -> Store:
    """The store that operations in this process, and commands that it starts, all use."""
    return open_store()


@pytest.fixture
def sqlite_store():
    """The default store in the data folder, for a test that one database is enough for."""
    yield open_store()
    close_stores()


@pytest.fixture
def clock(store):
    """Stop `store`'s clock; `clock.advance(hours=3)` moves it."""
    store.now = FakeClock()
    return store.now
