"""Reading filters from what a caller typed, and the values that a form can offer."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from typing import Any

from sqlalchemy import exists, select

from outcome_contract._text import did_you_mean, either, show
from outcome_contract.analyses.filters.conditions import BY_NAME, UNATTRIBUTED, Between, Filters
from outcome_contract.analyses.sessions.goal_checks import CRITERION_STATUSES
from outcome_contract.analyses.sessions.names import name_fault
from outcome_contract.analyses.trees.backlog import catch_up
from outcome_contract.catalogue import schema
from outcome_contract.errors import Refused
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, IN_LEDGER, analyses, sessions
from outcome_contract_generated import codes

RUNTIMES = ("claude_code", "codex", "pi", "zi")
_CHOICES = {
    name: shape["enum"]
    for name, shape in schema("filters")["definitions"].items()
    if "enum" in shape
}
_NAMES_IN_USE = select(*sessions.c[BY_NAME]).where(IN_LEDGER).distinct()
_MAX_QUERY_LENGTH = 500
_MAX_CRITERIA = 100


class BadFilters(Refused):
    """Some filter values mean nothing. Each problem's pointer names its filter."""

    def __init__(self, problems: list[Problem]) -> None:
        names = ", ".join(problem.pointer[1:] for problem in problems)
        super().__init__(
            "invalid-filter",
            f"the filters {names}" if len(problems) > 1 else f"the filter {names}",
            "a value cannot be understood, and ignoring it would widen the result",
            "correct it, or leave the filter out",
            problems=problems,
        )


class _Unclear(Exception):
    """Carries the code and the message of one value's problem."""


def parse_filters(store: Store, values: Mapping[str, Any]) -> Filters:
    """`read_filters`, after indexing whatever they would otherwise fail to find."""
    filters = read_filters(store, values)
    if filters.terms():
        catch_up(store, "terms")
    if filters.costed:
        catch_up(store, "costs")
    return filters


def read_filters(store: Store, values: Mapping[str, Any]) -> Filters:
    """The filters among `values`, where an empty value is unset. Raises `BadFilters`."""
    problems = []

    def read(name: str, reader: Callable[[str], Any]) -> Any:
        try:
            return reader(str(values[name])) if values.get(name) not in (None, "") else None
        except _Unclear as unclear:
            code, message = unclear.args
            problems.append(Finding(code, f"/{name}", message).problem())
            return None

    start = read("from", _day)
    filters = Filters(
        start=start,
        end=read("to", lambda text: _day(text, earliest=start)),
        agent_root=read("agent_root", _name),
        agent_runtime=read("agent_runtime", lambda text: _runtime(store, text)),
        model=read("model", _name),
        q=read("q", _query),
        failed_segments=read("failed_segments", _between),
        tool=read("tool", _name),
        tool_model=read("tool_model", _name),
        tool_week=read("tool_week", _week),
        goal=read("goal", str),
        criterion=read("criterion", lambda text: _list(text, _criterion)),
        held_by=read("held_by", lambda text: _list(text, _name)),
        **{name: read(name, partial(_choice, choices)) for name, choices in _CHOICES.items()},
    )
    if problems:
        raise BadFilters(problems)
    return filters


def filter_choices(store: Store) -> dict[str, list[str]]:
    """The agent roots, runtimes and models that occur in the ledger, for a form to offer."""
    with store.read() as db:
        rows = db.execute(_NAMES_IN_USE).all()
    return {name: sorted({row[at] for row in rows} - {None}) for at, name in enumerate(BY_NAME)}


def _day(text: str, earliest: date | None = None) -> date:
    day = None
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            day = date.fromisoformat(text)
    if day is None:
        raise _Unclear(codes.SCHEMA_PATTERN, f"found {show(text)}; expected a date as YYYY-MM-DD")
    if earliest and day < earliest:
        raise _Unclear(
            codes.SCHEMA_RANGE, f"found {day}; expected the from date, {earliest}, or later"
        )
    return day


def _name(text: str) -> str:
    if fault := name_fault(text):
        raise _Unclear(codes.SCHEMA_PATTERN, fault)
    return text


def _week(text: str) -> date:
    day = _day(text)
    return day - timedelta(days=day.weekday())


def _query(text: str) -> str | None:
    if len(text) > _MAX_QUERY_LENGTH:
        message = f"found {len(text):,} characters; expected at most {_MAX_QUERY_LENGTH}"
        raise _Unclear(codes.SCHEMA_LENGTH, message)
    return " ".join(text.split()) or None


def _between(text: str) -> Between:
    if found := re.fullmatch(r"([0-9]{1,9})(-([0-9]{1,9})?)?", text):
        least = int(found[1])
        most = int(found[3]) if found[3] else None if found[2] else least
        if most is None or least <= most:
            return Between(least, most)
    expected = "a count or a range of them, such as 2, 3-5 or 11-"
    raise _Unclear(codes.SCHEMA_PATTERN, f"found {show(text)}; expected {expected}")


def _list(text: str, reader: Callable[[str], str]) -> str:
    """Items with commas between them, each once and in order."""
    found = sorted({reader(item.strip()) for item in text.split(",")})
    if len(found) > _MAX_CRITERIA or "" in found:
        expected = f"1 to {_MAX_CRITERIA} criteria, with a comma between them"
        raise _Unclear(codes.SCHEMA_PATTERN, f"found {show(text)}; expected {expected}")
    return ",".join(found)


def _criterion(text: str) -> str:
    key, colon, status = text.partition(":")
    if colon and status not in CRITERION_STATUSES:
        raise _none_of(status, *CRITERION_STATUSES)
    return _name(key) + colon + status


def _choice(choices: list[str], text: str) -> str | None:
    if text not in choices:
        raise _none_of(text, *choices)
    return None if text == "any" else text


def _runtime(store: Store, text: str) -> str:
    if _name(text) in (*RUNTIMES, UNATTRIBUTED):
        return text
    in_use = exists().where(CURRENT, analyses.c.agent_runtime == text) | exists().where(
        sessions.c.agent_runtime == text
    )
    with store.read() as db:
        if db.scalar(select(in_use)):
            return text
    raise _none_of(text, *sorted({*RUNTIMES, *filter_choices(store)["agent_runtime"]}))


def _none_of(text: str, *choices: str) -> _Unclear:
    expected = either([show(choice) for choice in choices]) + did_you_mean(text, choices)
    return _Unclear(codes.SCHEMA_ENUM, f"found {show(text)}; expected {expected}")
