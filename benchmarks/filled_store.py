"""A store with many analyzed sessions, written by bulk inserts as saving them would leave it."""

import random
from datetime import UTC, datetime, timedelta
from functools import partial

from sqlalchemy import insert, select

from outcome_contract.analyses.events import Timeline
from outcome_contract.analyses.search import fact_terms, text_terms
from outcome_contract.store.tables import analyses, sessions
from outcome_contract.store.tables.search import failed_segments, session_terms
from outcome_contract.store.tables.session import tool_tallies

TOOLS = [f"tool-{number}" for number in range(30)]
CALLS_EACH = 50  # One session in five made calls, so there are ten for each analysis.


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
    analyzed = chance.sample(records, count)
    for record in records:
        record |= {"updated_at": now, "root_outcome": None, "cost_usd": chance.expovariate(0.5)}
        record |= {"transcript_events": 0, "transcript_bytes": 0}
    for record in analyzed:
        record["root_outcome"] = "Success" if chance.random() < 0.8 else "Failure"
    with store.write() as db:
        add = partial(_add, db)
        add(sessions, records)
        ids = dict(db.execute(select(sessions.c.slug, sessions.c.id)).all())
        for record in records:
            record["id"] = ids[record["slug"]]
        current = [_analysis(record, chance, now) for record in analyzed]
        add(analyses, (row | {"superseded_at": now} for row in current[: count // 10]))
        add(analyses, current)
        add(session_terms, (_terms(record, chance) for record in records))
        add(failed_segments, (row for each in current for row in _failures(each, chance)))
        callers = records[: count // 5]
        add(tool_tallies, (row for record in callers for row in _tallies(record, chance)))
    settle(store)


def settle(store):
    """Do now what PostgreSQL's autovacuum would do within a minute."""
    if store.engine.name == "postgresql":
        with store.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            db.exec_driver_sql("VACUUM ANALYZE")
    store.close()  # The connection that did the filling is slower than a fresh one.


def _add(db, table, rows):
    if not (rows := list(rows)):
        return
    if db.dialect.name == "sqlite":  # RETURNING puts many rows in each statement, as FTS5 likes.
        db.execute(insert(table).returning(*table.primary_key), rows)
        return
    names = list(rows[0])
    binders = [
        table.c[name].type.bind_processor(db.dialect) or (lambda same: same) for name in names
    ]
    with db.connection.cursor().copy(f"COPY {table.name} ({', '.join(names)}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row([bind(row[name]) for name, bind in zip(names, binders, strict=True)])


def _monday(record):
    day = record["created_at"].date()
    return str(day - timedelta(days=day.weekday()))


def _analysis(record, chance, now):
    failures = int(chance.expovariate(0.3))
    copied = ("agent_root", "agent_runtime", "model", "root_outcome", "cost_usd")
    return {key: record[key] for key in copied} | {
        "session_id": record["id"],
        "schema_version": "1",
        "session_created_at": record["created_at"],
        "session_week": _monday(record),
        "segment_count": failures + chance.randrange(1, 200),
        "failure_segment_count": failures,
        "max_depth": 4,
        "stale": False,
        "analyzed_at": now,
        "failed_cost_usd": record["cost_usd"] * failures / (failures + 10),
        "costed": chance.random() < 0.9,
    }


def _words(chance, count):
    """`everywhere`, and words of which `word1` is common and `word5000` rare."""
    return text_terms(
        ["everywhere", *(f"word{int(20_000 ** chance.random())}" for _ in range(count))]
    )


def _terms(record, chance):
    verdict = fact_terms([("goal_check", chance.choice(["met", "met", "unmet"]))])
    return {
        "id": record["id"],
        "about_terms": f"{text_terms([record['title']])} {verdict}",
        "tree_terms": "",
        "transcript_terms": _words(chance, 30),
    }


def _failures(analysis, chance):
    unknown = Timeline([]).measure()
    for position in range(analysis["failure_segment_count"]):
        cost = chance.expovariate(5)
        yield {
            "session_id": analysis["session_id"],
            "position": position,
            "rank": cost,
            "segment": {
                "segment_id": f"S0.{position}",
                "depth": 1,
                "goal": "Make the made-up tests pass",
                "explanation": "Three of them stayed red",
                "event_range": ["e1", "e9"],
                "measured": unknown
                | {"events": 9, "cost_usd": cost, "agent_s": round(900 * cost, 3)},
                "ungrounded": None,
            },
            "segment_terms": _words(chance, 6),
        }


def _tallies(record, chance):
    tools = chance.sample(TOOLS, 5)
    for tool in tools:
        calls, failed = CALLS_EACH // len(tools), chance.randrange(3)
        failed_at = record["created_at"] if failed else None
        yield {
            "session_id": record["id"],
            "tool": tool,
            "model": record["model"],
            "week": _monday(record),
            **dict.fromkeys(("total", "timed"), calls),
            "succeeded": calls - failed,
            "failed": failed,
            "cancelled": 0,
            "total_ms": chance.randrange(5000, 9000),
            "longest_ms": chance.randrange(1000, 5000),
            **dict.fromkeys(("first_failed_at", "last_failed_at"), failed_at),
        }
