"""A report as one self-contained page. This module does the arithmetic of its charts."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import Any, TypeAlias
from urllib.parse import urlencode

from outcome_contract._text import plural, printable
from outcome_contract.errors import needs_extra
from outcome_contract.journal.report.groups import Group
from outcome_contract.journal.report.streaks import FAILING_FROM
from outcome_contract.journal.report.text import failing, percent
from outcome_contract.journal.times import in_utc

Days: TypeAlias = Mapping[str, Mapping[str, int]]
"""For each date, the number of outcomes with each result."""

_MOST_COLUMNS = 92
_UNITS = {"d": 86_400_000, "h": 3_600_000, "min": 60_000, "s": 1000, "ms": 1}
# Round durations that are about evenly spaced on a logarithmic scale.
_STEPS = {
    "ms": (1, 2, 5, 10, 20, 50, 100, 200, 500),
    "s": (1, 2, 5, 10, 30),
    "min": (1, 2, 5, 10, 30),
    "h": (1, 2, 6, 12),
    "d": (1,),
}
_EDGES = [step * _UNITS[unit] for unit, steps in _STEPS.items() for step in steps]


@dataclass(frozen=True)
class _Period:
    first: date
    last: date
    group: Group

    @property
    def p95(self) -> int | None:
        return self.group.percentile(95)


@dataclass(frozen=True)
class _Bin:
    above: int | None
    up_to: int | None
    count: int


def as_html(
    report: Mapping[str, Any],
    overall: Group,
    days: Mapping[str, Group],
    trends: Mapping[tuple[str, str], Days],
    *,
    home: str | None,
    query: Mapping[str, Any],
) -> str:
    """The page for a report's JSON, with charts of the groups that it was made from."""
    with needs_extra("journal"):
        import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        count="{:,}".format,
        duration=_duration,
        age=lambda time: _age(time, report["generatedAt"]),
        percent=percent,
        printable=printable,
        round_up=_round_up,
        round_up_duration=_round_up_duration,
        share=lambda part, whole: f"{100 * part / (whole or 1):.2f}%",
        on_log_scale=lambda part, whole: f"{100 * math.log1p(part) / math.log1p(whole or 1):.2f}%",
        when=lambda timestamp: in_utc(timestamp)[:19].replace("T", " "),
    )
    template = environment.get_template("page.html")
    periods, alarms = _periods(days), failing(report)
    others = (row for row in report["capabilities"] if row["failuresInARow"] < FAILING_FROM)
    worst_first = [*alarms, *sorted(others, key=lambda row: row["successRate"])]
    return template.render(
        report,
        periods=periods,
        bins=_bins(overall),
        alarms=alarms,
        worst_first=worst_first,
        strip=lambda row: _strip(trends[row["capability"], row["operation"]], periods),
        home=home,
        link=lambda **changes: _link({**query, **changes}),
    )


def _link(query: Mapping[str, Any]) -> str:
    given = {key: value for key, value in query.items() if value is not None}
    return "?" + urlencode(given, doseq=True)


def _strip(days: Days, periods: list[_Period]) -> dict[str, str]:
    """For each result, an SVG path of its share of each period, in columns 10 wide and 100 high."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for day, results in days.items():
        counts[_column(day, periods)].update(results)
    paths = dict.fromkeys(("failed", "cancelled", "succeeded"), "")
    for column, results in counts.items():
        # One failure among thousands of outcomes must still show.
        shares = {result: max(results[result] / results.total(), 0.06) for result in +results}
        floor = 100.0
        for result in filter(shares.__contains__, paths):
            height = 100 * shares[result] / sum(shares.values())
            paths[result] += f"M{column * 10 + 1} {floor:.0f}h8V{floor - height:z.0f}h-8z"
            floor -= height
    return paths


def _column(day: str, periods: list[_Period]) -> int:
    first = periods[0]
    return (date.fromisoformat(day) - first.first).days // ((first.last - first.first).days + 1)


def _periods(days: Mapping[str, Group]) -> list[_Period]:
    """Equal stretches of the calendar, quiet ones too: single days, or else whole weeks."""
    if not days:
        return []
    first, last = date.fromisoformat(min(days)), date.fromisoformat(max(days))
    span = (last - first).days + 1
    length = 1 if span <= _MOST_COLUMNS else 7 * math.ceil(span / 7 / _MOST_COLUMNS)
    periods = [
        _Period(first + timedelta(start), first + timedelta(min(start + length, span) - 1), Group())
        for start in range(0, span, length)
    ]
    for day, group in days.items():
        periods[_column(day, periods)].group.absorb(group)
    return periods


def _bins(group: Group) -> list[_Bin]:
    """A histogram of durations, without the empty bins at either end."""
    edges = [None, *_EDGES, None]
    below = [0, *map(group.at_most, _EDGES), group.total]
    return [
        _Bin(above, up_to, after - before)
        for (above, up_to), (before, after) in zip(pairwise(edges), pairwise(below), strict=True)
        if after > 0 and before < group.total
    ]


def _duration(milliseconds: int | None) -> str:
    if milliseconds is None:
        return "n/a"
    unit = _unit_of(milliseconds)
    return f"{milliseconds / _UNITS[unit]:,.1f}".removesuffix(".0") + f"\N{NO-BREAK SPACE}{unit}"


def _age(time: str, now: str) -> str:
    """How long ago `time` was, in the largest whole unit."""
    seconds = (datetime.fromisoformat(now) - datetime.fromisoformat(time)).total_seconds()
    for unit, size in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return f"{plural(int(seconds // size), unit)} ago"
    return "just now" if seconds > -60 else "in the future"


def _unit_of(milliseconds: int) -> str:
    return next(unit for unit, size in _UNITS.items() if size <= max(milliseconds, 1))


def _round_up(most: int) -> int:
    """The top of an axis: a round number that is at least `most`, and whose half is whole."""
    scale: int = 10 ** (len(str(most)) - 1)
    tops = (tenths * scale // 10 for tenths in (10, 12, 16, 20, 30, 40, 50, 60, 80, 100))
    return next(top for top in tops if top >= most and top % 2 == 0)


def _round_up_duration(most: int) -> int:
    size = _UNITS[_unit_of(most)]
    return _round_up(math.ceil(most / size)) * size
