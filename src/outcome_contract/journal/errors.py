"""The ways in which a journal turns a request down, or fails it."""

from __future__ import annotations

from pathlib import Path

from outcome_contract._text import show
from outcome_contract.errors import Failed, Refused, Uncertain
from outcome_contract.models import Problem


def thing(path: Path) -> str:
    """What a message calls a journal. Its folder is left out, because messages reach clients."""
    return f"the journal {path.name}"


class DuplicateOperation(Refused):
    """The operation already has an outcome in this journal, or twice in one batch."""

    status = 409

    def __init__(self, operation_id: str, problem: str) -> None:
        super().__init__(
            "duplicate-operation",
            f"the operation {show(operation_id)}",
            problem,
            "record each operation once, and give a retry an operation id of its own",
        )
        self.operation_id = operation_id


class ReadOnlyJournal(Refused):
    """The journal was started by another program, such as Zi, which takes no lock."""

    status = 409

    def __init__(self, path: Path) -> None:
        super().__init__(
            "read-only-journal",
            thing(path),
            "its header says that another program, such as Zi or a later release, writes it, "
            "and a second writer could fork its chain",
            "append to a journal of your own; a report can read both",
        )


class DamagedJournal(Refused):
    """The file breaks the journal contract. `line` is the first line that does."""

    status = 409

    def __init__(self, path: Path, problem: Problem) -> None:
        self.line = problem.line or 1
        where = f" at {problem.pointer}" if problem.pointer else ""
        super().__init__(
            "damaged-journal",
            thing(path),
            f"line {self.line} is damaged{where}: {problem.message}",
            "repair or restore the file, or use another journal; "
            "`outcomes validate FILE` lists every problem",
            problems=[problem],
        )


def unusable(path: Path, error: Exception, *, writing: bool) -> Failed:
    """The failure to report when the system will not read or write a journal."""
    cause = getattr(error, "strerror", None) or error
    if not writing:
        problem, fix = f"it cannot be read ({cause})", "check the file's path and permissions"
        return Failed("journal-unreadable", thing(path), problem, fix)
    return Failed(
        "journal-unwritable",
        thing(path),
        f"it cannot be written ({cause}), so nothing was recorded",
        "see that the disk has room and that you may write to the file and its folder",
    )


def maybe_written(path: Path, error: Exception, entry_id: str, position: int) -> Uncertain:
    """What to report when a failed append could not be taken back."""
    return Uncertain(
        "append-uncertain",
        thing(path),
        f"a write failed and could not be taken back ({error}), so it may have been recorded",
        receipt=entry_id,
        check=f"outcomes journal list JOURNAL --start {position}",
    )
