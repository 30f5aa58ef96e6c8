"""Putting the engine's errors into words that show the schema and never the evidence.

Its own messages quote the value, so none is used.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from jsonschema_rs import ValidationError
from jsonschema_rs import ValidationErrorKind as Kind

from outcome_contract._text import did_you_mean, either, show, type_named
from outcome_contract._text.wording import characters, items
from outcome_contract.checking.evidence.engine import Engine, Fault
from outcome_contract.checking.evidence.runnable import ALLOWED
from outcome_contract.findings import Finding
from outcome_contract_generated import messages, phrases

_LISTED = 12
#: Looking for a misspelling among more keys than this takes milliseconds for each fault.
_MOST_COMPARED = 200


def _keys(count: int) -> str:
    return phrases.one_key() if count == 1 else phrases.keys(count)


NUMBERS = {
    "minimum": messages.operation_evidence_schema_minimum,
    "maximum": messages.operation_evidence_schema_maximum,
    "exclusiveMinimum": messages.operation_evidence_schema_exclusive_minimum,
    "exclusiveMaximum": messages.operation_evidence_schema_exclusive_maximum,
    "multipleOf": messages.operation_evidence_schema_multiple,
}
SIZES: dict[str, tuple[Callable[[str, str], Finding], Callable[[int], str]]] = {
    "minLength": (messages.operation_evidence_schema_short_string, characters),
    "maxLength": (messages.operation_evidence_schema_long_string, characters),
    "minItems": (messages.operation_evidence_schema_short_array, items),
    "maxItems": (messages.operation_evidence_schema_long_array, items),
    "additionalItems": (messages.operation_evidence_schema_long_array, items),
    "minProperties": (messages.operation_evidence_schema_small_object, _keys),
    "maxProperties": (messages.operation_evidence_schema_large_object, _keys),
}


class Wording:
    """Words the errors of one schema. `patterns` gives each pattern as its author wrote it."""

    def __init__(self, engine: Engine, patterns: Mapping[str, str]) -> None:
        self._engine, self._patterns = engine, patterns
        self._allowed = cache(self._allowed_keys)

    def of(self, fault: Fault) -> str:
        if fault.alternatives is not None:
            return _failed_choice(fault, fault.alternatives).message
        return self._finding(fault.error).message

    def _finding(self, error: ValidationError) -> Finding:
        kind = error.kind
        if (name := kind.name) in NUMBERS:
            bound = kind.value
            return NUMBERS[name]("", bound if isinstance(bound, int) else float(bound))
        if name in SIZES:
            word, size = SIZES[name]
            return word("", size(kind.value))
        match kind:
            case Kind.Type(names):
                return messages.operation_evidence_schema_type(
                    "", error.instance, _stated_types(tuple(names))
                )
            case Kind.Enum(options) if options:
                return messages.operation_evidence_schema_choice("", some(map(show, options)))
            case Kind.Constant(expected):
                return messages.operation_evidence_schema_choice("", show(expected))
            case Kind.Pattern(pattern):
                written = self._patterns.get(pattern, "")
                return messages.operation_evidence_schema_pattern("", written)
            case Kind.BacktrackLimitExceeded():
                return messages.operation_evidence_schema_costly("")
            case Kind.UniqueItems():
                return messages.operation_evidence_schema_repeated("")
            case Kind.Required(key):
                return self._missing(error, key)
            case Kind.AdditionalProperties(strays):
                return self._unknown(error, strays)
            case Kind.UnevaluatedProperties():
                return messages.operation_evidence_schema_unevaluated("")
            case Kind.PropertyNames(cause):
                fault = self._engine.opened(Fault(cause, cause.kind, ()))
                return messages.operation_evidence_schema_among_keys("", self.of(fault))
            case Kind.OneOfMultipleValid():
                return messages.operation_evidence_schema_several("", error.instance)
            case Kind.FalseSchema() | Kind.Enum():
                return messages.operation_evidence_schema_nothing("", error.instance)
            case Kind.Not(schema) if schema in (True, {}):
                return messages.operation_evidence_schema_nothing("", error.instance)
        return messages.operation_evidence_schema_keyword("", error.instance, error.schema_path[-1])

    def _missing(self, error: ValidationError, key: str) -> Finding:
        value: Any = error.instance
        if (keyword := str(error.schema_path[-1])) in ("dependentRequired", "dependencies"):
            for other, needed in self._engine.subschema(_holder(error)).get(keyword, {}).items():
                if other in value and isinstance(needed, list) and key in needed:
                    return messages.operation_evidence_schema_needed("", key, other)
        return messages.operation_evidence_schema_missing("", key)

    def _unknown(self, error: ValidationError, strays: list[str]) -> Finding:
        (known, allowed), count = self._allowed(_holder(error)), len(strays)
        unknown = phrases.one_unknown_key() if count == 1 else phrases.unknown_keys(count)
        if not allowed:
            return messages.operation_evidence_schema_no_keys("", unknown)
        value: Any = error.instance
        unused = [key for key in known if key not in value]
        hint = did_you_mean(strays[0], unused) if 0 < len(unused) <= _MOST_COMPARED else ""
        return messages.operation_evidence_schema_unknown_keys("", unknown, hint, allowed)

    def _allowed_keys(self, address: str) -> tuple[list[str], str]:
        """The keys that a closed object names, and in words, all that it allows."""
        known, patterns = self._engine.subschema(address)[ALLOWED]
        allowed = [*map(show, known), *map(phrases.match_of, filter(None, patterns))]
        return known, some(allowed) if allowed else ""


def _holder(error: ValidationError) -> str:
    """The address of the subschema that holds the keyword."""
    return str(error.absolute_keyword_location).rpartition(f"/{error.schema_path[-1]}")[0]


def _failed_choice(fault: Fault, alternatives: list[list[Fault]]) -> Finding:
    found, keyword = fault.error.instance, fault.kind.name
    if not all(alternatives):
        return messages.operation_evidence_schema_several("", found)
    causes = [cause for causes in alternatives for cause in causes]
    own = [cause.kind for cause in causes if cause.path == fault.path]
    stated = [kind.types for kind in own if isinstance(kind, Kind.Type)]
    if len(stated) == len(causes):
        expected = _stated_types(tuple(name for names in stated for name in names))
        return messages.operation_evidence_schema_type("", found, expected)
    kinds = (cause.kind for cause in causes)
    if tags := [show(kind.expected_value) for kind in kinds if isinstance(kind, Kind.Constant)]:
        return messages.operation_evidence_schema_no_tag("", found, keyword, some(tags))
    return messages.operation_evidence_schema_no_alternative("", found, keyword)


def types(names: Iterable[str]) -> str:
    return some(map(type_named, sorted(names, key=lambda name: name == "null")))


_stated_types = lru_cache(256)(types)


def some(choices: Iterable[str]) -> str:
    """`a, b or c`, with only a count of those past the first few."""
    each = [*dict.fromkeys(choices)]
    rest = len(each) - _LISTED
    return either([*each[:_LISTED], phrases.more_choices(rest)] if rest > 1 else each)
