"""Choosing and filling the catalogue's message for a fault of shape."""

from itertools import islice
from typing import Any

from outcome_contract._text import did_you_mean, either, kind_of, nearest, show, type_named
from outcome_contract._text.wording import characters, items
from outcome_contract.findings import Finding
from outcome_contract_generated import codes, messages

#: How many of an object's keys are searched for a misspelling.
_KEYS_COMPARED = 50
_RANGES = {
    "minimum": messages.schema_range_minimum,
    "maximum": messages.schema_range_maximum,
    "exclusiveMinimum": messages.schema_range_exclusive_minimum,
    "exclusiveMaximum": messages.schema_range_exclusive_maximum,
}


def message_of(
    code: str, keyword: str, pointer: str, value: Any, schema: Any, key: str | None
) -> str:
    """The message for a fault, given its code and its parts."""
    if code == codes.JSON_NUMBER_RANGE:
        return messages.json_number_range(pointer).message
    if key is not None:
        word = _missing_key if keyword == "required" else _unknown_key
        return word(pointer, value, schema, key).message
    if code in (codes.SCHEMA_LENGTH, codes.SCHEMA_ITEMS):
        return _wrong_size(pointer, len(value), schema, keyword).message
    if code == codes.SCHEMA_BLANK:
        keyword = "blank"
    return _wrong_value(pointer, value, schema, keyword).message


def _missing_key(pointer: str, value: dict[str, Any], schema: Any, key: str) -> Finding:
    known = schema.get("properties", {})
    missing = [each for each in schema["required"] if each not in value]
    strays = [each for each in islice(value, _KEYS_COMPARED) if each not in known]
    meant = {nearest(stray, missing): stray for stray in strays}
    if key in meant:
        return messages.schema_required_misspelled(pointer, key, meant[key])
    if "null" in known.get(key, {}).get("type", ()):
        return messages.schema_required_nullable(pointer, key)
    return messages.schema_required_missing(pointer, key)


def _unknown_key(pointer: str, value: dict[str, Any], schema: Any, key: str) -> Finding:
    unused = [each for each in schema.get("properties", {}) if each not in value]
    hint = did_you_mean(key, unused) if key in islice(value, _KEYS_COMPARED) else ""
    return messages.schema_unknown_key_named(pointer, key, hint)


def _wrong_size(pointer: str, size: int, schema: Any, keyword: str) -> Finding:
    bound = schema[keyword]
    match keyword:
        case "minLength":
            return messages.schema_length_short(pointer, characters(size), bound)
        case "maxLength":
            return messages.schema_length_long(pointer, characters(size), bound)
        case _ if schema.get("minItems") == schema.get("maxItems"):
            return messages.schema_items_exact(pointer, items(size), bound)
        case "minItems":
            return messages.schema_items_few(pointer, items(size), bound)
        case _:
            return messages.schema_items_many(pointer, items(size), bound)


def _wrong_value(pointer: str, value: Any, schema: Any, keyword: str) -> Finding:
    # A whole document that is a bare scalar could be anyone's payload, so it is not shown.
    found = show(value) if pointer else kind_of(value)
    match keyword:
        case "false":
            return messages.schema_unknown_key_unnamed(pointer)
        case "type" if "enum" not in schema and "const" not in schema:
            names = [stated] if isinstance(stated := schema["type"], str) else stated
            expected = either([type_named(name) for name in names])
            if pointer and isinstance(value, str):
                return messages.schema_type_string(pointer, value, expected)
            return messages.schema_type_other(pointer, found, expected)
        case "type" | "enum" | "const":
            choices = schema.get("enum") or [schema["const"]]
            word = messages.schema_type_choice if keyword == "type" else messages.schema_enum
            return word(pointer, found, either([*map(show, choices)]), did_you_mean(value, choices))
        case "blank" if "title" in schema:
            return messages.schema_blank(pointer, found, schema["title"])
        case "pattern" | "not" if "title" in schema:
            return messages.schema_pattern_titled(pointer, found, schema["title"])
        case "blank" | "pattern" | "not" if "pattern" in schema:
            return messages.schema_pattern_untitled(pointer, found, schema["pattern"])
        case _ if keyword in _RANGES:
            return _RANGES[keyword](pointer, found, str(schema[keyword]))
        case _:
            return messages.schema_type_keyword(pointer, found, keyword)
