"""A report as one self-contained page. This module does the arithmetic of its charts."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from outcome_contract._text import printable
from outcome_contract.errors import needs_extra
from outcome_contract.journal.report.tally import Group, in_utc
from outcome_contract.journal.report.text import percent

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


def as_html(report: Mapping[str, Any], overall: Group, days: Mapping[str, Group]) -> str:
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
        percent=percent,
        printable=printable,
        round_up=_round_up,
        round_up_duration=_round_up_duration,
        share=lambda part, whole: f"{100 * part / (whole or 1):.2f}%",
        on_log_scale=lambda part, whole: f"{100 * math.log1p(part) / math.log1p(whole or 1):.2f}%",
        when=lambda timestamp: in_utc(timestamp)[:19].replace("T", " "),
    )
    template = environment.get_template("page.html")
    return template.render(report, periods=_periods(days), bins=_bins(overall))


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
        periods[(date.fromisoformat(day) - first).days // length].group.absorb(group)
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
