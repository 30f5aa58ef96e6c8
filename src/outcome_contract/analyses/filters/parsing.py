"""Reading filters from what a caller typed, and the values that a form can offer."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from sqlalchemy import exists, select

from outcome_contract._text import did_you_mean, either, show
from outcome_contract.analyses.filters.conditions import BY_NAME, Filters
from outcome_contract.analyses.sessions.names import name_fault
from outcome_contract.errors import Refused
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, IN_LEDGER, analyses, sessions
from outcome_contract_generated import codes

RUNTIMES = ("claude_code", "codex", "pi", "zi")


class BadFilters(Refused):
    """Some filter values mean nothing. `fields` says, by filter, what is wrong with each."""

    def __init__(self, problems: list[Problem]) -> None:
        self.fields = {problem.pointer[1:]: problem.message for problem in problems}
        super().__init__(
            "invalid-filter",
            "the filter" + ("s " if len(problems) > 1 else " ") + ", ".join(self.fields),
            "a value cannot be understood, and ignoring it would widen the result",
            "correct it, or leave the filter out",
            problems=problems,
        )


class _Unclear(Exception):
    """Carries the code and the message of one value's problem."""


def parse_filters(store: Store, values: Mapping[str, Any]) -> Filters:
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
        analyzed=read("analyzed", lambda text: _choice(text, "yes", "no")),
        outcome=read("outcome", lambda text: _choice(text, "Success", "Failure")),
    )
    if problems:
        raise BadFilters(problems)
    return filters


def filter_choices(store: Store) -> dict[str, list[str]]:
    """The agent roots, runtimes and models that occur in the ledger, for a form to offer."""
    query = select(*(sessions.c[name] for name in BY_NAME)).where(IN_LEDGER).distinct()
    with store.read() as db:
        rows = db.execute(query).all()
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


def _choice(text: str, *choices: str) -> str | None:
    if text != "any" and text not in choices:
        raise _none_of(text, "any", *choices)
    return None if text == "any" else text


def _runtime(store: Store, text: str) -> str:
    if _name(text) in RUNTIMES:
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
