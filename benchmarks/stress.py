"""A mixed load on two servers and one PostgreSQL, through a killed server and a database crash.

The servers have their own data folders, and reach the database, which holds the journals too,
through PgBouncer. Everything is on loopback. It exits 1 if an answer was untrue or malformed, or
if memory grew.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median
from threading import Event
from typing import NamedTuple
from urllib.parse import urlsplit

import click
import psutil
import psycopg

from benchmarks.measure import COMPARED, HERE, duration, scaled, table, versus
from outcome_contract import validate_json
from outcome_contract.actions import validate_outcome
from tests.support.databases import postgres_programs, running_postgres
from tests.support.documents import operation, segment, text_of
from tests.support.programs import outcomes
from tests.support.proxies import daemon, pgbouncer
from tests.support.surfaces import serving

CLIENTS = 64
SESSIONS = 200
JOURNALS = 4
PATIENCE_SECONDS = 60
OUTAGE_SECONDS = 3
POOLER_RETRY_SECONDS = 2  # PgBouncer refuses clients until it has tried the database again.
MOST_GROWTH = 0.1
POOLED_CONNECTIONS = 20  # PgBouncer's default
SAVE_TARGET = 5


class Request(NamedTuple):
    kind: str
    path: str
    body: dict | None = None
    mark: str | None = None  # What finds a write again.


class Result(NamedTuple):
    kind: str
    mark: str | None
    ending: str  # ok, failed, uncertain, cut off, or else what was wrong with the answer
    start: float
    seconds: float


def draw(rng, mark):
    """The next request of the mix."""
    session = f"seed-{rng.randrange(SESSIONS)}"
    match rng.choices(["validate", "append", "session", "save", "page"], [8, 4, 1, 3, 4])[0]:
        case "validate":
            document = rng.choice([operation, segment])(rng)
            return Request("validate", "/api/v1/validate", {"document": document})
        case "append":
            keys = ("capability", "operation", "result", "durationMs", "evidence")
            record = {key: value for key, value in operation(rng).items() if key in keys}
            path = f"/api/v1/journals/load-{rng.randrange(JOURNALS)}/outcomes"
            return Request("append", path, record | {"operationId": mark}, mark)
        case "session":
            return Request("session", "/api/v1/sessions", archived(mark), mark)
        case "save":
            body = {"session_id": session, "root": segment(rng), "notes": mark}
            return Request("save", "/api/v1/outcome_analyses", body, mark)
    return Request("page", rng.choice(["/outcomes", "/outcomes/stats", f"/outcomes/{session}"]))


def archived(slug):
    return {"slug": slug, "status": "archived", "agent_runtime": "zi"}


def ending_of(request, status, data):
    if request.kind == "page":  # A page tells of a failure in HTML.
        endings = {200: "ok", 503: "failed"} if b"</html>" in data else {}
        return endings.get(status, f"status {status}")
    answer = json.loads(data)
    if request.kind == "validate":
        return "ok" if status == 200 and answer["ok"] else f"status {status}"
    if errors := validate_outcome(answer).errors:
        return f"not an outcome: {errors[0]}"
    endings = {(201, "done"): "ok", (503, "failed"): "failed", (202, "uncertain"): "uncertain"}
    return endings.get((status, answer["state"]), f"status {status}: {answer['summary']}")


def client(number, servers, stop):
    """Send requests until told to stop, each to either server that is up."""
    rng, results = random.Random(number), []
    while not stop.is_set():
        request = draw(rng, f"client-{number}-{len(results)}")
        server = rng.choice(list(servers.values()))
        start = time.monotonic()
        try:
            ending = ending_of(request, *send(request, server))
        except (OSError, HTTPException, ValueError) as error:
            ending = repr(error) if server in list(servers.values()) else "cut off"
        results.append(Result(request.kind, request.mark, ending, start, time.monotonic() - start))
    return results


def send(request, server):
    method, body = ("POST", text_of(request.body)) if request.body else ("GET", None)
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE_SECONDS)
    with closing(connection):
        connection.request(method, request.path, body, {"X-API-Key": server.key})
        response = connection.getresponse()
        return response.status, response.read()


def run_load(seconds, postgres, start_server):
    """The results, each server's memory from second to second, and when the database was away."""
    servers = {"Untouched": start_server(), "Killed": start_server()}
    for number in range(SESSIONS):
        body = archived(f"seed-{number}")
        servers["Untouched"].http.post("/api/v1/sessions", json=body).raise_for_status()
    memory, stop = defaultdict(list), Event()

    def watch(share):
        end = time.monotonic() + seconds * share
        while time.monotonic() < end:
            for name, server in servers.items():
                memory[name].append(psutil.Process(server.process.pid).memory_info().rss / 2**20)
            time.sleep(min(1, seconds / 100))

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, number, servers, stop) for number in range(CLIENTS)]
        try:
            watch(0.25)
            servers.pop("Killed").process.kill()
            servers["Its replacement"] = start_server()
            watch(0.25)
            crashed = time.monotonic()
            postgres.crash()
            time.sleep(OUTAGE_SECONDS)
            postgres.start()
            outage = crashed, time.monotonic() + POOLER_RETRY_SECONDS
            watch(0.5)
        finally:
            stop.set()
    return [result for each in clients for result in each.result()], memory, outage


def stored(url, journals):
    """How often each write's mark is found, and the sessions without one whole current analysis."""
    lines = (line for text in journals.values() for line in text.splitlines()[1:])
    marks = Counter(json.loads(line)["operationId"] for line in lines)
    with psycopg.connect(url) as db:
        marks.update(slug for (slug,) in db.execute("SELECT slug FROM sessions"))
        saves = db.execute("SELECT notes FROM outcome_analyses")
        marks.update(json.loads(notes) for (notes,) in saves)
        broken = db.execute(
            "SELECT session_id FROM outcome_analyses"
            " LEFT JOIN outcome_analysis_trees ON analysis_id = id GROUP BY session_id"
            " HAVING count(*) - count(superseded_at) <> 1 OR count(root) <> count(*)"
        )
        return marks, broken.fetchall()


def traffic(results):
    for kind in sorted({result.kind for result in results}):
        own = [result for result in results if result.kind == kind]
        endings = Counter(result.ending for result in own)
        times = sorted(result.seconds for result in own)
        counts = (endings[ending] for ending in ("ok", "failed", "uncertain", "cut off"))
        waits = (median(times), times[len(times) * 99 // 100], times[-1])
        yield [kind, *(f"{count:,}" for count in counts), *map(duration, waits)]


def levels(samples):
    """Memory in the second fifth of a server's life, when it is warm, and in the last fifth."""
    fifth = len(samples) // 5
    return median(samples[fifth : 2 * fifth]), median(samples[-fifth:])


def faults(results, memory, outage, url, journals):
    """What breaks each promise."""
    marks, broken = stored(url, journals)
    writes = [result for result in results if result.mark]
    troubled = [result for result in results if result.ending in ("failed", "uncertain")]
    well_formed = ("ok", "failed", "uncertain", "cut off")
    recovered = {each.kind for each in results if each.ending == "ok" and each.start > outage[1]}
    return {
        "Every acknowledged write is there, once": [
            write for write in writes if write.ending == "ok" and marks[write.mark] != 1
        ],
        "No write that was said to have failed is there": [
            write for write in writes if write.ending == "failed" and marks[write.mark]
        ],
        "Every error is a valid outcome, or an error page": [
            result for result in results if result.ending not in well_formed
        ],
        "Nothing fails while the database is up": [
            result
            for result in troubled
            if result.start + result.seconds < outage[0] or result.start > outage[1]
        ],
        "Everything works again afterwards": [*{result.kind for result in results} - recovered],
        "Each analyzed session has one current analysis, and every tree": broken,
        "Every journal is valid": [
            name for name, text in journals.items() if not validate_json(text).ok
        ],
        f"Memory grows by less than {MOST_GROWTH:.0%}": [
            name for name, (early, late) in memory.items() if late > early * (1 + MOST_GROWTH)
        ],
    }


def exported(url, home):
    """Each journal as the command prints it, in a data folder that no server has used."""
    env = os.environ | {"OUTCOMES_HOME": str(home), "OUTCOMES_DATABASE_URL": url}
    names = (f"load-{number}" for number in range(JOURNALS))
    return {name: outcomes("journal", "export", name, env=env, check=True).stdout for name in names}


def checkout(source, scratch):
    """The folder `source`, or else a copy of this repository at that git ref."""
    if Path(source, "pyproject.toml").is_file():
        return Path(source).absolute()
    archive = subprocess.run(["git", "archive", source], cwd=HERE.parent, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"{source} is neither a checkout nor a git ref")
    subprocess.run(["tar", "x", "-C", scratch], input=archive.stdout, check=True)
    return scratch


def load_on_other_code(folder, seconds, postgres, home):
    """The same load on another checkout's servers, with no pooler, which they may not work with."""
    with ExitStack() as stack:
        env = {
            "OUTCOMES_HOME": home,
            "OUTCOMES_DATABASE_URL": stack.enter_context(postgres.database()),
            "PYTHONPATH": os.pathsep.join([f"{folder}/src", f"{folder}/generated/python"]),
        }
        start = partial(
            serving, env=env, command=(sys.executable, "-m", "outcome_contract", "serve")
        )
        return run_load(seconds, postgres, lambda: stack.enter_context(start()))[0]


def median_save(results):
    return median(each.seconds for each in results if (each.kind, each.ending) == ("save", "ok"))


@click.command(help=__doc__)
@click.option("--minutes", type=click.FloatRange(0.1), default=scaled(10), show_default=True)
@click.option(
    "--against",
    metavar="FOLDER|REF",
    help="Then put the same load on this checkout or git ref for as long, and compare the saves.",
)
def main(minutes, against):
    programs = postgres_programs() or sys.exit("PostgreSQL is not installed")
    if not daemon("pgbouncer"):
        sys.exit("PgBouncer is not installed")
    with ExitStack() as stack:

        def scratch():
            return Path(stack.enter_context(tempfile.TemporaryDirectory()))

        other = against and checkout(against, scratch())
        postgres = stack.enter_context(running_postgres(programs, durable=True))
        url = stack.enter_context(postgres.database())
        with pgbouncer(postgres, url, POOLED_CONNECTIONS) as pooled, ExitStack() as servers:

            def start_server():
                env = {"OUTCOMES_HOME": scratch(), "OUTCOMES_DATABASE_URL": pooled}
                return servers.enter_context(serving(env=env))

            results, samples, outage = run_load(minutes * 60, postgres, start_server)
        memory = {name: levels(sizes) for name, sizes in samples.items() if name != "Killed"}
        found = faults(results, memory, outage, url, exported(url, scratch()))
        theirs = other and load_on_other_code(other, minutes * 60, postgres, scratch())
    columns = ["Request", "Done", "Failed", "Uncertain", "Cut off", "Median", "99%", "Longest"]
    title = f"requests from {CLIENTS} clients in {minutes:g} min"
    table(f"{len(results):,} {title}", columns, traffic(results))
    if theirs:
        table(f"{against}: {len(theirs):,} {title}", columns, traffic(theirs))
        saves = versus("The median save", median_save(results), median_save(theirs), SAVE_TARGET)
        table(f"Against {against}", COMPARED, [saves])
    rows = ([name, *(f"{size:.0f} MiB" for size in sizes)] for name, sizes in memory.items())
    table("Memory", ["Server", "Once warm", "At the end"], rows)
    verdicts = (
        [promise, f"**no**: {len(broken):,}, such as {broken[0]}" if broken else "yes"]
        for promise, broken in found.items()
    )
    table("Checks", ["Promise", "Kept"], verdicts)
    sys.exit(any(found.values()))


if __name__ == "__main__":
    main()
