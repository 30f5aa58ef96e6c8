"""Turning a fastjsonschema validator's errors into findings: one for each faulted pointer."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from importlib import import_module
from itertools import islice
from typing import Any

import fastjsonschema
from fastjsonschema import JsonSchemaValueException, JsonSchemaValuesException

from outcome_contract import catalogue
from outcome_contract._json import Overflow
from outcome_contract._json.pointers import child, lineage
from outcome_contract._text import did_you_mean, either, kind_of, nearest, plural, show, type_named
from outcome_contract.findings import Finding
from outcome_contract.models import Problem
from outcome_contract_generated import codes
from outcome_contract_generated.strings import NOT_BLANK_PATTERN

Validator = Callable[[Any], object]

#: Of several faults in one value, the earliest here is reported.
_PRECEDENCE = [
    codes.JSON_NUMBER_RANGE,
    codes.SCHEMA_TYPE,
    codes.SCHEMA_ENUM,
    codes.SCHEMA_BLANK,
    codes.SCHEMA_LENGTH,
    codes.SCHEMA_PATTERN,
    codes.SCHEMA_RANGE,
    codes.SCHEMA_ITEMS,
    codes.SCHEMA_REQUIRED,
    codes.SCHEMA_UNKNOWN_KEY,
]
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
}
_KEYS_COMPARED = 50
_HUGE_VALUES = 10_000
_MOST_OF_HUGE = 100


@cache
def generated_validator(name: str) -> Validator:
    module = import_module(f"outcome_contract_generated.validators.{name.replace('-', '_')}")
    validator: Validator = module.validate
    return validator


def shape_findings(validator: Validator, value: Any, most: int | None = None) -> list[Finding]:
    """What is wrong with the value's shape. Nothing below a faulted pointer is reported."""
    try:
        validator(value)
    except JsonSchemaValuesException as failure:
        errors = failure.errors
    except JsonSchemaValueException as error:
        errors = [error]
    else:
        return []
    best: dict[str, Finding] = {}
    for finding in islice((found for error in errors for found in _explain(error)), most):
        rival = best.setdefault(finding.pointer, finding)
        if _PRECEDENCE.index(finding.code) < _PRECEDENCE.index(rival.code):
            best[finding.pointer] = finding
    return [
        finding
        for pointer, finding in best.items()
        if best.keys().isdisjoint(islice(lineage(pointer), 1, None))
    ]


def shape_checker(schema: dict[str, Any]) -> Callable[[Any], list[Problem]]:
    """A function that gives a value's problems against a self-contained schema.

    Of a huge value it gives only the first fault, since listing costs far more than reading.
    """
    nameless = {keyword: part for keyword, part in schema.items() if keyword != "$id"}

    @cache
    def validator(stops: bool) -> Validator:
        compiled: Validator = fastjsonschema.compile(nameless, use_default=False, fast_fail=stops)
        return compiled

    def check(value: Any) -> list[Problem]:
        findings = shape_findings(validator(True), value, most=_MOST_OF_HUGE)
        if findings and not _is_huge(value):
            findings = shape_findings(validator(False), value)
        return [finding.problem() for finding in findings]

    return check


def shape_problems(value: Any, schema: str) -> list[Problem]:
    """A value's problems against the schema of that name."""
    return _named_checker(schema)(value)


@cache
def _named_checker(name: str) -> Callable[[Any], list[Problem]]:
    return shape_checker(catalogue.schema(name))


def _is_huge(value: Any) -> bool:
    values = [value]
    for each in values:
        if isinstance(each, dict | list):
            values += islice(each.values() if isinstance(each, dict) else each, _HUGE_VALUES)
        if len(values) > _HUGE_VALUES:
            return True
    return False


def _explain(error: JsonSchemaValueException) -> Iterator[Finding]:
    pointer = reduce(child, error.path[1:], "")
    value, schema = error.value, error.definition
    if schema is False:
        yield Finding(codes.SCHEMA_UNKNOWN_KEY, pointer, "this key is not allowed here")
    elif error.rule == "required":
        yield from _missing_keys(pointer, value, schema)
    elif error.rule == "additionalProperties":
        yield from _unknown_keys(pointer, value, schema)
    else:
        # A whole document that is a bare scalar could be anyone's payload, so it is not shown.
        found = show(value) if pointer else kind_of(value)
        code, message = _fault(error.rule or "", value, found, schema)
        yield Finding(code, pointer, message)


def _missing_keys(pointer: str, value: dict[str, Any], schema: Any) -> Iterator[Finding]:
    known = schema.get("properties", {})
    strays = [key for key in islice(value, _KEYS_COMPARED) if key not in known]
    missing = [key for key in schema["required"] if key not in value]
    meant = {nearest(stray, missing): stray for stray in strays}
    for key in missing:
        message = f"the key {show(key)} is missing"
        if key in meant:
            message += f"; found {show(meant[key])} (did you mean {show(key)}?)"
        elif "null" in known.get(key, {}).get("type", ()):
            message += "; it may be null, but it must be there"
        yield Finding(codes.SCHEMA_REQUIRED, child(pointer, key), message)


def _unknown_keys(pointer: str, value: dict[str, Any], schema: Any) -> Iterator[Finding]:
    known = schema.get("properties", {})
    unused = [key for key in known if key not in value]
    for index, key in enumerate(value):
        if key not in known:
            hint = did_you_mean(key, unused) if index < _KEYS_COMPARED else ""
            message = f"the key {show(key)} is not allowed here{hint}"
            yield Finding(codes.SCHEMA_UNKNOWN_KEY, child(pointer, key), message)


def _fault(keyword: str, value: Any, found: str, schema: Any) -> tuple[str, str]:
    """The code and message for a value that breaks one keyword of its schema."""
    if isinstance(value, Overflow):
        return codes.JSON_NUMBER_RANGE, "found a number too large for a double"
    stated = schema.get(keyword)
    match keyword:
        case "type" if "enum" not in schema and "const" not in schema:
            names = [stated] if isinstance(stated, str) else stated
            expected = either([type_named(name) for name in names])
            found = f"the string {found}" if found.startswith('"') else found
            return codes.SCHEMA_TYPE, f"found {found}; expected {expected}"
        case "type" | "enum" | "const":
            choices = schema.get("enum") or [schema["const"]]
            expected = _one_of(*choices) + did_you_mean(value, choices)
            code = codes.SCHEMA_TYPE if keyword == "type" else codes.SCHEMA_ENUM
            return code, f"found {found}; expected {expected}"
        case "minLength" | "maxLength":
            found = plural(len(value), "character")
            return codes.SCHEMA_LENGTH, f"found {found}; expected {_count(keyword, stated)}"
        case "minItems" | "maxItems":
            exact = schema.get("minItems") == schema.get("maxItems")
            expected = f"exactly {stated}" if exact else _count(keyword, stated)
            return codes.SCHEMA_ITEMS, f"found {plural(len(value), 'item')}; expected {expected}"
        case "pattern" | "not":
            blank = stated == NOT_BLANK_PATTERN
            expected = schema.get("title") or f"a match of {schema.get('pattern', 'its schema')}"
            code = codes.SCHEMA_BLANK if blank else codes.SCHEMA_PATTERN
            return code, f"found {found}; expected {expected}"
        case _ if keyword in _BOUNDS:
            return codes.SCHEMA_RANGE, f"found {found}; expected {_BOUNDS[keyword]} {stated}"
        case _:
            return codes.SCHEMA_TYPE, f"found {found}, which does not fit its schema's {keyword}"


@lru_cache(256, typed=True)  # a faulty producer repeats its mistake on every line
def _one_of(*choices: object) -> str:
    return either([show(choice) for choice in choices])


def _count(keyword: str, bound: int) -> str:
    return f"{'at least' if keyword.startswith('min') else 'at most'} {bound:,}"
