"""A validator that leaves out any one rule fails the suite."""

import sys

import pytest

from outcome_contract import catalogue
from outcome_contract.conformance import load_cases, run_validator

CASES = load_cases()
# Only bytes that are not UTF-8 raise json.encoding, and the line protocol cannot carry them.
CODES = [c for c, rule in catalogue.rules().items() if rule.portable and c != "json.encoding"]

# Our own validator, deaf to the rule that its argument names.
WITHOUT_A_RULE = """
import json, sys
from outcome_contract import validate_json

for case in map(json.loads, sys.stdin.buffer):
    found = validate_json(case["text"], case["contract"]).problems
    kept = [problem for problem in found if problem.code != sys.argv[1]]
    ok = all(problem.severity == "warning" for problem in kept)
    problems = [{"code": problem.code, "pointer": problem.pointer} for problem in kept]
    print(json.dumps({"id": case["id"], "ok": ok, "problems": problems}), flush=True)
"""


@pytest.mark.parametrize("code", CODES)
def test_leaving_out_a_rule_fails_exactly_its_cases(code):
    guards = [case for case in CASES if case.is_text and code in dict(case.problems)]
    bystanders = [case for case in CASES if case.id.startswith("detection/") and case not in guards]
    command = [sys.executable, "-c", WITHOUT_A_RULE, code]
    report = run_validator(command, guards + bystanders, level="problems", timeout=120)
    failed = [result.id for result in report.results if result.status == "failed"]
    assert not report.ok
    assert failed == [case.id for case in guards]
