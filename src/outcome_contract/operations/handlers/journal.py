"""Appending to a journal, and paging through it."""

from functools import lru_cache
from pathlib import Path

from outcome_contract._text import show
from outcome_contract.actions import outcome, receipt
from outcome_contract.journal import Journal, Page, names
from outcome_contract.models import ActionOutcome, Postcondition, Target
from outcome_contract.operations.operation import Caller, Json


def open_journal(journal: str, caller: Caller, *, must_exist: bool) -> Journal:
    """The journal that a caller names. Only the command line may name one by its path."""
    locate = names.locate_existing if must_exist else names.locate
    return _journal_at(locate(journal, takes_paths=caller.takes_paths).absolute())


@lru_cache(maxsize=32)
def _journal_at(path: Path) -> Journal:
    """Kept, so that a server does not open a journal's index again for each request."""
    return Journal(path)


def append(arguments: Json, caller: Caller) -> ActionOutcome:
    """Record one outcome, creating the journal if need be."""
    record = open_journal(arguments["journal"], caller, must_exist=False).append(
        operation_id=arguments["operationId"],
        capability=arguments["capability"],
        operation=arguments["operation"],
        result=arguments["result"],
        duration_ms=arguments["durationMs"],
        evidence=arguments.get("evidence"),
    )
    return outcome(
        action="journal.append",
        state="done",
        summary=f"Recorded {show(record.operation_id)} as {record.result}.",
        target=Target(kind="journal", id=arguments["journal"]),
        postcondition=Postcondition(checked=True, holds=True, how="the record is synced to disk"),
        receipt=receipt(record.id, by="outcomes", at=record.timestamp),
        extra={"outcome": record},
    )


def history(arguments: Json, caller: Caller) -> Page:
    """One page of outcomes."""
    journal = open_journal(arguments["journal"], caller, must_exist=True)
    return journal.page(arguments["start"], arguments["limit"])
