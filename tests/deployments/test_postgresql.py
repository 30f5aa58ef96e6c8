"""PostgreSQL behind a real PgBouncer in transaction mode, and by each form of libpq's URL."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import psycopg
import pytest
from sqlalchemy import func, select

from outcome_contract.analyses.sessions import show_session
from outcome_contract.errors import Failed
from outcome_contract.store import Store
from outcome_contract.store.addresses import parse_url
from outcome_contract.store.tables import CURRENT, analyses
from tests.support.analyses import add, events, save
from tests.support.proxies import pgbouncer


@pytest.fixture
def pooled(postgres):
    with postgres.database() as url, pgbouncer(postgres, url) as pooled_url:
        yield pooled_url


def test_more_writers_than_the_pool_has_connections_all_succeed(pooled):
    stores = [Store(pooled), Store(pooled)]

    def work(number):
        store, slug = stores[number % 2], f"s{number % 3}"
        for _ in range(8):  # psycopg would prepare a statement at its sixth use.
            add(store, slug, transcript=events(2))
            save(store, slug)
            show_session(store, slug)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(6)))
    with stores[0].read() as db:
        counts = select(func.count(), func.count().filter(CURRENT)).select_from(analyses)
        assert db.execute(counts).one() == (48, 3)
    for store in stores:
        store.close()


def test_nothing_of_ours_reaches_the_pool_s_other_clients(pooled):
    store = Store(pooled)
    for number in range(8):
        add(store, f"s{number}")
    with store.write() as db:
        assert db.exec_driver_sql("SHOW lock_timeout").scalar() == "30s"
    left_behind = (
        "SELECT name FROM pg_settings WHERE source = 'session' AND name LIKE '%timeout'"
        " UNION SELECT name FROM pg_prepared_statements"
        " UNION SELECT locktype FROM pg_locks WHERE locktype = 'advisory'"
    )
    with psycopg.connect(pooled, autocommit=True) as other:
        assert [other.execute(left_behind).fetchall() for _ in range(4)] == [[]] * 4
    store.close()


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://outcomes@{socket}/{name}",
        "postgres://outcomes@{socket}:5432/{name}",
        "postgresql://outcomes@{gone}:1,{socket}:5432/{name}?target_session_attrs=read-write",
        "postgresql://outcomes:pass/word@{gone},{socket}/{name}",
        "postgresql:///{name}?user=outcomes&host={gone},{socket}&port=5432",
    ],
)
def test_libpq_s_urls_work_here_and_in_a_child_process(postgres, tmp_path, form):
    with postgres.database() as url:
        places = {"socket": quote(postgres.folder, ""), "gone": quote(str(tmp_path), "")}
        store = Store(form.format(name=parse_url(url).database, **places))
        add(store, "a")
        handed_on = Store(store.engine.url.render_as_string(hide_password=False))
        assert show_session(handed_on, "a")["id"] == 1
        assert "pass/word" not in store.name
        store.close()
        handed_on.close()


@pytest.mark.parametrize(
    ("hosts", "host", "port"),
    [
        ("a:1,b,c:3", "a,b,c", "1,,3"),
        ("[::1]:1,[2001:db8::1]", "::1,2001:db8::1", "1,"),
        ("db.example", "db.example", None),
        ("", None, None),
    ],
)
def test_hosts_and_ports_stay_paired(hosts, host, port):
    url = parse_url(f"postgresql://user:secret@{hosts}/outcomes")
    _, given = url.get_dialect()().create_connect_args(url)
    assert (given.get("host"), given.get("port"), given["password"]) == (host, port, "secret")


def test_an_at_sign_in_the_query_ends_no_password():
    url = parse_url("postgresql://db.example:5432/outcomes?user=me@corp")
    assert (url.password, url.database) == (None, "outcomes")
    assert url.query == {"host": "db.example", "port": "5432", "user": "me@corp"}


@pytest.mark.parametrize("rest", ["a:port/db", "a,b/db?port=1,2,3", "[::1/db"])
def test_a_bad_list_of_hosts_is_refused_without_the_password(rest):
    with pytest.raises(Failed, match="OUTCOMES_DATABASE_URL") as failure:
        parse_url(f"postgresql://user:hunter2@{rest}")
    assert "hunter2" not in str(failure.value)


def test_connections_that_died_in_the_pool_are_replaced_unseen(postgres):
    with postgres.database() as url:
        store = Store(url)
        for attempt in (lambda: add(store, "a"), lambda: show_session(store, "a")):
            with store.read(), store.read(), store.read():
                pass
            postgres.execute(
                "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
                f" WHERE datname = '{store.engine.url.database}'"
            )
            assert attempt()["id"] == 1
        store.close()
