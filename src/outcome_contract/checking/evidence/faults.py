"""Putting jsonschema's errors into words that show the schema and never the evidence.

Its own messages quote the value, so none is used.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import Any

from jsonschema import ValidationError

from outcome_contract._json.pointers import child
from outcome_contract._text import did_you_mean, either, kind_of, plural, show, type_named

Steps = tuple[str | int, ...]

_LISTED = 12
_WHOLE = ("type", "enum", "const", "not")
#: For each keyword that states a bound: what was found, how the bound reads, and what it counts.
_BOUNDS = {
    "minimum": ("a smaller number", "at least", ""),
    "maximum": ("a larger number", "at most", ""),
    "exclusiveMinimum": ("too small a number", "more than", ""),
    "exclusiveMaximum": ("too large a number", "less than", ""),
    "multipleOf": ("another number", "a multiple of", ""),
    "minLength": ("a shorter string", "at least", "character"),
    "maxLength": ("a longer string", "at most", "character"),
    "minItems": ("a shorter array", "at least", "item"),
    "maxItems": ("a longer array", "at most", "item"),
    "minProperties": ("a smaller object", "at least", "key"),
    "maxProperties": ("a larger object", "at most", "key"),
    "minContains": ("too few", "at least", "matching item"),
    "maxContains": ("too many", "at most", "matching item"),
}


def faults(errors: Iterable[ValidationError], keys: Container[str]) -> Iterator[tuple[str, str]]:
    """A pointer and a message for each fault. A pointer stops at the first key not in `keys`."""
    best: dict[tuple[Steps, str], str] = {}
    for error in sorted(_narrowed(errors), key=lambda error: error.validator != "type"):
        # A scalar has one fault however many keywords it breaks; a container can have several.
        several = isinstance(error.instance, dict | list) and error.validator not in _WHOLE
        for steps, message in _explain(error):
            best.setdefault((steps, message if several else ""), message)
    for (steps, _), message in best.items():
        pointer = "/evidence"
        for step in steps:
            if isinstance(step, str) and step not in keys:
                message = f"at a key that the schema does not name, {message}"
                break
            pointer = child(pointer, step)
        yield pointer, message


def _narrowed(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """The errors, with a failed choice replaced by those of the one alternative that was meant."""
    for error in errors:
        alternatives = defaultdict(list)
        for cause in error.context or ():
            alternatives[cause.relative_schema_path[0] if cause.schema else None].append(cause)
        meant = [causes for causes in alternatives.values() if not any(map(_rules_out, causes))]
        yield from _narrowed(meant[0]) if len(meant) == 1 else [error]


def _rules_out(cause: ValidationError) -> bool:
    """Whether the value is of another type than an alternative, or has another tag."""
    keyword, depth = str(cause.validator), len(cause.relative_path)
    tag = keyword == "const" or (keyword == "enum" and len(cause.validator_value) == 1)  # type: ignore[arg-type]
    return depth <= 1 if tag else depth == 0 and (keyword == "type" or not cause.schema)


def _explain(error: ValidationError) -> Iterator[tuple[Steps, str]]:
    steps: Steps = tuple(error.absolute_path)
    value: Any = error.instance
    stated: Any = error.validator_value
    schema: Any = error.schema
    if "propertyNames" in list(error.absolute_schema_path)[-2:-1]:
        yield steps, f"among its keys, {_describe(error)}"
    elif error.validator == "required" and isinstance(stated, list):
        for key in stated:
            if key not in value:
                yield (*steps, key), f"the key {show(key)} is missing"
    elif error.validator in ("dependentRequired", "dependencies"):
        for key, others in stated.items():
            needed = [others] if isinstance(others, str) else others  # one alone is draft 3's
            for other in needed if key in value and isinstance(needed, list) else ():
                if other not in value:
                    yield steps, f"the key {show(other)} is missing; {show(key)} needs it"
    elif error.validator == "additionalProperties":
        known, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        allowed = [*map(show, known), *(f"a match of {pattern}" for pattern in patterns)]
        expected = f"only {_some(allowed)}" if allowed else "no keys"
        strays = [
            key
            for key in value
            if key not in known and not any(re.search(pattern, key) for pattern in patterns)
        ]
        if strays:  # jsonschema overlooks an empty pattern
            hint = did_you_mean(strays[0], [key for key in known if key not in value])
            yield steps, f"found {plural(len(strays), 'unknown key')}{hint}; expected {expected}"
    else:
        yield steps, _describe(error)


def _describe(error: ValidationError) -> str:
    keyword, found = str(error.validator), kind_of(error.instance)
    stated: Any = error.validator_value
    schema: Any = error.schema
    match keyword:
        case "type":
            return f"found {found}; expected {_types([stated])}"
        case "enum" | "const":
            choices = [stated] if keyword == "const" else stated
            return f"found another value; expected {_some([*map(show, choices)] or ['nothing'])}"
        case "pattern":
            return f"found another string; expected a match of {stated}"
        case "minimum" | "maximum" if schema.get(f"exclusive{keyword.title()}") is True:  # draft 4
            return _bound(f"exclusive{keyword.title()}", stated)
        case _ if keyword in _BOUNDS:
            return _bound(keyword, stated)
        case "uniqueItems":
            return "found two equal items; expected each to be different"
        case "anyOf" | "oneOf" if not error.context:
            return f"found {found} that fits several alternatives; expected exactly one to fit"
        case "anyOf" | "oneOf":
            return _no_alternative(error)
        case "not" | "None" if not stated:
            return f"found {found}; the schema allows nothing here"
        case "unevaluatedProperties":
            return "found a key that is not allowed; expected only those that the schema names"
        case "required":
            return "this key is missing"
        case _:
            return f'found {found}; expected it to fit the schema\'s "{keyword}"'


def _no_alternative(error: ValidationError) -> str:
    causes, found = error.context or [], kind_of(error.instance)
    if all(cause.validator == "type" and not cause.relative_path for cause in causes):
        return f"found {found}; expected {_types(cause.validator_value for cause in causes)}"
    marks = [show(cause.validator_value) for cause in causes if cause.validator == "const"]
    tags = f", marked by {_some([*dict.fromkeys(marks)])}" if marks else ""
    return f'found {found}; expected it to fit one of the "{error.validator}" alternatives{tags}'


def _bound(keyword: str, bound: Any) -> str:
    found, relation, unit = _BOUNDS[keyword]
    return f"found {found}; expected {relation} {plural(bound, unit) if unit else show(bound)}"


def _types(stated: Iterable[Any]) -> str:
    names = [name for each in stated for name in (each if isinstance(each, list) else [each])]
    words = (type_named(name) for name in names if isinstance(name, str))
    return either([*dict.fromkeys(words)] or ["another type"])


def _some(choices: list[str]) -> str:
    rest = len(choices) - _LISTED
    return either([*choices[:_LISTED], f"one of {rest:,} more"] if rest > 1 else choices)
