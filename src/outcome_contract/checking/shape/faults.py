"""Turning the keywords that a value breaks into findings.

A finding gets its code at once. It is worded only if it is shown, which few of a million are.
"""

from functools import partial
from typing import Any, TypeAlias

from outcome_contract._json import Overflow
from outcome_contract._json.pointers import child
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


def finding_of(fault: Fault) -> Finding:
    keyword, pointer, value, schema, key = fault
    code = _CODES.get(keyword, codes.SCHEMA_TYPE)
    if key is not None:
        pointer = child(pointer, key)
    elif type(value) is Overflow and keyword != "false":
        code = codes.JSON_NUMBER_RANGE
    elif keyword == "pattern" and schema["pattern"] == NOT_BLANK_PATTERN:
        code = codes.SCHEMA_BLANK
    return Finding(code, pointer, partial(message_of, code, *fault))
