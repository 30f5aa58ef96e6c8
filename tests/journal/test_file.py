"""What is particular to a journal in a file: syncing, modes, names, and other writers' files."""

import errno
import gzip
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from outcome_contract.errors import Refused
from outcome_contract.journal import Journal, ReadOnlyJournal
from tests.support.journals import (
    draft,
    entry,
    message,
    operation_ids,
    write_zi_journal,
)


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


def test_a_compressed_journal_is_neither_started_nor_called_damaged(journal, path):
    packed = Journal(f"{path}.gz")
    with pytest.raises(Refused, match="decompress it"):
        packed.append(**draft("a"))
    assert not packed.path.exists()
    journal.append(**draft("a"))
    packed.path.write_bytes(gzip.compress(path.read_bytes()))
    for attempt in (packed.page, lambda: packed.append(**draft("b"))):
        with pytest.raises(Refused, match="decompress it"):
            attempt()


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


@pytest.mark.parametrize("offered", [True, False])
def test_on_macos_the_drive_is_told_to_empty_its_cache(journal, monkeypatch, offered):
    def full_sync(_fd, command):
        calls.append(command)
        if not offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    journal.append(**draft("a"))
    calls = []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", full_sync)
    monkeypatch.setattr("os.fsync", lambda _: calls.append("fsync"))
    journal.append(**draft("b"))
    assert calls == ([51] if offered else [51, "fsync"])


def test_an_export_is_whole_lines_and_holds_up_no_append(journal, path):
    journal.append_many(draft(number, evidence="x" * 8000) for number in range(20))
    whole = path.read_bytes()
    for ending in (whole[:-1], whole + b'{"type":"oper'):
        path.write_bytes(ending)
        assert b"".join(journal.export()) == whole
    path.write_bytes(whole)
    pieces = journal.export()
    first = next(pieces)
    Journal(path, lock_wait=1).append(**draft("later"))
    assert first + b"".join(pieces) == whole


def test_a_named_file_needs_no_database_library():
    script = (
        "import sys; from outcome_contract.journal import Journal, report;"
        f"Journal.named('work').append(**{draft('a')}); report.report();"
        "sys.exit(bool({'sqlalchemy', 'psycopg'} & sys.modules.keys()))"
    )
    assert subprocess.call([sys.executable, "-c", script]) == 0
