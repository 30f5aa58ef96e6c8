"""Rewriting a copy of a schema wherever the engine would stray from JSON Schema."""

import pickle
import re
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

import jsonschema_rs

from outcome_contract._json.pointers import child, objects_in
from outcome_contract._text import show
from outcome_contract.checking.evidence.names import BrokenSchema
from outcome_contract.checking.evidence.patterns import Unportable, for_rust

CHOICES = ("anyOf", "oneOf")
#: The key under which a subschema with a choice is told its own address.
ADDRESS = "x-outcome-contract-address"
#: The key under which a closed object lists its keys and patterns, which the engine would sort.
ALLOWED = "x-outcome-contract-allowed"
#: By default the engine has no room for as little as `\p{L}{1,255}`.
PATTERN_OPTIONS = jsonschema_rs.FancyRegexOptions(size_limit=100 << 20)
#: Notes, which the engine would enforce in drafts 6 and 7.
_NOTES = ("contentEncoding", "contentMediaType")
#: A pattern that nothing matches.
_NO_KEY = "[^\\x00-\U0010ffff]"


class Runnable(NamedTuple):
    """A schema as the engine is given it."""

    #: By address, the root first.
    schemas: dict[str, Any]
    #: The keys that a problem may show.
    keys: list[str]
    #: Each rewritten pattern, and how its author wrote it.
    patterns: dict[str, str]
    #: Some part of it applies, by way of a $ref, inside its own value.
    recursive: bool


def runnable(
    name: object,
    schemas: dict[str, Any],
    subschemas: list[dict[str, Any]],
    keys: list[str],
    recursive: bool,
) -> Runnable:
    """`subschemas` are the objects inside `schemas` that are schemas. Raises `BrokenSchema`."""
    schemas, subschemas = pickle.loads(pickle.dumps((schemas, subschemas)))  # a quick deepcopy
    written: dict[str, str] = {}

    def respelled(pattern: str) -> str:
        try:
            spelled = _compilable(pattern)
        except ValueError as error:
            problem = f"its pattern {show(pattern)} cannot be used: {error}"
            raise BrokenSchema(
                name, problem, "write it as a JavaScript regular expression with the flag u"
            ) from None
        while written.setdefault(spelled, pattern) != pattern:  # as \d and [0-9] would
            spelled = f"(?:{spelled})"
        return spelled

    for schema in subschemas:
        for keyword in _NOTES:
            schema.pop(keyword, None)
        if schema.get("additionalProperties") is False:
            schema[ALLOWED] = [
                [*schema.get(key, ())] for key in ("properties", "patternProperties")
            ]
        if "pattern" in schema:
            schema["pattern"] = respelled(schema["pattern"])
        if parts := schema.get("patternProperties"):
            schema["patternProperties"] = {respelled(key): part for key, part in parts.items()}
        elif schema.get("additionalProperties") is False and not schema.get("properties"):
            # With nothing allowed, the engine would report a schema of `false`, and no keys.
            schema["patternProperties"] = {_NO_KEY: {}}
    for schema in subschemas:
        if "$ref" in schema:
            schema["$ref"] = _reference(schema["$ref"], written)
    if recursive:
        choosing = {id(each) for each in subschemas if any(key in each for key in CHOICES)}
        for address, root in schemas.items():
            for pointer, part in list(objects_in(root)):
                if id(part) in choosing:
                    part[ADDRESS] = f"{address}#{quote(pointer)}"
    return Runnable(schemas, keys, written, recursive)


def _reference(reference: str, written: dict[str, str]) -> str:
    """The `$ref` as the engine needs it, following the rewritten keys of `patternProperties`."""
    address, mark, pointer = reference.partition("#")
    if "/patternProperties/" in pointer:
        steps = {child("", pattern): child("", spelled) for spelled, pattern in written.items()}
        step = "(?<=/patternProperties)/[^/]*"
        pointer = quote(re.sub(step, lambda m: steps.get(m[0], m[0]), unquote(pointer)))
    # The engine refuses a space, a bracket or an accent as it stands.
    return quote(address + mark + pointer, safe="%/#:?=&$@!'()*+,;")


def compile_pattern(spelled: str) -> jsonschema_rs.Validator:
    """A validator of strings, for a pattern that `for_rust` has respelled."""
    return jsonschema_rs.Draft202012Validator({"pattern": spelled}, pattern_options=PATTERN_OPTIONS)


@lru_cache(1024)
def _compilable(pattern: str) -> str:
    """The pattern as the engine takes it. Raises `ValueError`, which says why it does not."""
    try:
        compile_pattern(spelled := for_rust(pattern))
    except Unportable as error:
        raise ValueError(f"JavaScript does not allow {show(str(error))} there") from None
    except jsonschema_rs.ValidationError:
        raise ValueError("it is malformed, or too large") from None
    return spelled
