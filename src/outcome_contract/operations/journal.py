"""Appending to a journal, paging through it, and reporting on many."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from outcome_contract.operations.declaration import Caller, Command, Json, Operation, Route, Tool

if TYPE_CHECKING:
    from outcome_contract.journal import Journal, Page
    from outcome_contract.models import ActionOutcome


def open_journal(journal: str, caller: Caller, *, must_exist: bool) -> Journal:
    """The journal that a caller names. Only the command line may name one by its path."""
    from outcome_contract.journal import names

    locate = names.locate_existing if must_exist else names.locate
    return _journal_at(locate(journal, takes_paths=caller.takes_paths).absolute())


@lru_cache(maxsize=32)
def _journal_at(path: Path) -> Journal:
    """Kept, so that a server does not open a journal's index again for each request."""
    from outcome_contract.journal import Journal

    return Journal(path)


def _append(arguments: Json, caller: Caller) -> ActionOutcome:
    from outcome_contract._text import show
    from outcome_contract.actions import outcome, receipt
    from outcome_contract.models import Postcondition, Target

    record = open_journal(arguments["journal"], caller, must_exist=False).append(
        operation_id=arguments["operationId"],
        capability=arguments["capability"],
        operation=arguments["operation"],
        result=arguments["result"],
        duration_ms=arguments["durationMs"],
        evidence=arguments.get("evidence"),
    )
    return outcome(
        action=APPEND.name,
        state="done",
        summary=f"Recorded {show(record.operation_id)} as {record.result}.",
        target=Target(kind="journal", id=arguments["journal"]),
        postcondition=Postcondition(checked=True, holds=True, how="the record is synced to disk"),
        receipt=receipt(record.id, by="outcomes", at=record.timestamp),
        extra={"outcome": record},
    )


def _history(arguments: Json, caller: Caller) -> Page:
    journal = open_journal(arguments["journal"], caller, must_exist=True)
    return journal.page(arguments["start"], arguments["limit"])


def _report(arguments: Json, caller: Caller) -> Json:
    from outcome_contract.journal.report import report

    return report(**arguments, takes_paths=caller.takes_paths).data


APPEND = Operation(
    name="journal.append",
    summary="Record how one operation ended.",
    description="The record is on disk before the answer comes. The first append creates the "
    "journal. A second outcome with the same operation id is refused, even if it is identical.",
    input="append-input",
    output="append-output",
    effect="private",
    handler=_append,
    commands=[Command("journal append", positional=["journal"])],
    routes=[Route("POST", "journals/{journal}/outcomes", creates=True)],
    tool=Tool("append_operation_outcome", groups=["journal"]),
)

HISTORY = Operation(
    name="journal.list",
    summary="List a journal's outcomes, oldest first.",
    description="The answer is one page. Pass its nextStart as start until it is null.",
    input="history-input",
    output="history-output",
    effect="read",
    handler=_history,
    commands=[Command("journal list", positional=["journal"])],
    routes=[Route("GET", "journals/{journal}/outcomes")],
    tool=Tool("get_operation_outcomes", groups=["journal"]),
)

REPORT = Operation(
    name="report",
    summary="Report on results and durations across journals.",
    description="It gives totals, success rates and percentiles, overall, for each kind of "
    "operation and for each day, and lists the newest outcomes.",
    input="report-input",
    output="report-output",
    effect="read",
    handler=_report,
    commands=[Command("report", positional=["journals"])],
    routes=[Route("GET", "report")],
    tool=Tool("get_operation_report", groups=["journal"]),
)

OPERATIONS = [APPEND, HISTORY, REPORT]
