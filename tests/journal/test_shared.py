"""Journals in PostgreSQL: several machines, a pooler, and a database that goes away."""

import json
import multiprocessing
import os
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psycopg
import pytest

from outcome_contract import validate_json
from outcome_contract.errors import Failed, Refused, Uncertain
from outcome_contract.journal import Journal
from outcome_contract.journal.database import rows
from outcome_contract.journal.report import report
from outcome_contract.store import Store, migrations
from tests.support.journals import draft, flags, listening, operation_ids
from tests.support.programs import outcomes
from tests.support.proxies import pgbouncer
from tests.support.surfaces import serving

URL = "/api/v1/journals/work"
BODY = {"capability": "deploy", "operation": "release", "result": "failed", "durationMs": 5}


@pytest.fixture
def journal(shared):
    """A journal that knows where it ends, so that its next append is one statement."""
    opened = Journal.named("work")
    opened.append(**draft("first"))
    return opened


def test_two_servers_and_eight_racing_clients_make_one_journal(
    journal, postgres, module_database, tmp_path
):
    def client(seed):
        """Try 40 ids, half of which each neighbour tries too, on the other server."""
        post = servers[seed % 2].http.post
        numbers = random.Random(seed).sample(range(seed * 20, seed * 20 + 40), 40)
        sent = [post(f"{URL}/outcomes", json=BODY | {"operationId": str(n)}) for n in numbers]
        assert {answer.status_code for answer in sent} <= {201, 409}
        return [answer.json()["outcome"] for answer in sent if answer.status_code == 201]

    with ExitStack() as stack:
        pooled = stack.enter_context(pgbouncer(postgres, module_database))
        one, other = servers = [
            stack.enter_context(
                serving(env={"OUTCOMES_HOME": tmp_path / name, "OUTCOMES_DATABASE_URL": url})
            )
            for name, url in {"direct": module_database, "pooled": pooled}.items()
        ]
        assert one.http is not other.http
        with ThreadPoolExecutor(8) as pool:
            with listening(one, f"{URL}/events") as take:
                racing = pool.map(client, range(8))
                heard = take(101)
            with listening(other, f"{URL}/events", **{"Last-Event-ID": heard[-1][0]}) as take:
                heard += take(2 * 180 - 101)
        acknowledged = [record for records in racing for record in records]
        reports = [
            server.http.get("/api/v1/report").json() | {"generatedAt": 0} for server in servers
        ]
    exported = outcomes("journal", "export", "work").stdout
    assert validate_json(exported, "journal").problems == []
    _, _, *records = map(json.loads, exported.splitlines())
    assert sorted(int(record["operationId"]) for record in records) == list(range(180))
    assert sorted(records, key=str) == sorted(acknowledged, key=str)
    assert [data.get("entry") or data["outcome"] for _, _, data in heard] == [
        record for record in records for _ in range(2)
    ]
    assert (reports[0], reports[0]["overview"]["total"]) == (reports[1], 181)
    assert not list(tmp_path.glob("*/journals"))


def test_a_held_journal_holds_up_only_its_own_appends(journal, module_database):
    other, elsewhere = Journal.named("other"), Store(module_database)
    with ThreadPoolExecutor(1) as pool:
        with elsewhere.write(journal="work"):
            waiting = pool.submit(journal.append, **draft("second"))
            other.append_many([draft("a"), draft("b")])
            with pytest.raises(TimeoutError):
                waiting.result(0.3)
            assert journal.page().total == 1
        waiting.result()
    elsewhere.close()
    assert operation_ids(journal) == ["first", "second"]


def test_an_export_is_whole_while_another_thread_appends(journal):
    with ThreadPoolExecutor(1) as pool:
        appending = pool.submit(append_some, journal, "busy")
        while not appending.done():
            assert operation_ids(journal)[0] == "first"
    appending.result()


def append_some(journal, prefix):
    for number in range(20):
        journal.append(**draft(f"{prefix}/{number}"))


def test_forked_children_may_use_their_parents_journal(journal):
    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=append_some, args=(journal, n)) for n in range(2)]
    for child in children:
        child.start()
    append_some(journal, "parent")
    assert [child.join() or child.exitcode for child in children] == [0, 0]
    assert len(operation_ids(journal)) == 61


@pytest.mark.parametrize("url", ["postgresql://u@/db?host={}", "postgre://u@{}/db"])
def test_an_unusable_database_never_falls_back_to_a_file(url, tmp_path, monkeypatch, outcomes_home):
    monkeypatch.setenv("OUTCOMES_DATABASE_URL", url.format(tmp_path))
    journal = Journal.named("work")
    for attempt in (lambda: journal.append(**draft("a")), journal.page, report):
        with pytest.raises(Failed, match="OUTCOMES_DATABASE_URL"):
            attempt()
    assert not outcomes_home.exists()
    assert outcomes("journal", "append", tmp_path / "a.jsonl", *flags("a")).returncode == 0


def allow_connections(postgres, allowed):
    """Cut every connection to the test's database, and take new ones or not."""
    name = psycopg.conninfo.conninfo_to_dict(os.environ["OUTCOMES_DATABASE_URL"])["dbname"]
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}")
    ended = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity"
    postgres.execute(f"{ended} WHERE datname = '{name}'")


def test_an_outage_fails_an_append_and_is_then_forgotten(journal, postgres):
    allow_connections(postgres, False)
    try:
        with pytest.raises(Failed):
            journal.append(**draft("during"))
    finally:
        allow_connections(postgres, True)
    journal.append(**draft("after"))
    allow_connections(postgres, True)
    journal.append(**draft("after a restart"))
    assert operation_ids(journal) == ["first", "after", "after a restart"]


@pytest.mark.parametrize("comes_back", [True, False])
@pytest.mark.parametrize("arrived", [True, False])
def test_a_lost_answer_is_looked_up_or_called_uncertain(
    journal, postgres, monkeypatch, arrived, comes_back
):
    def cut_off(db, *values):
        if arrived:
            assert insert_after(db, *values)
        allow_connections(postgres, comes_back)
        db.execute("SELECT 1")

    insert_after = rows.insert_after
    monkeypatch.setattr(rows, "insert_after", cut_off)
    record = None
    with suppress(Uncertain):
        record = journal.append(**draft("second"))
    allow_connections(postgres, True)
    stored = list(journal.outcomes(1))
    if comes_back:
        assert stored == [record]
    else:
        assert (record, len(stored)) == (None, arrived)


def test_behind_a_pooler_only_an_outage_s_first_append_is_uncertain(journal, monkeypatch):
    def cut_off(db, *_):  # A pooler takes the connection, and drops it at its first statement.
        db.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    monkeypatch.setattr(rows, "insert_after", cut_off)
    monkeypatch.setattr(rows, "heads", cut_off)
    with pytest.raises(Uncertain):
        journal.append(**draft("a"))
    with pytest.raises(Failed):
        journal.append(**draft("b"))


def test_a_database_that_a_later_release_has_upgraded_is_not_written(
    journal, shared, module_database
):
    shared("UPDATE outcomes_revision SET version_num = '9999'")
    try:
        with pytest.raises(Refused, match="newer release"):
            journal.append(**draft("second"))
    finally:
        with psycopg.connect(module_database) as db:
            db.execute("UPDATE outcomes_revision SET version_num = %s", migrations.REVISIONS[-1:])
    assert operation_ids(journal) == ["first"]
