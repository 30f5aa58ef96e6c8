"""The runners of the conformance suite."""

from functools import partial
from itertools import cycle, islice

from benchmarks.conformance import ADAPTER, producer_file
from benchmarks.wide.feature import Feature, Input
from outcome_contract.conformance import load_cases, run_validator


def _producer(given, _):
    producer_file(given.path.parent, given.size)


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
