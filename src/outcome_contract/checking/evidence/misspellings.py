"""Refusing what was meant to be enforced, and would be passed over for its spelling."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from jsonschema_rs import meta

from outcome_contract._text import did_you_mean, either, show
from outcome_contract._text.wording import is_a_slip
from outcome_contract.checking.evidence.drafts import LATEST
from outcome_contract.checking.evidence.names import RESULTS, SECTIONS, BrokenSchema, definition_for

_DEFINITIONS = [*map(definition_for, RESULTS)]
#: The keywords that can fail a value.
_KEYWORDS = (
    *("type", "enum", "const", "$ref", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "pattern"),
    *("minLength", "maxLength", "items", "prefixItems", "additionalItems", "unevaluatedItems"),
    *("minItems", "maxItems", "uniqueItems", "contains", "minContains", "maxContains"),
    *("properties", "patternProperties", "additionalProperties", "unevaluatedProperties"),
    *("required", "propertyNames", "minProperties", "maxProperties", "dependencies"),
    *("dependentRequired", "dependentSchemas"),
)
#: A word that is one slip from a shorter keyword, as note is from not, may well be meant.
_LONG = 6
#: In front of a keyword, as in _required or #pattern, these turn it off on purpose.
_MARKS = tuple("_#-/!@.x")
_DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema"


def refuse_misspelled_results(name: object, root: dict[str, Any], referred_to: list[Any]) -> None:
    """A definition that nothing refers to and no result names would never be applied."""
    for section in SECTIONS:
        for key, part in root.get(section, {}).items():
            if key in _DEFINITIONS or not _is_for_a_result(key):
                continue
            if not any(part is target for target in referred_to):
                problem = (
                    f"its definition {show(key)} is never applied{did_you_mean(key, _DEFINITIONS)}"
                )
                fix = f"name it {either(_DEFINITIONS)}, or refer to it with $ref"
                raise BrokenSchema(name, problem, fix)
    for key, part in root.items():
        if _is_for_a_result(key) and (key in _DEFINITIONS or isinstance(part, dict)):
            problem = f"{show(key)} is at its top, where it is never applied"
            raise BrokenSchema(name, problem, f"put {either(_DEFINITIONS)} inside $defs")


def refuse_misspelled_keywords(name: object, subschemas: list[dict[str, Any]]) -> None:
    """A key is a note of the author's own unless it could stand for a keyword that is absent."""
    for schema in subschemas:
        for key, value in schema.items():
            if (meant := _keyword_like(key)) and meant not in schema and _takes(meant, value):
                hint = did_you_mean(meant, [meant])
                problem = f"{show(key)} is no keyword, and checks nothing{hint}"
                raise BrokenSchema(name, problem, "correct it, or start a key of your own with x-")


def _takes(keyword: str, value: Any) -> bool:
    """Whether the keyword could have this value. `"requires": "an admin"` is plainly a note."""
    if keyword.startswith("exclusive") and value is True:  # as in draft 4
        return True
    draft = _DRAFT_2019 if keyword in ("items", "additionalItems") else LATEST  # for its tuples
    return meta.is_valid({"$schema": draft, keyword: value})


@lru_cache(1024)
def _is_for_a_result(key: str) -> bool:
    """Whether a name reads like that of a result's definition: whenFailure, say, or when_error."""
    close = get_close_matches(key.lower(), [result.lower() for result in _DEFINITIONS], cutoff=0.8)
    return bool(close or re.match("[wW]hen[-_A-Z]", key))


@lru_cache(1024)
def _keyword_like(key: str) -> str | None:
    """The keyword that a key is one typing slip from, if any."""
    if key in _KEYWORDS or key.startswith(_MARKS):
        return None
    word = key.lower()
    for keyword in _KEYWORDS:
        lower = keyword.lower()
        if is_a_slip(word, lower) and (len(lower) >= _LONG or sorted(word) == sorted(lower)):
            return keyword
    return None
