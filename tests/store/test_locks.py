"""Which writes wait for each other on PostgreSQL."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update

from outcome_contract.errors import Failed, Refused
from outcome_contract.store import ALL, Store, engines, migrations
from outcome_contract.store.engines import common
from outcome_contract.store.tables import sessions
from tests.support.analyses import add
from tests.support.waiting import eventually

pytestmark = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
ODD = "it's 100% \\ é"
MANY = [f"s{number}" for number in range(5000)]

WAITING = [
    ({"sessions": [1]}, {"sessions": [1]}),
    ({"sessions": [ODD]}, {"sessions": ["01"]}),
    ({"sessions": [1]}, {"sessions": [2, ODD]}),
    ({"sessions": ["new"]}, {"sessions": ["new"]}),
    ({"sessions": [1]}, {"sessions": ALL}),
    ({"sessions": MANY}, {"sessions": ["s4999"]}),
    ({"runs": True}, {"runs": True, "sessions": [1]}),
    ({}, {"runs": True}),
    ({}, {"sessions": [2]}),
    ({"journal": "a"}, {"journal": "a"}),
]
FREE = [
    ({"sessions": [1]}, {"sessions": [2]}),
    ({"sessions": [ODD]}, {"sessions": ["b", "new"]}),
    ({"sessions": [1]}, {"sessions": ["\0", "\ud800", -1, 10**30]}),
    ({"runs": True}, {"sessions": [1]}),
    ({"journal": "a"}, {"journal": "b"}),
    ({}, {"journal": "a"}),
]


@pytest.fixture
def rival(store):
    add(store, ODD)
    add(store, "b")
    other = Store(store.url)
    yield other
    other.close()


def waits(store, held, rival, wanted):
    with store.write(**held):
        try:
            with rival.write(**wanted):
                return False
        except Failed as failure:
            return "try again once" in failure.fix


def test_only_writes_that_share_a_name_take_turns(store, rival, monkeypatch):
    monkeypatch.setattr(common, "BUSY_SECONDS", 0.05)
    for pairs, expected in ((WAITING, True), (FREE, False)):
        for one, other in pairs:
            assert waits(store, one, rival, other) is expected, (one, other)
            assert waits(store, other, rival, one) is expected, (other, one)
            assert waits(store, one, store, other) is expected, (one, other)


def test_writes_that_wait_leave_connections_for_reads_and_journals(store, rival):
    with ThreadPoolExecutor(30) as pool, rival.write(sessions=ALL):
        waiting = [pool.submit(add, store, f"s{number}") for number in range(30)]
        eventually(lambda: store.engine.pool.checkedout() >= 8)
        for _ in range(20):
            with store.read(), store.write(journal="a"):
                time.sleep(0.02)
        assert not any(write.done() for write in waiting)
    assert len({write.result()["id"] for write in waiting}) == 30


def test_any_mix_of_locks_neither_deadlocks_nor_loses_an_update(store, rival):
    names = {1: [1, "1", ODD], 2: [2, "b"]}

    def work(seed):
        choose = random.Random(seed)
        for _ in range(15):
            named = [choose.choice(names[id_]) for id_ in choose.sample([1, 2], 2)]
            locks = {"sessions": choose.choice([named, named, ALL]), "runs": choose.random() < 0.3}
            with (store, rival)[seed % 2].write(**locks) as db:
                seen = db.scalar(select(sessions.c.transcript_events).where(sessions.c.id == 1))
                db.execute(update(sessions).values(transcript_events=seen + 1))

    with store.write() as db:
        db.execute(update(sessions).values(transcript_events=0))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
    with store.read() as db:
        assert db.scalars(select(sessions.c.transcript_events)).all() == [120, 120]


def test_a_write_that_waited_for_a_newer_release_s_migration_is_refused(store):
    newer = engines.connect(store.url)

    def write():
        with store.write(journal="a"):
            pass

    with ThreadPoolExecutor(1) as pool, newer.migrating() as db:
        db.execute(update(migrations.revision).values(version_num="9999"))
        waiting = pool.submit(write)
        while not db.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar():
            assert not waiting.done()
        db.commit()
        with pytest.raises(Refused, match="format 9999"):
            waiting.result()
    newer.close()
