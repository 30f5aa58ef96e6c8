"""The views, held to an independent computation over the trees that were saved."""

import json
import random
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal

import pytest

from outcome_contract.analyses.filters import BadFilters, Filters, filter_choices, parse_filters
from outcome_contract.analyses.filters.matching import unanalyzed_sessions
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.views import (
    GROUPS,
    analysis_view,
    ledger_view,
    list_analyses,
    stats_view,
)
from outcome_contract.catalogue import schema
from outcome_contract.operations.argument_sets import FILTERS
from tests.support.analyses import add, add_analyzer, contents, save
from tests.support.databases import plan, statements_of
from tests.support.trees import tree

VALUES = {
    "agent_root": ["shop", "100%_é", None],
    "agent_runtime": ["codex", "pi", "homemade", None],
    "model": ["small", "large", None],
}
QUERIES = [
    {},
    {"from": "2026-02-02"},
    {"to": "2026-02-02"},
    {"from": "2026-02-03", "to": "2026-02-03", "analyzed": "any"},
    {"from": "0001-01-01", "to": "9999-12-31", "model": ""},
    {"agent_root": "100%_é", "outcome": "Failure"},
    {"agent_root": "%"},
    {"agent_runtime": "homemade", "analyzed": "yes"},
    {"model": "small", "analyzed": "no"},
    {"outcome": "Success", "analyzed": "no"},
]


@pytest.fixture
def world(store, clock):
    """130 sessions as they were given, the analyzed ones with their newest tree and its id."""
    chance = random.Random(3)
    times = ["00:00:00", "12:00:00", "23:59:59"]
    sessions = [
        {
            "slug": f"s{number}",
            "status": "archived" if number % 10 else "running",
            "created_at": f"2026-02-0{chance.randint(1, 4)}T{chance.choice(times)}Z",
            **{name: chance.choice(values) for name, values in VALUES.items()},
        }
        for number in range(130)
    ]
    for session, result in zip(sessions, upsert_sessions(store, sessions), strict=True):
        session["id"] = result.id
    for session in chance.choices([s for s in sessions if s["status"] == "archived"], k=90):
        clock.advance(seconds=chance.randint(0, 1))
        failures = chance.choice([0, 1, 2, 3, 5, 6, 10, 11])
        outcome = chance.choice(["Success", "Success", "Failure"])
        session["root"] = tree(failures + chance.randint(1, 4), failures, outcome=outcome)
        session["analysis_id"] = save(store, session["id"], session["root"])["id"]
    add_analyzer(store, 1)
    with store.write() as db:
        db.exec_driver_sql("UPDATE sessions SET status = 'archived' WHERE slug = 'run'")
    return sessions


def matching(world, query):
    def matches(session):
        outcome = session["root"]["outcome"]["kind"] if "root" in session else None
        return (
            session["status"] == "archived"
            and query.get("from", "0") <= session["created_at"][:10] <= query.get("to", "A")
            and all(query.get(name) in (None, "", session[name] or "") for name in VALUES)
            and query.get("outcome") in (None, outcome or "")
            and query.get("analyzed") in (None, "any", "yes" if outcome else "no")
        )

    return [session for session in world if matches(session)]


def analyzed(world, query):
    return matching(world, query | {"analyzed": "yes"})


def size(session):
    return json.dumps(session["root"]).count('"id"')


def failed(session):
    return json.dumps(session["root"]).count('"Failure"')


def rounded(part, whole, step):
    return float((Decimal(part) / whole).quantize(Decimal(step), ROUND_HALF_UP)) if whole else None


def stats_row(key, label, sessions):
    successes = sum(session["root"]["outcome"]["kind"] == "Success" for session in sessions)
    segments, failures = sum(map(size, sessions)), sum(map(failed, sessions))
    return {
        "key": key,
        "label": label,
        "transcripts": len(sessions),
        "successes": successes,
        "failures": len(sessions) - successes,
        "segments": segments,
        "failed_segments": failures,
        "transcript_success_rate": rounded(successes, len(sessions), "0.0001"),
        "segment_success_rate": rounded(segments - failures, segments, "0.0001"),
        "avg_failed_segments": rounded(failures, len(sessions), "0.01") or 0.0,
        "cost_usd": None,
        "failed_cost_usd": None,
        "costed": 0,
    }


def test_the_ledger_equals_an_independent_computation(store, world):
    for query in QUERIES:
        filters = parse_filters(store, query)
        expected = sorted(matching(world, query), key=lambda s: (s["created_at"], s["id"]))[::-1]
        waiting = [session["id"] for session in expected if "root" not in session]
        pages = [ledger_view(store, filters, page) for page in (1, 2, 3, 2**53)]
        rows = [row for page in pages for row in page["rows"]]
        assert [(row["session_id"], (row["analysis"] or {}).get("id")) for row in rows] == [
            (session["id"], session.get("analysis_id")) for session in expected
        ]
        for page in pages:
            assert page["has_next_page"] == (page["page"] * 50 < len(expected))
            assert page["counts"] == {
                "total": len(expected),
                "analyzed": len(expected) - len(waiting),
                "unanalyzed": len(waiting),
            }
        with store.read() as db:
            assert db.scalars(unanalyzed_sessions(filters)).all() == waiting


def test_stats_equal_an_independent_computation(store, world):
    labels = ["0", "1", "2"] + ["3–5"] * 3 + ["6–10"] * 5 + ["11+"] * 2
    for query in QUERIES:
        expected = analyzed(world, query)
        spread = Counter(labels[failed(session)] for session in expected)
        worst = sorted(expected, key=lambda s: (failed(s), size(s), s["analysis_id"]))[::-1][:10]
        for group in VALUES:
            view = stats_view(store, parse_filters(store, query), group)
            rows = [
                stats_row(key, key or "(unattributed)", [s for s in expected if s[group] == key])
                for key in {session[group] for session in expected}
            ]
            rows.sort(key=lambda row: (-row["transcripts"], row["label"]))
            rows.append(stats_row("all", "All", expected))
            for found, row in zip([*view["rows"], view["totals"]], rows, strict=True):
                assert {key: found[key] for key in row} == row
            assert [(bar["label"], bar["count"]) for bar in view["failure_distribution"]] == [
                (label, spread[label]) for label in dict.fromkeys(labels)
            ]
            assert [row["slug"] for row in view["worst_transcripts"]] == [s["slug"] for s in worst]


def test_the_list_equals_an_independent_computation(store, world):
    for query in QUERIES:
        expected = sorted((s["analysis_id"] for s in analyzed(world, query)), reverse=True)
        pages = [list_analyses(store, parse_filters(store, query), page) for page in (1, 2, 3, 4)]
        assert [row["id"] for page in pages for row in page["outcome_analyses"]] == expected
        assert pages[0]["pagination"] == {
            "page": 1,
            "per_page": 25,
            "total_count": len(expected),
            "total_pages": len(range(0, len(expected), 25)),
        }
    assert list_analyses(store, Filters(), 0, 0)["pagination"]["per_page"] == 1
    assert list_analyses(store, Filters(), 1, 101)["pagination"]["per_page"] == 100


def test_no_list_reads_a_tree_or_a_transcript_and_none_writes(store):
    add(store)
    save(store)
    before = contents(store)
    for view in (ledger_view, stats_view, list_analyses):
        statements = statements_of(store, lambda view=view: view(store, Filters()))
        assert len(statements) == 2 + (view is stats_view)  # It also looks at the backlog.
        assert not [sql for sql, _ in statements if "_trees" in sql or "transcript_pages" in sql]
    assert contents(store) == before


def test_the_passes_over_everything_stay_inside_an_index(sqlite_store):
    def first_step(view, *arguments):
        statements = statements_of(sqlite_store, lambda: view(sqlite_store, Filters(), *arguments))
        return plan(sqlite_store, statements[view is stats_view])

    assert first_step(ledger_view) == "SCAN sessions USING COVERING INDEX sessions_ledger"
    for group in GROUPS:
        index = "session_week" if group == "week" else group
        expected = f"SCAN outcome_analyses USING COVERING INDEX analyses_by_{index}"
        assert first_step(stats_view, group) == expected


def test_the_analysis_view_lists_each_failure(store):
    add(store)
    root = tree(9, failures=1, outcome="Failure")
    save(store, root=root)
    assert analysis_view(store, "a")["failed_segments"] == [
        {"id": id, "depth": depth, "trigger": trigger, "goal": goal, "explanation": "It ran"}
        for id, depth, trigger, goal in [
            ("S0", 0, {"kind": "New", "source": "user"}, "Fix the build"),
            ("S0.0.1", 2, {"kind": "New", "source": "agent"}, "Step 8"),
        ]
    ]


def test_a_session_without_an_analysis_says_if_one_is_on_its_way(store, clock):
    run = add_analyzer(store, add(store)["id"])
    view = analysis_view(store, "a")
    assert (view["analysis"], view["analysis_in_flight"]["id"]) == (None, run)
    clock.advance(hours=3)
    view = analysis_view(store, "a")
    assert view["analysis_in_flight"] is None
    assert "has not been analyzed" in view["note"]


def test_filters_survive_a_round_trip(store):
    add(store, agent_runtime="homemade", model="m")
    values = {"from": "2026-01-01", "agent_runtime": "homemade", "outcome": "Failure"}
    filters = parse_filters(store, values | {"analyzed": "any", "to": "", "page": 2})
    assert filters.to_json_value() == {
        "applied": values,
        "summary": "from 2026-01-01, harness homemade, outcome Failure",
    }
    assert filter_choices(store) == {
        "agent_root": [],
        "agent_runtime": ["homemade"],
        "model": ["m"],
    }


def test_every_filter_is_known_wherever_filters_are_listed():
    named = {"from", "to", *vars(Filters())} - {"start", "end"}
    assert named == set(FILTERS) == set(schema("filters")["definitions"])
    for name in ("view-input", "filters-input", "analyze-input"):
        assert named <= set(schema(name)["properties"])
    assert named == set(Filters(**dict.fromkeys(vars(Filters()), "x")).applied())


def test_every_filter_that_means_nothing_is_named(store):
    bad = {
        "from": "2026-02-30",
        "to": "20260101",
        "agent_root": "a\x00",
        "agent_runtime": "claude",
        "model": "\ud800",
        "analyzed": "true",
        "outcome": "failure",
        "failed_segments": "5-3",
        "tool_week": "last",
        "criterion": "ci_green:red",
        "held_by": "a,,b",
        "scope": "any",
    }
    with pytest.raises(BadFilters) as refusal:
        parse_filters(store, bad)
    messages = {problem.pointer[1:]: problem.message for problem in refusal.value.problems}
    assert sorted(messages) == sorted(bad)
    assert 'did you mean "claude_code"' in messages["agent_runtime"]
    with pytest.raises(BadFilters, match="the filter to"):
        parse_filters(store, {"from": "2026-01-02", "to": "2026-01-01"})
