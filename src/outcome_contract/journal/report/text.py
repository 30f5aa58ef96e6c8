"""A report as text, in Zi's layout."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from outcome_contract import _json
from outcome_contract._text import plural, printable
from outcome_contract.journal.names import local_remark
from outcome_contract.journal.report.streaks import FAILING_FROM

_RECENT = (
    "{timestamp} {capability}/{operation} {result} {durationMs}ms "
    "operation={operationId} entry={id} session={sessionId}"
)
_FAILING = "{capability}/{operation}: failing since {failingSince}, {failuresInARow} times in a row"


def as_text(report: dict[str, Any]) -> str:
    """The text form of a report's JSON."""
    scope = report["scope"]
    lines = [
        "Operation outcomes",
        f"Scope: {scope['cwd'] or 'named journals'}",
        f"Generated: {report['generatedAt']}",
        *([f"Since: {report['since']}"] if "since" in report else []),
        *(f"{key.title()}: {report[key]}" for key in ("capability", "operation") if key in report),
        f"Sessions: {scope['sessionsWithOutcomes']} with outcomes / {scope['scanned']} scanned"
        f" / {scope['invalid']} invalid / {scope['omitted']} omitted",
        f"All operations: {_summary(report['overview'])}",
    ]
    sections = {
        "Capabilities": [
            f"{row['capability']}/{row['operation']}: {_summary(row)}"
            for row in report["capabilities"]
        ],
        "Daily trend": [
            f"{day['date']}: {_results(day)}, p95={_ms(day['p95DurationMs'])}"
            for day in report["dailyTrend"]
        ],
        f"Recent outcomes ({len(report['recent'])})": [
            f"{_RECENT.format_map(row)} evidence={_json.encode(row['evidence']).decode()}"
            for row in report["recent"]
        ],
    }
    if alarms := failing(report):
        sections["Failing"] = [_FAILING.format_map(row) for row in alarms]
    for title, rows in sections.items():
        lines += ["", title, *(f"  {row}" for row in rows or ["None"])]
    return "\n".join(map(printable, lines))


def failing(report: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The rows of the operations that keep failing, with the most failures in a row first."""
    rows = [row for row in report["capabilities"] if row["failuresInARow"] >= FAILING_FROM]
    return sorted(rows, key=lambda row: -row["failuresInARow"])


def notes(report: Mapping[str, Any]) -> list[str]:
    """What a reader should know about the journals behind the numbers."""
    return [
        *(f"{left['journal']} is {left['status']}: {left['reason']}" for left in report["leftOut"]),
        *(
            f"{copy['journal']} is a copy of {copy['of']}: "
            f"{plural(copy['records'], 'record')} in both, counted once"
            for copy in report.get("copies", ())
        ),
        *(local_remark(name) for name in report.get("local", ())),
    ]


def percent(rate: float | None) -> str:
    """A rate with one decimal. Halves round up, as JavaScript's `toFixed` rounds them."""
    if rate is None:
        return "n/a"
    return f"{Decimal(rate * 100).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"


def _summary(row: dict[str, Any]) -> str:
    return (
        f"total={row['total']}, {_results(row)}, success={percent(row['successRate'])}, "
        f"p50={_ms(row['p50DurationMs'])}, p95={_ms(row['p95DurationMs'])}"
    )


def _results(row: dict[str, Any]) -> str:
    return f"succeeded={row['succeeded']}, failed={row['failed']}, cancelled={row['cancelled']}"


def _ms(duration: int | None) -> str:
    return "n/a" if duration is None else f"{duration}ms"
