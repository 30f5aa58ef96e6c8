"""The ways in which a journal turns a request down, or fails it."""

from __future__ import annotations

from outcome_contract._text import show
from outcome_contract.errors import Failed, Refused, Uncertain
from outcome_contract.models import Problem


def thing(name: str) -> str:
    """What a message calls a journal. `name` has no folder, because messages reach clients."""
    return f"the journal {name}"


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


def moved(name: str, retired: str) -> Refused:
    """The refusal to create a journal whose file an import has renamed to `retired`."""
    return Refused(
        "journal-moved",
        thing(name),
        "it was imported into a database, and a new file would split its history",
        f"set OUTCOMES_DATABASE_URL and give its name, or remove {retired} to start a new file",
        status=409,
    )


def compressed(name: str) -> Refused:
    return Refused(
        "compressed-journal",
        thing(name),
        "its name is that of a compressed file, which only `report`, `export` and `validate` read",
        "decompress it, or use a name that ends in .jsonl",
    )


def already_recorded(name: str, operation_id: str) -> DuplicateOperation:
    return DuplicateOperation(operation_id, f"it already has an outcome in {thing(name)}")


class JournalReplaced(Refused):
    """The journal no longer begins with what a reader has had from it."""

    status = 409

    def __init__(self, name: str) -> None:
        super().__init__(
            "journal-replaced",
            thing(name),
            "it is another journal now: the one that was being read was removed, replaced or "
            "cut short",
            "read it again from the start",
        )


class ReadOnlyJournal(Refused):
    """The journal was started by another program, such as Zi, which takes no lock."""

    status = 409

    def __init__(self, name: str) -> None:
        super().__init__(
            "read-only-journal",
            thing(name),
            "its header says that another program, such as Zi or a later release, writes it, "
            "and a second writer could fork its chain",
            "append to a journal of your own; a report can read both",
        )


class DamagedJournal(Refused):
    """The file breaks the journal contract. `line` is the first line that does."""

    status = 409

    def __init__(self, name: str, problem: Problem) -> None:
        self.line = problem.line or 1
        where = f" at {problem.pointer}" if problem.pointer else ""
        super().__init__(
            "damaged-journal",
            thing(name),
            f"line {self.line} is damaged{where}: {problem.message}",
            "repair or restore the file, or use another journal; "
            "`outcomes validate FILE` lists every problem",
            problems=[problem],
        )


def unusable(name: str, error: Exception, *, writing: bool) -> Failed:
    """The failure to report when the system will not read or write a journal."""
    cause = getattr(error, "strerror", None) or error
    if not writing:
        problem, fix = f"it cannot be read ({cause})", "check the file's path and permissions"
        return Failed("journal-unreadable", thing(name), problem, fix)
    return Failed(
        "journal-unwritable",
        thing(name),
        f"it cannot be written ({cause}), so nothing was recorded",
        "see that the disk has room and that you may write to the file and its folder",
    )


def shrunk(name: str) -> Refused:
    problem, fix = "it shrank while it was being read", "try again once nothing is rewriting it"
    return Refused("file-changed", thing(name), problem, fix, status=409)


def busy(name: str, seconds: float) -> Failed:
    return Failed(
        "journal-busy",
        thing(name),
        f"another process has held its lock for {seconds:g} seconds",
        "resume or end that process, then try again",
        status=503,
    )


def maybe_written(name: str, cause: object, entry_id: str, position: int | None) -> Uncertain:
    """What to report when a failed append could be neither confirmed nor taken back."""
    return Uncertain(
        "append-uncertain",
        thing(name),
        f"a write failed and could not be taken back ({cause}), so it may have been recorded",
        receipt=entry_id,
        check=f"outcomes journal list JOURNAL --start {position or 0}",
    )
