"""Putting the engine's errors into words that show the schema and never the evidence.

Its own messages quote the value, so none is used.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from jsonschema_rs import ValidationError
from jsonschema_rs import ValidationErrorKind as Kind

from outcome_contract._text import did_you_mean, either, show, type_named
from outcome_contract._text.wording import characters, items
from outcome_contract.findings import Finding
from outcome_contract_generated import messages, phrases

_LISTED = 12


def _keys(count: int) -> str:
    return phrases.one_key() if count == 1 else phrases.keys(count)


_NUMBERS = {
    "minimum": messages.operation_evidence_schema_minimum,
    "maximum": messages.operation_evidence_schema_maximum,
    "exclusiveMinimum": messages.operation_evidence_schema_exclusive_minimum,
    "exclusiveMaximum": messages.operation_evidence_schema_exclusive_maximum,
    "multipleOf": messages.operation_evidence_schema_multiple,
}
_SIZES: dict[str, tuple[Callable[[str, str], Finding], Callable[[int], str]]] = {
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

    def __init__(self, resolver: Any, patterns: Mapping[str, str]) -> None:
        self._resolver, self._patterns = resolver, patterns
        self._schemas: dict[str, dict[str, Any]] = {}

    def of(self, error: ValidationError) -> str:
        return self._finding(error).message

    def _finding(self, error: ValidationError) -> Finding:
        kind = error.kind
        if kind.name in _NUMBERS:
            bound = kind.value
            return _NUMBERS[kind.name]("", bound if isinstance(bound, int) else float(bound))
        if kind.name in _SIZES:
            word, size = _SIZES[kind.name]
            return word("", size(kind.value))
        match kind:
            case Kind.Type(types):
                return messages.operation_evidence_schema_type("", error.instance, _types(types))
            case Kind.Enum(options) if options:
                return messages.operation_evidence_schema_choice("", _some(map(show, options)))
            case Kind.Constant(expected):
                return messages.operation_evidence_schema_choice("", show(expected))
            case Kind.Pattern(pattern):
                return messages.operation_evidence_schema_pattern("", self._written(pattern))
            case Kind.BacktrackLimitExceeded() | Kind.RegexEngineFailure():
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
                return messages.operation_evidence_schema_among_keys("", self.of(cause))
            case Kind.OneOfMultipleValid():
                return messages.operation_evidence_schema_several("", error.instance)
            case Kind.AnyOf(context) | Kind.OneOfNotValid(context):
                return _no_alternative(error, [cause for causes in context for cause in causes])
            case Kind.FalseSchema() | Kind.Enum() | Kind.Not(True):
                return messages.operation_evidence_schema_nothing("", error.instance)
            case Kind.Not(schema) if not schema:
                return messages.operation_evidence_schema_nothing("", error.instance)
        return messages.operation_evidence_schema_keyword("", error.instance, error.schema_path[-1])

    def _missing(self, error: ValidationError, key: str) -> Finding:
        value: Any = error.instance
        if (keyword := str(error.schema_path[-1])) in ("dependentRequired", "dependencies"):
            for other, needed in self._schema_of(error).get(keyword, {}).items():
                if other in value and isinstance(needed, list) and key in needed:
                    return messages.operation_evidence_schema_needed("", key, other)
        return messages.operation_evidence_schema_missing("", key)

    def _unknown(self, error: ValidationError, strays: list[str]) -> Finding:
        schema, count = self._schema_of(error), len(strays)
        value: Any = error.instance
        known = schema.get("properties", {})
        patterns = map(self._written, schema.get("patternProperties", ()))
        allowed = [*map(show, known), *map(phrases.match_of, filter(None, patterns))]
        unknown = phrases.one_unknown_key() if count == 1 else phrases.unknown_keys(count)
        if not allowed:
            return messages.operation_evidence_schema_no_keys("", unknown)
        hint = did_you_mean(strays[0], [key for key in known if key not in value])
        return messages.operation_evidence_schema_unknown_keys("", unknown, hint, _some(allowed))

    def _written(self, pattern: str) -> str:
        return self._patterns.get(pattern, "")

    def _schema_of(self, error: ValidationError) -> dict[str, Any]:
        """The subschema that holds the keyword."""
        address = str(error.absolute_keyword_location).rpartition(f"/{error.schema_path[-1]}")[0]
        if address not in self._schemas:
            self._schemas[address] = self._resolver.lookup(address).contents
        return self._schemas[address]


def _no_alternative(error: ValidationError, causes: list[ValidationError]) -> Finding:
    found, keyword = error.instance, error.kind.name
    own = [cause.kind for cause in causes if cause.instance_path == error.instance_path]
    types = [kind.types for kind in own if isinstance(kind, Kind.Type)]
    if len(types) == len(causes):
        expected = _types(name for names in types for name in names)
        return messages.operation_evidence_schema_type("", found, expected)
    kinds = (cause.kind for cause in causes)
    if tags := [show(kind.expected_value) for kind in kinds if isinstance(kind, Kind.Constant)]:
        return messages.operation_evidence_schema_no_tag("", found, keyword, _some(tags))
    return messages.operation_evidence_schema_no_alternative("", found, keyword)


def _types(names: Iterable[str]) -> str:
    return _some(map(type_named, sorted(names, key=lambda name: name == "null")))


def _some(choices: Iterable[str]) -> str:
    each = [*dict.fromkeys(choices)]
    rest = len(each) - _LISTED
    return either([*each[:_LISTED], phrases.more_choices(rest)] if rest > 1 else each)
