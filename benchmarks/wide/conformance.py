"""The runners of the conformance suite."""

import json
from functools import partial
from itertools import cycle, islice

from benchmarks.conformance import ADAPTER
from benchmarks.measure import HERE
from benchmarks.wide.feature import Feature, Input
from outcome_contract.conformance import load_cases, run_validator

EXAMPLES = HERE.parent / "examples/conformance"


def _producer(given, _):
    """The conforming example with many dry runs, on HTTP and MCP: a CLI is all start-up."""
    text = (EXAMPLES / "conforming.json").read_text().replace("${HERE}", EXAMPLES.as_posix())
    plan = json.loads(text)
    del plan["cli"], plan["reset"]
    dry_run = next(case for case in plan["cases"] if case["state"] == "planned")
    return json.dumps(plan | {"cases": [dry_run | {"id": str(n)} for n in range(given.size)]})


def _runner(given):
    cases = cycle(case for case in load_cases() if case.is_text and case.size < 2**16)
    return partial(run_validator, ADAPTER, list(islice(cases, given.size)), level="problems")


FEATURES = [
    Feature("conformance run", Input("cases", "cases", 5, 100, lambda *_: ""), Python=_runner),
    Feature(
        "conformance check",
        Input("cases.json", "cases", 2, 20, _producer),
        CLI=lambda g: ["conformance", "check", g.path],
    ),
]
