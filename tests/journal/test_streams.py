"""`journal follow` and `journal rpc`, as other processes see them."""

import json
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.journals import draft, entry, message, read_chain, write_zi_journal
from tests.support.programs import OUTCOMES, outcomes


@contextmanager
def running(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([OUTCOMES, "journal", *map(str, arguments)], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def receive(process, count):
    return [json.loads(process.stdout.readline()) for _ in range(count)]


def events_of(record):
    return [
        {"type": "entry_appended", "entry": record},
        {"type": "operation_outcome", "outcome": record},
    ]


def request(**changes):
    return json.dumps({"version": 1, "id": "r", "method": "session.get_outcomes"} | changes)


def test_follow_waits_for_a_journal_and_then_keeps_up(named):
    with running("follow", "work") as process:
        assert b"waiting for its first append" in process.stderr.readline()
        for number in range(2):
            named.append(**draft(number))
            assert receive(process, 2) == events_of(read_chain(named)[-1])


def test_follow_reads_zis_journal_while_a_line_is_half_written(path):
    *_, first, _, second = write_zi_journal(
        path, [entry("a"), entry("b"), message("x"), entry("c")]
    )
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    with running("follow", path, "--start", 1) as process:
        assert receive(process, 2) == events_of(first)
        with path.open("ab") as file:
            file.write(whole[-20:])
        assert receive(process, 2) == events_of(second)


def test_rpc_gives_history_and_then_the_same_records_as_events(named):
    named.append_many(draft(number) for number in range(3))
    with running("rpc", "work", "--mode", "rpc") as process:
        ready = {"version": 1, "sequence": 1, "type": "ready", "state": {"sessionId": named.id}}
        assert receive(process, 1) == [ready]
        process.stdin.write(request(params={"start": None, "limit": 2}).encode() + b"\r\n")
        process.stdin.flush()
        page = {"start": 0, "total": 3, "nextStart": 2, "outcomes": read_chain(named)[:2]}
        head = {"version": 1, "sequence": 2, "type": "response", "id": "r"}
        assert receive(process, 1) == [
            head | {"method": "session.get_outcomes", "ok": True, "result": page}
        ]
        named.append(**draft("new"))
        assert receive(process, 2) == [
            {"version": 1, "sequence": sequence, "type": "session_event", "event": event}
            for sequence, event in enumerate(events_of(read_chain(named)[-1]), 3)
        ]
        process.stdin.close()
        assert process.wait() == 0


def test_rpc_goes_on_after_a_bad_request(journal, path):
    journal.append(**draft("a"))
    cases = {
        "{": ("invalid_json", None),
        "[" * 100_000: ("invalid_json", None),
        "[]": ("invalid_request", None),
        request(version=2): ("unsupported_version", "r"),
        request(version=True): ("unsupported_version", "r"),
        request(id=""): ("invalid_request", None),
        request(id="é" * 129): ("invalid_request", None),
        request(method="session.prompt"): ("unknown_method", "r"),
        request(method=None): ("invalid_request", "r"),
        request(extra=1): ("invalid_request", "r"),
        request(params={"limit": 101}): ("invalid_request", "r"),
        request(params={"start": -1}): ("invalid_request", "r"),
        request(params={"from": 0}): ("invalid_request", "r"),
    }
    done = outcomes("journal", "rpc", path, stdin="\n".join([*cases, request(params={"start": 9})]))
    _, *errors, last = map(json.loads, done.stdout.splitlines())
    assert [(error["code"], error.get("id")) for error in errors] == list(cases.values())
    assert last["result"] == {"start": 9, "total": 1, "nextStart": None, "outcomes": []}


@pytest.mark.parametrize("line", [b'"\xff"', b"x" * (2**24 + 1)], ids=["not-utf8", "too-long"])
def test_rpc_ends_at_a_framing_error(journal, path, line):
    journal.append(**draft("a"))
    done = outcomes("journal", "rpc", path, stdin=line + b"\n" + request().encode())
    _, error = map(json.loads, done.stdout.splitlines())
    assert (error["type"], error["code"], done.returncode) == (
        "protocol_error",
        "invalid_framing",
        2,
    )
