"""The deciding path for a plain value: its faults of shape, and then the findings of its rules.

The rules run on a model in which each value of the wrong type has a harmless stand-in, so that one
run gives every problem. A finding that rests on a faulted value is dropped.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from outcome_contract._json.pointers import lineage
from outcome_contract.checking.shape.faults import Fault, finding_of
from outcome_contract.findings import Finding

#: Gives a value's model and all its findings. The model is None if a limit stopped the check.
Decide: TypeAlias = Callable[[Any], tuple[Any, list[Finding]]]


def decider(
    name: str,
    rules: Callable[[Any], list[Finding]],
    limit: Callable[[dict[str, Any]], Finding | None],
) -> Decide:
    """The deciding path for the shape of that name, with its rules."""
    from outcome_contract_generated.validators import VALIDATORS

    validator = VALIDATORS[name]

    def decide(value: Any) -> tuple[Any, list[Finding]]:
        if type(value) is dict and (finding := limit(value)):
            return None, [finding]
        faults: list[Fault] = []
        model = validator(value, "", faults)
        broken = rules(model) if type(value) is dict else []
        if not faults:
            return model, broken
        findings = list(map(finding_of, faults))
        if broken:
            findings += _unaffected(broken, findings)
        return model, findings

    return decide


def _unaffected(findings: list[Finding], faults: list[Finding]) -> list[Finding]:
    """The findings that do not depend on a value at or below a fault."""
    faulted = {fault.pointer for fault in faults}
    return [
        finding
        for finding in findings
        if faulted.isdisjoint(lineage(finding.pointer))
        and all(faulted.isdisjoint(lineage(pointer)) for pointer in finding.rests_on)
    ]
