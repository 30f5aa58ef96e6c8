"""One case of the suite, for whoever fails it."""

import base64
from typing import Any

from outcome_contract import catalogue
from outcome_contract._text import did_you_mean, plural, printable, show
from outcome_contract.conformance.fixtures import Case, Expected, load_cases, suite_version
from outcome_contract.errors import Refused

_SHOWN_BYTES = 4000


def find_case(id: str) -> Case:
    cases = {case.id: case for case in load_cases()}
    if id not in cases:
        raise Refused(
            "no-such-case",
            show(id),
            f"suite {suite_version()} has no such case{did_you_mean(id, list(cases))}",
            "give an id as `outcomes conformance run` prints it: AREA/TOPIC/NAME",
        )
    return cases[id]


def case_as_json(case: Case) -> dict[str, Any]:
    """The case's line of the manifest, with the input itself in place of a file."""
    if case.is_text:
        return case.summary() | {"text": case.text()}
    return case.summary() | {"base64": base64.b64encode(case.data()).decode()}


def case_as_text(case: Case) -> str:
    data = case.data()
    text = data[:_SHOWN_BYTES].decode(errors="backslashreplace")
    lines = [
        f"Case:     {case.id}",
        f"Contract: {case.contract or 'none; it must be detected'}",
        f"Expected: {'valid' if case.ok else 'invalid'}",
        *map(_problem, case.problems),
        *(["Or else:", *map(_problem, case.or_problems)] if case.or_problems else []),
        f"Input:    {plural(len(data), 'byte')}",
        *(f"  {printable(line)}" for line in text.removesuffix("\n").split("\n")),
    ]
    if len(data) > _SHOWN_BYTES:
        lines.append(f"These are the first {_SHOWN_BYTES:,}; --input prints them all.")
    return "\n".join(lines)


def _problem(expected: Expected) -> str:
    rule = catalogue.rule(expected.code)
    place = printable(expected.pointer) or "the root"
    return f"  {rule.severity} {expected.code} at {place}\n    {rule.reason}"
