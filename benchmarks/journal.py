"""The journal: durable appends, requests on a large journal, and the report."""

import itertools
import json
import os
import random
import sqlite3
import subprocess
import tempfile
import uuid
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from benchmarks import measure
from benchmarks.measure import (
    COMPARED,
    HERE,
    OUTCOMES,
    duration,
    race,
    table,
    verdict,
    versus,
    within,
)
from outcome_contract.checking.sources import usable_cores
from outcome_contract.journal import Journal
from outcome_contract.journal.report.reading import MOST_JOBS

KINDS = [
    *[("shell", "background_task")] * 4,
    *[("subagent", name) for name in ("work_cycle", "spawn", "message_delivery", "close")],
    ("deploy", "release"),
]
APPENDS = measure.scaled(500)
JOURNALS = 200
MOST_MEGABYTES = 200


def new_id(chance):
    return str(uuid.UUID(int=chance.getrandbits(128), version=4))


def drafts(chance):
    while True:
        task, (capability, operation) = new_id(chance), chance.choice(KINDS)
        yield {
            "operation_id": f"{capability}/{operation}/{task}",
            "capability": capability,
            "operation": operation,
            "result": chance.choices(["succeeded", "failed", "cancelled"], [88, 9, 3])[0],
            "duration_ms": int(chance.lognormvariate(6, 1.5)),
            "evidence": {"taskId": task, "origin": "requested", "outputBytes": 512, "exitCode": 0},
        }


def write_journal(path, count):
    """A journal of ours whose outcomes are about a minute apart, without an index."""
    chance = random.Random(path.name)
    time, parent = datetime(2026, 8, 1) + timedelta(days=chance.random() * 60), None
    header = {
        "type": "session",
        "version": 2,
        "id": new_id(chance),
        "cwd": "",
        "outcomeContract": 1,
    }
    with path.open("wb") as file:
        file.write(msgspec.json.encode(header | {"timestamp": "2026-08-01T00:00:00.000Z"}) + b"\n")
        for draft in itertools.islice(drafts(chance), count):
            time += timedelta(seconds=chance.expovariate(1 / 60))
            record = {
                "type": "operation_outcome",
                "parentId": parent,
                "id": (parent := new_id(chance)),
                "timestamp": time.isoformat(timespec="milliseconds") + "Z",
                "operationId": draft.pop("operation_id"),
                "durationMs": draft.pop("duration_ms"),
            }
            file.write(msgspec.json.encode(record | draft) + b"\n")
    return path


def appends(folder):
    """Each record is durable, and its operation id unique, before the next is sent."""
    rounds = 7
    prepared = list(itertools.islice(drafts(random.Random(1)), APPENDS * rounds))
    for mode in ("DELETE", "WAL"):
        connection = sqlite3.connect(folder / f"{mode}.db", isolation_level=None)
        with Journal(folder / f"{mode}.jsonl") as journal, closing(connection) as db:
            db.executescript(
                f"PRAGMA journal_mode = {mode}; PRAGMA synchronous = FULL;"
                "CREATE TABLE outcomes (operation_id TEXT UNIQUE, record TEXT)"
            )

            def ours(journal=journal, waiting=iter(prepared)):  # noqa: B008
                for draft in itertools.islice(waiting, APPENDS):
                    journal.append(**draft)

            def peer(db=db, waiting=iter(prepared)):  # noqa: B008
                for draft in itertools.islice(waiting, APPENDS):
                    row = draft["operation_id"], json.dumps(draft)
                    db.execute("INSERT INTO outcomes VALUES (?, ?)", row)

            times = [seconds / APPENDS for seconds in race(ours, peer, rounds=rounds)]
        yield versus(f"An append, against an insert with journal_mode={mode}", *times, 1)
    yield ["The floor: a bare write and fsync of each line", bare_appends(folder), "", "", ""]


def bare_appends(folder):
    """What any file that grows must pay. SQLite's log is overwritten in place, which costs less."""
    lines = map(msgspec.json.encode, drafts(random.Random(1)))
    lines = list(itertools.islice(lines, APPENDS))
    with (folder / "bare").open("ab", buffering=0) as file:

        def append():
            for line in lines:
                file.write(line)
                os.fsync(file.fileno())

        return duration(race(append)[0] / APPENDS)


def requests(folder, records):
    sizes = {write_journal(folder / f"{count}.jsonl", count): count for count in (100, records)}
    first = [measure.run(OUTCOMES, "journal", "list", path).seconds for path in sizes]
    fields = ["--capability=ci", "--operation=test", "--result=failed", "--duration-ms=1"]

    def append(path):
        return ["append", path, f"--operation-id={uuid.uuid4()}", *fields]

    def last_page(path):
        return ["list", path, f"--start={sizes[path] - 100}"]

    for work, arguments in {"`journal append`": append, "`journal list`": last_page}.items():
        rounds = [
            [measure.run(OUTCOMES, "journal", *arguments(path)).seconds for path in sizes]
            for _ in range(5)
        ]
        small, large = map(min, zip(*rounds, strict=True))
        yield within(work, large, small, 2)
    yield ["The first request, which builds the index", *map(duration, reversed(first)), "", ""]


def report(folder, records):
    folder.mkdir()
    for number in range(JOURNALS):
        write_journal(folder / f"{number}.jsonl", records // JOURNALS)
    measure.node_modules()
    commands = [OUTCOMES, "report", folder], ["node", HERE / "report_peer.mjs", folder]
    ours, peer = (json.loads(subprocess.check_output(command))["overview"] for command in commands)
    if ours != peer:
        raise RuntimeError(f"the reports differ: {ours} and {peer}")
    ours, peer = measure.race_commands(*commands, rounds=2)
    yield versus(f"{records:,} outcomes in {JOURNALS} journals", ours.seconds, peer.seconds, 2)
    # No process is larger than the largest, so this is an upper bound.
    most = ours.megabytes * (1 + min(usable_cores(), MOST_JOBS))
    judged = f"{MOST_MEGABYTES} MB, {verdict(most <= MOST_MEGABYTES)}"
    sizes = f"at most {most:.0f} MB", f"{peer.megabytes:.0f} MB"
    yield ["Peak memory of all processes", *sizes, "", judged]


def main():
    records = measure.scaled(1_000_000, JOURNALS)
    # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as name:
        folder = Path(name)
        title = "Durable appends, against SQLite with synchronous=FULL"
        table(title, COMPARED, appends(folder), peers=["SQLite"])
        columns = ["Command", f"{records:,} records", "100 records", "Ratio", "Limit"]
        table("Requests on a large journal", columns, requests(folder, records))
        table(
            "The report, against Node with Ajv",
            COMPARED,
            report(folder / "many", records),
            peers=["Node", "Ajv"],
        )


if __name__ == "__main__":
    main()
