"""Journals for tests, written and read without the package."""

import json
from contextlib import contextmanager
from pathlib import Path


def draft(name, **changes):
    """The arguments of one append."""
    return {
        "operation_id": str(name),
        "capability": "deploy",
        "operation": "release",
        "result": "succeeded",
        "duration_ms": 5,
    } | changes


def flags(name, **changes):
    """The same, as the flags of `outcomes journal append`."""
    return [f"--{key.replace('_', '-')}={value}" for key, value in draft(name, **changes).items()]


def entry(name, **changes):
    """An outcome's line, but for its place in the chain."""
    return {
        "type": "operation_outcome",
        "timestamp": "2026-08-12T12:00:00.000Z",
        "operationId": str(name),
        "capability": "shell",
        "operation": "background_task",
        "result": "succeeded",
        "durationMs": 10,
        "evidence": None,
    } | changes


def message(text):
    """A line that is not an outcome."""
    return {"type": "message", "timestamp": "2026-08-12T12:00:00.000Z", "message": {"text": text}}


def write_zi_journal(path, entries, *, session="session-1", cwd="/project"):
    """Write a journal as Zi does, and return its entries."""
    header = {"type": "session", "version": 2, "id": session, "cwd": str(cwd)}
    chained = [
        each | {"id": f"e{number}", "parentId": f"e{number - 1}" if number else None}
        for number, each in enumerate(entries)
    ]
    lines = [header | {"timestamp": "2026-08-01T00:00:00.000Z"}, *chained]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))
    return chained


def read_chain(journal):
    """The entries of a file or a `Journal`, which must be whole, chained and free of repeats."""
    data = journal.read_bytes() if isinstance(journal, Path) else b"".join(journal.export())
    text = data.decode("utf-8-sig")
    assert text.endswith("\n")
    header, *entries = (json.loads(line) for line in text.split("\n") if line.strip())
    assert header["type"] == "session"
    ids = [each["id"] for each in entries]
    assert [each["parentId"] for each in entries] == [None, *ids][:-1]
    assert len(set(ids)) == len({each["operationId"] for each in entries}) == len(entries)
    return entries


def operation_ids(journal):
    return [each["operationId"] for each in read_chain(journal)]


@contextmanager
def listening(server, url, **headers):
    """Once the stream has begun, give a function that takes its next events: id, type and data."""
    with server.http.stream("GET", url, headers=headers) as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        fields = (line.split(": ", 1)[1] for line in response.iter_lines() if ": " in line)
        next(fields)
        yield lambda count: [
            (next(fields), next(fields), json.loads(next(fields))) for _ in range(count)
        ]
