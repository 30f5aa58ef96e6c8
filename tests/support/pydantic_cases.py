"""The golden fixtures as the pydantic models should answer them, and small valid documents."""

from functools import reduce
from types import SimpleNamespace

from outcome_contract._json import without_surrogates
from outcome_contract._json.pointers import child
from outcome_contract.conformance import load_cases
from outcome_contract.pydantic import ActionOutcome, Analysis, OperationOutcome, Segment
from outcome_contract_generated import codes

MODELS = {
    "action-outcome": ActionOutcome,
    "operation-outcome": OperationOutcome,
    "analysis": Analysis,
    "segment": Segment,
}
ACTION = {
    "ax": "outcome/1",
    "action": "mail.draft",
    "effect": "private",
    "audience": {"only": True, "who": "only you"},
    "target": None,
    "state": "done",
    "summary": "Saved the draft.",
    "postcondition": {"checked": True, "holds": True, "how": "read it back"},
    "receipt": None,
    "next": [],
}


def segment(id, *children):
    return {
        "id": id,
        "trigger": {"kind": "New", "source": "user"},
        "goal": {"text": "Fix the build", "kind": "Action"},
        "outcome": {"kind": "Success", "explanation": "it passes"},
        "children": list(children),
    }


def value_cases(contract):
    """A contract's cases. `answers` are the right lists of errors, without warnings."""
    cases = [case for case in load_cases() if case.contract == contract]
    assert len(cases) > 20
    for case in cases:
        answers = [_errors(each) for each in (case.problems, case.or_problems) if each]
        yield SimpleNamespace(id=case.id, ok=case.ok, data=case.data, answers=answers)


def faults(errors, skip=0):
    """pydantic's errors as codes and pointers."""
    return sorted((error["type"], reduce(child, error["loc"][skip:], "")) for error in errors)


def _errors(problems):
    return sorted((c, without_surrogates(p)) for c, p in problems if c not in codes.WARNINGS)
