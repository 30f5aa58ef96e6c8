"""From a choice of journals to the report's JSON, under Zi's keys and in their order."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, get_args

from outcome_contract._json.values import to_json_value
from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.journal.records import Result, format_time
from outcome_contract.journal.report import choosing
from outcome_contract.journal.report.reading import Reading, read
from outcome_contract.journal.report.tally import Group, in_utc, newest_of
from outcome_contract.journal.report.text import as_text


class Report:
    """A finished report, in each of its forms."""

    data: dict[str, Any]
    """The report's JSON."""

    def __init__(
        self, head: dict[str, str], cwd: str, readings: list[Reading], recent: int
    ) -> None:
        operations: dict[tuple[str, str], Group] = defaultdict(Group)
        self._days: dict[str, Group] = defaultdict(Group)
        self._overall = Group()
        for reading in readings:
            for (day, capability, operation, result), durations in reading.tally.durations.items():
                for group in (self._overall, operations[capability, operation], self._days[day]):
                    group.add(result, durations)
        left_out = sorted(left for reading in readings for left in reading.left_out)
        statuses = Counter(left.status for left in left_out)
        ranked = sorted(operations.items(), key=lambda item: (-item[1].total, item[0]))
        newest = newest_of((each for reading in readings for each in reading.tally.recent), recent)
        self.data = {
            **head,
            "scope": {
                "cwd": cwd,
                "scanned": sum(reading.scanned for reading in readings),
                "sessionsWithOutcomes": sum(reading.with_outcomes for reading in readings),
                "invalid": statuses["invalid"],
                "omitted": statuses["omitted"],
            },
            "overview": _summary(self._overall),
            "capabilities": [
                {"capability": capability, "operation": operation, **_summary(group)}
                for (capability, operation), group in ranked
            ],
            "dailyTrend": [
                {"date": day, **_results(group), "p95DurationMs": group.percentile(95)}
                for day, group in sorted(self._days.items())
            ],
            "recent": [
                {"sessionId": each.session_id, **to_json_value(each.outcome)} for each in newest
            ],
            "leftOut": [left._asdict() for left in left_out],
        }

    def text(self) -> str:
        """Zi's text layout, safe to print in a terminal."""
        return as_text(self.data)

    def html(self) -> str:
        """One self-contained page with charts. It holds no evidence and no script."""
        from outcome_contract.journal.report.html import as_html

        return as_html(self.data, self._overall, self._days)


def report(
    journals: Sequence[choosing.Named] | choosing.Named = (),
    *,
    since: str | None = None,
    days: int | None = None,
    sessions: int | None = None,
    recent: int = 100,
    cwd: str | None = None,
    agent_dir: str | None = None,
    takes_paths: bool = True,
    parallel: bool = False,
) -> Report:
    """Report on `journals` (names, files and folders), or else on all of the data folder's.

    The options are those of `outcomes report`, except that Zi's journals are looked for only if
    `cwd` is given. Without `takes_paths`, nothing outside the data folder can be reached.
    `parallel` lets a large report use a process for each core.
    """
    _check_options(since=since, days=days, sessions=sessions, recent=recent)
    now = datetime.now(UTC)
    head = {"generatedAt": format_time(now)}
    if since:
        head["since"] = in_utc(since)
    elif days:
        head["since"] = format_time(now - timedelta(days))
    project = os.path.abspath(cwd) if cwd else None  # noqa: PTH100 (Zi keeps links unresolved.)
    if journals:
        found = choosing.given(journals, takes_paths=takes_paths, project=project)
    else:
        found = choosing.in_data_folder() + (choosing.of_zi(project, agent_dir) if project else [])
    chosen = choosing.newest(found, sessions)
    readings = read(chosen, head.get("since"), recent, parallel=parallel)
    return Report(head, project or str(Path.cwd()), readings, recent)


def _check_options(**options: object) -> None:
    given = {name: value for name, value in options.items() if value is not None}
    if problems := shape_problems(given, "report-input"):
        name, problem = problems[0].pointer[1:], problems[0].message
        raise Refused("invalid-input", name, problem, "correct it", problems=problems)
    if {"since", "days"} <= given.keys():
        problem = "both say where the report starts"
        raise Refused("invalid-input", "since and days", problem, "give only one of them")


def _results(group: Group) -> dict[str, int]:
    return {result: group.results[result] for result in get_args(Result)}


def _summary(group: Group) -> dict[str, float | None]:
    return {
        "total": group.total,
        **_results(group),
        "successRate": group.results["succeeded"] / group.total if group.total else None,
        "p50DurationMs": group.percentile(50),
        "p95DurationMs": group.percentile(95),
    }
