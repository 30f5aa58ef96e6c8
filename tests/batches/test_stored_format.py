"""A database that this release left in mid-batch must open, and go on, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from outcome_contract.analyses.batches.watch import Watch
from outcome_contract.analyses.sessions.session import show_session
from outcome_contract.analyses.views.batches import batches_view
from outcome_contract.store import close_stores, open_store
from tests.support.batches import counts, settled

DUMP = Path(__file__).with_name("stored") / "format-0002.sql"


@pytest.fixture
def stored(outcomes_home):
    outcomes_home.mkdir()
    with closing(sqlite3.connect(outcomes_home / "outcomes.db")) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.executescript(DUMP.read_text())
    yield open_store()
    close_stores()


def test_a_stored_batch_is_read_and_finished(stored, analyzer):
    view = batches_view(stored, batch_id=1)
    expected = {"status": "running", "started_via": "mcp", "filters": {"model": "m"}}
    assert view["batch"].items() >= expected.items()
    assert counts(stored, 1) == {"succeeded": 1, "failed": 2, "queued": 1}
    junk, overdue = (item["error"] for item in view["failed_items"])
    assert junk.endswith("I would rather not.")
    assert "after three hours" in overdue
    assert show_session(stored, "asker-0")["goal_check"]["verdict"] == "unmet"

    Watch(patience=0).look(stored)
    assert settled(stored, 1)["batch"]["status"] == "completed"
    [run] = analyzer.events("start")
    assert show_session(stored, run["settings"]["OUTCOMES_RUN_SESSION"])["genesis"] == "slack"
