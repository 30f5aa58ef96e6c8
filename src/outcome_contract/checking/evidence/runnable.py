"""Rewriting a copy of a schema wherever the engine would stray from JSON Schema."""

from copy import deepcopy
from functools import lru_cache
from typing import Any, NamedTuple

import jsonschema_rs

from outcome_contract._text import show
from outcome_contract.checking.evidence.names import BrokenSchema
from outcome_contract.checking.evidence.patterns import for_rust

#: Notes, which the engine would enforce in drafts 6 and 7.
_NOTES = ("contentEncoding", "contentMediaType")
_NO_KEY = "[^\\x00-\U0010ffff]"


class Runnable(NamedTuple):
    """A schema as the engine is given it."""

    #: By address, the root first.
    schemas: dict[str, Any]
    #: The keys that a problem may show.
    keys: list[str]
    #: Each rewritten pattern, and how its author wrote it.
    patterns: dict[str, str]


def runnable(
    name: object, schemas: dict[str, Any], subschemas: list[dict[str, Any]], keys: list[str]
) -> Runnable:
    """`subschemas` are the objects inside `schemas` that are schemas. Raises `BrokenSchema`."""
    schemas, subschemas = deepcopy((schemas, subschemas))
    written: dict[str, str] = {}

    def respelled(pattern: str) -> str:
        try:
            spelled = _compilable(pattern)
        except ValueError as error:
            problem = f"its pattern {show(pattern)} cannot be used: {error}"
            raise BrokenSchema(name, problem, "write it as JavaScript would take it") from None
        while written.setdefault(spelled, pattern) != pattern:  # as \d and [0-9] would
            spelled = f"(?:{spelled})"
        return spelled

    for schema in subschemas:
        for keyword in _NOTES:
            schema.pop(keyword, None)
        if "pattern" in schema:
            schema["pattern"] = respelled(schema["pattern"])
        if parts := schema.get("patternProperties"):
            schema["patternProperties"] = {respelled(key): part for key, part in parts.items()}
        elif schema.get("additionalProperties") is False and not schema.get("properties"):
            # With nothing allowed, the engine would report a schema of `false`, and no keys.
            schema["patternProperties"] = {_NO_KEY: {}}
    return Runnable(schemas, keys, written)


@lru_cache(1024)
def _compilable(pattern: str) -> str:
    spelled = for_rust(pattern)
    try:
        jsonschema_rs.Draft202012Validator({"pattern": spelled})
    except jsonschema_rs.ValidationError:
        raise ValueError("it is malformed, or too large") from None
    return spelled
