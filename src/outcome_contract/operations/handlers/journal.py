"""Appending to a journal, paging through it, and moving it into the database."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from outcome_contract._json.values import to_json_value
from outcome_contract._text import plural, show
from outcome_contract.actions import outcome, receipt
from outcome_contract.checking import Checker
from outcome_contract.journal import Journal, Page, database, names
from outcome_contract.journal.moving import move_in
from outcome_contract.journal.storage import LOCK_WAIT_SECONDS
from outcome_contract.journal.times import now
from outcome_contract.models import ActionOutcome, Postcondition, Target
from outcome_contract.operations.operation import Caller, Json

# A server answers before its client gives up.
_SERVER_WAIT_SECONDS = 20.0


def open_journal(journal: str, caller: Caller, *, must_exist: bool) -> Journal:
    """The journal that a caller names. Only the command line may name one by its path."""
    path = names.locate(journal, takes_paths=caller.takes_paths).absolute()
    url = None if names.is_path(journal) else database.url()
    wait = _SERVER_WAIT_SECONDS if caller.surface != "cli" else LOCK_WAIT_SECONDS
    opened = _journal_at(path, url, caller.checker, wait)
    if must_exist and not names.exists(path) and (url is None or opened.id is None):
        raise names.unknown(journal)
    return opened


@lru_cache(maxsize=32)
def _journal_at(path: Path, url: str | None, checker: Checker[Any] | None, wait: float) -> Journal:
    """Kept, so that a server does not look for a journal's end again for each request."""
    if url:
        return Journal.named(path.stem, checker, lock_wait=wait)
    return Journal(path, checker, lock_wait=wait)


def append(arguments: Json, caller: Caller) -> ActionOutcome:
    """Record one outcome, creating the journal if need be."""
    journal = open_journal(arguments["journal"], caller, must_exist=False)
    record = journal.append(
        operation_id=arguments["operationId"],
        capability=arguments["capability"],
        operation=arguments["operation"],
        result=arguments["result"],
        duration_ms=arguments["durationMs"],
        evidence=arguments.get("evidence"),
    )
    how = "synced to disk" if journal.path else "committed to the database"
    local = journal.is_local
    return outcome(
        action="journal.append",
        state="done",
        summary=f"Recorded {show(record.operation_id)} as {record.result}."
        + (f" The journal {names.local_remark(journal.name)}." if local else ""),
        target=Target(kind="journal", id=arguments["journal"]),
        postcondition=Postcondition(checked=True, holds=True, how=f"the record is {how}"),
        receipt=receipt(record.id, by="outcomes", at=record.timestamp),
        extra={"outcome": record, **({"local": True} if local else {})},
    )


def history(arguments: Json, caller: Caller) -> Page | Json:
    """One page of outcomes."""
    journal = open_journal(arguments["journal"], caller, must_exist=True)
    page = journal.page(arguments["start"], arguments["limit"])
    return {**to_json_value(page), "local": True} if journal.is_local else page


def import_journal(arguments: Json, caller: Caller) -> ActionOutcome:
    """Move a journal's file into the database."""
    moved = move_in(arguments["journal"], arguments.get("as"))
    stored = Journal.named(moved.name)
    total = stored.page(limit=1).total
    return outcome(
        action="journal.import",
        state="done",
        summary=f"Imported {plural(moved.outcomes, 'outcome')} as {show(moved.name)}. "
        f"The file is kept as {moved.file}.",
        target=Target(kind="journal", id=moved.name),
        postcondition=Postcondition(
            checked=True, holds=total >= moved.outcomes, how="the database has as many outcomes"
        ),
        receipt=receipt(stored.id or moved.name, by="outcomes", at=now()),
        extra={"journal": moved.name, "outcomes": moved.outcomes, "file": str(moved.file)},
    )
