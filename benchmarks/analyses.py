"""The store on SQLite and PostgreSQL: the views at scale, and saving a large tree."""

import json
import os
import re
import sys
import tempfile
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from benchmarks.filled_store import fill, made_up_sessions, settle
from benchmarks.measure import (
    OUTCOMES,
    duration,
    race,
    race_commands,
    run,
    scaled,
    table,
    verdict,
    within,
)
from benchmarks.other_code import FIRST_RELEASE, SERVE, checkout, importing_from
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.analyses.views import (
    failures_view,
    ledger_view,
    list_analyses,
    stats_view,
    tools_view,
)
from outcome_contract.store import Store
from tests.support.databases import plan, postgres_programs, running_postgres, statements_of
from tests.support.surfaces import serving
from tests.support.trees import tree

INSTANT = 0.2
NARROW = {"agent_root": "project-7", "from": "2026-03-01", "to": "2026-05-31"}
NO_SLOWER = ("/api/v1/views/ledger", "/api/v1/views/stats", "/outcomes", "/outcomes/stats")
VIEWS = {
    "ledger": (ledger_view, {}),
    "ledger, page 1,000": (partial(ledger_view, page=1000), {}),
    "ledger, Failures": (ledger_view, {"outcome": "Failure"}),
    "ledger, one root and quarter": (ledger_view, NARROW),
    "ledger by cost": (partial(ledger_view, sort="cost_usd"), {}),
    "ledger by failed Segments": (partial(ledger_view, sort="failure_segment_count"), {}),
    "ledger by title": (partial(ledger_view, sort="title"), {}),
    "stats by harness": (stats_view, {}),
    "stats by agent root": (partial(stats_view, group_by="agent_root"), {}),
    "stats, one root and quarter": (stats_view, NARROW),
    "list": (list_analyses, {}),
    "search, a rare word": (ledger_view, {"q": "word5000"}),
    "search, a word in every session": (ledger_view, {"q": "everywhere"}),
    "search, three common words": (ledger_view, {"q": "everywhere word1 word2"}),
    "ledger, goal check unmet": (ledger_view, {"goal_check": "unmet"}),
    "ledger, from a stats row": (ledger_view, {"scope": "analyzed", "model": "model-3"}),
    "ledger, a tool failed": (
        ledger_view,
        {"scope": "all", "tool": "tool-3", "tool_result": "failed"},
    ),
    "trend": (partial(stats_view, group_by="week"), {}),
    "trend of a search": (partial(stats_view, group_by="week"), {"q": "word9"}),
    "failures": (failures_view, {}),
    "failures, cheapest first": (partial(failures_view, order="asc"), {}),
    "failures by time": (partial(failures_view, sort="agent_s"), {}),
    "failures by date": (partial(failures_view, sort="created_at"), {}),
    "failures, a common word": (failures_view, {"q": "word2"}),
    "failures, one harness": (failures_view, {"agent_runtime": "pi"}),
    "tools": (tools_view, {}),
    "tools by model": (partial(tools_view, group_by="model"), {}),
    "tools, one by week": (partial(tools_view, group_by="week"), {"tool": "tool-3"}),
}


def at_scale(store):
    """Each view against the same statements sent straight through the database's driver."""
    for name, (view, values) in VIEWS.items():
        read = partial(view, store, parse_filters(store, values))
        statements = statements_of(store, read)
        with closing(store.engine.raw_connection()) as raw:

            def bare(statements=statements, raw=raw):
                for statement in statements:
                    raw.cursor().execute(*statement).fetchall()
                raw.commit()

            ours, sql = race(read, bare, rounds=3)
        plans = "\n".join(plan(store, statement) for statement in statements)
        indexes = sorted(set(re.findall(r"(?:INDEX|using|Index Scan on) (\w+_\w+)", plans)))
        scans = re.findall(r"(?m)Seq Scan on (\w+)|^SCAN (\w+)$", plans)
        used = indexes + sorted({f"all of {''.join(names)}" for names in scans})
        met = verdict(ours <= 2 * sql and ours <= INSTANT)
        yield [name, duration(ours), duration(sql), f"{ours / sql:.2f}x", met, ", ".join(used)]


def by_tree_size(small, large):
    count = scaled(40)
    for store, size in ((small, 1), (large, 1000)):
        root = tree(size)
        for session in upsert_sessions(store, made_up_sessions(count)):
            save_analysis(store, {"session_id": session.id, "root": root})
        settle(store)
    filters = parse_filters(small, {})
    for name, view in (("ledger", ledger_view), ("stats", stats_view)):
        one, many = race(*(partial(view, store, filters) for store in (small, large)), rounds=100)
        yield [name, duration(one), duration(many), f"{many / one:.2f}x", verdict(many < 1.2 * one)]


def through_surfaces(store, folder):
    """The largest tree saved through each surface, then the pages over HTTP."""
    payload = {"session_id": "session-0", "root": tree(5000, failures=500)}
    file = folder / "analysis.json"
    file.write_text(json.dumps(payload))
    env = os.environ | {"OUTCOMES_DATABASE_URL": store.url, "OUTCOMES_HOME": str(folder)}

    def row(work, seconds, target):
        return [work, duration(seconds), f"{duration(target)}, {verdict(seconds <= target)}"]

    def timed(work, action, target):
        return row(work, race(action, rounds=3)[0], target)

    yield timed("save 5,000 Segments, Python", lambda: save_analysis(store, payload), 1)
    [command] = race_commands([OUTCOMES, "analysis", "save", file], rounds=3, env=env)
    yield row("save 5,000 Segments, command", command.seconds, 1)
    with serving(env=env) as server, server.mcp() as client:

        def call():
            assert not client.call("save_outcome_analysis", payload).is_error

        post = request(server, "POST", "/api/v1/outcome_analyses", content=file.read_bytes())
        yield timed("save 5,000 Segments, HTTP", post, 1)
        yield timed("save 5,000 Segments, MCP", call, 1)
        for path in ("/outcomes", "/outcomes/stats", "/outcomes/failures", "/outcomes/tools"):
            yield timed(f"GET {path}", request(server, "GET", path), INSTANT)


def beside_the_first_release(url, new_database, count, scratch):
    """The same requests to both servers in turn. Each release's own benchmark fills its store."""
    folder = checkout(FIRST_RELEASE, scratch)
    with new_database() as their_url:
        ours = {"OUTCOMES_DATABASE_URL": url, "OUTCOMES_HOME": scratch}
        theirs = ours | importing_from(folder) | {"OUTCOMES_DATABASE_URL": their_url}
        filling = f"from benchmarks.analyses import Store, fill; fill(Store(), {count})"
        run(sys.executable, "-c", filling, cwd=folder, env=os.environ | theirs)
        with serving(env=ours) as new, serving(env=theirs, command=SERVE) as old:
            for path in NO_SLOWER:
                times = race(*(request(server, "GET", path) for server in (new, old)), rounds=15)
                yield within(f"GET {path}", *times, 1)


def request(server, method, path, **options):
    return lambda: server.http.request(method, path, **options).raise_for_status()


def measure(name, new_database, count):
    with new_database() as one, new_database() as other:
        columns = ["View", "1 Segment", "1,000 Segments", "Ratio", "Within 20%"]
        with closing(Store(one)) as small, closing(Store(other)) as large:
            table(f"Views by tree size, {name}", columns, by_tree_size(small, large))
    with new_database() as url, closing(Store(url)) as store, tempfile.TemporaryDirectory() as home:
        fill(store, count)
        columns = ["View", "Ours", "Bare SQL", "Ratio", "Within 2x and 200 ms", "Reads"]
        peers = ["SQLite"] if name == "SQLite" else []
        table(
            f"Views of {count:,} analyses and {count * 10:,} calls, {name}",
            columns,
            at_scale(store),
            peers,
        )
        rows = beside_the_first_release(url, new_database, count, home)
        columns = ["Request", "Ours", "0.1.0", "Ratio", "Target"]
        table(f"Beside 0.1.0, with {count:,} analyses, {name}", columns, rows)
        rows = through_surfaces(store, Path(home))
        table(f"Surfaces with {count:,} analyses, {name}", ["Work", "Time", "Target"], rows)


@contextmanager
def sqlite_database():
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/outcomes.db"


def main():
    count = scaled(100_000, least=10)
    measure("SQLite", sqlite_database, count)
    programs = postgres_programs()
    if not programs:
        raise SystemExit("PostgreSQL is not installed, so it was not measured.")
    with running_postgres(programs, durable=True) as server:
        measure("PostgreSQL", server.database, count)


if __name__ == "__main__":
    main()
