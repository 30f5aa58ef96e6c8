"""From a choice of journals to the report's JSON, under Zi's keys and in their order."""

from __future__ import annotations

import os
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, get_args

from outcome_contract._json.values import to_json_value
from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.journal import sources
from outcome_contract.journal.records import Result
from outcome_contract.journal.report.groups import Group
from outcome_contract.journal.report.newest import Newest
from outcome_contract.journal.report.reading import Reading, read
from outcome_contract.journal.report.streaks import Streak
from outcome_contract.journal.report.tally import Wanted
from outcome_contract.journal.report.text import as_text
from outcome_contract.journal.times import format_time, in_utc

_RESULTS = get_args(Result)
# The JSON has this many days of each operation's trend, which keeps it small. The page has all.
_TREND_DAYS = 30


class _Operation:
    """All of the outcomes of one capability's operation."""

    def __init__(self) -> None:
        self.group = Group()
        self.streak = Streak()
        self.days: dict[str, dict[str, int]] = defaultdict(lambda: dict.fromkeys(_RESULTS, 0))

    def summary(self) -> dict[str, Any]:
        trend = [{"date": day, **self.days[day]} for day in sorted(self.days)[-_TREND_DAYS:]]
        return {**_summary(self.group), **self.streak.summary(), "trend": trend}


class Report:
    """A finished report, in each of its forms."""

    data: dict[str, Any]
    """The report's JSON."""

    def __init__(
        self, head: dict[str, str], cwd: str, readings: list[Reading], recent: int, local: list[str]
    ) -> None:
        self._operations: dict[tuple[str, str], _Operation] = defaultdict(_Operation)
        self._days: dict[str, Group] = defaultdict(Group)
        self._overall = Group()
        newest = Newest(recent)
        for reading in readings:
            self._absorb(reading)
            newest.absorb(reading.tally.newest)
        for kind, streak in (
            each for reading in readings for each in reading.tally.streaks.items()
        ):
            if kind in self._operations:
                self._operations[kind].streak.absorb(streak)
        left_out = sorted(left for reading in readings for left in reading.left_out)
        copies = sorted(copy for reading in readings for copy in reading.copies)
        statuses = Counter(left.status for left in left_out)
        ranked = sorted(self._operations.items(), key=lambda item: (-item[1].group.total, item[0]))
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
                {"capability": capability, "operation": operation, **each.summary()}
                for (capability, operation), each in ranked
            ],
            "dailyTrend": [
                {"date": day, **_results(group), "p95DurationMs": group.percentile(95)}
                for day, group in sorted(self._days.items())
            ],
            "recent": [
                {"sessionId": each.session_id, **to_json_value(each.outcome)}
                for each in newest.outcomes()
            ],
            "leftOut": [left._asdict() for left in left_out],
            **({"copies": [copy._asdict() for copy in copies]} if copies else {}),
            **({"local": local} if local else {}),
        }

    def text(self) -> str:
        """Zi's text layout, safe to print in a terminal."""
        return as_text(self.data)

    def html(self, *, home: str | None = None, query: Mapping[str, Any] = {}) -> str:
        """One self-contained page with charts. It holds no evidence and no script.

        A page that is served links to `home`, and to narrower reports than the one of `query`.
        """
        from outcome_contract.journal.report.html import as_html

        trends = {kind: each.days for kind, each in self._operations.items()}
        return as_html(self.data, self._overall, self._days, trends, home=home, query=query)

    def _absorb(self, reading: Reading) -> None:
        for (day, capability, operation, result), durations in reading.tally.durations.items():
            each = self._operations[capability, operation]
            each.days[day][result] += len(durations)
            for group in (self._overall, each.group, self._days[day]):
                group.add(result, durations)


def report(
    journals: Sequence[sources.Named] | sources.Named = (),
    *,
    since: str | None = None,
    days: int | None = None,
    capability: str | None = None,
    operation: str | None = None,
    sessions: int | None = None,
    recent: int = 100,
    cwd: str | None = None,
    agent_dir: str | None = None,
    takes_paths: bool = True,
    parallel: bool = False,
) -> Report:
    """Report on `journals` (names, files and folders), or else on every named journal.

    The options are those of `outcomes report`, except that Zi's journals are looked for only if
    `cwd` is given. Without `takes_paths`, only named journals can be reached.
    `parallel` lets a large report use a process for each core.
    """
    only = {"capability": capability, "operation": operation}
    _check_options(since=since, days=days, sessions=sessions, recent=recent, **only)
    now = datetime.now(UTC)
    head = {"generatedAt": format_time(now)}
    if since:
        head["since"] = in_utc(since)
    elif days:
        head["since"] = format_time(now - timedelta(days))
    head |= {key: name for key, name in only.items() if name}
    project = os.path.abspath(cwd) if cwd else None  # noqa: PTH100 (Zi keeps links unresolved.)
    chosen = sources.chosen(
        journals, takes_paths=takes_paths, project=project, agent_dir=agent_dir, most=sessions
    )
    wanted = Wanted(head.get("since", ""), capability, operation, recent)
    local = sorted(source.label for source in chosen if source.is_local)
    readings = read(chosen, wanted, parallel=parallel)
    # Named journals are the same from any folder, and a server's is none of its callers' business.
    by_path = any(not source.is_named for source in chosen) if chosen else bool(journals)
    return Report(head, project or (str(Path.cwd()) if by_path else ""), readings, recent, local)


def _check_options(**options: object) -> None:
    given = {name: value for name, value in options.items() if value is not None}
    if problems := shape_problems(given, "report-input"):
        name, problem = problems[0].pointer[1:], problems[0].message
        raise Refused("invalid-input", name, problem, "correct it", problems=problems)
    if {"since", "days"} <= given.keys():
        problem = "both say where the report starts"
        raise Refused("invalid-input", "since and days", problem, "give only one of them")


def _results(group: Group) -> dict[str, int]:
    return {result: group.results[result] for result in _RESULTS}


def _summary(group: Group) -> dict[str, float | None]:
    return {
        "total": group.total,
        **_results(group),
        "successRate": group.results["succeeded"] / group.total if group.total else None,
        "p50DurationMs": group.percentile(50),
        "p95DurationMs": group.percentile(95),
    }
