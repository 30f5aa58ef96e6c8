"""A report as text, in Zi's layout."""

from __future__ import annotations

from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from outcome_contract import _json
from outcome_contract._text import printable

_RECENT = (
    "{timestamp} {capability}/{operation} {result} {durationMs}ms "
    "operation={operationId} entry={id} session={sessionId}"
)


def as_text(report: dict[str, Any]) -> str:
    """The text form of a report's JSON."""
    scope = report["scope"]
    lines = [
        "Operation outcomes",
        f"Scope: {scope['cwd']}",
        f"Generated: {report['generatedAt']}",
        *([f"Since: {report['since']}"] if "since" in report else []),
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
    for title, rows in sections.items():
        lines += ["", title, *(f"  {row}" for row in rows or ["None"])]
    return "\n".join(map(printable, lines))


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
