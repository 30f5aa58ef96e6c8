"""Journals in files and in PostgreSQL: history, appends, the report, moving them, and export."""

import uuid
from functools import cache, partial
from itertools import count

from benchmarks.measure import OUTCOMES, run
from benchmarks.telemetry import receiver
from benchmarks.wide.feature import API, Feature, Input, lines
from outcome_contract.journal import Journal
from outcome_contract.journal.report import report
from tests.support import documents
from tests.support.journals import draft, flags

_NUMBERS = count()


def _journal(given, rng):
    header, *entries = documents.journal(rng, given.size, messages=0)
    return lines([header | {"outcomeContract": 1}, *entries])


def _operations(given, rng):
    header, *entries = documents.journal(rng, given.size, messages=0)
    return lines([header, *(each | {"operation": f"step{n}"} for n, each in enumerate(entries))])


def _folder(given, rng):
    given.path.mkdir()
    for number in range(given.size):
        (given.path / f"{number}.jsonl").write_text(lines(documents.journal(rng, 5, messages=0)))


def _stored(given, rng):
    given.path.write_text(_journal(given, rng))
    run(OUTCOMES, "journal", "import", given.path, "--as=work", env=given.env)


JOURNAL = Input("journals/work.jsonl", "records", 10, 2000, _journal)
STORED = Input("work.jsonl", "records", 10, 2000, _stored, "postgres", postgres=True)
OPERATIONS = Input("operations.jsonl", "operations", 10, 500, _operations)
FOLDER = Input("many", "journals", 2, 100, _folder)


def _last_page(given):
    return max(given.size - 100, 0)


def _appender(_):
    journal = Journal.named("work")
    return lambda: journal.append(**draft(uuid.uuid4()))


def _outcome():
    fields = {"capability": "ci", "operation": "test", "result": "failed", "durationMs": 1}
    return {"journal": "work", "operationId": str(uuid.uuid4()), **fields}


def _named(where, input):
    """What can be done with the journal `work`, wherever it is."""
    yield Feature(
        f"journal history{where}",
        input,
        Python=lambda g: partial(Journal.named("work").page, _last_page(g)),
        CLI=lambda g: ["journal", "list", "work", "--start", _last_page(g)],
        HTTP=lambda g: (f"{API}/journals/work/outcomes?start={_last_page(g)}", None),
        MCP=lambda g: ("get_operation_outcomes", {"journal": "work", "start": _last_page(g)}),
    )
    yield Feature(
        f"report{where}",
        input,
        Python=lambda g: partial(report, ["work"]),
        CLI=lambda g: ["report", "work"],
        HTTP=lambda g: (f"{API}/report?journals=work", None),
        MCP=lambda g: ("get_operation_report", {"journals": ["work"]}),
        Page="/outcomes/report",
    )
    yield Feature(f"journal export{where}", input, CLI=lambda g: ["journal", "export", "work"])
    yield Feature(
        f"journal append{where}",
        input,
        Python=_appender,
        CLI=lambda g: ["journal", "append", "work", *flags(uuid.uuid4())],
        HTTP=lambda g: (f"{API}/journals/work/outcomes", _outcome),
        MCP=lambda g: ("append_operation_outcome", _outcome),
    )


def _report(name, input, format):
    return Feature(name, input, CLI=lambda g: ["report", g.path, f"--format={format}"])


endpoint = cache(receiver)

FEATURES = [
    *_named("", JOURNAL),
    _report("report as HTML", JOURNAL, "html"),
    _report("report on many operations", OPERATIONS, "html"),
    _report("report on many journals", FOLDER, "text"),
    Feature("export outcomes", JOURNAL, CLI=lambda g: ["export", "work", "--endpoint", endpoint()]),
    *_named(", PostgreSQL", STORED),
    Feature(
        "journal import, PostgreSQL",
        STORED,
        CLI=lambda g: ["journal", "import", g.path, f"--as=copy-{next(_NUMBERS)}"],
    ),
]
