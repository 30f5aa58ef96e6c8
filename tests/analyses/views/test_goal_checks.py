import pytest

from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.sessions import show_session, upsert_sessions
from outcome_contract.analyses.views import goal_checks_view
from outcome_contract.checking import shape_problems

TODAY = "2026-03-10T09:00:00Z"


def check(goal="ship", delegated=(), **statuses):
    criteria = [{"key": key, "status": status} for key, status in statuses.items()]
    return {"goal_id": goal, "criteria": criteria, "delegated_session_ids": list(delegated)}


def add(store, slug, goal_check, status="archived", created_at=TODAY, **fields):
    record = {"slug": slug, "status": status, "created_at": created_at, "goal_check": goal_check}
    return upsert_sessions(store, [record | fields])[0].id


def view(store, **filters):
    found = goal_checks_view(store, parse_filters(store, filters))
    assert shape_problems(found, "goal-checks-view") == []
    return found


@pytest.mark.parametrize(
    ("statuses", "verdict"),
    [
        ("met met", "met"),
        ("met pending", "pending"),
        ("met unknown", "pending"),
        ("unknown unmet pending met", "unmet"),
    ],
)
def test_the_verdict_is_derived_and_never_taken_on_trust(sqlite_store, statuses, verdict):
    supplied = check(**{f"k{index}": status for index, status in enumerate(statuses.split())})
    add(sqlite_store, "a", supplied | {"verdict": "met", "provisional": False}, status="waiting")
    shown = show_session(sqlite_store, "a")["goal_check"]
    assert (shown["verdict"], shown["provisional"]) == (verdict, True)
    assert shape_problems(shown, "goal-check") == []


@pytest.mark.parametrize(
    ("faulty", "pointer"),
    [
        (check(), "/criteria"),
        (check(ci_green="green"), "/criteria/0/status"),
        (check(" ", ci_green="met"), "/goal_id"),
        (check(ci_green="met") | {"observed_at": "today"}, "/observed_at"),
    ],
)
def test_the_schema_refuses_a_faulty_check(faulty, pointer):
    assert [problem.pointer for problem in shape_problems(faulty, "goal-check")] == [pointer]


def test_the_whole_tally(store, clock):
    red = {"pull_request_open": "met", "ci_green": "unmet"}
    add(store, "met", check(pull_request_open="met", ci_green="met"), agent_root="web")
    own = add(store, "own", check(**red, label="pending"), "needs_input", agent_root="web")
    handed_on = add(store, "handed-on", check(delegated=[1], **red), agent_root="api")
    none = add(store, "none", check(pull_request_open="unmet", ci_green="unmet"))
    unsure = add(store, "unsure", check("tidy \0\ud800", label="unknown", ci_green="pending"))
    add(store, "unchecked", None)
    for status in ("running", "waiting", "failed"):
        add(store, status, check(**red), status)

    assert view(store, analyzed="yes", outcome="Failure") == {
        "ledger_filters": {"from": "2026-03-03", "scope": "resting"},
        "filters": {"applied": {}, "summary": "no filters"},
        "view_url": "/outcomes/goal_checks",
        "window": {"from": "2026-03-03T00:00:00Z", "to": None},
        "resting_sessions": 6,
        "checked_sessions": 5,
        "delegated_sessions": 1,
        "verdicts": {"met": 1, "unmet": 3, "pending": 1},
        "criteria": {
            "ci_green": {"met": 1, "unmet": 3, "pending": 1, "unknown": 0},
            "label": {"met": 0, "unmet": 0, "pending": 1, "unknown": 1},
            "pull_request_open": {"met": 3, "unmet": 1, "pending": 0, "unknown": 0},
        },
        "unmet_reasons": [
            {"criteria": ["ci_green"], "sessions": 2, "sample_session_ids": [own, handed_on]},
            {
                "criteria": ["ci_green", "pull_request_open"],
                "sessions": 1,
                "sample_session_ids": [none],
            },
        ],
        "pending_reasons": [
            {"criteria": ["ci_green", "label"], "sessions": 1, "sample_session_ids": [unsure]}
        ],
        "by_goal": [
            {"key": "ship", "sessions": 4, "met": 1, "unmet": 3, "pending": 0},
            {"key": "tidy \0\ud800", "sessions": 1, "met": 0, "unmet": 0, "pending": 1},
        ],
        "by_agent_root": [
            {"key": "(none)", "sessions": 2, "met": 0, "unmet": 1, "pending": 1},
            {"key": "web", "sessions": 2, "met": 1, "unmet": 1, "pending": 0},
            {"key": "api", "sessions": 1, "met": 0, "unmet": 1, "pending": 0},
        ],
        "unmet_on_own_pull_request": {
            "sessions": 1,
            "listed": [
                {
                    "session_id": own,
                    "title": "own",
                    "status": "needs_input",
                    "unmet_criteria": ["ci_green"],
                }
            ],
        },
    }
    assert view(store, agent_root="web")["verdicts"] == {"met": 1, "unmet": 1, "pending": 0}


def test_the_window_defaults_to_eight_calendar_days(store, clock):
    moments = ["02-22T23:59:59", "02-23T00:00:00", "03-02T23:59:59", "03-03T00:00:00"]
    for moment in moments:
        add(store, f"at-{moment}", None, created_at=f"2026-{moment}Z")
    assert view(store)["resting_sessions"] == 1
    assert view(store, **{"from": "2026-01-01"})["resting_sessions"] == 4
    earlier = view(store, to="2026-03-02")
    assert earlier["window"] == {"from": "2026-02-23T00:00:00Z", "to": "2026-03-02T23:59:59Z"}
    assert earlier["resting_sessions"] == 2
    assert view(store, to="0001-01-02")["window"]["from"] == "0001-01-01T00:00:00Z"


def test_lists_are_capped_and_a_repeated_key_counts_once(sqlite_store):
    twice = check(ci_green="unmet")
    twice["criteria"].append({"key": "ci_green", "status": "met"})
    ids = [add(sqlite_store, f"s{index}", twice) for index in range(52)]
    found = view(sqlite_store, to="2026-03-10")
    assert found["criteria"]["ci_green"] == {"met": 0, "unmet": 52, "pending": 0, "unknown": 0}
    assert found["unmet_reasons"][0]["sample_session_ids"] == ids[:10]
    own = found["unmet_on_own_pull_request"]
    assert (own["sessions"], [row["session_id"] for row in own["listed"]]) == (52, ids[:1:-1])
