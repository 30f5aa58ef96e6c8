"""A file that is replaced, or cut short, while it is being checked."""

import os
from pathlib import Path

import pytest

from outcome_contract.checking import Options
from outcome_contract.checking.sources import files, find_files
from tests.support.documents import journal, lines_of

pytestmark = [
    pytest.mark.parametrize("jobs", [1, 2]),
    pytest.mark.parametrize("kind", ["lines", "journal"]),
]


@pytest.fixture
def check(kind, jobs, save, rng, monkeypatch):
    """Checks a file whose last line is invalid, and does something to it once it has begun."""
    monkeypatch.setattr(files, "_TASK_BYTES", 50_000)
    monkeypatch.setattr(files, "_PARALLEL_BYTES", 1)
    entries = list(journal(rng, 1500, messages=0))[kind == "lines" :]
    save("valid", lines_of(entries))
    save("empty", b"")
    save("a.jsonl", lines_of([*entries[:-1], entries[-1] | {"result": "lost"}]))

    def check(change):
        changes = [change]
        found = find_files(["a.jsonl"])
        return files.check_files(found, Options(), jobs, lambda _: changes and changes.pop()())

    return check


@pytest.mark.parametrize("other", ["valid", "empty", None])
def test_the_verdict_is_that_of_the_file_that_was_opened(check, other):
    path = Path("a.jsonl")
    verdict, [result] = check(lambda: Path(other).replace(path) if other else path.unlink())
    assert [problem.pointer for problem in verdict.problems] == ["/result"]
    assert result.error is None


def test_a_file_that_shrinks_has_no_verdict(check):
    _, [result] = check(lambda: os.truncate("a.jsonl", 100_000))
    assert result.error.strerror == "it shrank while it was being read"
