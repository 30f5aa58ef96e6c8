"""Linking entries in bulk, or in ranges, finds just what linking them one at a time does."""

import random

import pytest

from outcome_contract.checking import Options
from outcome_contract.checking.sources import JournalCheck, Workers, files, find_files, opening
from tests.support.documents import journal, text_of


class InProcess(Workers):
    """Has the work cut up as for several processes, and does it in this one."""

    def __init__(self, jobs):
        super().__init__(2)

    def map(self, task, calls):
        return [task(*call) for call in calls]


def spoiled(rng):
    """A journal's lines, with a few faults that bear on its chain."""
    header, *entries = journal(rng, entries=60)
    for _ in range(rng.randint(1, 4)):
        entry, other = rng.sample(entries, 2)
        match rng.randrange(5):
            case 0:  # A repeated id, which the next entry names as its parent.
                rename(entries, entry, other["id"])
            case 1:
                rename(entries, entry, "\ud83d")
            case 2:
                entry["operationId"] = other.get("operationId", "other")
            case 3:
                entry["parentId"] = rng.choice([None, other["id"]])
            case 4:
                entry[rng.choice(["id", "parentId", "timestamp", "type"])] = 7
    lines = [text_of(each) + b"\n" for each in (header, *entries)]
    for _ in range(rng.randrange(3)):
        at = rng.randrange(1, len(lines))
        lines[at : at + rng.randrange(2)] = [rng.choice([b"\n", b"{\n", lines[0]])]
    return lines


def rename(entries, entry, new_id):
    for each in entries:
        if each["parentId"] == entry["id"]:
            each["parentId"] = new_id
    entry["id"] = new_id


def found(lines, size):
    check = JournalCheck()
    fed = [check.feed(lines[at : at + size]) for at in range(0, len(lines), size)]
    flagged = [(line[0], each.code) for part in fed for line in part.flagged for each in line[2]]
    return flagged, [outcome for part in fed for outcome in part.outcomes]


def test_batches_of_any_size(monkeypatch):
    rng = random.Random(1)
    journals = [spoiled(rng) for _ in range(100)]
    together = [[found(lines, size) for size in (1, 7, 100)] for lines in journals]
    monkeypatch.setattr(JournalCheck, "_accept_together", lambda *_: False)
    alone = [found(lines, 100) for lines in journals]
    assert together == [[each] * 3 for each in alone]
    codes = {code for flagged, _ in alone for _, code in flagged}
    assert codes >= {"journal.chain", "journal.repeated-id", "journal.repeated-operation"}


@pytest.mark.parametrize("task_bytes", [150, 1000, 6000])
def test_ranges_of_any_size(task_bytes, tmp_path, monkeypatch):
    rng, path = random.Random(task_bytes), tmp_path / "journal.jsonl"
    for _ in range(40):
        path.write_bytes(b"".join(spoiled(rng)))
        whole = files.check_files(find_files([str(path)]), Options())[0]
        with monkeypatch.context() as patch:
            patch.setattr(files, "_TASK_BYTES", task_bytes)
            patch.setattr(files, "Workers", InProcess)
            patch.setattr(opening, "blocks", iter)  # so that the head is only the first lines
            in_ranges = files.check_files(find_files([str(path)]), Options())[0]
        assert in_ranges.validation() == whole.validation()
