"""Every golden fixture gets its answer from each way into the checker."""

import json

import pytest

from outcome_contract import validate, validate_file, validate_json
from outcome_contract.conformance import load_cases

CASES = load_cases()


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.id)


def is_value(case):
    """Whether the case is one JSON value that Python can hold without changing it."""
    unreadable = any(code.startswith("json.") for code, _ in case.problems)
    if unreadable or "journal" in case.id or case.size > 2**20:
        return False
    try:
        json.dumps(json.loads(case.data()), allow_nan=False)
    except ValueError:
        return False
    return True


def assert_answers(validation, case):
    found = sorted((problem.code, problem.pointer) for problem in validation.problems)
    assert (validation.ok, found) == (case.ok, sorted(case.problems))


@each(CASES)
def test_bytes(case):
    assert_answers(validate_json(case.data(), case.contract), case)


@each([case for case in CASES if is_value(case)])
def test_value(case):
    assert_answers(validate(json.loads(case.data()), case.contract), case)


@each(CASES)
def test_file(case, tmp_path):
    path = tmp_path / "case.json"
    path.write_bytes(case.data())
    assert_answers(validate_file(path, case.contract), case)
    path.unlink()
