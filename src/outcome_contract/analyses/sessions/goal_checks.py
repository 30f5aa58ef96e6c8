"""Goal checks: the verdict that a session's criteria give, and the tally over many sessions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from outcome_contract.catalogue import schema

_SCHEMA = schema("goal-check")
_CHECK = _SCHEMA["properties"]
_CRITERION = _SCHEMA["definitions"]["GoalCriterion"]["properties"]

VERDICTS: tuple[str, ...] = tuple(_CHECK["verdict"]["enum"])
CRITERION_STATUSES: tuple[str, ...] = tuple(_CRITERION["status"]["enum"])

_SEVERITY = {"met": 0, "unknown": 1, "pending": 2, "unmet": 3}
_PER_PULL_REQUEST = frozenset(
    {"ci_green", "verification_section", "verification_boxes_checked", "ready_to_merge_label"}
)
_MAX_SAMPLES = 10
_MAX_LISTED = 50


class CheckedSession(NamedTuple):
    """What the tally needs to know of a session that has a goal check."""

    id: int
    title: str
    status: str
    agent_root: str | None
    goal_check: Mapping[str, Any]


class _Standing(NamedTuple):
    """What the tally counts of one check, and so what the filters can ask of it."""

    statuses: dict[str, str]
    verdict: str
    held_by: tuple[str, ...]
    work: str | None


def verdict(statuses: Iterable[str]) -> str:
    """Unmet if any criterion is unmet, met if all are met, and otherwise pending."""
    seen = set(statuses)
    return "unmet" if "unmet" in seen else "met" if seen == {"met"} else "pending"


def describe_goal_check(stored: Mapping[str, Any], session_status: str) -> dict[str, Any]:
    """A goal check as a session shows it: every key present, and the verdict derived."""
    criteria = [{key: criterion.get(key) for key in _CRITERION} for criterion in stored["criteria"]]
    return {key: stored.get(key) for key in _CHECK} | {
        "verdict": verdict(criterion["status"] for criterion in stored["criteria"]),
        "provisional": session_status in ("running", "waiting"),
        "delegated_session_ids": stored.get("delegated_session_ids", []),
        "criteria": criteria,
    }


def facts(goal_check: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each filter of goal checks, with each value of it that this check matches."""
    standing = _standing(goal_check)
    yield "goal_check", "checked"
    yield "goal_check", standing.verdict
    yield "goal", goal_check["goal_id"]
    yield "held_by", ",".join(standing.held_by)
    if standing.work:
        yield "goal_work", standing.work
    for key, status in standing.statuses.items():
        yield "criterion", key
        yield "criterion", f"{key}:{status}"


def tally(sessions: Iterable[CheckedSession]) -> dict[str, Any]:
    """Count the verdicts of `sessions`, which come lowest id first, and say what held them back."""
    verdicts: Counter[str] = Counter()
    criteria: defaultdict[str, Counter[str]] = defaultdict(Counter)
    by_goal: defaultdict[str, Counter[str]] = defaultdict(Counter)
    by_root: defaultdict[str, Counter[str]] = defaultdict(Counter)
    reasons: dict[str, defaultdict[tuple[str, ...], list[int]]] = {
        found: defaultdict(list) for found in VERDICTS
    }
    own_pull_request: list[tuple[CheckedSession, tuple[str, ...]]] = []
    delegated = 0

    for session in sessions:
        statuses, found, held_by, work = _standing(session.goal_check)
        verdicts[found] += 1
        by_goal[session.goal_check["goal_id"]][found] += 1
        by_root[session.agent_root or "(none)"][found] += 1
        reasons[found][held_by].append(session.id)
        for key, status in statuses.items():
            criteria[key][status] += 1
        delegated += work == "delegated"
        if work == "own_pull_request":
            own_pull_request.append((session, held_by))

    return {
        "checked_sessions": verdicts.total(),
        "delegated_sessions": delegated,
        "verdicts": _split(verdicts, VERDICTS),
        "criteria": {key: _split(criteria[key], CRITERION_STATUSES) for key in sorted(criteria)},
        "unmet_reasons": _reasons(reasons["unmet"]),
        "pending_reasons": _reasons(reasons["pending"]),
        "by_goal": _rows(by_goal),
        "by_agent_root": _rows(by_root),
        "unmet_on_own_pull_request": {
            "sessions": len(own_pull_request),
            "listed": [
                {
                    "session_id": s.id,
                    "title": s.title,
                    "status": s.status,
                    "unmet_criteria": [*keys],
                }
                for s, keys in reversed(own_pull_request[-_MAX_LISTED:])
            ],
        },
    }


def _standing(goal_check: Mapping[str, Any]) -> _Standing:
    statuses = _statuses(goal_check)
    found = verdict(statuses.values())
    holding = ("unmet",) if found == "unmet" else ("pending", "unknown")
    held_by = tuple(sorted(key for key, status in statuses.items() if status in holding))
    work = None
    if goal_check.get("delegated_session_ids"):
        work = "delegated"
    elif found == "unmet" and _PER_PULL_REQUEST.issuperset(held_by):
        work = "own_pull_request"
    return _Standing(statuses, found, held_by, work)


def _statuses(goal_check: Mapping[str, Any]) -> dict[str, str]:
    """Each key's status. A key that repeats has its worst, so a session counts once under it."""
    statuses: dict[str, str] = {}
    for criterion in goal_check["criteria"]:
        key, status = criterion["key"], criterion["status"]
        if key not in statuses or _SEVERITY[status] > _SEVERITY[statuses[key]]:
            statuses[key] = status
    return statuses


def _split(counts: Counter[str], keys: Iterable[str]) -> dict[str, int]:
    return {key: counts[key] for key in keys}


def _reasons(groups: Mapping[tuple[str, ...], list[int]]) -> list[dict[str, Any]]:
    return [
        {"criteria": [*keys], "sessions": len(ids), "sample_session_ids": ids[:_MAX_SAMPLES]}
        for keys, ids in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
    ]


def _rows(groups: Mapping[str, Counter[str]]) -> list[dict[str, Any]]:
    return [
        {"key": key, "sessions": counts.total(), **_split(counts, VERDICTS)}
        for key, counts in sorted(groups.items(), key=lambda group: (-group[1].total(), group[0]))
    ]
