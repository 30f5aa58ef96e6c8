"""How close a batch comes to the time that its analyzers alone would take."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack

from benchmarks.measure import OUTCOMES, scaled, table, within
from tests.support.databases import postgres_programs, running_postgres
from tests.support.trees import tree

CONCURRENCY = 10
ITEMS = scaled(200, least=CONCURRENCY)
TARGET = 1.5
ANSWER = json.dumps(tree(20, failures=3))
ANALYZER = [
    *(sys.executable, "-c"),
    f"import sys, time; sys.stdin.read(); time.sleep(1); print({ANSWER!r})",
]


def outcomes(environment, *arguments, stdin=None):
    command = [OUTCOMES, *map(str, arguments), "--json"]
    done = subprocess.run(command, env=environment, input=stdin, capture_output=True, check=True)
    return json.loads(done.stdout)


def sessions(count, events):
    transcript = [{"id": f"e{n}", "role": "user", "text": "word " * 100} for n in range(events)]
    for index in range(count):
        yield {"slug": f"s-{index}", "status": "archived", "transcript": transcript}


def measure(database, count, events, url=""):
    """One row: the whole `analyze-all` command, from its start to its exit."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {
            "OUTCOMES_HOME": home,
            "OUTCOMES_DATABASE_URL": url,
            "OUTCOMES_ANALYZER": shlex.join(ANALYZER),
        }
        lines = [json.dumps(session).encode() for session in sessions(count, events)]
        for first in range(0, count, 25):
            outcomes(environment, "sessions", "add", "-", stdin=b"\n".join(lines[first:][:25]))
        size = ("--expected-count", count, "--concurrency", CONCURRENCY)
        start = time.perf_counter()
        batch = outcomes(environment, "analysis", "analyze-all", *size)["batch"]
        seconds = time.perf_counter() - start
    if batch["counts"]["succeeded"] != count:
        raise RuntimeError(f"not every item succeeded: {batch['counts']}")
    ideal = -(-count // CONCURRENCY)
    return within(f"{database}, {len(lines[0]) / 1000:,.0f} KB", seconds, ideal, TARGET)


def rows(count):
    yield measure("SQLite", count, events=1000)
    if programs := postgres_programs():
        with ExitStack() as stack:
            server = stack.enter_context(running_postgres(programs, durable=True))
            yield measure("PostgreSQL", count, 20, stack.enter_context(server.database()))


def main():
    title = f"A batch of {ITEMS} one-second analyses, {CONCURRENCY} at a time"
    table(title, ["Database and transcript", "Time", "Ideal", "Ratio", "Target"], rows(ITEMS))


if __name__ == "__main__":
    main()
