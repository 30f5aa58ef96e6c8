"""Crashes, races, damage, and disks that say no."""

import errno
import os
import pickle
import random
import resource
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import filelock
import pytest

from outcome_contract.errors import Failed, Refused, Uncertain
from outcome_contract.journal import DamagedJournal, DuplicateOperation, Journal
from outcome_contract.journal.file import locking
from outcome_contract.journal.storage import Turn
from tests.support.journals import draft, flags, operation_ids
from tests.support.programs import ROOT, outcomes


def python(script, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", f"tests.journal.{script}", *map(str, arguments)],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def test_eight_processes_with_overlapping_ids_record_each_once(path):
    writers = [python("writers", "race", path, seed) for seed in range(8)]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 8
    for writer in writers:
        writer.stdin.write("go\n")
        writer.stdin.flush()
    acknowledged = [name for writer in writers for name in writer.communicate()[0].split()]
    assert [writer.returncode for writer in writers] == [0] * 8
    assert sorted(acknowledged) == sorted(operation_ids(path)) == sorted(map(str, range(450)))


def test_threads_may_share_a_journal_or_have_their_own(journal, path):
    def write(thread):
        own = journal if thread % 2 else Journal(path)
        return [own.append(**draft(f"{thread}/{n}")).operation_id for n in range(25)]

    with ThreadPoolExecutor(6) as pool:
        written = [name for names in pool.map(write, range(6)) for name in names]
    assert sorted(operation_ids(path)) == sorted(written)


def test_two_hundred_killed_writers_lose_nothing_that_was_acknowledged(journal, path):
    killer = python("writers", "kill", path, 200)
    acknowledged = killer.communicate()[0].split()
    assert killer.returncode == 0
    journal.append(**draft("after"))
    assert len({name.split("/")[0] for name in acknowledged}) == 200
    assert set(acknowledged) <= set(operation_ids(path))
    assert [each.operation_id for each in journal.outcomes()] == operation_ids(path)


def test_a_journal_cut_at_every_byte_of_its_last_record(journal, path):
    journal.append(**draft("a"))
    start = path.stat().st_size
    journal.append(**draft("b", evidence="é→😀"))
    whole, side_file = path.read_bytes(), Path(f"{path}.torn")
    for cut in range(start, len(whole)):
        path.write_bytes(whole[:cut])
        side_file.write_bytes(b"")
        kept = ["a", "b"] if cut == len(whole) - 1 else ["a"]
        assert [each.operation_id for each in journal.outcomes()] == kept
        assert path.read_bytes() == whole[:cut]
        journal.append(**draft("c"))
        assert operation_ids(path) == [*kept, "c"]
        assert side_file.read_bytes().removesuffix(b"\n") == (
            b"" if "b" in kept else whole[start:cut]
        )


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\n\n"),
        lambda data: data + b"  ",
    ],
    ids=["bom", "crlf", "blank-lines", "trailing-spaces"],
)
def test_a_journal_that_an_editor_saved_goes_on(journal, path, resave):
    records = journal.append_many([draft("a"), draft("b")])
    path.write_bytes(resave(path.read_bytes()))
    records.append(journal.append(**draft("c")))
    assert journal.page().outcomes == records
    assert operation_ids(path) == ["a", "b", "c"]


@pytest.mark.parametrize(
    "content", [b"notes\nno newline", b'{"a":1}\n{"b', b'{"type":"sess', b"\n"]
)
def test_a_file_without_our_header_is_never_mended(journal, path, content):
    path.write_bytes(content)
    with pytest.raises(Refused):
        journal.append(**draft("a"))
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [(b'"op-b"', b'"op-b ', 3), (b'"op-b"', b'"op-\xff"', 3), (b'"op-c"', b'"op-a"', 4)],
)
def test_damage_of_the_same_size_is_noticed_at_once(journal, path, old, new, line):
    for name in ("op-a", "op-b", "op-c", "op-d"):
        journal.append(**draft(name))
    whole = path.read_bytes()
    with path.open("r+b") as file:
        file.write(damaged := whole.replace(old, new))
    for attempt in (lambda: journal.append(**draft("e")), Journal(path).page):
        with pytest.raises(DamagedJournal, match=f"line {line}") as refusal:
            attempt()
        assert refusal.value.line == line
    assert path.read_bytes() == damaged
    path.write_bytes(whole)
    assert journal.append(**draft("e")).operation_id == operation_ids(path)[4]


def remove_index(path):
    for file in path.parent.glob("*.index*"):
        file.unlink()


def mislead_index(path):
    with closing(sqlite3.connect(f"{path}.index")) as db, db:
        db.execute("UPDATE outcomes SET start = start + 7")


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize(
    "harm",
    [
        remove_index,
        mislead_index,
        lambda path: Path(f"{path}.index-seal").unlink(),
        lambda path: Path(f"{path}.index").unlink(),
        lambda path: Path(f"{path}.index").write_bytes(b""),
        lambda path: Path(f"{path}.index").write_bytes(random.Random(1).randbytes(9000)),
    ],
)
def test_no_harm_to_the_index_matters(journal, path, harm, is_open):
    records = [journal.append(**draft(name)) for name in "ab"]
    if not is_open:
        journal.close()
    harm(path)
    assert outcomes("journal", "append", path, *flags("c")).returncode == 0
    assert journal.page().outcomes[:2] == records
    for name in "ac":
        with pytest.raises(DuplicateOperation):
            journal.append(**draft(name))
    journal.append(**draft("d"))
    assert operation_ids(path) == [*"abcd"]


def test_a_stale_index_is_noticed(journal, path):
    journal.append(**draft("op-a"))
    journal.page()
    journal.close()
    stale = Path(f"{path}.index").read_bytes()
    path.write_bytes(path.read_bytes().replace(b"op-a", b"op-b"))
    journal.append(**draft("op-c"))
    journal.close()
    Path(f"{path}.index").write_bytes(stale)
    for name in ("op-b", "op-c"):
        with pytest.raises(DuplicateOperation):
            journal.append(**draft(name))


def test_a_current_index_spares_reading_the_journal(journal, path, monkeypatch):
    journal.append_many(draft(number) for number in range(300))
    journal.page()
    starts, stream, size = [], locking.LockedFile.stream, path.stat().st_size
    monkeypatch.setattr(
        locking.LockedFile, "stream", lambda f, at: starts.append(at) or stream(f, at)
    )
    for number in range(300, 600):
        journal.append(**draft(number))
    for number in (0, 300, 599):
        with pytest.raises(DuplicateOperation):
            Journal(path).append(**draft(number))
    assert journal.page(599).outcomes[0].operation_id == "599"
    assert min(starts) == size


def with_room_for(size):
    """Make writes stop part of the way through, as they do on a full disk."""

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


@pytest.mark.parametrize("torn", [b"", b'{"type":"oper'])
def test_a_full_disk_leaves_the_journal_as_it_was(journal, path, torn):
    journal.append_many(draft(number, evidence="x" * 8000) for number in range(20))
    journal.close()
    path.write_bytes(before := path.read_bytes() + torn)
    room = with_room_for(len(before) + 50)
    done = outcomes("journal", "append", path, *flags("a"), "--json", preexec_fn=room)
    assert (done.returncode, '"state": "failed"' in done.stdout) == (1, True)
    assert path.read_bytes() == before
    journal.append(**draft("a"))


def test_a_full_disk_leaves_no_new_journal(path):
    done = outcomes("journal", "append", path, *flags("a"), preexec_fn=with_room_for(50))
    assert (done.returncode, list(path.parent.iterdir())) == (1, [])


def test_a_disk_too_full_for_the_index_can_still_be_read(journal, path):
    journal.append(**draft("a"))
    journal.close()
    remove_index(path)
    # Room for the index itself, but not for its 32 KiB of shared memory.
    done = outcomes("journal", "list", path, preexec_fn=with_room_for(20_000))
    assert (done.returncode, '"total": 1' in done.stdout) == (0, True)


def test_a_failed_write_that_cannot_be_taken_back_is_uncertain(journal, path, monkeypatch):
    def broken_disk(*_):
        raise OSError(errno.EIO, "Input/output error")

    journal.append(**draft("a"))
    monkeypatch.setattr(os, "fsync", broken_disk)
    with pytest.raises(Failed, match="nothing was recorded"):
        journal.append(**draft("b"))
    monkeypatch.setattr(os, "ftruncate", broken_disk)
    with pytest.raises(Uncertain, match="--start 1") as doubt:
        journal.append(**draft("c"))
    assert [each.id for each in journal.outcomes(1)] == [doubt.value.receipt]


@pytest.mark.parametrize("command", [["journal", "list"], ["report"]])
def test_a_path_that_the_system_turns_down_is_explained(command):
    done = outcomes(*command, "x" * 300 + ".jsonl")
    assert (done.returncode, "cannot be read (File name too long)" in done.stderr) == (1, True)


def test_a_read_only_folder_can_be_read_but_not_written(tmp_path):
    with Journal(tmp_path / "work.jsonl") as journal:
        journal.append(**draft("a"))
    before = journal.path.read_bytes()
    writer = python("writers", "read_only", tmp_path)
    assert writer.communicate()[0].split() == ["1", "journal-unwritable", "journal-unwritable"]
    assert journal.path.read_bytes() == before


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_only_a_file_can_be_a_journal(journal, path, make):
    make(path)
    for attempt in (journal.page, lambda: journal.append(**draft("a"))):
        with pytest.raises(Refused, match="not a file"):
            attempt()


def test_a_lock_that_is_never_released_is_a_failure(journal, path):
    journal.append(**draft("a"))
    with path.open("rb") as held:
        filelock.lock_descriptor(held.fileno())
        waiting, started = Journal(path, lock_wait=0.5), time.monotonic()
        with ThreadPoolExecutor(8) as pool:
            appends = [pool.submit(waiting.append, **draft(number)) for number in range(8)]
            Journal(path.with_name("other.jsonl")).append(**draft("b"))
    assert {append.exception().code for append in appends} == {"journal-busy"}
    assert time.monotonic() - started < 8 * 0.5  # They waited together, not in turn.


def test_waiting_for_a_thread_and_then_for_the_file_share_one_deadline():
    turn = Turn("work", 60)
    with turn:
        deadline = turn.deadline
        with turn:
            assert turn.deadline == deadline
    with turn:
        assert turn.deadline > deadline


def test_an_error_survives_the_way_back_from_another_process(journal):
    journal.append(**draft("a"))
    for bad in (draft("a"), draft("b", result="unheard-of")):
        with pytest.raises(Refused) as raised:
            journal.append(**bad)
        sent, received = raised.value, pickle.loads(pickle.dumps(raised.value))
        assert (type(received), str(received)) == (type(sent), str(sent))
        assert (received.status, received.problems) == (sent.status, sent.problems)
