"""Input schemas without references, as flags, query strings and MCP hosts need them."""

from __future__ import annotations

from functools import cache

from outcome_contract._json.schemas import inline, rewrite, without
from outcome_contract.catalogue import schema
from outcome_contract.operations.operation import Json, Operation, Place

_RECURRING = {"type": "object", "description": "The same keys as its parent, repeated."}


@cache
def flat_schema(name: str) -> Json:
    """The schema `name` with each `$ref` written out; one that recurs is written out once."""
    inlined = inline(schema(name), lambda _: _RECURRING)
    flat: Json = rewrite(inlined, lambda node: without(node, "$schema", "$id", "$comment"))
    return flat


def properties(operation: Operation) -> dict[str, Json]:
    """The schema of each argument, by name."""
    found: dict[str, Json] = flat_schema(operation.input).get("properties", {})
    return found


def required(operation: Operation) -> list[str]:
    """The names of the arguments that must be given."""
    return list(flat_schema(operation.input).get("required", ()))


def schema_at(operation: Operation, place: Place) -> Json:
    """One flat object schema of the arguments that a caller may give at `place`."""
    taken = {name: shape for name, shape in properties(operation).items() if place.takes(name)}
    shape: Json = {"type": "object", "properties": taken}
    if needed := [name for name in required(operation) if name in taken]:
        shape["required"] = needed
    if flat_schema(operation.input).get("additionalProperties") is False:
        shape["additionalProperties"] = False
    return shape


def types_of(shape: Json) -> set[str]:
    """The JSON types, null aside, that `shape` allows; none when it allows any."""
    named = shape.get("type", ["string"] if "enum" in shape else [])
    own = {named} if isinstance(named, str) else set(named)
    parts = (part for key in ("allOf", "anyOf", "oneOf") for part in shape.get(key, ()))
    return own.union(*map(types_of, parts)) - {"null"}
