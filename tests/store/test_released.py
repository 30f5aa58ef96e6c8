"""Every released revision of the database opens, whole, and ends up as a new one would be.

For each revision, `released/` has a dump from each database, and in `REVISION.json` what that
release answered about them at `FakeClock`'s time. To add one, write all three with its release.
"""

import json
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import MetaData, inspect, select, text

from outcome_contract.analyses.batches import batches_view, cancel_batch
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.batches.watch import Watch
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import last_failure
from outcome_contract.analyses.sessions import transcript_page
from outcome_contract.analyses.sessions.transcript import load_transcript
from outcome_contract.analyses.views import (
    analysis_view,
    failures_view,
    goal_checks_view,
    ledger_view,
    list_analyses,
    stats_view,
    tools_view,
)
from outcome_contract.journal import Journal
from outcome_contract.store import Store, addresses, engines, migrations, open_store
from outcome_contract.store.tables import metadata
from tests.support.analyses import add, save
from tests.support.analyzer import analyzer  # noqa: F401
from tests.support.batches import counts
from tests.support.databases import FakeClock
from tests.support.waiting import eventually

RELEASED = Path(__file__).with_name("released")
each_release = pytest.mark.parametrize(
    "revision", sorted(path.stem for path in RELEASED.glob("*.json"))
)


def restore(url, revision):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.execute("PRAGMA journal_mode=WAL")
            connection.executescript((RELEASED / f"{revision}.sqlite.sql").read_text("utf-8"))
    else:
        with psycopg.connect(url) as connection:
            connection.execute((RELEASED / f"{revision}.postgresql.sql").read_text("utf-8"))


@contextmanager
def connected(url):
    """A connection that migrates nothing."""
    engine = engines.connect(url).engine
    try:
        with engine.begin() as db:
            yield db
    finally:
        engine.dispose()


def rows(url):
    """Every row of every table, but for the revision and SQLite's own search indexes."""
    with connected(url) as db:
        found = MetaData()
        found.reflect(db)
        return {
            name: [row._asdict() for row in db.execute(select(table).order_by(*table.primary_key))]
            for name, table in found.tables.items()
            if name != migrations.revision.name and "_index" not in name
        }


def structure(url):
    """What the database says of its tables. Alembic's comparison skips an index's condition."""
    with connected(url) as db:
        inspector = inspect(db)
        is_sqlite = db.dialect.name == "sqlite"
        found = {}
        for table in set(inspector.get_table_names()) - {migrations.revision.name}:
            found[table] = {
                "columns": {
                    column["name"]: (str(column["type"]), column["nullable"], column["default"])
                    for column in inspector.get_columns(table)
                },
                "primary key": inspector.get_pk_constraint(table),
                "foreign keys": sorted(map(repr, inspector.get_foreign_keys(table))),
                "constraints": [
                    inspector.get_unique_constraints(table),
                    inspector.get_check_constraints(table),
                ],
            }
        if is_sqlite:
            indexes = "SELECT name, sql FROM sqlite_master WHERE type = 'index'"
            counted = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
            found["never reuse an id"] = set(db.scalars(text(counted)))
        else:
            indexes = "SELECT indexname, indexdef FROM pg_indexes WHERE schemaname = 'public'"
        found["indexes"] = {
            name: sql and sql.replace(" = 1", "")  # SQLAlchemy's way to test a boolean on SQLite.
            for name, sql in db.execute(text(indexes))
            if migrations.revision.name not in name
        }
        return found


def without_new_keys(value, released):
    """`value` with only the keys that `released` has, at every level: a release may add some."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {
            key: without_new_keys(value[key], released[key]) for key in value if key in released
        }
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(without_new_keys, value, released))
    return value


@pytest.fixture
def fresh(database_url, request, tmp_path):
    """The structure that the migrations give an empty database, other than `database_url`."""

    def migrated(url):
        Store(url).close()
        return structure(url)

    if database_url.startswith("sqlite"):
        return migrated(addresses.sqlite_url(tmp_path / "fresh.db"))
    with request.getfixturevalue("postgres").database() as url:
        return migrated(url)


def test_the_migrations_build_the_declared_tables(database_url, fresh):
    with connected(database_url) as db:
        metadata.create_all(db)
    assert structure(database_url) == fresh


@each_release
def test_a_released_database_gets_the_structure_of_a_new_one(database_url, fresh, revision):
    restore(database_url, revision)
    open_store()
    assert structure(database_url) == fresh


@each_release
def test_opening_keeps_every_row(database_url, revision):
    restore(database_url, revision)
    before = rows(database_url)
    if database_url.startswith("sqlite"):
        before.pop("journal_lines", None)  # Beside SQLite, journals are files.
    for table, found in before.items():
        filled = {column for row in found for column, value in row.items() if value is not None}
        assert filled == set(found[0]), f"the dump leaves a column of {table} empty"
    open_store()
    assert without_new_keys(rows(database_url), before) == before


@each_release
def test_it_answers_as_its_release_did(database_url, revision):
    restore(database_url, revision)
    released = json.loads((RELEASED / f"{revision}.json").read_bytes())
    store = open_store()
    store.now = FakeClock()

    def read_session(session_id):
        with store.read() as db:
            transcript = load_transcript(db, session_id)
        return {
            "view": analysis_view(store, session_id),
            "transcript": transcript,
            "pages": transcript_page(store, session_id)["total_pages"],
            "last_failure": last_failure(store, session_id, operator=True),
        }

    answers = {
        "sessions": [read_session(one["view"]["session"]["id"]) for one in released["sessions"]],
        "ledger": ledger_view(store, Filters()),
        "list": list_analyses(store, Filters()),
        "stats": stats_view(store, Filters()),
        "goal_checks": goal_checks_view(store, Filters()),
        "batches": [
            batches_view(store, batch_id=one["batch"]["id"], operator=True)
            for one in released["batches"]
        ],
        "tools": tools_view(store, Filters()),
        "failures": failures_view(store, Filters()),
        "search": ledger_view(store, Filters(q="rounding")),
    }
    released.pop("journal", None)
    assert without_new_keys(answers, released) == released


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_stored_journal_is_exported_as_it_was_and_goes_on(database_url):
    restore(database_url, "0003")
    released = json.loads((RELEASED / "0003.json").read_bytes())["journal"].encode()
    with Journal.named("nightly") as journal:
        assert b"".join(journal.export()) == released
        last = journal.page().outcomes[-1]
        added = journal.append(
            operation_id="new",
            capability="backup",
            operation="dump",
            result="failed",
            duration_ms=1,
        )
    assert added.parent_id == last.id


def test_new_rows_follow_the_stored_ones(database_url):
    restore(database_url, "0002")
    store = open_store()
    assert add(store, "new")["id"] == 20  # Session 19 was deleted, and its id is not used again.
    assert save(store, "reread")["id"] == 8
    assert len(analysis_view(store, "reread")["previous_analyses"]) == 2


def test_a_batch_that_was_left_running_waits_as_its_analyzer_is_not_known(database_url, analyzer):  # noqa: F811
    restore(database_url, "0002")
    store = open_store()
    assert counts(store, 3) == {"succeeded": 1, "failed": 2, "queued": 1}
    junk, overdue = (
        item["error"] for item in batches_view(store, batch_id=3, operator=True)["failed_items"]
    )
    assert junk.endswith("I would rather not.")
    assert "after three hours" in overdue

    Watch(patience=0).look(store)
    assert (Pump.running, analyzer.started()) == (set(), [])
    eventually(lambda: batches_view(store, batch_id=3)["batch"]["waiting"])
    assert cancel_batch(store, 3)["canceled"] == 1
    assert counts(store, 3) == {"succeeded": 1, "failed": 2, "canceled": 1}
