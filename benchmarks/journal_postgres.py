"""Journals in PostgreSQL: appends, pages of a large journal, and the report against files."""

import itertools
import json
import os
import random
import subprocess
import tempfile
from pathlib import Path

import psycopg

from benchmarks import measure
from benchmarks.journal import drafts, write_journal
from benchmarks.measure import OUTCOMES, race, table, within
from outcome_contract.checking.sources import usable_cores
from outcome_contract.journal import Journal
from outcome_contract.journal.moving import move_in
from outcome_contract.journal.report.reading import MOST_JOBS
from outcome_contract.store import close_stores
from tests.support.databases import postgres_programs, running_postgres

APPENDS = measure.scaled(300, 30)
RECORDS = measure.scaled(1_000_000, 1000)
JOURNALS = 8


def appends(url):
    """Each record is committed, and its operation id unique, before the next is sent."""
    rounds, journal = 9, Journal.named("appends")
    prepared = list(itertools.islice(drafts(random.Random(1)), APPENDS * rounds))
    ours, peer = iter(prepared), iter(prepared)
    with psycopg.connect(url) as db:
        db.execute("CREATE TABLE bare (operation_id text UNIQUE, record text)")

        def append():
            for draft in itertools.islice(ours, APPENDS):
                journal.append(**draft)

        def insert():
            for draft in itertools.islice(peer, APPENDS):
                row = draft["operation_id"], json.dumps(draft)
                db.execute("INSERT INTO bare VALUES (%s, %s)", row)
                db.commit()

        times = [seconds / APPENDS for seconds in race(append, insert, rounds=rounds)]
    return within("An append, against a bare INSERT and commit", *times, 2)


def pages(folder):
    for count in (100, RECORDS):
        move_in(str(write_journal(folder / f"{count}.jsonl", count)), f"of-{count}")
    small, large = Journal.named("of-100"), Journal.named(f"of-{RECORDS}")
    starts = itertools.cycle(random.Random(2).choices(range(RECORDS - 100), k=1000))
    times = race(
        lambda: [large.page(next(starts)) for _ in range(20)],
        lambda: [small.page() for _ in range(20)],
    )
    work = f"A page at {RECORDS:,} records, against one at 100"
    return within(work, *(seconds / 20 for seconds in times), 2)


def report(folder):
    """The files are several journals, so that they are read on every core."""
    folder.mkdir()
    for number in range(JOURNALS):
        write_journal(folder / f"{number}.jsonl", RECORDS // JOURNALS)
    commands = [OUTCOMES, "report", f"of-{RECORDS}"], [OUTCOMES, "report", folder]
    for command in commands:
        if json.loads(subprocess.check_output(command))["overview"]["total"] < RECORDS - JOURNALS:
            raise RuntimeError(f"{command} did not count every outcome")
    stored, files = measure.race_commands(*commands, rounds=2)
    work = f"The report on {RECORDS:,} outcomes, against {JOURNALS} files"
    yield within(work, stored.seconds, files.seconds, 1)
    # Files are read by a parent and its workers, each counted here as the largest of them.
    in_all = files.megabytes * (1 + min(usable_cores(), MOST_JOBS))
    work = f"Its peak memory, against all processes (the largest has {files.megabytes:.0f} MB)"
    yield within(work, stored.megabytes, in_all, 1, "{:.0f} MB".format)


def rows(url, folder):
    yield appends(url)
    yield pages(folder)
    yield from report(folder / "files")


def main():
    if not (programs := postgres_programs()):
        raise SystemExit("This benchmark needs PostgreSQL's initdb and postgres.")
    with (
        tempfile.TemporaryDirectory() as folder,
        running_postgres(programs, durable=True) as server,
        server.database() as url,
    ):
        os.environ.update(OUTCOMES_HOME=folder, OUTCOMES_DATABASE_URL=url)
        columns = ["Work", "Ours", "Compared with", "Ratio", "Limit"]
        table("Journals in PostgreSQL", columns, rows(url, Path(folder)), peers=["psycopg"])
        close_stores()


if __name__ == "__main__":
    main()
