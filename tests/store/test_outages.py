"""What is said, and what is kept, when the database or another process misbehaves."""

import json
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from outcome_contract.actions import validate_outcome
from outcome_contract.analyses.sessions import delete_session, show_session
from outcome_contract.errors import Failed
from outcome_contract.store import Store, close_stores
from outcome_contract.store.engines import common
from tests.support.analyses import add, events
from tests.support.programs import outcomes
from tests.support.surfaces import PATIENCE, everywhere, serving
from tests.support.trees import tree

on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
SLUG = "it's;$odd"
PAYLOAD = {"session_id": SLUG, "root": tree()}


def hang_up_on_saves(url, *, when):
    """Have the database end the connection of each save, at once or at its commit."""
    with psycopg.connect(url) as db:
        db.execute(
            "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
            " PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(60); END $$;"
            " CREATE CONSTRAINT TRIGGER hang_up AFTER INSERT ON outcome_analyses"
            f" INITIALLY {when} FOR EACH ROW EXECUTE FUNCTION hang_up()"
        )


@on_postgres
def test_a_connection_lost_during_the_commit_is_uncertain(store):
    add(store, SLUG)
    hang_up_on_saves(store.url, when="DEFERRED")
    with serving() as server:
        answer = everywhere(
            server,
            cli=["analysis", "save", "-"],
            stdin=json.dumps(PAYLOAD),
            http=("POST", "outcome_analyses", PAYLOAD),
            mcp=("save_outcome_analysis", PAYLOAD),
            status=202,
            ignore=["/summary", "/error/thing", "/error/message"],  # The operator's has the host.
        )
    assert answer["error"]["thing"] == "the database"
    assert answer["state"] == "uncertain"
    assert answer["next"][0]["command"] == """outcomes analysis show 'it'"'"'s;$odd'"""
    done = outcomes("analysis", "save", "-", stdin=json.dumps(PAYLOAD))
    assert done.returncode == 1
    assert "the write may have happened" in done.stdout


@on_postgres
def test_a_connection_lost_before_the_commit_is_a_failure(store):
    add(store, SLUG)
    hang_up_on_saves(store.url, when="IMMEDIATE")
    answer = json.loads(
        outcomes("analysis", "save", "-", "--json", stdin=json.dumps(PAYLOAD)).stdout
    )
    assert validate_outcome(answer).ok
    assert answer["state"] == "failed"


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://private@/db?host={}/private",
        "sqlite:///{}/private/no-folder.db",
        "sqlite:///{}/private-text.db",
        "sqlite:///{}/private-newer.db",
        "",
    ],
    ids=["unreachable", "not created", "not a database", "too new", "no data folder"],
)
def test_only_the_operator_is_told_where_the_database_is(url, tmp_path):
    (tmp_path / "private-text.db").write_text("This is no database. " * 50)
    with closing(sqlite3.connect(tmp_path / "private-newer.db")) as db:
        db.executescript("CREATE TABLE outcomes_revision AS SELECT '9999' AS version_num")
    env = {"OUTCOMES_DATABASE_URL": url.format(tmp_path), "OUTCOMES_API_KEY": "key"}
    if not url:
        env["OUTCOMES_HOME"] = tmp_path / "private-text.db/home"
    with serving(env=env) as server, server.mcp() as client:
        responses = [server.http.get(path) for path in ("/api/v1/views/ledger", "/outcomes")]
        result = client.call("get_outcome_analysis", {"view": "ledger"})
        assert [response.is_error for response in responses] + [result.is_error] == [True] * 3
        for told in (*(response.text for response in responses), result.model_dump_json()):
            assert "private" not in told.replace('"effect":"private"', "")
        assert f"{tmp_path}/private" in server.log()
        assert f"{tmp_path}/private" in outcomes("analysis", "ledger", env=server.env).stderr


def test_a_write_does_not_wait_for_ever_for_its_turn(store, monkeypatch):
    monkeypatch.setattr(common, "BUSY_SECONDS", 1)
    rival = Store(store.url)
    with store.write(), pytest.raises(Failed, match="try again once"):
        add(rival)
    rival.close()


def test_writes_that_wait_their_turn_hold_up_nothing_else(sqlite_store):
    with serving() as server, ThreadPoolExecutor(50) as pool:
        server.http.get("/api/v1/views/ledger").raise_for_status()
        with sqlite_store.write():
            post = server.http.post
            waiting = [
                pool.submit(post, "/api/v1/sessions", json={"slug": f"s{n}"}) for n in range(50)
            ]
            for _ in range(20):
                server.http.get("/api/v1/views/ledger").raise_for_status()
                time.sleep(0.05)
            assert not any(write.done() for write in waiting)
        assert {write.result(PATIENCE).status_code for write in waiting} == {201}


def test_after_a_command_the_file_alone_is_the_whole_database(outcomes_home, tmp_path):
    assert outcomes("sessions", "add", "-", stdin='{"slug": "a"}').returncode == 0
    copy = Store(f"sqlite:///{shutil.copy(outcomes_home / 'outcomes.db', tmp_path)}")
    assert show_session(copy, "a")["id"] == 1
    copy.close()


def test_a_deleted_transcript_is_in_no_file(sqlite_store, outcomes_home):
    def holders():
        return [path for path in outcomes_home.iterdir() if b"hunter2" in path.read_bytes()]

    add(sqlite_store, transcript=events(3, "hunter2"))
    assert holders()
    delete_session(sqlite_store, "a")
    assert holders() == []


def test_a_file_that_is_replaced_under_a_process_takes_no_write_and_keeps_its_own(
    sqlite_store, outcomes_home, tmp_path
):
    path, backup, moved = outcomes_home / "outcomes.db", tmp_path / "backup", tmp_path / "moved"
    add(sqlite_store, "in-both")
    shutil.copy(path, backup)
    add(sqlite_store, "acknowledged")
    path.rename(moved)
    backup.rename(path)
    for attempt in (add, lambda store: show_session(store, 1)):
        with pytest.raises(Failed, match="replaced") as failure:
            attempt(sqlite_store)
        assert (failure.value.code, failure.value.status) == ("database-replaced", 503)
    close_stores()
    for file, slugs in ((path, ["in-both"]), (moved, ["in-both", "acknowledged"])):
        with closing(sqlite3.connect(file)) as db:
            assert [
                slug for (slug,) in db.execute("SELECT slug FROM sessions ORDER BY id")
            ] == slugs


@pytest.mark.parametrize("events_in_backup", [1, 500])
def test_a_backup_that_is_copied_over_the_file_is_the_database_from_then_on(
    sqlite_store, outcomes_home, tmp_path, events_in_backup
):
    backup = Store(f"sqlite:///{tmp_path}/backup")
    add(backup, "restored", transcript=events(events_in_backup, "word " * 200))
    backup.close()
    for number in range(5):
        add(sqlite_store, f"lost-{number}", transcript=events(20, "word " * 200))
    shutil.copy(tmp_path / "backup", outcomes_home / "outcomes.db")
    assert show_session(sqlite_store, 1)["slug"] == "restored"
    add(sqlite_store, "later")
    close_stores()
    with closing(sqlite3.connect(outcomes_home / "outcomes.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        slugs = db.execute("SELECT slug FROM sessions ORDER BY id").fetchall()
    assert slugs == [("restored",), ("later",)]
