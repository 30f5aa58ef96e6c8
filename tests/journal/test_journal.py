"""Appending, paging, events and timed blocks, in a file and in PostgreSQL alike."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from outcome_contract import Checker, InvalidDocument, dumps, validate_json
from outcome_contract.errors import Refused
from outcome_contract.journal import (
    DuplicateOperation,
    Journal,
    JournalReplaced,
    Tail,
)
from tests.support.journals import (
    draft,
    operation_ids,
    read_chain,
)


@pytest.fixture
def journal(named):
    return named


def test_an_append_returns_the_record_that_is_on_disk(journal):
    first = journal.append(**draft("a", evidence={"naïve": [1, None]}))
    second = journal.append(**draft("b"))
    assert read_chain(journal) == [json.loads(dumps(first)), json.loads(dumps(second))]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", first.timestamp)
    assert (second.parent_id, second.evidence) == (first.id, None)
    assert journal.page().outcomes == [first, second]
    assert validate_json(b"".join(journal.export()), "journal").problems == []


def test_a_second_outcome_of_an_operation_writes_nothing(journal):
    journal.append(**draft("a"))
    before = read_chain(journal)
    for writer in (journal, Journal.named("work")):
        with pytest.raises(DuplicateOperation) as refusal:
            writer.append(**draft("a"))
        assert (refusal.value.operation_id, refusal.value.status) == ("a", 409)
    assert read_chain(journal) == before


def test_lone_surrogates_survive_and_are_told_apart(journal):
    journal.append_many([draft("\ud83d", evidence="\udc00"), draft("\ud83e"), draft("😀")])
    for again in ("\ud83d", "\ud83d\ude00"):
        with pytest.raises(DuplicateOperation):
            Journal.named("work").append(**draft(again))
    assert journal.page().outcomes[0].evidence == "\udc00"


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"capability": "Shell"}, "/capability"),
        ({"result": "ok"}, "/result"),
        ({"duration_ms": -1}, "/durationMs"),
        ({"duration_ms": 1.5}, "/durationMs"),
        ({"operation_id": "é" * 129}, "/operationId"),
        ({"evidence": "x" * 8191}, "/evidence"),
        ({"evidence": float("nan")}, "/evidence"),
        ({"evidence": {1, 2}}, "/evidence"),
    ],
)
def test_an_invalid_outcome_creates_nothing(journal, outcomes_home, change, pointer):
    with pytest.raises(InvalidDocument) as refusal:
        journal.append(**draft("a") | change)
    assert [problem.pointer for problem in refusal.value.problems] == [pointer]
    assert (journal.id, outcomes_home.exists()) == (None, False)


@pytest.mark.parametrize(
    ("last", "said"),
    [(draft("c", result="ok"), "outcome 1 of"), (draft("b"), "twice"), (draft("a"), "already")],
)
def test_a_batch_is_refused_as_a_whole(journal, last, said):
    journal.append(**draft("a"))
    with pytest.raises(Refused, match=said):
        journal.append_many([draft("b"), last])
    assert operation_ids(journal) == ["a"]


def test_paging(journal):
    assert (journal.page().total, journal.id, journal.append_many([])) == (0, None, [])
    records = journal.append_many(draft(number) for number in range(1005))
    pages = [journal.page(), journal.page(1000, 4), journal.page(1000, 5), journal.page(2**70)]
    assert [page.next_start for page in pages] == [100, 1004, None, None]
    assert [page.outcomes for page in pages] == [
        records[:100],
        records[1000:-1],
        records[1000:],
        [],
    ]
    assert list(journal.outcomes()) == records
    with pytest.raises(Refused, match="start is -1"):
        journal.page(-1)


def test_subscribers_get_both_events_in_order_whatever_another_does(journal, caplog):
    def failing(_):
        raise RuntimeError("subscriber")

    def appending(event):
        if event.type == "entry_appended" and event.entry.operation_id == "a":
            journal.append(**draft("b"))

    events = []
    journal.subscribe(failing)
    journal.subscribe(appending)
    stop = journal.subscribe(events.append)
    journal.append(**draft("a"))
    stop()
    journal.append(**draft("c"))
    assert [json.loads(dumps(event)) for event in events] == [
        event
        for record in read_chain(journal)[:2]
        for event in (
            {"type": "entry_appended", "entry": record},
            {"type": "operation_outcome", "outcome": record},
        )
    ]
    assert "A subscriber failed" in caplog.text


WORK = {"operation_id": "a", "capability": "deploy", "operation": "release"}


def test_a_timed_block_records_its_duration_and_evidence(journal, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    with journal.timed(**WORK, evidence={"tries": 0}) as timing:
        timing.evidence["tries"] += 1
        clock[0] += 1.25
    [record] = journal.outcomes()
    assert record == timing.outcome
    assert (record.result, record.duration_ms, record.evidence) == ("succeeded", 1250, {"tries": 1})


@pytest.mark.parametrize(
    ("error", "result"),
    [
        (ValueError("secret"), "failed"),
        (SystemExit("secret"), "failed"),
        (SystemExit(0), "succeeded"),
        (KeyboardInterrupt("secret"), "cancelled"),
        (asyncio.CancelledError("secret"), "cancelled"),
    ],
)
def test_a_timed_block_passes_its_exception_on_and_records_none_of_it(journal, error, result):
    with pytest.raises(type(error)), journal.timed(**WORK):
        raise error
    assert [(each["result"], each["evidence"]) for each in read_chain(journal)] == [(result, None)]


def test_a_block_that_cannot_be_recorded_does_not_run(journal):
    journal.append(**draft("a"))
    with pytest.raises(DuplicateOperation), journal.timed(**WORK):
        pytest.fail("the block ran")


def test_a_block_with_bad_evidence_is_recorded_without_it(journal):
    with pytest.raises(InvalidDocument), journal.timed(**WORK) as timing:
        timing.evidence = object()
    assert [(each.result, each.evidence) for each in journal.outcomes()] == [("succeeded", None)]


def test_writers_that_take_turns_or_race_make_one_chain(journal):
    def write(thread):
        own = journal if thread % 2 else Journal.named("work")
        return [own.append(**draft(f"{thread}/{n}")).operation_id for n in range(15)]

    with ThreadPoolExecutor(6) as pool:
        written = [name for names in pool.map(write, range(6)) for name in names]
    assert sorted(operation_ids(journal)) == sorted(written)


def test_a_writer_notices_that_its_journal_was_started_again(journal, remove):
    journal.append_many([draft("a"), draft("b")])
    remove()
    Journal.named("work").append_many([draft("c"), draft("d")])
    journal.append(**draft("a"))
    assert operation_ids(journal) == ["c", "d", "a"]


@pytest.mark.parametrize("count", [0, 1, 5])
def test_following_sees_other_writers_and_notices_a_replacement(journal, remove, count):
    events = journal.follow()
    record = Journal.named("work").append(**draft("a"))
    assert (next(events).entry, next(events).outcome) == (record, record)
    remove()
    Journal.named("work").append_many(draft(number) for number in range(count))
    with pytest.raises(JournalReplaced, match="another journal"):
        next(events)


def test_following_can_start_past_the_end(journal):
    events = journal.follow(150)
    records = journal.append_many(draft(number) for number in range(151))
    assert next(events).entry == records[150]


def test_a_mark_resumes_only_the_history_that_it_was_made_in(journal, remove):
    records = journal.append_many(draft(number) for number in range(3))
    tail = Tail(journal, 0)
    assert tail.poll(2) == records[:2]
    assert tail.mark == tail.mark_after(records[1])
    assert Tail(Journal.named("work"), 2, mark=tail.mark).poll() == records[2:]
    remove()
    for number in range(5):
        journal.append(**draft(number))
        with pytest.raises(JournalReplaced):
            Tail(journal, 2, mark=tail.mark)


VERSIONED = {"deploy/release": {"properties": {"version": {"type": "string"}}, "type": "object"}}


def test_a_block_whose_operation_lacks_a_required_schema_does_not_run(path):
    journal = Journal(path, Checker(require_evidence_schemas=True))
    with pytest.raises(InvalidDocument, match="no-evidence-schema"), journal.timed(**WORK):
        pytest.fail("the block ran")


def test_evidence_that_a_checker_refuses_is_not_written(journal):
    # Only the evidence settings apply.
    checker = Checker("segment", evidence_schemas=VERSIONED, ignore=["operation.evidence-schema"])
    checked, bad = Journal.named("work", checker), draft("a", evidence={"version": 1})
    good = draft("b", evidence={"version": "1"})
    for attempt in (
        checked.check,
        lambda d: checked.append(**d),
        lambda d: checked.append_many([good, d]),
    ):
        with pytest.raises(InvalidDocument) as refusal:
            attempt(bad)
        [problem] = refusal.value.problems
        assert (problem.code, problem.pointer) == ("operation.evidence-schema", "/evidence/version")
    with pytest.raises(InvalidDocument), checked.timed(**WORK) as timing:
        timing.evidence = {"version": 1}
    assert journal.id is None
    with checked.timed(**WORK) as timing:
        timing.evidence = {"version": "1"}
    journal.append(**bad | {"operation_id": "unchecked"})
    assert [each.evidence["version"] for each in checked.outcomes()] == ["1", 1]
