"""What is read from many journals: copies, Zi's result entries, and files that change."""

import gzip
import json
import os
import shutil

import pytest

from outcome_contract import validate_file
from outcome_contract.checking.shape import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.journal import DamagedJournal, Journal, JournalReplaced
from outcome_contract.journal.file import Scan
from outcome_contract.journal.report import report
from outcome_contract.journal.sources import read_outcomes
from tests.support.journals import draft, entry, write_zi_journal
from tests.support.programs import outcomes

AT = {"timestamp": "2026-09-01T08:00:00.000Z"}
TASK = {"taskId": "t-9", "origin": "demoted", "outputBytes": 3, "exitCode": 0}
CYCLE = {"name": "scout", "workCycle": 2, "preview": "", "errorCode": "child_exited"}
LATER_ZI = [
    {"type": "agent_turn_reserved", "operationId": "turn", **AT},
    {"type": "agent_mail_queued", "operationId": "turn", "text": "private", **AT},
    {"type": "background_task_result", "result": "succeeded", "durationMs": 7, **TASK, **AT},
    {"type": "subagent_work_result", "result": "failed", "durationMs": 90, **CYCLE, **AT},
]


def test_the_results_of_a_later_zi_are_outcomes(journal, path):
    write_zi_journal(path, LATER_ZI)
    assert validate_file(path).problems == []
    found = report(path).data
    assert [(row["operationId"], row["result"], row["evidence"]) for row in found["recent"]] == [
        ("shell/background_task/t-9", "succeeded", TASK),
        ("subagent/scout/work_cycle/2", "failed", CYCLE),
    ]
    assert (found["overview"]["p95DurationMs"], shape_problems(found, "report-output")) == (90, [])
    assert "private" not in json.dumps(found)
    assert [each.operation for each in journal.outcomes()] == ["background_task", "work_cycle"]


def test_a_result_that_cannot_be_counted_is_named(path):
    write_zi_journal(path, [*LATER_ZI, LATER_ZI[2] | {"result": "fine"}])
    [left] = report(path).data["leftOut"]
    assert left["reason"].startswith("line 6 is damaged at /result")


def test_a_record_in_a_journal_and_its_copies_counts_once(named, tmp_path):
    named.append_many([draft("a"), draft("b")])
    for name in ("backup", "diverged", "damaged"):
        (tmp_path / f"{name}.jsonl").write_bytes(b"".join(named.export()))
    named.append_many([draft("c"), draft("d")])
    Journal(tmp_path / "diverged.jsonl").append(**draft("c", result="failed"))
    with (tmp_path / "damaged.jsonl").open("a") as file:
        file.write("junk" * 1000 + "\n")
    done = outcomes("report", "work", ".", cwd=tmp_path)
    found = json.loads(done.stdout)
    assert sorted(row["operationId"] for row in found["recent"]) == [*"abccd"]
    assert found["copies"] == [
        {"journal": f"{name}.jsonl", "of": "work", "records": 2} for name in ("backup", "diverged")
    ]
    assert (found["scope"]["invalid"], shape_problems(found, "report-output")) == (1, [])
    assert "backup.jsonl is a copy of work: 2 records in both, counted once" in done.stderr
    with pytest.raises(DamagedJournal):
        list(read_outcomes(["work", tmp_path]))
    (tmp_path / "damaged.jsonl").unlink()
    assert [each.outcome.operation_id for each in read_outcomes(["work", tmp_path])] == [*"abcdc"]


def test_equal_record_ids_in_different_journals_are_no_copy(tmp_path):
    for session in "ab":
        write_zi_journal(tmp_path / f"{session}.jsonl", [entry("x")], session=session)
    found = report(tmp_path).data
    assert (found["overview"]["total"], "copies" in found) == (2, False)


def test_an_empty_folder_is_not_taken_for_the_named_journals(tmp_path):
    assert "Scope: named journals" in report().text()
    assert "Scope: named journals" not in report(tmp_path).text()


def test_outcomes_are_read_from_a_time_on(path):
    times = ["2026-08-12T11:59:59.999Z", "2026-08-12T14:00:00+02:00"]
    write_zi_journal(path, [entry(time, timestamp=time) for time in times])
    [found] = read_outcomes(path, since="2026-08-12T12:00:00Z")
    assert found[:3] == (str(path), "session-1", "2026-08-12T12:00:00.000Z")


def while_reading(monkeypatch, change):
    """Call `change` once a reader has had its first block."""
    read = Scan.outcomes

    def interrupted(scan, stream):
        blocks = read(scan, stream)
        yield next(blocks)
        change()
        yield from blocks

    monkeypatch.setattr(Scan, "outcomes", interrupted)


def test_a_report_is_of_the_file_that_it_opened(path, tmp_path, monkeypatch):
    write_zi_journal(path, [entry(number) for number in range(2000)])
    write_zi_journal(other := tmp_path / "other.jsonl", [entry("other")])
    while_reading(monkeypatch, lambda: other.rename(path))
    assert report(path).data["overview"]["total"] == 2000


@pytest.mark.parametrize("rewrite", [b"", b"junk\n" * 30_000], ids=["cut", "rewritten"])
def test_a_file_that_shrinks_under_a_report_is_refused(path, monkeypatch, rewrite):
    write_zi_journal(path, [entry(number) for number in range(2000)])
    while_reading(monkeypatch, lambda: path.write_bytes(rewrite))
    with pytest.raises(Refused, match="shrank") as refusal:
        report(path)
    assert refusal.value.exit == 2


def test_compressed_journals_are_read_and_a_cut_one_is_named(path, tmp_path, monkeypatch):
    write_zi_journal(path, [entry(number) for number in range(1000)])
    (tmp_path / "old.jsonl.gz").write_bytes(packed := gzip.compress(path.read_bytes()))
    (tmp_path / "cut.jsonl.gz").write_bytes(packed[:-50])
    monkeypatch.chdir(tmp_path)
    assert report("old.jsonl.gz").data["overview"]["total"] == 1000
    found = report(".").data
    assert (found["overview"]["total"], found["copies"][0]["journal"]) == (1000, "old.jsonl.gz")
    assert "cut short" in found["leftOut"][0]["reason"]


def test_a_journal_can_be_piped_into_a_report(path):
    write_zi_journal(path, [entry("a")])
    done = outcomes("report", "/dev/stdin", stdin=path.read_bytes())
    assert json.loads(done.stdout)["overview"]["total"] == 1


@pytest.mark.parametrize("put", [os.replace, shutil.copyfile])
def test_a_follower_refuses_a_longer_copy_that_has_diverged(journal, path, tmp_path, put):
    journal.append(**draft("a"))
    copy = Journal(shutil.copy(path, tmp_path / "copy.jsonl"))
    events = journal.follow()
    record = journal.append(**draft("b"))
    assert next(events).entry == next(events).outcome == record
    copy.append_many([draft("b"), draft("c")])
    put(copy.path, path)
    with pytest.raises(JournalReplaced):
        next(events)
