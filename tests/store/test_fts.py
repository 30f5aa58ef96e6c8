"""SQLite's search indexes outlast any number of deletions."""

import sqlite3
from contextlib import closing

import pytest

from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import delete_session
from outcome_contract.analyses.views import ledger_view
from outcome_contract.store import Store, fts
from tests.support.analyses import add, events


def found(store, word):
    return [row["slug"] for row in ledger_view(store, parse_filters(store, {"q": word}))["rows"]]


def test_search_works_after_more_purges_than_an_index_may_have_levels(sqlite_store):
    # Levels are added only when a change is smaller than the index.
    add(sqlite_store, "kept", title="walrus", transcript=events(2000))
    small = add(sqlite_store, "small")["id"]
    change = "UPDATE session_terms SET tree_terms = ? WHERE id = ?"
    with sqlite_store.write() as db:
        for number in range(2100):
            db.exec_driver_sql(change, (f"word{number}", small))
            fts.purge(db)
    sqlite_store.close()  # Only a new connection reads the structure afresh.
    assert found(sqlite_store, "walrus") == ["kept"]


@pytest.mark.parametrize("index", ["session_terms_index", "failed_segments_index"])
def test_an_index_with_too_many_levels_is_mended_on_opening(sqlite_store, index):
    add(sqlite_store, "kept", title="walrus", transcript=events(1, "narwhal"))
    sqlite_store.close()
    cookie, levels_2002 = bytes(4), b"\x8f\x52"
    structure = cookie + levels_2002 + bytes(2 + 2 * 2002)
    with closing(sqlite3.connect(sqlite_store.engine.url.database)) as raw:
        raw.execute(f"UPDATE {index}_data SET block = ? WHERE id = 10", (structure,))
        raw.commit()
        with pytest.raises(sqlite3.DatabaseError):
            raw.execute(f"SELECT * FROM {index}('walrus')").fetchall()

    with closing(Store(sqlite_store.url)) as store:
        add(store, "new", title="walrus")
        assert found(store, "narwhal") == ["kept"]
        delete_session(store, "kept")
        assert found(store, "walrus") == ["new"]
