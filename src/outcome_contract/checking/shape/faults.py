"""Turning the keywords that a value breaks into findings: one for each faulted pointer.

A finding gets its code at once. It is worded only if it is shown, which few of a million are.
"""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any, TypeAlias

from outcome_contract._json import Overflow
from outcome_contract._json.pointers import child, lineage
from outcome_contract.checking.shape.wording import message_of
from outcome_contract.findings import Finding
from outcome_contract_generated import codes
from outcome_contract_generated.strings import NOT_BLANK_PATTERN

#: A keyword; the pointer, value and schema of what breaks it; and the missing or unknown key.
Fault: TypeAlias = tuple[str, str, Any, Any, str | None]

#: Any other keyword gives `schema.type`. "false" stands for a schema that allows nothing.
_CODES = {
    keyword: code
    for code, keywords in {
        codes.SCHEMA_ENUM: ("enum", "const"),
        codes.SCHEMA_LENGTH: ("minLength", "maxLength"),
        codes.SCHEMA_PATTERN: ("pattern", "not"),
        codes.SCHEMA_RANGE: ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
        codes.SCHEMA_ITEMS: ("minItems", "maxItems"),
        codes.SCHEMA_REQUIRED: ("required",),
        codes.SCHEMA_UNKNOWN_KEY: ("additionalProperties", "false"),
    }.items()
    for keyword in keywords
}


def findings_of(faults: list[Fault]) -> list[Finding]:
    """Of a value's faults only the foremost is kept, and none of those below it."""
    return [_finding(faults[0])] if len(faults) == 1 else _foremost(map(_finding, faults))


def _finding(fault: Fault) -> Finding:
    keyword, pointer, value, schema, key = fault
    code = _CODES.get(keyword, codes.SCHEMA_TYPE)
    if key is not None:
        pointer = child(pointer, key)
    elif type(value) is Overflow and keyword != "false":
        code = codes.JSON_NUMBER_RANGE
    elif keyword == "pattern" and schema["pattern"] == NOT_BLANK_PATTERN:
        code = codes.SCHEMA_BLANK
    return Finding(code, pointer, partial(message_of, code, *fault))


def _foremost(findings: Iterable[Finding]) -> list[Finding]:
    rank = codes.SHAPE_PRECEDENCE.index
    best: dict[str, Finding] = {}
    for finding in findings:
        rival = best.setdefault(finding.pointer, finding)
        if rival is not finding and rank(finding.code) < rank(rival.code):
            best[finding.pointer] = finding
    return [
        finding
        for pointer, finding in best.items()
        if best.keys().isdisjoint(islice(lineage(pointer), 1, None))
    ]
