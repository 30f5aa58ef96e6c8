"""What is measured: each feature, its input, and how each interface is asked for it.

From a `Given`, `Python` makes the function to time, `CLI` the arguments, `HTTP` a path and a body,
and `MCP` a tool and its arguments. A body that must differ each time is a function. `Page` is a
path, and `TypeScript` an expression of `text` that must be true.
"""

import uuid
from functools import partial
from itertools import cycle, islice

from benchmarks.conformance import ADAPTER
from benchmarks.wide import inputs
from outcome_contract import dumps, parse, parse_json, validate, validate_file, validate_json
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.sessions import transcript_page, upsert_session
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.analyses.views import analysis_view, goal_checks_view, ledger_view, stats_view
from outcome_contract.conformance import load_cases, run_validator
from outcome_contract.journal import Journal
from outcome_contract.journal.report import report
from outcome_contract.pydantic import Segment
from tests.support.journals import draft, flags

API = "/api/v1"


class Feature:
    """`exit` is the command's exit code."""

    def __init__(self, name, input, *, exit=0, **calls):
        self.name, self.input, self.exit, self.calls = name, input, exit, calls


def _checking(name, input, function, argument, **more):
    """`argument` is the one that HTTP and MCP take the input in."""

    def arguments(given):
        return {argument: given.text if argument == "text" else given.value}

    return Feature(
        name,
        input,
        Python=function,
        CLI=lambda g: ["validate", g.path],
        HTTP=lambda g: (f"{API}/validate", arguments(g)),
        MCP=lambda g: ("validate_document", arguments(g)),
        **more,
    )


def _as_json(given):
    return partial(validate_json, given.path.read_bytes())


def _as_file(given):
    return partial(validate_file, given.path)


def _format(name):
    options = ["--format", name, "--max-problems", 10**6]
    return Feature(
        f"format {name}", inputs.BAD_LINES, exit=3, CLI=lambda g: ["validate", g.path, *options]
    )


def _view(name, view, page):
    return Feature(
        f"view {name}",
        inputs.STORE,
        Python=lambda g: partial(view, g.store(), Filters()),
        CLI=lambda g: ["analysis", name.replace("_", "-")],
        HTTP=lambda g: (f"{API}/views/{name}", None),
        MCP=lambda g: ("get_outcome_analysis", {"view": name}),
        Page=page,
    )


def _appender(given):
    journal = Journal(given.path)
    return lambda: journal.append(**draft(uuid.uuid4()))


def _outcome():
    fields = {"capability": "ci", "operation": "test", "result": "failed", "durationMs": 1}
    return {"journal": "work", "operationId": str(uuid.uuid4()), **fields}


def _new_session(given):
    session = given.value
    return lambda: session | {"slug": f"s-{uuid.uuid4()}"}


def _adder(given):
    store, session = given.store(), _new_session(given)
    return lambda: upsert_session(store, session())


def _first_import(given):
    for path in given.path.rglob("*.jsonl"):
        old, new = path.stem, str(uuid.uuid4())
        path.with_stem(new).write_text(path.read_text().replace(old, new))
        path.unlink()
    return ["sessions", "import", given.path]


def _runner(given):
    cases = cycle(case for case in load_cases() if case.is_text and case.size < 2**16)
    return partial(run_validator, ADAPTER, list(islice(cases, given.size)), level="problems")


VALID, INVALID = "validateJson(text).ok", "!validateJson(text).ok"

FEATURES = [
    _checking("validate a tree", inputs.TREE, _as_json, "document", TypeScript=VALID),
    _checking("invalid tree", inputs.BAD_TREE, _as_json, "document", exit=3, TypeScript=INVALID),
    _checking("validate lines", inputs.LINES, _as_file, "text"),
    _checking("invalid lines", inputs.BAD_LINES, _as_file, "text", exit=3),
    Feature("validate a journal", inputs.JOURNAL, Python=_as_json, TypeScript=VALID),
    Feature("validate outcome/1", inputs.ACTION, Python=_as_json, TypeScript=VALID),
    Feature("validate a value", inputs.TREE, Python=lambda g: partial(validate, g.value)),
    Feature("evidence", inputs.EVIDENCE, Python=lambda g: partial(_as_file(g), zi_evidence=True)),
    Feature("pydantic", inputs.TREE, Python=lambda g: partial(Segment.model_validate, g.value)),
    Feature("parse a value", inputs.ACTION, Python=lambda g: partial(parse, g.value)),
    *(
        feature
        for name, input in (("a tree", inputs.TREE), ("a journal", inputs.JOURNAL))
        for feature in (
            Feature(
                f"parse {name}",
                input,
                Python=lambda g: partial(parse_json, g.path.read_bytes()),
                TypeScript="parseJson(text)",
            ),
            Feature(f"dumps {name}", input, Python=lambda g: partial(dumps, parse_json(g.text))),
        )
    ),
    *map(_format, ["text", "json", "github", "sarif", "junit"]),
    Feature(
        "journal history",
        inputs.JOURNAL,
        Python=lambda g: partial(Journal(g.path).page, max(g.size - 100, 0)),
        CLI=lambda g: ["journal", "list", "work", "--start", max(g.size - 100, 0)],
        HTTP=lambda g: (f"{API}/journals/work/outcomes?start={max(g.size - 100, 0)}", None),
        MCP=lambda g: (
            "get_operation_outcomes",
            {"journal": "work", "start": max(g.size - 100, 0)},
        ),
    ),
    Feature(
        "report",
        inputs.JOURNAL,
        Python=lambda g: partial(report, [g.path]),
        CLI=lambda g: ["report", "work"],
        HTTP=lambda g: (f"{API}/report?journals=work", None),
        MCP=lambda g: ("get_operation_report", {"journals": ["work"]}),
    ),
    Feature("report as HTML", inputs.JOURNAL, CLI=lambda g: ["report", "work", "--format=html"]),
    Feature(
        "journal append",
        inputs.JOURNAL,
        Python=_appender,
        CLI=lambda g: ["journal", "append", "work", *flags(uuid.uuid4())],
        HTTP=lambda g: (f"{API}/journals/work/outcomes", _outcome),
        MCP=lambda g: ("append_operation_outcome", _outcome),
    ),
    Feature(
        "add a session",
        inputs.SESSION,
        Python=_adder,
        CLI=lambda g: ["sessions", "add", g.path],
        HTTP=lambda g: (f"{API}/sessions", _new_session(g)),
    ),
    Feature(
        "transcript page",
        inputs.SESSION,
        Python=lambda g: partial(transcript_page, g.store(), "talk"),
        MCP=lambda g: ("get_session_transcript", {"session_id": "talk"}),
    ),
    Feature("analyzer prompt", inputs.SESSION, CLI=lambda g: ["analysis", "prompt", "talk"]),
    Feature(
        "save",
        inputs.ANALYSIS,
        Python=lambda g: partial(save_analysis, g.store(), g.value),
        CLI=lambda g: ["analysis", "save", g.path],
        HTTP=lambda g: (f"{API}/outcome_analyses", g.value),
        MCP=lambda g: ("save_outcome_analysis", g.value),
    ),
    Feature(
        "view analysis",
        inputs.ANALYSIS,
        Python=lambda g: partial(analysis_view, g.store(), "drawn"),
        CLI=lambda g: ["analysis", "show", "drawn"],
        HTTP=lambda g: (f"{API}/views/analysis?session_id=drawn", None),
        MCP=lambda g: ("get_outcome_analysis", {"session_id": "drawn"}),
    ),
    Feature(
        "flamegraph", inputs.ANALYSIS, CLI=lambda g: ["flamegraph", g.path], Page="/outcomes/drawn"
    ),
    Feature("flamegraph as HTML", inputs.ANALYSIS, CLI=lambda g: ["flamegraph", g.path, "-o", "-"]),
    _view("ledger", ledger_view, "/outcomes"),
    _view("stats", stats_view, "/outcomes/stats"),
    _view("goal_checks", goal_checks_view, "/outcomes/goal_checks"),
    Feature("import transcripts", inputs.TRANSCRIPTS, CLI=_first_import),
    Feature("conformance run", inputs.CASES, Python=_runner),
    Feature("conformance check", inputs.PRODUCER, CLI=lambda g: ["conformance", "check", g.path]),
]
