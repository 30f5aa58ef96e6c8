"""The store on SQLite and PostgreSQL: the views at scale, and saving and drawing a large tree."""

import argparse
import json
import os
import random
import re
import tempfile
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import insert, select, update

from benchmarks.measure import OUTCOMES, duration, race, race_commands, scaled, table
from benchmarks.pages import PAINTED
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.analyses.views import ledger_view, list_analyses, stats_view
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions
from tests.support.browser import chromium
from tests.support.databases import plan, postgres_programs, running_postgres, statements_of
from tests.support.surfaces import serving
from tests.support.trees import tree

INSTANT = 0.2
NARROW = {"agent_root": "project-7", "from": "2026-03-01", "to": "2026-05-31"}
VIEWS = {
    "ledger": (ledger_view, {}),
    "ledger, page 1,000": (partial(ledger_view, page=1000), {}),
    "ledger, not analyzed": (ledger_view, {"analyzed": "no"}),
    "ledger, Failures": (ledger_view, {"outcome": "Failure"}),
    "ledger, one root and quarter": (ledger_view, NARROW),
    "stats by harness": (stats_view, {}),
    "stats by agent root": (partial(stats_view, group_by="agent_root"), {}),
    "stats by model, one harness": (partial(stats_view, group_by="model"), {"agent_runtime": "pi"}),
    "stats, one root and quarter": (stats_view, NARROW),
    "list": (list_analyses, {}),
}


def verdict(met):
    return "met" if met else "**missed**"


def made_up_sessions(count):
    chance, start = random.Random(6), datetime(2026, 1, 1, tzinfo=UTC)
    return [
        {
            "slug": f"session-{number}",
            "title": f"Made-up session number {number}",
            "status": "archived",
            "agent_root": f"project-{chance.randrange(40)}",
            "agent_runtime": chance.choice(["claude_code", "codex", "pi", "zi"]),
            "model": f"model-{chance.randrange(8)}",
            "created_at": start + timedelta(seconds=chance.randrange(365 * 86400)),
        }
        for number in range(count)
    ]


def fill(store, count):
    """`count` current analyses, and a tenth as many superseded ones and unanalyzed sessions."""
    chance, now = random.Random(7), store.now()
    records = made_up_sessions(count + count // 10)
    stored = list(zip(records, upsert_sessions(store, records), strict=True))
    current = chance.sample(stored, count)

    def row(record, session, superseded_at):
        failures = int(chance.expovariate(0.3))
        return {key: record[key] for key in ("agent_root", "agent_runtime", "model")} | {
            "session_id": session.id,
            "schema_version": "1",
            "session_created_at": record["created_at"],
            "root_outcome": "Success" if chance.random() < 0.8 else "Failure",
            "segment_count": failures + chance.randrange(1, 200),
            "failure_segment_count": failures,
            "max_depth": 4,
            "analyzed_at": now,
            "superseded_at": superseded_at,
        }

    rows = [row(*pair, now) for pair in current[: count // 10]]
    with store.write() as db:
        db.execute(insert(analyses), rows + [row(*pair, None) for pair in current])
        outcome = select(analyses.c.root_outcome).where(
            CURRENT, analyses.c.session_id == sessions.c.id
        )
        db.execute(update(sessions).values(root_outcome=outcome.scalar_subquery()))
    settle(store)


def settle(store):
    """Do now what PostgreSQL's autovacuum would do within a minute."""
    if store.engine.name == "postgresql":
        with store.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            db.exec_driver_sql("VACUUM ANALYZE")
    store.close()  # The connection that did the filling is slower than a fresh one.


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

            ours, sql = race(read, bare)
        plans = "\n".join(plan(store, statement) for statement in statements)
        indexes = sorted(set(re.findall(r"(?:INDEX|using|Index Scan on) (\w+_\w+)", plans)))
        scans = re.findall(r"(?m)Seq Scan on (\w+)|^SCAN (\w+)$", plans)
        used = indexes + sorted({f"all of {''.join(names)}" for names in scans})
        met = verdict(ours <= 2 * sql and ours <= INSTANT)
        yield [name, duration(ours), duration(sql), f"{ours / sql:.2f}x", met, ", ".join(used)]


def by_tree_size(small, large):
    count = scaled(200)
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
    """The largest tree saved through each surface and drawn, then the views over HTTP."""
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
    with serving(env=env) as server, server.mcp() as client, chromium() as browser:

        def request(method, path, **options):
            return lambda: server.http.request(method, path, **options).raise_for_status()

        def call():
            assert not client.call("save_outcome_analysis", payload).is_error

        def draw():
            assert page.goto(f"{server.url}/outcomes/session-0").ok
            page.evaluate(PAINTED)

        post = request("POST", "/api/v1/outcome_analyses", content=file.read_bytes())
        yield timed("save 5,000 Segments, HTTP", post, 1)
        yield timed("save 5,000 Segments, MCP", call, 1)
        page = browser.new_page()
        page.goto(server.sign_in_url)
        yield timed("draw 5,000 Segments, Chromium", draw, 1)
        for path in ("/api/v1/views/ledger", "/api/v1/views/stats", "/outcomes", "/outcomes/stats"):
            yield timed(f"GET {path}", request("GET", path), INSTANT)


def measure(name, new_database, count):
    with new_database() as one, new_database() as other:
        columns = ["View", "1 Segment", "1,000 Segments", "Ratio", "Within 20%"]
        with closing(Store(one)) as small, closing(Store(other)) as large:
            table(f"Views by tree size, {name}", columns, by_tree_size(small, large))
    with new_database() as url, closing(Store(url)) as store, tempfile.TemporaryDirectory() as home:
        fill(store, count)
        columns = ["View", "Ours", "Bare SQL", "Ratio", "Within 2x and 200 ms", "Reads"]
        peers = ["SQLite"] if name == "SQLite" else []
        table(f"Views of {count:,} analyses, {name}", columns, at_scale(store), peers)
        rows = through_surfaces(store, Path(home))
        table(f"Surfaces with {count:,} analyses, {name}", ["Work", "Time", "Target"], rows)


@contextmanager
def sqlite_database():
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/outcomes.db"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--analyses", type=int, default=scaled(100_000, least=10), help="how many to store"
    )
    count = parser.parse_args().analyses
    measure("SQLite", sqlite_database, count)
    programs = postgres_programs()
    if not programs:
        raise SystemExit("PostgreSQL is not installed, so it was not measured.")
    with running_postgres(programs, durable=True) as server:
        measure("PostgreSQL", server.database, count)


if __name__ == "__main__":
    main()
