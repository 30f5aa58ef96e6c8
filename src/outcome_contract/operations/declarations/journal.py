"""Appending to a journal, paging through it, and reporting on many."""

from outcome_contract.operations.deferred import handlers
from outcome_contract.operations.operation import Command, Operation, Route, Tool

APPEND = Operation(
    name="journal.append",
    summary="Record how one operation ended.",
    description="The record is on disk before the answer comes. The first append creates the "
    "journal. A second outcome with the same operation id is refused, even if it is identical.",
    input="append-input",
    output="append-output",
    effect="private",
    handler=handlers.journal.append,
    commands=[Command("journal append", positional=["journal"], configured=True)],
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
    handler=handlers.journal.history,
    commands=[Command("journal list", positional=["journal"])],
    routes=[Route("GET", "journals/{journal}/outcomes")],
    tool=Tool("get_operation_outcomes", groups=["journal"], sized_by="limit"),
)

IMPORT = Operation(
    name="journal.import",
    summary="Move a journal's file into the shared database.",
    description="It is checked, and stored whole or not at all. A named journal's file is then "
    "renamed to NAME.jsonl.imported; a path's file is left alone. It is safe to run again.",
    input="journal-import-input",
    output="journal-import-output",
    effect="private",
    handler=handlers.journal.import_journal,
    commands=[Command("journal import", positional=["journal"])],
)

REPORT = Operation(
    name="report",
    summary="Report on results and durations across journals.",
    description="It gives totals, success rates and percentiles, overall, for each kind of "
    "operation and for each day. It says since when each operation has been failing, and lists "
    "the newest outcomes.",
    input="report-input",
    output="report-output",
    effect="read",
    handler=handlers.report.report,
    commands=[Command("report", positional=["journals"])],
    routes=[Route("GET", "report")],
    tool=Tool("get_operation_report", groups=["journal"], sized_by="recent"),
)

OPERATIONS = [APPEND, HISTORY, IMPORT, REPORT]
