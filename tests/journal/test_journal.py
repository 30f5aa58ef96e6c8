"""Appending, paging, events and timed blocks, in one process."""

import asyncio
import json
import os
import re
import shutil
import stat
from pathlib import Path

import pytest

from outcome_contract import InvalidDocument, dumps, validate_file
from outcome_contract.errors import Refused
from outcome_contract.journal import DuplicateOperation, Journal, ReadOnlyJournal
from tests.support.journals import (
    draft,
    entry,
    message,
    operation_ids,
    read_chain,
    write_zi_journal,
)


def test_an_append_returns_the_record_that_is_on_disk(journal, path):
    first = journal.append(**draft("a", evidence={"naïve": [1, None]}))
    second = journal.append(**draft("b"))
    assert read_chain(path) == [json.loads(dumps(first)), json.loads(dumps(second))]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", first.timestamp)
    assert (second.parent_id, second.evidence) == (first.id, None)
    assert journal.page().outcomes == [first, second]
    assert validate_file(path).problems == []


def test_the_record_is_synced_before_it_is_returned(journal, path, monkeypatch):
    journal.append(**draft("a"))
    synced, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda fd: (fsync(fd), synced.append(operation_ids(path))))
    journal.append_many([draft("b"), draft("c")])
    assert synced == [["a", "b", "c"]]


def test_every_file_is_private(journal, path):
    path.touch(0o644)
    journal.append(**draft("a"))
    journal.append(**draft("b"))
    assert {stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()} == {0o600}


def test_a_second_outcome_of_an_operation_writes_nothing(journal, path):
    journal.append(**draft("a"))
    before = path.read_bytes()
    for writer in (journal, Journal(path)):
        with pytest.raises(DuplicateOperation) as refusal:
            writer.append(**draft("a"))
        assert (refusal.value.operation_id, refusal.value.status) == ("a", 409)
    assert path.read_bytes() == before


def test_lone_surrogates_survive_and_are_told_apart(journal, path):
    journal.append_many([draft("\ud83d", evidence="\udc00"), draft("\ud83e"), draft("😀")])
    for again in ("\ud83d", "\ud83d\ude00"):
        with pytest.raises(DuplicateOperation):
            Journal(path).append(**draft(again))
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
def test_an_invalid_outcome_creates_nothing(journal, path, change, pointer):
    with pytest.raises(InvalidDocument) as refusal:
        journal.append(**draft("a") | change)
    assert [problem.pointer for problem in refusal.value.problems] == [pointer]
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("last", "said"),
    [(draft("c", result="ok"), "outcome 1 of"), (draft("b"), "twice"), (draft("a"), "already")],
)
def test_a_batch_is_refused_as_a_whole(journal, path, last, said):
    journal.append(**draft("a"))
    with pytest.raises(Refused, match=said):
        journal.append_many([draft("b"), last])
    assert operation_ids(path) == ["a"]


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


def test_zis_journal_is_read_as_it_grows_and_never_touched(journal, path):
    entries = [message("private"), entry("a"), message("private"), entry("b")]
    for count, names in [(1, []), (3, ["a"]), (4, ["a", "b"]), (2, ["a"])]:
        write_zi_journal(path, entries[:count])
        assert [each.operation_id for each in journal.outcomes()] == names
    before = path.read_bytes()
    with pytest.raises(ReadOnlyJournal):
        journal.append(**draft("c"))
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_journal_of_format_1_still_opens(journal, path):
    shutil.copy(Path(__file__).with_name("format-1.jsonl"), path)
    assert [each.result for each in journal.outcomes()] == ["succeeded", "failed", "cancelled"]
    journal.append(**draft("later"))
    assert operation_ids(path)[2:] == ["deploy/release/3", "later"]


def test_subscribers_get_both_events_in_order_whatever_another_does(journal, path, caplog):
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
        for record in read_chain(path)[:2]
        for event in (
            {"type": "entry_appended", "entry": record},
            {"type": "operation_outcome", "outcome": record},
        )
    ]
    assert "A subscriber failed" in caplog.text


def test_following_sees_other_writers_and_notices_a_replacement(journal, path):
    events = journal.follow()
    record = Journal(path).append(**draft("a"))
    assert (next(events).entry, next(events).outcome) == (record, record)
    path.unlink()
    Journal(path).append_many([draft("b"), draft("c")])
    with pytest.raises(Refused, match="replaced"):
        next(events)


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
def test_a_timed_block_passes_its_exception_on_and_records_none_of_it(journal, path, error, result):
    with pytest.raises(type(error)), journal.timed(**WORK):
        raise error
    assert [(each["result"], each["evidence"]) for each in read_chain(path)] == [(result, None)]


def test_a_block_that_cannot_be_recorded_does_not_run(journal):
    journal.append(**draft("a"))
    with pytest.raises(DuplicateOperation), journal.timed(**WORK):
        pytest.fail("the block ran")


def test_a_block_with_bad_evidence_is_recorded_without_it(journal):
    with pytest.raises(InvalidDocument), journal.timed(**WORK) as timing:
        timing.evidence = object()
    assert [(each.result, each.evidence) for each in journal.outcomes()] == [("succeeded", None)]


@pytest.mark.parametrize("name", ["", "..", "../a", "/a", "a\\b", ".a", "a\n", "a\0", "a.jsonl"])
def test_a_name_cannot_be_a_path(name):
    with pytest.raises(Refused) as refusal:
        Journal.named(name)
    assert refusal.value.code == "bad-journal-name"


def test_a_name_cannot_be_a_link_out_of_the_data_folder(outcomes_home, path):
    Journal.named("inside").append(**draft("a"))
    assert operation_ids(outcomes_home / "journals/inside.jsonl") == ["a"]
    (outcomes_home / "journals/link.jsonl").symlink_to(path)
    with pytest.raises(Refused, match="leads out"):
        Journal.named("link")
