"""What keeps a batch from spending more than was meant."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

import pytest

from outcome_contract.analyses.batches import batches_view, cancel_batch, leave_all, plan_all
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.batches.watch import Watch
from outcome_contract.analyses.filters import Filters
from outcome_contract.errors import Refused
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.analyze import ACT
from outcome_contract.store import Store
from tests.support.batches import OPERATOR, add, counts, settled, start
from tests.support.programs import outcomes
from tests.support.waiting import eventually


def test_racing_confirmations_make_one_batch(store, analyzer):
    add(store, *["wait ok"] * 4)
    rivals, barrier = [Store(store.url) for _ in range(6)], Barrier(6)

    def confirm(rival):
        barrier.wait()
        try:
            return start(rival, expected_count=4, concurrency=1)
        except Refused as error:
            return error.data

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(confirm, rivals))
    leave_all()
    for rival in rivals:
        rival.close()
    assert sorted(answers, key=str) == [1, *[{"held": 4}] * 5]


def test_what_a_live_batch_holds_is_left_out_and_still_counted(store, analyzer):
    add(store, *["wait ok"] * 3, model="m")
    first = start(store, concurrency=1)
    analyzer.started(1)
    add(store, "wait ok", prefix="late")
    plan = plan_all(store, Filters(), OPERATOR)
    assert (plan["count"], plan["held"]) == (1, 3)
    with pytest.raises(Refused, match="has 4 unanalyzed"):
        start(store, expected_count=1)

    cancel_batch(store, first)  # It still holds the one that is running.
    with pytest.raises(Refused, match="now hold 1"):
        start(store, expected_count=4, expected_held=3)
    answer = perform(ACT, {"action": "analyze_all", "expected_count": 4}, Caller("cli")).body
    assert (answer["batch"]["total_count"], answer["batch"]["held_count"]) == (3, 1)
    assert "leaves out 1 session" in answer["summary"]


def test_a_batch_waits_for_the_analyzer_that_was_confirmed(store, clock, analyzer, monkeypatch):
    ids = add(store, "wait ok", "ok")
    batch_id = start(store, concurrency=1)
    analyzer.started(1)
    leave_all()
    analyzer.release()
    eventually(lambda: counts(store, batch_id) == {"succeeded": 1, "queued": 1})

    monkeypatch.setenv("OUTCOMES_ANALYZER", analyzer.command("junk"))
    Watch(patience=0).look(store)
    assert Pump.running == set()
    clock.now = datetime.now(UTC) + timedelta(seconds=3)  # The runner has the real time.
    for operator in (True, False):
        [batch] = batches_view(store, operator=operator)["batches"]
        assert "which is not the one set here" in batch["waiting"]
        assert ("analyzer_script.py" in batch["waiting"]) == operator

    monkeypatch.setenv("OUTCOMES_ANALYZER", analyzer.command())
    Watch(patience=0).look(store)
    assert settled(store, batch_id)["batch"]["waiting"] is None
    assert analyzer.started() == ids


def test_ten_like_failures_stop_a_batch_and_go_last_in_the_next(store, analyzer):
    ids = add(store, *["crash"] * 10, "ok", "ok")
    batch = settled(store, start(store, concurrency=1))["batch"]
    assert (batch["status"], counts(store, 1)) == ("canceled", {"failed": 10, "canceled": 2})
    assert "first 10 runs all exited with status 7" in batch["stop_reason"]

    batch = settled(store, start(store, concurrency=1))["batch"]
    assert (batch["status"], batch["stop_reason"]) == ("completed", None)
    assert analyzer.started()[10:] == [*ids[10:], *ids[:10]]


def test_unlike_failures_go_on_and_all_can_be_reached_by_title(sqlite_store, analyzer):
    ids = add(sqlite_store, *["crash", "junk"] * 26, title="Bake the rye")
    first = settled(sqlite_store, start(sqlite_store))
    second = batches_view(sqlite_store, batch_id=1, page=2)
    assert (first["has_next_page"], second["has_next_page"]) == (True, False)
    assert [item["session_id"] for item in first["failed_items"] + second["failed_items"]] == ids
    text = outcomes("analysis", "batches", "1", "--page", "2").stdout
    assert ("52 of 52" in text, text.count("(Bake the rye) failed")) == (True, 2)
